import { WALLET_CAP } from '../../../economy/wallet-cap.ts';
import { withPlainDigits } from '../../../games/shared/typed-text.ts';
import type { FigureCause, Problem } from './problems.ts';
import { type Cell, type Place, placeOf, textOf } from './table.ts';

/** An id may be bare, a mention, or marked in one of the ways that make a spreadsheet treat it as text. */
const ID = /^(?:<@!?(\d+)>|="(\d+)"|['`@]?(\d+)['`]?)$/;
const SCIENTIFIC_ID = /^\d+(?:[.,]\d+)?e\+?\d+$/i;
const ID_RANGE = { least: 10n ** 16n, most: 2n ** 64n - 1n };
/** A spreadsheet keeps only this many digits of a number. */
const DIGITS_KEPT = 15;

const idTextOf = (cell: Cell): string =>
  textOf(cell)
    .replace(/\p{Cf}/gu, '')
    .replace(/^(\d+)[.,]0+$/, '$1');

/** A database's own key in hexadecimal, such as MongoDB's ObjectId, now and then has a long run of digits. */
const HEXADECIMAL_KEY = /^(?:ObjectId\("?)?(?:[\da-f]{24}|[\da-f]{32})(?:"?\))?$/;

/** It is true of an id that a spreadsheet has damaged too. */
export const looksLikeId = (text: string): boolean =>
  /\d{15}|^\d+(?:[.,]\d+)?e\+?1\d$/i.test(text) && !HEXADECIMAL_KEY.test(text);

const ID_IN_KEY = /(?<!\d|\d\.(?=\d+e))\d{17,20}(?!\d)/gi;
/** A longer key is not one that a bot made from ids. */
const LONGEST_KEY = 200;

/** The ids in a key such as `money_GUILD_USER` or `GUILD-USER`. */
export const idsInKey = (key: string): string[] =>
  (key.length <= LONGEST_KEY && !HEXADECIMAL_KEY.test(key) && key.match(ID_IN_KEY)) || [];

export const hasId = (key: string): boolean => idsInKey(key).length > 0;

/** The rest of such a key. A page's number names nothing, and nor does a bare one, such as Red files its bank under. */
export const namesInKey = (key: string): string[] =>
  key
    .slice(0, LONGEST_KEY)
    .split(ID_IN_KEY)
    .map((part) => part.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, ''))
    .filter((part) => !/^(?:page[ _-]?\d)?\d*$/i.test(part));

export function readId(cell: Cell): string | Problem {
  const value = idTextOf(cell);
  if (value === '') return { cause: 'noId' };
  if (value.length > 40) return { cause: 'notAnId', value };
  if (SCIENTIFIC_ID.test(value)) return { cause: 'roundedId', value };
  const digits = ID.exec(value)?.slice(1).join('');
  const id = BigInt(digits ?? 0);
  return id >= ID_RANGE.least && id <= ID_RANGE.most ? `${id}` : { cause: 'notAnId', value };
}

/**
 * Finds ids that were rounded to a floating-point number and then written out in full. Any one of them could be real,
 * so they are reported only when a file has far more of them than chance would give.
 */
export function zeroedIds(lines: readonly (Place & { id: Cell })[]): Problem[] {
  const ids = lines
    .map((line) => ({ line, value: idTextOf(line.id) }))
    .filter(({ value }) => /^\d{17,20}$/.test(value));
  const bySpreadsheet = ids.filter(({ value }) => /^0+$/.test(value.slice(DIGITS_KEPT)));
  const byScript = ids.filter(({ value }) => `${Number(value)}` === value);
  const isAll = (found: unknown[], least: number): boolean => found.length >= least && found.length === lines.length;
  const isSpreadsheet = isAll(bySpreadsheet, 2) || bySpreadsheet.length >= 3 + lines.length / 50;
  const zeroed = isSpreadsheet ? bySpreadsheet : isAll(byScript, 5) ? byScript : [];
  return zeroed.map(({ line, value }) => ({ cause: 'zeroedId', value, ...placeOf(line) }));
}

const LONGEST = 60;
const CURRENCY = /^(?:[A-Z]{0,2}\p{Sc}|🪙|💰) ?| ?(?:\p{Sc}|🪙|💰|chips?|coins?|credits?)$/giu;
const SIGNED = /^(?:-(.+)|(.+)-|\((.+)\))$/;
/** Digits may be grouped in threes, or in the Indian way: 12,34,567. */
const GROUPED = /^[1-9]\d{0,2}([,. '_])(?:\d{3}(?:\1\d{3})*|(?:\d{2}\1)+\d{3})$/;
const WITH_DECIMALS = /^(.*)([.,])(\d+)$/;
const SCIENTIFIC = /^(\d+)(?:[.,](\d+))?e([+-]?\d{1,3})$/i;
const EITHER_WAY = /^\d{1,3}([.,])\d{3}$/;

/** The marks that can only be decimal marks in these cells, such as the point in 1200.00. */
export function decimalMarksIn(cells: readonly Cell[]): Set<string> {
  const marks = new Set<string>();
  for (const cell of cells) {
    const { digits } = unsigned(cell);
    const [, , mark] = (typeof cell === 'string' && !GROUPED.test(digits) && WITH_DECIMALS.exec(digits)) || [];
    if (mark) marks.add(mark);
  }
  return marks;
}

/** A whole number of chips, negative for a debt. Nothing is rounded. */
export function readFigure(cell: Cell, decimalMarks: ReadonlySet<string>): bigint | Problem {
  const { sign, digits } = unsigned(cell);
  const size = typeof cell === 'string' ? readWritten(digits, decimalMarks) : readExact(digits);
  if (typeof size === 'string') return { cause: size, value: textOf(cell) };
  return sign * size > WALLET_CAP ? { cause: 'hugeFigure', value: textOf(cell) } : sign * size;
}

function unsigned(cell: Cell): { sign: bigint; digits: string } {
  const text = textOf(cell);
  if (text.length > LONGEST) return { sign: 1n, digits: '' };
  if (/^\d+$/.test(text)) return { sign: 1n, digits: text };
  const tidy = withPlainDigits(text)
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .replace(/[−–]/g, '-')
    .replaceAll('’', "'")
    .replace(/^'|^="(.*)"$/, '$1');
  const bare = (written: string): string => written.trim().replace(CURRENCY, '');
  const debt = SIGNED.exec(bare(tidy))?.slice(1).join('');
  return debt ? { sign: -1n, digits: bare(debt) } : { sign: 1n, digits: bare(bare(tidy).replace(/^\+/, '')) };
}

function readWritten(digits: string, decimalMarks: ReadonlySet<string>): bigint | FigureCause {
  if (/^\d+$/.test(digits)) return BigInt(digits);
  // Chips are whole, so 1.200 is twelve hundred, unless the file has decimal points elsewhere.
  if (GROUPED.test(digits)) {
    return decimalMarks.has(EITHER_WAY.exec(digits)?.[1] ?? '') ? 'ambiguous' : BigInt(digits.replace(/\D/g, ''));
  }
  const [isScientific, , shown = '', power] = SCIENTIFIC.exec(digits) ?? [];
  if (isScientific) return shown.length < Number(power) ? 'roundedFigure' : readExact(digits);
  const [, whole = '', mark = '', decimals = ''] = WITH_DECIMALS.exec(digits) ?? [];
  if (!mark || whole.includes(mark) || !(/^\d*$/.test(whole) || GROUPED.test(whole))) return 'notANumber';
  return Number(decimals) === 0 ? BigInt(whole.replace(/\D/g, '')) : 'fraction';
}

function readExact(digits: string): bigint | FigureCause {
  const [isNumber, whole = '', decimals = '', power] =
    SCIENTIFIC.exec(/e/i.test(digits) ? digits : `${digits}e0`) ?? [];
  if (!isNumber) return 'notANumber';
  const shift = Number(power) - decimals.length;
  const [all, scale] = [BigInt(whole + decimals), 10n ** BigInt(Math.abs(shift))];
  if (shift >= 0) return all * scale;
  return all % scale === 0n ? all / scale : 'fraction';
}
