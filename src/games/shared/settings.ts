import type { Phrase } from '../../i18n/translator.ts';
import { parseChips, parseCount } from './amount.ts';
import { tidied } from './typed-text.ts';
import type { Languages } from './vocabulary.ts';

/** How a setting's value is typed, stored and shown. */
export interface ValueType<Value> {
  /** What an admin may type, such as "on or off". */
  takes: Phrase;
  /** Autocomplete offers these. */
  examples: string[];
  /** Its examples are all of its values, so a form offers them in a menu. */
  hasOnlyExamples?: boolean;
  /** For a type with too many values to list, those that autocomplete offers for what has been typed. */
  matching?(typed: string): string[];
  /** It is set for a value that is only mentions of the server's channels or roles, and so needs no escaping. */
  mentions?: 'role' | 'channel' | 'channels';
  /** It may hold one of the server's custom emoji. */
  takesEmoji?: boolean;
  /** `currency` is the server's name for its play money, which may be typed beside an amount. */
  parse(typed: string, currency?: string, languages?: Languages): Value | undefined;
  /** What is stored and shown, in every language. `parse` reads it back to the same value. */
  format(value: Value): string;
}

export interface Setting<Value> {
  type: ValueType<Value>;
  default: Value;
  help: Phrase;
  /** Wallets belong to the server, so what concerns them cannot differ by channel. */
  scope: 'server' | 'channel';
}

export type SettingValues = Record<string, unknown>;

export type ValuesOf<Keys extends Record<string, { default: unknown }>> = { [Key in keyof Keys]: Keys[Key]['default'] };

/** The keys whose values have this type. */
export type KeyOf<Values, Type> = string extends keyof Values
  ? string
  : { [Key in keyof Values]: Values[Key] extends Type ? Key : never }[keyof Values];

/** The settings of one game, or those of the casino as a whole. A released key never changes. */
export interface SettingsSpec<Values = SettingValues> {
  keys: { [Key in keyof Values]: Setting<Values[Key]> };
  /** The pages of `/casino settings`, in order. Each has the keys that begin with one of its prefixes and a dot. */
  areas: { prefixes: string[]; title: Phrase }[];
  /** Each group is changed in one form, which holds at most five. */
  limits?: { title: Phrase; keys: KeyOf<Values, unknown>[] }[];
  /** How the presets of `/casino setup` differ from the defaults, which are the standard one. */
  presets?: {
    casual: Partial<Values>;
    high: Partial<Values>;
    /** The game's limits in one short line. */
    summary(values: Values): Phrase;
  };
  /** In each pair, the first may not exceed the second. */
  orderedPairs?: [lower: KeyOf<Values, number>, upper: KeyOf<Values, number>][];
  /** Why these values cannot stand together, and what would work. */
  objection?(values: Values): Phrase | undefined;
  /** What the admin should know once this key has changed. */
  remark?(key: string, values: Values, before: Values): Phrase | undefined;
}

export const limitsOf =
  (game: Phrase): Phrase =>
  (t) =>
    t('settings.limitsOf', { game: game(t) });

export const betRange =
  (game: Phrase, least: number, most: number): Phrase =>
  (t) =>
    t('settings.betRange', { game: game(t), least, most });

export function setting<Value>(
  type: ValueType<Value>,
  defaultValue: NoInfer<Value>,
  help: Phrase,
  scope: Setting<Value>['scope'] = 'channel',
): Setting<Value> {
  return { type, default: defaultValue, help, scope };
}

/** This keeps the largest payout, and any likely sum of them, far inside the safe integers. */
export const MOST_CHIPS = 1_000_000_000;

export const someChips = (...examples: number[]): ValueType<number> => chipsFrom(1, examples);
export const chipsOrNone = (...examples: number[]): ValueType<number> => chipsFrom(0, examples);
export const chipsFrom = (least: number, examples: number[]): ValueType<number> =>
  wholeNumber(least, MOST_CHIPS, examples, parseChips);

export function wholeNumber(
  least: number,
  most: number,
  examples: number[],
  read: ValueType<number>['parse'] = parseCount,
): ValueType<number> {
  const grouped = (value: number): string => value.toLocaleString('en-US');
  return {
    takes: (t) => t('settings.takes.wholeNumber', { least, most }),
    examples: examples.map(grouped),
    parse(typed, currency, languages) {
      const value = read(typed, currency, languages);
      return value !== undefined && value >= least && value <= most ? value : undefined;
    },
    format: grouped,
  };
}

export function decimal(least: number, most: number, examples: number[]): ValueType<number> {
  return {
    takes: (t) => t('settings.takes.decimal', { least, most }),
    examples: examples.map(String),
    parse(typed) {
      const text = tidied(typed).replace(/[,٫]/, '.');
      if (!/^(\d{1,3}|\d{0,3}\.\d{1,2})$/.test(text)) return undefined;
      const value = Number(text);
      return value >= least && value <= most ? value : undefined;
    },
    format: String,
  };
}

export const toggle: ValueType<boolean> = {
  takes: (t) => t('settings.takes.toggle'),
  examples: ['on', 'off'],
  hasOnlyExamples: true,
  parse(typed) {
    if (/^(on|true|yes)$/i.test(typed.trim())) return true;
    return /^(off|false|no)$/i.test(typed.trim()) ? false : undefined;
  },
  format: (value) => (value ? 'on' : 'off'),
};

export function oneOf<Value extends string>(values: readonly Value[], takes: Phrase): ValueType<Value> {
  return {
    takes,
    examples: [...values],
    hasOnlyExamples: true,
    parse: (typed) => values.find((value) => value === typed.trim().toLowerCase()),
    format: (value) => value,
  };
}

export function line(longest: number): ValueType<string> {
  return {
    takes: (t) => t('settings.takes.line', { longest }),
    examples: [],
    parse(typed) {
      const text = typed.trim();
      const isPrintable = !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u.test(text) && /[\p{L}\p{N}\p{S}]/u.test(text);
      return isPrintable && [...text].length <= longest ? text : undefined;
    },
    format: (value) => value,
  };
}
