import { WALLET_CAP } from '../../../economy/wallet-cap.ts';
import type { Chips } from '../../../games/game.ts';
import { decimalMarksIn, readFigure, readId, zeroedIds } from './cells.ts';
import {
  type MoneyColumns,
  moneyColumnsOf,
  namesOf,
  type OwnerColumns,
  ownerColumnsOf,
  rowsWithMoney,
} from './columns.ts';
import { readCsv } from './csv.ts';
import { decode } from './decode.ts';
import { readJson } from './json.ts';
import { type OwnedRow, rowsOfServer, type ServerRows } from './owners.ts';
import { isProblem, MOST_BYTES, MOST_ROWS, type Problem, type Unreadable, unreadable } from './problems.ts';
import { isFilled, type Paging, placeOf, type Table, textOf } from './table.ts';

export type Holding = [memberId: string, balance: Chips];

export interface Balances extends Paging, Pick<Table, 'skippedRows'>, Omit<ServerRows, 'rows'> {
  /** In id order. */
  holdings: Holding[];
  /** It is only shown, and past 2^53 it is rounded. */
  total: Chips;
  /** How many members owed chips, and so get none. */
  debts: number;
  /** How many ids have other data but no balance, or are a server's with funds of its own. */
  withoutBalance: number;
  /** The columns by name. Ids may come from keys, and a balance from a lone value, and then they have none. */
  columns: { server: string[]; ids: string[]; money: string[]; checked: string[]; unused: string[] };
}

