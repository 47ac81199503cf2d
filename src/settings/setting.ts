import { type ValueType, wholeNumber } from './value-types.ts';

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
