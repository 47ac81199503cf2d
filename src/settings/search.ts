import { SETTING_KEYS, type SettingKey } from './registry.ts';

/** The keys that share the most with what was typed, best first. Three letters of a word are enough to catch a typo. */
export function keysLike(typed: string): SettingKey[] {
  const words = typed.toLowerCase().match(/[a-z]+/g) ?? [];
  if (typed.trim() === '') return SETTING_KEYS;
  const score = (key: SettingKey): number =>
    words.reduce((sum, word) => sum + (key.includes(word) ? 2 : key.includes(word.slice(0, 3)) ? 1 : 0), 0);
  return SETTING_KEYS.filter((key) => score(key) > 0).sort((a, b) => score(b) - score(a));
}
