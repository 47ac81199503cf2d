import { z } from 'zod';
import type { Chips } from '../game.ts';

/** How much a member asks for. Only a table or a wallet can turn `half` or `all` into chips. */
export const amountSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('chips'), chips: z.int().nonnegative() }),
  z.object({ kind: z.literal('share'), percent: z.number().positive().max(100) }),
  z.object({ kind: z.literal('most') }),
  z.object({ kind: z.literal('least') }),
]);

export type Amount = z.infer<typeof amountSchema>;

export interface AmountRefusal {
  refused: 'badAmount';
  typed: string;
  why: 'unreadable' | 'notPositive' | 'fraction' | 'ambiguous' | 'tooLarge' | 'overAll';
}
type Problem = AmountRefusal['why'];

const WORDS = new Map<string, Amount>([
  ['all', { kind: 'most' }],
  ['max', { kind: 'most' }],
  ['min', { kind: 'least' }],
  ['half', { kind: 'share', percent: 50 }],
]);
const LONGEST = 40;
const GROUPED = /^[1-9]\d{0,2}([,. '’])\d{3}(?:\1\d{3})*$/;
const DECIMAL = /^(\d*)[.,](\d+)$/;

/** Reads an amount as people type it. It never rounds: what is not a whole number of chips is refused. */
export function parseAmount(typed: string): Amount | AmountRefusal {
  const text = tidy(typed);
  const word = WORDS.get(text);
  if (word) return word;
  const value = text.endsWith('%') ? readPercent(text.slice(0, -1).trim()) : readChips(text);
  if (typeof value === 'string') return { refused: 'badAmount', typed, why: value };
  if (value === 0) return { refused: 'badAmount', typed, why: 'notPositive' };
  return text.endsWith('%') ? { kind: 'share', percent: value } : { kind: 'chips', chips: value };
}

/** Reads a plain count of chips, zero included. */
export function parseChips(typed: string): Chips | undefined {
  const chips = readChips(tidy(typed));
  return typeof chips === 'number' ? chips : undefined;
}

export function resolveAmount(amount: Amount, range: { wallet: Chips; least: Chips; most: Chips }): Chips {
  switch (amount.kind) {
    case 'chips':
      return amount.chips;
    case 'share':
      return Number((BigInt(range.wallet) * BigInt(Math.round(amount.percent * 100))) / 10_000n);
    case 'least':
      return range.least;
    case 'most':
      return range.most;
  }
}

function tidy(typed: string): string {
  // NFKC would turn "10²" into "102", so only full-width forms are folded.
  const narrow = typed.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'));
  return narrow.toLowerCase().replace(/\s+/g, ' ').trim();
}

function readPercent(text: string): number | Problem {
  if (!/^\d{1,9}(?:[.,]\d{1,2})?$/.test(text)) return text.startsWith('-') ? 'notPositive' : 'unreadable';
  const percent = Number(text.replace(',', '.'));
  return percent > 100 ? 'overAll' : percent;
}

function readChips(text: string): Chips | Problem {
  if (text.length > LONGEST) return 'unreadable';
  if (/^\$? ?[-−]/.test(text)) return 'notPositive';
  const [, digits = '', suffix] = /^\$? ?(.*?) ?([km])?$/.exec(text) ?? [];
  const scale = suffix === 'k' ? 1000n : suffix === 'm' ? 1_000_000n : 1n;
  const chips = scaled(digits, scale);
  if (typeof chips === 'string') return chips;
  return chips > BigInt(Number.MAX_SAFE_INTEGER) ? 'tooLarge' : Number(chips);
}

function scaled(digits: string, scale: bigint): bigint | Problem {
  if (/^\d+$/.test(digits)) return BigInt(digits) * scale;
  const decimal = DECIMAL.exec(digits);
  if (GROUPED.test(digits)) {
    // 1,500k is ambiguous, because the comma may group thousands or mark decimals.
    return decimal && scale > 1n ? 'ambiguous' : BigInt(digits.replace(/\D/g, '')) * scale;
  }
  if (!decimal) return 'unreadable';
  const [, whole = '', fraction = ''] = decimal;
  const numerator = BigInt(whole + fraction) * scale;
  const denominator = 10n ** BigInt(fraction.length);
  // Without k or m even "1,00" is refused: it is more likely a slip for 1,000 than a way to say 1.
  return scale === 1n || numerator % denominator !== 0n ? 'fraction' : numerator / denominator;
}
