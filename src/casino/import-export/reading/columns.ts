import { idsInKey, looksLikeId, readId } from './cells.ts';
import { excludesBank, holdsFigure, isId, isMoney, isScaled, type Kind, meaningOf, plainName } from './names.ts';
import { isProblem, type Problem } from './problems.ts';
import { type Cell, isFilled, type Row, type Table, textOf } from './table.ts';

/** The indexes of the columns that say whom a row is about. */
export interface OwnerColumns {
  /** A row's member is in the first of these that it has. There are none where only keys hold the ids. */
  ids: number[];
  /** Each holds a server's id and a member's, joined. */
  joinedIds: number[];
  server: number | undefined;
}

/** The indexes of the columns that say what a member has. */
export interface MoneyColumns {
  /** The balance is their sum. */
  parts: number[];
  /** Each must agree with the balance, and is the balance of a record that has no parts. */
  totals: number[];
  /** The balance is a total that should include these. */
  within: number[];
  /** They could be the money too, so the file is refused unless they agree with it. */
  rivals: number[];
}

/** Chooses by the columns' names and what they hold. It refuses a file that could be read in two ways. */
export function ownerColumnsOf(table: Table, guildId: string | undefined): OwnerColumns | Problem {
  const ids = idColumns(table);
  if (isProblem(ids)) return ids;
  const server = serverColumn(table, guildId, [...ids.ids, ...ids.joinedIds]);
  if (isProblem(server)) return server;
  return twinAmong(table, ids.ids) ?? { ...ids, server };
}

/** The table holds only the imported server's rows, because another server may keep its money differently. */
export function moneyColumnsOf(table: Table): MoneyColumns | Problem {
  const money = moneyColumns(table);
  if (isProblem(money)) return money;
  const scaled = money.parts.filter((at) => isScaled(table.header[at] ?? ''));
  if (scaled.length > 0) return about('scaled', table, scaled);
  return twinAmong(table, [...money.parts, ...money.totals]) ?? money;
}

/** A bot that keeps data by id may have only a cooldown for someone. In a list, a missing balance is a fault. */
export function rowsWithMoney(table: Table): Row[] | Problem {
  if (ofKind(table, isMoney).length === 0) return about('noMoney', table, [...table.header.keys()]);
  const columns = ofKind(table, (kind) => isMoney(kind) || kind === 'maybeMoney').filter((at) => !isUnit(table, at));
  return table.rows.filter(({ key, cells }) => key === undefined || columns.some((at) => at in cells));
}

function twinAmong(table: Table, columns: number[]): Problem | undefined {
  const names = table.header.map(plainName);
  // A database's `_id` is no twin of `id`.
  const twin = columns.find(
    (at) => names[at] !== 'id' && names.indexOf(names[at] ?? '') !== names.lastIndexOf(names[at] ?? ''),
  );
  return twin === undefined ? undefined : about('twoColumns', table, [twin]);
}

export const namesOf = ({ header }: Table, columns: number[]): string[] => columns.map((at) => header[at] ?? '');

const about = (cause: Problem['cause'], table: Table, columns: number[]): Problem => ({
  cause,
  columns: namesOf(table, columns),
});

const ofKind = ({ header }: Table, isWanted: (kind: Kind) => boolean): number[] =>
  [...header.entries()].flatMap(([at, name]) => (isWanted(meaningOf(name).kind) ? [at] : []));

/** Cells are gathered by column once, or each of a thousand blank columns would cost a pass over every row. */
const gathered = new WeakMap<Table, Cell[][]>();

function cellsIn(table: Table, at: number): Cell[] {
  const known = gathered.get(table);
  if (known) return known[at] ?? [];
  const columns = table.header.map((): Cell[] => []);
  for (const { cells } of table.rows) {
    for (const column in cells) if (cells[column] !== undefined) columns[column]?.push(cells[column]);
  }
  gathered.set(table, columns);
  return columns[at] ?? [];
}

const holds = (table: Table, at: number, test: (text: string) => boolean): boolean =>
  cellsIn(table, at).some((cell) => test(textOf(cell)));

const hasFigures = (table: Table, at: number): boolean =>
  holds(table, at, (text) => holdsFigure(table.header[at] ?? '', text));

/** A column `currency` may hold the money, or its name. */
const isUnit = (table: Table, at: number): boolean =>
  plainName(table.header[at] ?? '') === 'currency' && !hasFigures(table, at);

function varies(table: Table, at: number): boolean {
  const first = textOf(cellsIn(table, at).find(isFilled));
  return holds(table, at, (text) => text !== '' && text !== first);
}

/** Whether a row has one id in the first of these columns, and another in any of the rest. */
function disagree({ rows }: Table, [first, ...others]: number[]): boolean {
  const differ = ({ cells }: Row, a: number, b: number): boolean =>
    isFilled(cells[a]) && isFilled(cells[b]) && readId(cells[a]) !== readId(cells[b]);
  return first !== undefined && others.some((other) => rows.some((row) => differ(row, first, other)));
}

