import { houseEdge, line, toggle, type ValueType, wholeNumber } from './value-types.ts';

export interface Setting<Value> {
  type: ValueType<Value>;
  standard: Value;
  help: string;
  /** Wallets belong to the server, so what concerns them cannot differ by channel. */
  scope: 'server' | 'channel';
}

function setting<Value>(
  type: ValueType<Value>,
  standard: NoInfer<Value>,
  help: string,
  scope: Setting<Value>['scope'] = 'channel',
): Setting<Value> {
  return { type, standard, help, scope };
}

/** Keeps the largest payout, and any likely sum of them, far inside the safe integers. */
const MOST_CHIPS = 1_000_000_000;
const limit = (...examples: number[]): ValueType<number> => wholeNumber(1, MOST_CHIPS, examples);
const gift = (...examples: number[]): ValueType<number> => wholeNumber(0, MOST_CHIPS, examples);

/** Validation, defaults, autocomplete and docs/settings.md all come from here. A released key never changes. */
const REGISTRY = {
  'tables.name': setting(line(40), 'Baize', 'The name at the top of each table'),
  'tables.per_channel': setting(wholeNumber(1, 10, [1, 3, 5]), 3, 'The most tables in one channel or thread'),
  'tables.threads': setting(toggle, false, 'Open every table in a thread of its own'),
  'economy.starting_chips': setting(gift(5000, 20_000, 100_000), 20_000, 'Given once, on first use', 'server'),
  'economy.daily_chips': setting(gift(0, 2000, 10_000), 2000, 'Paid by /daily; 0 turns it off', 'server'),
  'roulette.min_chip': setting(limit(1, 10, 100), 10, 'The smallest bet'),
  'roulette.max_inside': setting(limit(500, 1000, 5000), 1000, "A member's most on one inside spot"),
  'roulette.max_outside': setting(limit(5000, 10_000, 50_000), 10_000, "A member's most on one outside spot"),
  'roulette.max_round': setting(limit(10_000, 20_000, 100_000), 20_000, "A member's most on one spin"),
  'roulette.betting_seconds': setting(wholeNumber(5, 300, [15, 30, 60]), 30, 'Time to bet after the first chip'),
  'roulette.house_edge': setting(houseEdge, 'standard', 'In percent; a higher edge shortens the odds'),
  'roulette.history': setting(wholeNumber(12, 1000, [50, 100, 500]), 100, 'Spins kept for the statistics'),
};

export type SettingKey = keyof typeof REGISTRY;
export type Settings = { [Key in SettingKey]: (typeof REGISTRY)[Key]['standard'] };
type NumericKey = { [Key in SettingKey]: Settings[Key] extends number ? Key : never }[SettingKey];

export const SETTING_KEYS = Object.keys(REGISTRY) as SettingKey[];

/** Pairs in which the first may not exceed the second. */
export const NEIGHBOURS: [lower: NumericKey, upper: NumericKey][] = [
  ['roulette.min_chip', 'roulette.max_inside'],
  ['roulette.min_chip', 'roulette.max_outside'],
  ['roulette.min_chip', 'roulette.max_round'],
];

export function isSettingKey(text: string): text is SettingKey {
  return Object.hasOwn(REGISTRY, text);
}

export function settingOf(key: SettingKey): Setting<unknown> {
  return REGISTRY[key];
}

/** The defaults, overlaid in order. A key or value that this version cannot read is passed over. */
export function resolveSettings(overrides: readonly { key: string; value: string }[]): Settings {
  const values: Record<string, unknown> = Object.fromEntries(SETTING_KEYS.map((key) => [key, REGISTRY[key].standard]));
  for (const { key, value } of overrides) {
    if (isSettingKey(key)) values[key] = settingOf(key).type.parse(value) ?? values[key];
  }
  return values as Settings;
}

export function formatSetting(key: SettingKey, settings: Settings): string {
  return settingOf(key).type.format(settings[key]);
}
