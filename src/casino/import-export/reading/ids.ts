import { type Cell, type Line, textOf } from './columns.ts';
import type { Problem } from './problems.ts';

/** Bare, as a mention, or in one of the guises that keep a spreadsheet from taking it for a number. */
const ID = /^(?:<@!?(\d+)>|="(\d+)"|['`@]?(\d+)['`]?)$/;
const SCIENTIFIC = /^\d+(?:[.,]\d+)?e\+?\d+$/i;
const ID_RANGE = { least: 10n ** 16n, most: 2n ** 64n - 1n };
/** All the digits that a spreadsheet keeps of a number. */
const DIGITS_KEPT = 15;

const idTextOf = (cell: Cell): string =>
  textOf(cell)
    .replace(/\p{Cf}/gu, '')
    .replace(/^(\d+)[.,]0+$/, '$1');

export function readId(cell: Cell): string | Problem {
  const value = idTextOf(cell);
  if (value === '') return { cause: 'noId' };
  if (value.length > 40) return { cause: 'notAnId', value };
  if (SCIENTIFIC.test(value)) return { cause: 'roundedId', value };
  const digits = ID.exec(value)?.slice(1).join('');
  const id = BigInt(digits ?? 0);
  return id >= ID_RANGE.least && id <= ID_RANGE.most ? `${id}` : { cause: 'notAnId', value };
}

/**
 * Ids that went through a floating-point number and were written out in full. Any one of them could be real, so
 * they are known only by being far too many.
 */
export function zeroedIds(lines: readonly Line[]): Problem[] {
  const ids = lines
    .map(({ row, id }) => ({ row, value: idTextOf(id) }))
    .filter(({ value }) => /^\d{17,20}$/.test(value));
  const bySpreadsheet = ids.filter(({ value }) => /^0+$/.test(value.slice(DIGITS_KEPT)));
  const byScript = ids.filter(({ value }) => `${Number(value)}` === value);
  const isAll = (found: unknown[], least: number): boolean => found.length >= least && found.length === lines.length;
  const isSpreadsheet = isAll(bySpreadsheet, 2) || bySpreadsheet.length >= 3 + lines.length / 50;
  const zeroed = isSpreadsheet ? bySpreadsheet : isAll(byScript, 5) ? byScript : [];
  return zeroed.map((found) => ({ cause: 'zeroedId', ...found }));
}