function idColumns(table: Table): Pick<OwnerColumns, 'ids' | 'joinedIds'> | Problem {
  const [sure, unsure] = [ofKind(table, (kind) => kind === 'memberId'), ofKind(table, (kind) => kind === 'anyId')];
  const joinedIds = ofKind(table, isId).filter((at) => holds(table, at, (text) => idsInKey(text).length > 1));
  const withIds = (columns: number[]): number[] =>
    columns.filter((at) => !joinedIds.includes(at) && holds(table, at, looksLikeId));
  // A column `id` in a file that also has `user_id` is a database's own key.
  const [best = [], ...worse] = [withIds(sure), withIds(unsure)].filter((columns) => columns.length > 0);
  if (disagree(table, best)) return about('twoIds', table, best);
  if (best.length > 0 || joinedIds.length > 0) {
    const isLacking = table.rows.some(({ cells }) => best.every((at) => cells[at] === undefined));
    return { ids: isLacking ? [...best, ...worse.flat()] : best, joinedIds };
  }
  if (table.rows.every(({ key }) => key !== undefined)) return { ids: [], joinedIds };
  // No column holds an id, so each row is told what is wrong with the likeliest.
  return { ids: [...sure, ...unsure].slice(0, 1), joinedIds };
}

/** Besides the usual names, a column of ids that holds the imported server's is taken for the server's. */
function serverColumn(table: Table, guildId: string | undefined, ids: number[]): number | undefined | Problem {
  const named = ofKind(table, (kind) => kind === 'server');
  const withIds = named.filter((at) => holds(table, at, looksLikeId));
  if (disagree(table, withIds)) return about('twoIds', table, withIds);
  const server =
    withIds[0] ??
    ofKind(table, (kind) => ['unknown', 'unrelated', 'anyId'].includes(kind)).find(
      (at) =>
        !ids.includes(at) &&
        !holds(table, at, (text) => text !== '' && !looksLikeId(text)) &&
        holds(table, at, (text) => text === guildId),
    );
  if (server !== undefined) return server;
  // A column `sid` without Discord's ids may only number the rows.
  const surelyNamed = named.filter((at) => plainName(table.header[at] ?? '') !== 'sid');
  const mixed = [...surelyNamed, ...ofKind(table, (kind) => kind === 'serverName')].find((at) => varies(table, at));
  return mixed === undefined ? undefined : about('serversWithoutIds', table, [mixed]);
}

function moneyColumns(table: Table): MoneyColumns | Problem {
  const { header } = table;
  // A field of JSON may be only in other servers' records. A column of CSV is in every row.
  const isCsv = Array.isArray(table.rows[0]?.cells);
  const named = ofKind(table, isMoney).filter((at) => isCsv || cellsIn(table, at).length > 0);
  const units = named.filter((at) => isUnit(table, at));
  const mixed = [...ofKind(table, (kind) => kind === 'unit'), ...units].find((at) => varies(table, at));
  if (mixed !== undefined) return about('twoCurrencies', table, [mixed]);

  const all = named.filter((at) => !units.includes(at));
  const direct = all.filter((at) => !meaningOf(header[at] ?? '').isNested);
  const first = (kind: Kind): number[] =>
    (direct.length > 0 ? direct : all).filter((at) => meaningOf(header[at] ?? '').kind === kind).slice(0, 1);
  const [cash, bank, balance, total] = [first('cash'), first('bank'), first('balance'), first('total')];
  const choose = (parts: number[], totals: number[], within: number[] = []): MoneyColumns => ({
    parts,
    totals,
    within,
    rivals: [...all, ...ofKind(table, (kind) => kind === 'maybeMoney').filter((at) => hasFigures(table, at))].filter(
      (at) => ![...parts, ...totals, ...within].includes(at),
    ),
  });

  if (all.length === 0) return about('noMoney', table, [...header.keys()]);
  if (cash.length > 0 && bank.length > 0) return choose([...cash, ...bank], total);
  if (balance.length > 0 && bank.length > 0) {
    // Some bots call the cash "balance", and others the sum. Only a total tells which.
    if (total.length > 0 && holds(table, total[0] ?? 0, Boolean)) return choose(total, [], [...balance, ...bank]);
    const pair = [...balance, ...bank];
    const isBankEmpty = !holds(table, bank[0] ?? 0, (text) => !/^0*$/.test(text));
    return isBankEmpty || namesOf(table, balance).every(excludesBank)
      ? choose(pair, [])
      : about('balanceAndBank', table, pair);
  }
  if (balance.length > 0) return choose(balance, total);
  return total.length > 0 ? choose(total, [], [...cash, ...bank]) : choose([...cash, ...bank], []);
}
