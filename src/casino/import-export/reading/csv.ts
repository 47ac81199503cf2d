import { CsvError, type Options, parse } from 'csv-parse/sync';
import { readId } from './cells.ts';
import { tableOf } from './json.ts';
import { isId, isMoney, isValueName, meaningOf, plainName } from './names.ts';
import { isProblem, LONGEST_ROW, MOST_ROWS, type Problem, Stop } from './problems.ts';
import { type Row, type Table, UNPAGED } from './table.ts';

interface Layout {
  delimiter: string;
  header: string[];
  /** 0 in a file with no header. */
  headerRow: number;
}

const DELIMITERS = [',', ';', '\t', '|'];
const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};
const HEADER_WITHIN = { rows: 50, characters: 20_000 };
/** A file with more rows than this that neither fit its header nor hold an id is not read further. */
const MOST_MISFITS = 10_000;
const SUM_LABEL = /^(grand |sub)?(totals?|sum):?$/i;
/** This is how databases write a blank. */
const SQL_NULL = /^(?:NULL|null|\\N)$/;
const HAS_ID = /\d{15}|\dE\+?\d/i;

const isFilled = (cell: string): boolean => cell.trim() !== '';
const isIdName = (name: string): boolean => isId(meaningOf(name).kind);
const isMoneyName = (name: string): boolean => isMoney(meaningOf(name).kind);
const lettersOf = (cells: string[]): string => cells.map(plainName).filter(isFilled).join();

/** The table of a key-value store, such as quick.db or Enmap, has keys and JSON. */
const isStore = (header: string[]): boolean => header.length === 2 && header.some(isIdName) && header.some(isValueName);

const isHeader = (cells: string[]): boolean =>
  !cells.some((cell) => HAS_ID.test(cell)) && (isStore(cells) || (cells.some(isIdName) && cells.some(isMoneyName)));

export function readCsv(whole: string): Table | Problem {
  const text = withoutTrailingBlanks(whole);
  const excess = excessIn(text);
  if (excess) return excess;
  const layout = layoutOf(text.slice(0, HEADER_WITHIN.characters));
  if (isProblem(layout)) return layout;
  const { delimiter, header, headerRow } = layout;
  const idColumns = [...header.keys()].filter((at) => isIdName(header[at] ?? ''));
  const rows: Row[] = [];
  const skippedRows: number[] = [];
  // The parser is slow over each row that is not as wide as its first, so it is given a first of the header's width.
  const ruler = `""${delimiter.repeat(header.length - 1)}\n`;
  let taken = -1;
  let misfits = 0;

  function take(cells: string[], { empty_lines: blanks }: { empty_lines: number }): null {
    taken += 1;
    const row = taken + blanks;
    if (cells.length !== header.length && !cells.some((cell) => HAS_ID.test(cell))) misfits += 1;
    if (misfits > MOST_MISFITS) throw new Stop({ cause: 'notAnId', row, value: cells[idColumns[0] ?? 0] ?? '' });
    // Two stray quotes would make one cell of all the members between them.
    if (cells.some(holdsOtherRows)) throw new Stop({ cause: 'openQuote', row });
    if (row === headerRow || !cells.some(isFilled)) return null;
    // A title may hold the server's id, but not in the column of ids.
    if (row < headerRow && idColumns.every((at) => isProblem(readId(cells[at] ?? '')))) return null;
    const mayBeHeader = skippedRows.length < HEADER_WITHIN.rows && namesNobody(cells);
    if (mayBeHeader && isHeader(cells) && lettersOf(cells) !== lettersOf(header))
      throw new Stop({ cause: 'secondHeader', row });
    if (namesNobody(cells)) skippedRows.push(row);
    else if (spillsOver(cells, header)) throw new Stop({ cause: 'extraCells', row, value: cells.join(delimiter) });
    else rows.push({ row, cells: cells.map((cell) => (SQL_NULL.test(cell) ? '' : cell)), keyIds: [] });
    return null;
  }

  try {
    parse(ruler + text.replace(new RegExp(`^[${delimiter} ]+$`, 'gm'), ' '), {
      ...LENIENT,
      delimiter,
      skip_empty_lines: true,
      on_record: take,
    });
    if (!isStore(header)) return { header, rows, skippedRows, otherParts: [], paging: UNPAGED };
    const records = rows.map(({ cells }) => Object.fromEntries(header.map((name, at) => [name, cells[at] ?? ''])));
    const stored = tableOf(records);
    return isProblem(stored) ? stored : { ...stored, skippedRows };
  } catch (error) {
    if (error instanceof Stop) return error.problem;
    if (error instanceof CsvError) return { cause: 'openQuote', row: taken + Number(error.empty_lines) + 1 };
    throw error;
  }
}

