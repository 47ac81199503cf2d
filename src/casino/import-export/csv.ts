import { stringify } from 'csv-stringify/sync';
import type { Holding } from './reading/balances.ts';

/** `id,balance` lines, with no header. */
export const holdingLines = (holdings: readonly Holding[]): string =>
  holdings.map(([memberId, balance]) => `${memberId},${balance}\n`).join('');

export const holdingsCsv = (holdings: readonly Holding[]): string => `id,balance\n${holdingLines(holdings)}`;

/** Rows in which no cell can run as a formula, even in a spreadsheet that splits them at semicolons. */
export function csvRows(rows: unknown[][]): string {
  const string = (text: string): string => text.replace(/(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return stringify(rows, { cast: { string, date: (date) => date.toISOString() } });
}
