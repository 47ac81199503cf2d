import type { Problem } from './problems.ts';

/** A cell's text. A JSON number is set apart, because its point is never a thousands separator. */
export type Cell = string | { number: string };

/** One member's line of a file. The balance is the sum of `parts`, and each of `totals` must agree with it. */
export interface Line {
  row: number;
  id: Cell;
  parts: Cell[];
  totals: Cell[];
}

/** What a file holds, before any cell is checked. */
export interface Sheet {
  lines: Line[];
  /** Rows under the header that name no member: a sum, a remark, the header again. */
  skippedRows: number[];
  /** How many pages the leaderboard says that it has, of which the file is one. */
  pages: number;
}

/** The indexes of the header's columns that are read. */
export interface Columns {
  id: number;
  parts: number[];
  totals: number[];
}

/** Earlier names win, because a column `id` in a file that also has `user_id` is a database's own key. */
const NAMES = {
  id: ['userid', 'discordid', 'discorduserid', 'memberid', 'playerid', 'id', 'uid', 'user', 'member', 'player'],
  cash: ['cash', 'wallet', 'cashbalance', 'walletbalance'],
  bank: ['bank', 'bankbalance'],
  balance: ['balance', 'chips', 'coins', 'credits', 'money', 'amount', 'bal', 'points'],
  total: ['total', 'totalbalance', 'networth'],
};

/** The parser leaves the quotes on a cell that has a space after them. */
export const textOf = (cell: Cell): string =>
  typeof cell === 'string' ? cell.trim().replace(/^"(.*)"$/, '$1') : cell.number;

/** "User ID", "user_id" and "Balance ($)" lose all but their letters. */
function plainName(heading: string): string {
  return heading
    .slice(0, 100)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*?\)|\[.*?\]|[^\p{L}\p{N}]/gu, '');
}

export function columnsOf(header: readonly string[]): Columns | Problem {
  const names = header.map(plainName);
  const find = (kind: keyof typeof NAMES): number[] =>
    NAMES[kind]
      .map((name) => names.indexOf(name))
      .filter((at) => at >= 0)
      .slice(0, 1);
  const [[id], cash, bank, balance, total] = [find('id'), find('cash'), find('bank'), find('balance'), find('total')];
  const figures = [...cash, ...bank, ...balance, ...total];
  if (id === undefined || figures.length === 0) return { cause: 'noColumns' };
  const twin = [id, ...figures].find((at) => names.lastIndexOf(names[at] ?? '') !== at);
  if (twin !== undefined) return { cause: 'twoColumns', value: header[twin] };

  if (cash.length > 0 && bank.length > 0) {
    return { id, parts: [...cash, ...bank], totals: total.length > 0 ? total : balance };
  }
  if (balance.length > 0 && bank.length > 0) {
    // Some bots call the cash "balance", and others the sum. Only a total tells which.
    return total.length > 0 ? { id, parts: total, totals: [] } : { cause: 'balanceAndBank' };
  }
  const [whole, ...others] = [...balance, ...total];
  return whole === undefined ? { id, parts: figures, totals: [] } : { id, parts: [whole], totals: others };
}

export function lineOf(row: number, { id, parts, totals }: Columns, cells: readonly Cell[]): Line {
  const at = (place: number): Cell => cells[place] ?? '';
  // Cash or bank may be left blank, but a row that stops short of either has been cut off.
  const isCutOff = parts.some((place) => place >= cells.length);
  return { row, id: at(id), parts: isCutOff ? [] : parts.map(at), totals: totals.map(at) };
}
