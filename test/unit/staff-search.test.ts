import { expect, it } from 'vitest';
import { ENGLISH } from '../../src/i18n/catalogue.ts';
import { ALL_SETTINGS, SETTING_KEYS } from '../support/settings.ts';

const keyNamed = (typed) => ALL_SETTINGS.named(typed)?.key;
const keysLike = (typed) => ALL_SETTINGS.like(typed, ENGLISH).map(({ key }) => key);

it('finds every key by its name in any letter case, and suggests it first', () => {
  for (const typed of [SETTING_KEYS, SETTING_KEYS.map((key) => ` ${key.toUpperCase()} `)]) {
    expect(typed.map(keyNamed)).toEqual(SETTING_KEYS);
    expect(typed.map((key) => keysLike(key)[0])).toEqual(SETTING_KEYS);
  }
});

it('finds nothing for junk', () => {
  expect(keyNamed('__proto__')).toBeUndefined();
  expect(keysLike('???')).toEqual([]);
});
