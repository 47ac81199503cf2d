import { SETTING_KEYS, type SettingKey, settingOf } from './registry.ts';

const CASINO_WIDE = ['tables', 'access', 'roles', 'log', 'history'];

/** The first word of a key, but `general` for the few that have no game and do not concern chips. */
export function areaOf(key: string): string {
  const [first = ''] = key.split('.');
  return CASINO_WIDE.includes(first) ? 'general' : first;
}

export const KEYS_BY_AREA: ReadonlyMap<string, SettingKey[]> = new Map(
  SETTING_KEYS.map(areaOf).map((area) => [area, SETTING_KEYS.filter((key) => areaOf(key) === area)]),
);

/** Discord shows only 25 suggestions, so the areas take turns. */
const placeInArea = (key: SettingKey): number => KEYS_BY_AREA.get(areaOf(key))?.indexOf(key) ?? 0;
const SAMPLER = SETTING_KEYS.toSorted((a, b) => placeInArea(a) - placeInArea(b));

/** In any letter case, although the keys of pay tables have capitals. */
export function keyNamed(typed: string): SettingKey | undefined {
  return SETTING_KEYS.find((key) => key.toLowerCase() === typed.trim().toLowerCase());
}

/** The keys that share the most with what was typed, best first. Three letters of a word are enough to catch a typo. */
export function keysLike(typed: string): SettingKey[] {
  const text = typed.trim().toLowerCase();
  if (text === '') return SAMPLER;
  const words = text.match(/[a-z]+|\d+/g) ?? [];
  const scoreOf = (key: SettingKey, word: string): number => {
    const name = key.toLowerCase();
    if (name.includes(word)) return 4;
    if (settingOf(key).help.toLowerCase().includes(word)) return 2;
    return name.includes(word.slice(0, 3)) ? 1 : 0;
  };
  return SETTING_KEYS.map((key) => ({
    key,
    score: words.reduce((sum, word) => sum + scoreOf(key, word), key.toLowerCase().startsWith(text) ? 1 : 0),
  }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .map(({ key }) => key);
}