/** A CSV file may begin with a title in square brackets, so a bracket alone is not enough. */
const LOOKS_LIKE_JSON = /^\s*(\{|\[\s*([[\]{"]|$))/;
const LOOKS_LIKE_SQL = /^(?:CREATE TABLE|INSERT INTO) /m;
const CONTROL_CHARACTER = /[^\P{Cc}\t\r\n\x80-\x9f]/u;

const inIdOrder = ([a]: Holding, [b]: Holding): number => a.length - b.length || (a < b ? -1 : 1);

/**
 * Reads a file of balances as CSV or JSON, going by its contents. Rows of any server but `guildId` are left out. One bad
 * row among the rest makes the whole file unreadable.
 */
export function readBalances(bytes: Uint8Array, guildId?: string): Balances | Unreadable {
  const table = tableOf(bytes);
  if (isProblem(table)) return unreadable([table]);
  if (table.rows.length === 0) return unreadable([{ cause: 'empty' }]);
  if (table.rows.length > MOST_ROWS) return unreadable([{ cause: 'tooManyRows' }]);
  const withMoney = rowsWithMoney(table);
  if (isProblem(withMoney)) return unreadable([withMoney]);
  const owners = ownerColumnsOf(table, guildId);
  if (isProblem(owners)) return unreadable([owners]);
  const found = rowsOfServer(withMoney, owners, guildId);
  if (Array.isArray(found)) return unreadable(found);
  const { rows, ...server } = found;
  const columns = moneyColumnsOf({ ...table, rows });
  if (isProblem(columns)) return unreadable([columns]);
  const worths = worthsIn(rows, columns, table);
  if (Array.isArray(worths)) return unreadable(worths);

  const holdings = [...worths].map(([id, worth]): Holding => [id, worth > 0n ? Number(worth) : 0]);
  return {
    holdings: holdings.sort(inIdOrder),
    total: holdings.reduce((sum, [, balance]) => sum + balance, 0),
    debts: [...worths.values()].filter((worth) => worth < 0n).length,
    withoutBalance: table.rows.length - rows.length - server.otherServerRows,
    skippedRows: table.skippedRows,
    columns: columnNames(table, owners, columns),
    ...server,
    ...table.paging,
  };
}

function tableOf(bytes: Uint8Array): Table | Problem {
  if (bytes.length > MOST_BYTES) return { cause: 'tooLarge' };
  const text = decode(bytes);
  if (isProblem(text)) return text;
  if (text.trim() === '') return { cause: 'empty' };
  if (LOOKS_LIKE_JSON.test(text)) return readJson(text);
  const table = readCsv(text);
  if (!isProblem(table) || !['noColumns', 'longRow'].includes(table.cause)) return table;
  // What the file seems to be instead helps more than a report of missing columns.
  if (CONTROL_CHARACTER.test(text)) return { cause: 'notText' };
  if (LOOKS_LIKE_SQL.test(text)) return { cause: 'database' };
  return table.cause === 'noColumns' && /"\w+"\s*:/.test(text) ? readJson(text) : table;
}

function columnNames(
  table: Table,
  { ids, joinedIds, server }: OwnerColumns,
  { parts, totals, within, rivals }: MoneyColumns,
): Balances['columns'] {
  const named = (columns: number[]): string[] => namesOf(table, columns).filter(isFilled);
  const read = {
    server: named(server === undefined ? [] : [server]),
    ids: named([...ids, ...joinedIds]),
    money: named(parts),
    checked: named([...totals, ...within, ...rivals]),
  };
  const used = Object.values(read).flat();
  const unused = [...table.header, ...table.otherParts].filter((name) => isFilled(name) && !used.includes(name));
  return { ...read, unused: [...new Set(unused)] };
}

function worthsIn(rows: OwnedRow[], columns: MoneyColumns, table: Table): Map<string, bigint> | Problem[] {
  const decimalMarks = decimalMarksIn(rows.flatMap(({ cells }) => columns.parts.flatMap((at) => cells[at] ?? [])));
  const problems = zeroedIds(rows);
  const worths = new Map<string, bigint>();
  const firstRows = new Map<string, number>();
  for (const row of rows) {
    const [id, worth] = [readId(row.id), worthOf(row, columns, table, decimalMarks)];
    const rivalry = rivalryIn(row, worth, columns, decimalMarks);
    if (rivalry.length > 0) return [{ cause: 'twoMoneys', columns: namesOf(table, rivalry) }];
    const firstRow = isProblem(id) ? undefined : firstRows.get(id);
    if (isProblem(id)) problems.push({ ...id, ...placeOf(row) });
    else if (firstRow) problems.push({ cause: 'listedTwice', ...placeOf(row), value: id, firstRow });
    else if (isProblem(worth)) problems.push({ ...worth, ...placeOf(row) });
    else {
      worths.set(id, worth);
      firstRows.set(id, row.row);
    }
  }
  return problems.length > 0 ? problems : worths;
}

/** The columns that each have a claim to be a row's balance, or none if the row can be read in only one way. */
function rivalryIn(
  { cells }: OwnedRow,
  worth: bigint | Problem,
  { parts, within, rivals }: MoneyColumns,
  decimalMarks: ReadonlySet<string>,
): number[] {
  if (isProblem(worth) && worth.cause !== 'noFigure') return [];
  const figureIn = (at: number): bigint | Problem => readFigure(cells[at] ?? '', decimalMarks);
  const differing = rivals.filter((at) => isFilled(cells[at]) && figureIn(at) !== worth);
  const isTotal = isProblem(worth) || couldBeTotalOf(worth, within.map(figureIn));
  const others = [...differing, ...(isTotal ? [] : within)];
  return others.length > 0 ? [...parts, ...others].sort((a, b) => a - b) : [];
}

/** Beside a balance and a bank, a total is the balance or their sum. Beside one part, it is no less than that part. */
function couldBeTotalOf(total: bigint, figures: (bigint | Problem)[]): boolean {
  const [first, bank] = figures;
  if (typeof first !== 'bigint') return true;
  return typeof bank === 'bigint' ? total === first || total === first + bank : total >= first;
}

function worthOf(
  { cells }: OwnedRow,
  { parts, totals }: MoneyColumns,
  table: Table,
  decimalMarks: ReadonlySet<string>,
): bigint | Problem {
  const filled = (columns: number[]) => columns.map((at) => cells[at]).filter(isFilled);
  // Cash or bank may be left blank, but a row of CSV that stops short of either has been cut off.
  const isCutOff = Array.isArray(cells) && parts.some((at) => at >= cells.length);
  const summed = filled(parts.some((at) => at in cells) ? parts : totals);
  if (isCutOff || summed.length === 0) return { cause: 'noFigure' };
  let worth = 0n;
  for (const cell of summed) {
    const figure = readFigure(cell, decimalMarks);
    if (isProblem(figure)) return figure;
    worth += figure;
  }
  if (worth > WALLET_CAP) return { cause: 'hugeFigure', value: `${worth}` };
  for (const cell of filled(totals)) {
    const figure = readFigure(cell, decimalMarks);
    if (isProblem(figure)) return figure;
    if (figure !== worth)
      return { cause: 'wrongTotal', value: textOf(cell), columns: namesOf(table, [...parts, ...totals]) };
  }
  return worth;
}
