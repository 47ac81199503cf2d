import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readConfig } from '../../src/config.ts';
import { formatSetting } from '../../src/settings/all-settings.ts';
import offered from '../fixtures/settings.json' with { type: 'json' };
import { resolveSettings, SETTING_KEYS, settingOf } from '../support/settings.ts';

describe('the environment', () => {
  it('needs nothing, and takes an empty value as unset', () => {
    expect(readConfig({ DISCORD_TOKEN: '', DATABASE_URL: ' ', SANDBOX_PORT: '' })).toMatchObject({
      token: undefined,
      database: { folder: resolve('data') },
      sandboxPort: 4747,
      shards: { count: 1, ids: [0] },
    });
  });

  it('serves HTTP only when given a port, which is local and not that of the metrics', () => {
    expect(readConfig({ HTTP_HOST: '::' }).http).toBeUndefined();
    expect(readConfig({ HTTP_PORT: '8080' }).http).toEqual({ host: '127.0.0.1', port: 8080 });
    expect(() => readConfig({ HTTP_PORT: '8080', METRICS_PORT: '8080' })).toThrow('must differ');
  });

  it('takes values as they get pasted', () => {
    const env = {
      DISCORD_TOKEN: ' Bot a.b-c ',
      DISCORD_API_URL: 'http://127.0.0.1:9/api/v10/',
      SHARD_COUNT: '4',
      SHARD_IDS: '0, 3',
      LOG_LEVEL: 'WARN',
    };
    expect(readConfig(env)).toMatchObject({
      token: 'a.b-c',
      apiUrl: 'http://127.0.0.1:9/api',
      shards: { count: 4, ids: [0, 3] },
      logLevel: 'warn',
    });
  });

  it.each([
    ['DISCORD_TOKEN', 'a secret'],
    ['DATABASE_URL', 'mysql://user:secret@host/db'],
    ['DATABASE_URL', 'postgres://user:secret@host/db?max=0'],
    ['DISCORD_API_URL', 'secret:8080'],
    ['SANDBOX_PORT', '65536'],
    ['SANDBOX_PORT', '80.5'],
    ['LOG_LEVEL', 'loud'],
    ['MQTT_URL', 'http://user:secret@host'],
    ['MQTT_TOPIC_PREFIX', 'casino/#'],
    ['METRICS_PORT', '-1'],
    ['HTTP_PORT', 'eighty'],
    ['HTTP_HOST', 'localhost'],
    ['PRIVACY_URL', 'example.com/privacy'],
    ['PRIVACY_URL', `https://example.com/${'a'.repeat(300)}`],
    ['SUPPORT_URL', 'javascript:alert(1)'],
    ['AGE_RESTRICTED', '18'],
    ['SHARD_COUNT', '0'],
    ['SHARD_IDS', '1'],
    ['SHARD_IDS', '0,0'],
  ])('refuses %s=%s, saying what it takes and repeating no secret', (name, value) => {
    expect(() => readConfig({ [name]: value })).toThrow(new RegExp(`^${name} must be (?!.*secret)`));
  });

  it.each(['se#cret', 'se/cret', 'se?cret', '12#secret', '12/secret', '/secret', '?secret', 'a@b/secret'])(
    'says that the password %s must be percent-encoded, and takes it when it is',
    (password) => {
      for (const [name, scheme] of Object.entries({ DATABASE_URL: 'postgres', MQTT_URL: 'mqtt' })) {
        const read = (given) => () => readConfig({ [name]: `${scheme}://user:${given}@host/baize?user=me@server` });
        expect(read(password)).toThrow(/^(?!.*cret).*percent-encoded/);
        expect(read(encodeURIComponent(password))).not.toThrow();
      }
    },
  );

  it('is listed whole in .env.example and the docs', () => {
    const read = new Set();
    readConfig(new Proxy({}, { get: (_, name) => void read.add(name) }));
    for (const file of ['.env.example', 'docs/operators/operating.md']) {
      for (const name of read) expect(readFileSync(file, 'utf8'), file).toContain(name);
    }
  });
});

describe('settings', () => {
  it('still have each key that was offered, with its default', () => {
    const now = Object.fromEntries(SETTING_KEYS.map((key) => [key, formatSetting(settingOf(key), [], '')]));
    expect(now).toMatchObject(offered);
  });

  it.each(SETTING_KEYS)('%s reads back its default and its examples', (key) => {
    const { type, default: defaultValue } = settingOf(key);
    expect(type.parse(type.format(defaultValue))).toEqual(defaultValue);
    for (const example of type.examples) expect(type.format(type.parse(example))).toBe(example);
  });

  it('keep every house edge exact through storage', () => {
    const { type } = settingOf('roulette.house_edge');
    for (let edge = 526; edge <= 5000; edge += 1) expect(type.parse(type.format(edge))).toBe(edge);
    expect(['7,5 %', '5.25', '50.01', '7.125', '', '1e1'].map(type.parse)).toEqual([750, ...Array(5).fill(undefined)]);
  });

  it.each(['', 'x'.repeat(41), 'two\nlines', 'nul\0', '\ud83c', '\u200b'])('refuse %j as a table name', (name) => {
    expect(settingOf('tables.name').type.parse(name)).toBeUndefined();
  });

  it('pass over what another version has stored', () => {
    const stored = [
      { key: 'faro.limit', value: '5' },
      { key: 'roulette.min_chip', value: 'many' },
    ];
    expect(resolveSettings(stored)).toEqual(resolveSettings([]));
  });
});