/** Looks only at the line ends, so that a file past the limits is refused before the parser spends seconds on it. */
function excessIn(text: string): Problem | undefined {
  let [row, start] = [0, 0];
  for (const { index, 0: lineEnd } of text.matchAll(/\r\n?|\n|$/g)) {
    row += 1;
    if (index - start > LONGEST_ROW) return { cause: 'longRow', row };
    // The limit is doubled, because some files have a blank row after each member.
    if (row > 2 * (MOST_ROWS + HEADER_WITHIN.rows)) return { cause: 'tooManyRows' };
    start = index + lineEnd.length;
  }
  return undefined;
}

/** A spreadsheet may save a million empty rows under the last one that is filled. */
function withoutTrailingBlanks(text: string): string {
  let end = text.length;
  while (end > 0 && ',;\t \r\n'.includes(text.charAt(end - 1))) end -= 1;
  const restOfRow = text.slice(end).search(/[\r\n]|$/);
  return text.slice(0, end + restOfRow);
}

/** Picks the first delimiter that splits one of the early rows into a header. */
function layoutOf(start: string): Layout | Problem {
  const tries = DELIMITERS.map((delimiter) => ({ delimiter, rows: firstRows(start, delimiter) }));
  for (const { delimiter, rows } of tries) {
    const at = rows.findIndex(isHeader);
    if (at >= 0) return { delimiter, header: rows[at] ?? [], headerRow: at + 1 };
  }
  const bare = tries.find(({ rows }) => {
    const [id = '', ...rest] = rows.find((cells) => cells.some(isFilled)) ?? [];
    return HAS_ID.test(id) && rest.filter(isFilled).length === 1;
  });
  if (bare) return { delimiter: bare.delimiter, header: ['id', 'balance'], headerRow: 0 };
  const withIds = tries.flatMap(({ rows }) => rows).find((cells) => cells.length > 1 && cells.some(isIdName));
  return withIds ? { cause: 'noMoney', columns: withIds.filter(isFilled) } : { cause: 'noColumns' };
}

function firstRows(start: string, delimiter: string): string[][] {
  return parse(start, { ...LENIENT, delimiter, to: HEADER_WITHIN.rows, skip_records_with_error: true });
}

function holdsOtherRows(cell: string): boolean {
  const lineEnd = cell.search(/[\r\n]/);
  return lineEnd >= 0 && /\d{17}/.test(cell.slice(lineEnd));
}

function namesNobody(cells: string[]): boolean {
  if (cells.some((cell) => HAS_ID.test(cell))) return false;
  const [first = '', ...rest] = cells.filter(isFilled).map((cell) => cell.trim());
  const isRemark = !cells.some((cell) => /\d/.test(cell)) || (rest.length === 0 && /\p{L}/u.test(first));
  return isRemark || /^#\s/.test(first) || SUM_LABEL.test(first);
}

/**
 * Finds a row with too many cells, as when 1,200 is written without quotes and would be read as 1. Blank extra cells
 * are let pass only after a last column that could not have been blank itself, so that nothing can have moved.
 */
function spillsOver(cells: string[], header: string[]): boolean {
  const named = header.findLastIndex(isFilled) + 1;
  if (/^\d{3}\b/.test(cells[named] ?? '')) return true;
  if (cells.length <= header.length) return false;
  const money = header.filter(isMoneyName);
  const endsInBalance = money.length === 1 && money[0] === header.at(-1);
  return cells.slice(header.length).some(isFilled) || !endsInBalance;
}
