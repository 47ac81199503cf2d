import type { HouseEdge } from '../roulette/odds.ts';
import { parseChips } from './amount.ts';

export interface ValueType<Value> {
  /** Completes "It takes …". */
  takes: string;
  /** Offered by autocomplete. */
  examples: string[];
  /** For a value that is mentions of the server's channels or roles, and so has no words of anyone's in it. */
  mentions?: 'role' | 'channel' | 'channels';
  parse(typed: string): Value | undefined;
  /** What is stored and shown. `parse` reads it back to the same value. */
  format(value: Value): string;
}

const grouped = (value: number): string => value.toLocaleString('en-US');

export function wholeNumber(least: number, most: number, examples: number[]): ValueType<number> {
  return {
    takes: `a whole number from ${grouped(least)} to ${grouped(most)}`,
    examples: examples.map(grouped),
    parse(typed) {
      const value = parseChips(typed);
      return value !== undefined && value >= least && value <= most ? value : undefined;
    },
    format: grouped,
  };
}

export const toggle: ValueType<boolean> = {
  takes: 'on or off',
  examples: ['on', 'off'],
  parse(typed) {
    if (/^(on|true|yes)$/i.test(typed.trim())) return true;
    return /^(off|false|no)$/i.test(typed.trim()) ? false : undefined;
  },
  format: (value) => (value ? 'on' : 'off'),
};

export function line(longest: number): ValueType<string> {
  return {
    takes: `one line of 1 to ${longest} characters`,
    examples: [],
    parse(typed) {
      const text = typed.trim();
      const isPrintable = !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u.test(text) && /[\p{L}\p{N}\p{S}]/u.test(text);
      return isPrintable && [...text].length <= longest ? text : undefined;
    },
    format: (value) => value,
  };
}

export const houseEdge: ValueType<HouseEdge> = {
  takes: 'standard, or a percentage from 5.26 to 50 with at most two decimals',
  examples: ['standard', '7.5', '10'],
  parse(typed) {
    if (typed.trim().toLowerCase() === 'standard') return 'standard';
    const [, whole, decimals = ''] = /^(\d{1,2})(?:[.,](\d{1,2}))? ?%?$/.exec(typed.trim()) ?? [];
    const hundredths = Number(whole) * 100 + Number(decimals.padEnd(2, '0'));
    return hundredths >= 526 && hundredths <= 5000 ? hundredths : undefined;
  },
  format: (value) => (value === 'standard' ? value : `${value / 100}`),
};

export interface Setting<Value> {
  type: ValueType<Value>;
  standard: Value;
  help: string;
  /** Wallets belong to the server, so what concerns them cannot differ by channel. */
  scope: 'server' | 'channel';
}

export type ValuesOf<Keys extends Record<string, { standard: unknown }>> = {
  [Key in keyof Keys]: Keys[Key]['standard'];
};
type NumericKey<Values> = { [Key in keyof Values]: Values[Key] extends number ? Key : never }[keyof Values];

/** What holds between the settings of one area. */
export interface Checks<Values, Key = NumericKey<Values>> {
  /** Pairs in which the first may not exceed the second. */
  neighbours?: [lower: Key, upper: Key][];
  /** Why these values cannot stand together, and what would work. */
  objection?: (values: Values) => string | undefined;
  /** What the admin should know once this key has changed. */
  remark?: (key: string, values: Values) => string | undefined;
}

export function setting<Value>(
  type: ValueType<Value>,
  standard: NoInfer<Value>,
  help: string,
  scope: Setting<Value>['scope'] = 'channel',
): Setting<Value> {
  return { type, standard, help, scope };
}

/** Keeps the largest payout, and any likely sum of them, far inside the safe integers. */
export const MOST_CHIPS = 1_000_000_000;
export const someChips = (...examples: number[]): ValueType<number> => wholeNumber(1, MOST_CHIPS, examples);
export const chipsOrNone = (...examples: number[]): ValueType<number> => wholeNumber(0, MOST_CHIPS, examples);
