import { type Entry, entriesIn, type Field, type Found, isLone, nameOfLoneValue } from './json-entries.ts';
import { parseJson } from './json-text.ts';
import { LONE_VALUE, meaningOf, namesViewer, plainName } from './names.ts';
import { isProblem, MOST_FIELDS, MOST_ROWS, type Problem, Stop } from './problems.ts';
import { type Cell, type Paging, type Row, type Table, textOf } from './table.ts';

const PAGE_COUNT = /^(?:totalpages?|pages|pagecount|pagescount|pagestotal|numpages|lastpage|maxpages?)$/;
const NEXT_PAGE = /^(?:has(?:more|next|nextpage)|next(?:page|cursor|url|pagetoken)?)$/;
const PAGE_START = /^(?:(?:current)?page(?:number)?|offset)$/;
const PAGING = [PAGE_COUNT, NEXT_PAGE, PAGE_START, /^(?:perpage|pagesize|limit)$/];

const spellingOf = (name: string): string => name.toLowerCase().replace(/(?<=.)[_ -]/g, '');
const lastNameOf = (path: string): string => plainName(path.slice(path.lastIndexOf('.') + 1));

export function readJson(text: string): Table | Problem {
  const parsed = parseJson(text);
  if (isProblem(parsed)) return parsed;
  return Array.isArray(parsed.value) && parsed.value.length === 0 ? { cause: 'empty' } : tableOf(parsed.value);
}

/** Makes a row for each member of a document, and a column for each name of a field. */
export function tableOf(document: unknown): Table | Problem {
  try {
    return tableFrom(entriesIn(document));
  } catch (error) {
    if (error instanceof Stop) return error.problem;
    throw error;
  }
}

function tableFrom({ entries, loose }: Found): Table | Problem {
  const pathsOf = (some: Entry[]): Set<string> => new Set(some.map(({ path }) => path));
  const hasList = entries.some(({ key, isMember }) => key === undefined && isMember);
  const isViewer = ({ key = '' }: Entry): boolean => hasList && namesViewer(key);
  const lists = pathsOf(entries.filter((entry) => entry.isMember && !isViewer(entry)));
  const lone = pathsOf(entries.filter(isLone));
  if (lists.size > 1) return { cause: 'twoLists', columns: [...lists].map((path) => path || '{…}') };
  // With no money in sight, the longest list is still read, so that the refusal can say what is wrong with it.
  const places = [lists, lone].find(({ size }) => size > 0) ?? new Set([commonestPath(entries)]);
  const isRead = (entry: Entry): boolean => isLone(entry) || (places.has(entry.path) && !isViewer(entry));
  const { header, rows } = rowsOf(entries.filter(isRead));
  if (header.length === 0) return { cause: 'notAList' };

  // The only thing that a file holds for each member is their balance, unless its name says otherwise.
  const [only = ''] = header;
  if (header.length === 1 && lone.has(only) && meaningOf(only).kind === 'unknown') header[0] = only + LONE_VALUE;
  const others = loose.map(([path]) => path).filter((path) => !PAGING.some((name) => name.test(lastNameOf(path))));
  const unread = entries.filter((entry) => !isRead(entry)).map(({ path, key = '' }) => path || key);
  return { header, rows, skippedRows: [], otherParts: [...others, ...unread], paging: pagingOf(loose) };
}

function commonestPath(entries: Entry[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { path } of entries) counts.set(path, (counts.get(path) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** Lone values under the same ids make one row, as quick.db keeps a member's money and bank under two keys. */
function rowsOf(entries: Entry[]): Pick<Table, 'header' | 'rows'> {
  const header: string[] = [];
  const columns = new Map<string, number>();
  const rows: Row[] = [];
  const byIds = new Map<string, Record<number, Cell>>();

  function columnOf(name: string, id: string): number {
    const at = columns.get(id) ?? header.push(name) - 1;
    if (at >= MOST_FIELDS) throw new Stop({ cause: 'tooManyFields' });
    columns.set(id, at);
    return at;
  }

  // Records may spell one field in two ways, such as `user_id` and `userId`. In one record, those are two fields.
  function columnsOf(fields: Field[]): (readonly [number, Cell])[] {
    const placed = fields.map(([name, cell]) => [columnOf(name, spellingOf(name)), cell] as const);
    const isDistinct = new Set(placed.map(([at]) => at)).size === placed.length;
    return isDistinct ? placed : fields.map(([name, cell]) => [columnOf(name, `=${name}`), cell]);
  }

  for (const { path, keyIds, key, server, content } of entries) {
    const own: Field[] = Array.isArray(content) ? content : [[nameOfLoneValue(path), content]];
    const placed = columnsOf(own);
    const ids = key !== undefined && keyIds.length > 0 ? [textOf(server?.[1]), ...keyIds.toSorted()].join() : undefined;
    const earlier = ids === undefined ? undefined : byIds.get(ids);
    const cells = earlier && placed.every(([at]) => earlier[at] === undefined) ? earlier : {};
    if (server) cells[columnOf(server[0], spellingOf(server[0]))] = server[1];
    for (const [at, cell] of placed) cells[at] = cell;
    if (cells === earlier) continue;
    if (ids !== undefined) byIds.set(ids, cells);
    if (rows.push({ row: rows.length + 1, key, keyIds, cells }) > MOST_ROWS) throw new Stop({ cause: 'tooManyRows' });
  }
  return { header, rows };
}

/** Each page of a leaderboard repeats the number of pages, so a file of several pages has it several times. */
function pagingOf(loose: Field[]): Paging {
  const valuesOf = (name: RegExp): string[] =>
    loose.filter(([path]) => name.test(lastNameOf(path))).map(([, cell]) => textOf(cell));
  const counts = valuesOf(PAGE_COUNT).filter((count) => /^\d{1,9}$/.test(count));
  const [starts, next] = [valuesOf(PAGE_START), valuesOf(NEXT_PAGE).at(-1)];
  return {
    pages: Number(counts[0] ?? 1),
    pagesHeld: Math.max(counts.length, 1),
    hasNextPage: !['', 'false', '0'].includes(next ?? ''),
    isUncounted: starts.length > 0 && counts.length === 0,
  };
}
