import { BLACKJACK_CHECKS, BLACKJACK_KEYS } from '../games/blackjack/settings.ts';
import { POKER_CHECKS, POKER_KEYS } from '../games/poker/settings.ts';
import { ROULETTE_CHECKS, ROULETTE_KEYS } from '../games/roulette/settings.ts';
import type { Checks, Setting, ValuesOf } from '../games/shared/settings.ts';
import { CASINO_CHECKS, CASINO_KEYS, HISTORY_KEYS } from './casino-settings.ts';

/** Validation, defaults, autocomplete and docs/settings.md all come from here. A released key never changes. */
const REGISTRY = { ...CASINO_KEYS, ...HISTORY_KEYS, ...ROULETTE_KEYS, ...POKER_KEYS, ...BLACKJACK_KEYS };

export type SettingKey = keyof typeof REGISTRY;
export type Settings = ValuesOf<typeof REGISTRY>;

export const SETTING_KEYS = Object.keys(REGISTRY) as SettingKey[];
export const CHECKS: Checks<Settings>[] = [CASINO_CHECKS, ROULETTE_CHECKS, POKER_CHECKS, BLACKJACK_CHECKS];

export function isSettingKey(text: string): text is SettingKey {
  return Object.hasOwn(REGISTRY, text);
}

export function settingOf(key: SettingKey): Setting<unknown> {
  return REGISTRY[key];
}

const DEFAULTS = Object.freeze(
  Object.fromEntries(SETTING_KEYS.map((key) => [key, REGISTRY[key].standard])),
) as Settings;

/** The defaults, overlaid in order. A key or value that this version cannot read is passed over. */
export function resolveSettings(overrides: readonly { key: string; value: string }[]): Settings {
  if (overrides.length === 0) return DEFAULTS;
  const values: Record<string, unknown> = { ...DEFAULTS };
  for (const { key, value } of overrides) {
    if (isSettingKey(key)) values[key] = settingOf(key).type.parse(value) ?? values[key];
  }
  return values as Settings;
}

export function formatSetting(key: SettingKey, settings: Settings): string {
  return settingOf(key).type.format(settings[key]);
}
