import { expect, it } from 'vitest';
import { SETTING_KEYS } from '../../src/settings/registry.ts';
import { keyNamed, keysLike } from '../../src/settings/search.ts';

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
