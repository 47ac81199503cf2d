import * as z from 'zod';
import type { Chips } from '../game.ts';
import { AMOUNT_WORDS, type AmountWords, amountWordsIn } from './amount-words.ts';
import { folded } from './typed-text.ts';
import type { Languages } from './vocabulary.ts';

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
  why: 'unreadable' | 'notPositive' | 'fraction' | 'ambiguous' | 'tooLarge' | 'overAll' | 'noPot' | 'notARaise';
}
type Problem = AmountRefusal['why'];

/** It leaves room for a custom emoji, which Discord sends as up to 57 characters. */
export const LONGEST_AMOUNT = 100;

/** Digits are grouped in threes, or in the Indian way: 12,34,567. Arabic has its own marks, ٬ for groups and ٫ for decimals. */
const GROUPED = /^[1-9](?:\d{0,2}([,. '٬])\d{3}(?:\1\d{3})*|\d?(?:,\d{2})+,\d{3})$/;
const DECIMAL = /^(\d*)[.,٫](\d+)$/;
/** No wallet holds ten to this power, and a far larger one would take long to work out. */
const MOST_POWER = 200;
/** Any currency's sign stands for the play money, except the cent's, which would mean a hundredth. */
const SIGN = /^[^\P{Sc}¢￠] ?| ?[^\P{Sc}¢￠]$/gu;
const SYMBOLS = /:\w+:|[\p{So}\p{Sc}\p{Emoji_Modifier}]+/gu;

/**
 * Reads an amount as people type it. It never rounds: what is not a whole number of chips is refused. `currency` is the
 * server's name for its play money, which may stand on either side.
 */
export function parseAmount(typed: string, currency = '', languages: Languages = []): Amount | AmountRefusal {
  const text = tidyAmount(typed);
  const amount = agreed(languages, (words) => (shareOfPot(text, words) ? 'noPot' : readAmount(text, currency, words)));
  return typeof amount === 'string' ? { refused: 'badAmount', typed, why: amount } : amount;
}

/** Reads an amount where a share is a share of the pot, so that `pot` and `half pot` have a meaning too. */
export function parseRaise(typed: string, currency = '', languages: Languages = []): Amount | AmountRefusal {
  const text = tidyAmount(typed);
  const amount = agreed(languages, (words) => shareOfPot(text, words) ?? readAmount(text, currency, words));
  if (typeof amount !== 'string') return amount;
  // The usual advice is about shares of a wallet, and does not mention the pot.
  return { refused: 'badAmount', typed, why: amount === 'unreadable' || amount === 'overAll' ? 'notARaise' : amount };
}

/** Reads a plain number of chips, zero included. */
export function parseChips(typed: string, currency = '', languages: Languages = []): Chips | undefined {
  const chips = agreed(languages, (words) => readChips(tidyAmount(typed), currency, words));
  return typeof chips === 'number' ? chips : undefined;
}

/**
 * Reads the text in the member's language and in the server's, and refuses it if they differ. So `5 mil` is refused from
 * a member who reads English in a Spanish server.
 */
function agreed<Read extends Amount | Chips>(
  languages: Languages,
  read: (words: AmountWords) => Read | Problem,
): Read | Problem {
  const [own = read(AMOUNT_WORDS), ...others] = languages.map((t) => read(amountWordsIn(t)));
  const isSame = (one: Read | Problem, other: Read | Problem): boolean => JSON.stringify(one) === JSON.stringify(other);
  // What the server's language only borrows from English does not count against the member's.
  const other = others.find((reading) => !isSame(reading, own) && !isSame(reading, read(AMOUNT_WORDS)));
  if (other === undefined || other === 'unreadable') return own;
  return own === 'unreadable' ? other : 'ambiguous';
}

/** Reads a whole number of anything but money, zero included. */
export function parseCount(typed: string): number | undefined {
  const count = readNumber(tidyAmount(typed), AMOUNT_WORDS);
  return typeof count === 'number' ? count : undefined;
}

/** Rounded down. It works in whole numbers, because 0.29 × 100 is under 29 in floating point. */
export const shareOf = (chips: Chips, percent: number): Chips =>
  Number((BigInt(chips) * BigInt(Math.round(percent * 100))) / 10_000n);

export function resolveAmount(amount: Amount, range: { wallet: Chips; least: Chips; most: Chips }): Chips {
  switch (amount.kind) {
    case 'chips':
      return amount.chips;
    case 'share':
      return shareOf(range.wallet, amount.percent);
    case 'least':
      return range.least;
    case 'most':
      return range.most;
  }
}

/** A form shows no custom emoji, so members type its name there. Both ways of writing it become `:coin:`. */
const tidyAmount = (typed: string): string => folded(typed).replace(/<a?(:\w+:)\d+>/g, '$1');

function readAmount(text: string, currency: string, words: AmountWords): Amount | Problem {
  if (text.length > LONGEST_AMOUNT) return 'unreadable';
  const bare = withoutMoney(text, currency, words);
  if (bare.some((word) => words.most.includes(word))) return { kind: 'most' };
  if (bare.some((word) => words.least.includes(word))) return { kind: 'least' };
  const percent = bare.map((rest) => readShare(rest, words)).find((share) => share !== undefined);
  const value = percent ?? readChips(text, currency, words);
  if (typeof value === 'string') return value;
  if (value === 0) return 'notPositive';
  return percent === undefined ? { kind: 'chips', chips: value } : { kind: 'share', percent: value };
}

/** Undefined for text that is not meant as a share. */
function readShare(text: string, words: AmountWords): number | Problem | undefined {
  if (!/[%٪]$/.test(text)) return words.shares.get(text);
  const number = text.slice(0, -1).trim();
  if (!/^\d{1,9}(?:[.,٫]\d{1,2})?$/.test(number)) return /^[-−]/.test(number) ? 'notPositive' : 'unreadable';
  const percent = Number(number.replace(/[,٫]/, '.'));
  return percent > 100 ? 'overAll' : percent;
}

function shareOfPot(text: string, words: AmountWords): Amount | undefined {
  const percent = words.pot
    .filter((word) => text.endsWith(word))
    .map((word) => (text === word ? 100 : readShare(text.slice(0, -word.length).replace(/[ -]$/, ''), words)))
    .find((share) => share !== undefined);
  return typeof percent === 'number' && percent > 0 ? { kind: 'share', percent } : undefined;
}

function readChips(text: string, currency: string, words: AmountWords): Chips | Problem {
  if (text.length > LONGEST_AMOUNT) return 'unreadable';
  const readings = withoutMoney(text, currency, words).map((rest) => readNumber(rest, words));
  const [chips, other] = new Set(readings.filter((reading) => typeof reading === 'number'));
  // Where the money is called "K", 5k may be five or five thousand.
  if (other !== undefined) return 'ambiguous';
  return chips ?? readings.find((reading) => reading !== 'unreadable') ?? 'unreadable';
}

/** The text itself, and all that can be left of it once names and signs of the money are taken off its ends. */
function withoutMoney(text: string, currency: string, words: AmountWords): string[] {
  const names = namesOf(currency, words);
  const found = new Set([text]);
  for (const rest of found) {
    found.add(rest.replace(SIGN, ''));
    // A name that ends or begins with a digit must not take a digit of the number.
    for (const name of names) {
      const [after, before] = [rest.slice(name.length), rest.slice(0, -name.length)];
      if (rest.startsWith(name) && !(/\d$/.test(name) && /^[\d.,]/.test(after))) found.add(after.trim());
      if (rest.endsWith(name) && !(/^\d/.test(name) && /[\d.,]$/.test(before))) found.add(before.trim());
    }
  }
  return [...found];
}

/** For "🍪 Gold Cookies" these are the whole, the emoji, "gold cookies", and each word, singular or plural. */
function namesOf(currency: string, words: AmountWords): string[] {
  const whole = tidyAmount(currency);
  const symbols = whole.match(SYMBOLS) ?? [];
  const name = whole.replace(SYMBOLS, '').trim();
  // A name with a number in it counts only as a whole, or "Area 51" would be an amount.
  const parts = /\b\d+\b/.test(name) ? [] : (whole.match(/[\p{L}\p{M}\p{N}_]+/gu) ?? []);
  // A word of a longer name that is also a scale, as in "Million Bucks", stays a scale.
  const forms = parts.flatMap(words.formsOf).filter((word) => !words.scales.has(word));
  return [...words.money, whole, name, ...symbols, ...forms].filter((form) => /[^\d ,.−-]/.test(form));
}

function readNumber(text: string, words: AmountWords): number | Problem {
  if (text.length > LONGEST_AMOUNT) return 'unreadable';
  if (/^[-−]/.test(text)) return 'notPositive';
  const [, digits = '', exponent, word] = /^(.*?\d)(?:e([+-]?\d+)| ?(\p{L}+(?: \p{L}+)?)\.?)?$/u.exec(text) ?? [];
  const power = word ? words.scales.get(word) : Math.max(-MOST_POWER, Math.min(Number(exponent ?? 0), MOST_POWER));
  const number = power === undefined ? 'unreadable' : scaled(digits, power, digits !== text);
  if (typeof number === 'string') return number;
  return number > BigInt(Number.MAX_SAFE_INTEGER) ? 'tooLarge' : Number(number);
}

function scaled(digits: string, power: number, hasScale: boolean): bigint | Problem {
  const decimals = DECIMAL.exec(digits)?.[2];
  const isWhole = /^\d+$/.test(digits) || GROUPED.test(digits);
  if (!isWhole && !decimals) return 'unreadable';
  // 1,500k is ambiguous, because the comma may group thousands or mark decimals.
  if (isWhole && decimals && hasScale) return 'ambiguous';
  // Without a scale even "1,00" is refused: it is more likely a slip for 1,000 than a way to say 1.
  if (!isWhole && !hasScale) return 'fraction';
  const shift = power - (isWhole ? 0 : (decimals ?? '').length);
  const [all, scale] = [BigInt(digits.replace(/\D/g, '')), 10n ** BigInt(Math.abs(shift))];
  if (shift >= 0) return all * scale;
  return all % scale === 0n ? all / scale : 'fraction';
}
