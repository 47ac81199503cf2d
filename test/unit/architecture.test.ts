import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';
import { GAMES } from '../../src/registry.ts';

const FILES = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.tsx?$/.test(path) && !path.endsWith('.generated.ts'));
const sourceOf = (path) => readFileSync(`src/${path}`, 'utf8');

const RUNTIME = ['games', 'fair', 'platform', 'db', 'economy', 'settings', 'node', 'drizzle-orm'];
/** A door may know the types of what the casino returns, but reaches stored data only through the casino. */
const A_DOOR = [
  ...['games', 'fair', 'platform', 'i18n', 'render', 'casino', 'settings', 'discord.js', 'node'],
  ...['db (types)', 'economy (types)', 'tables (types)'],
];

/** What each folder may import besides itself. Files outside these folders do the wiring, and may import anything. */
const MAY_IMPORT = {
  games: ['zod', 'lru-cache', 'smol-toml', 'node:util', 'i18n (types)'],
  platform: ['node', 'pino', 'iconv-lite', 'jschardet', 'luxon'],
  i18n: ['node', 'intl-messageformat'],
  fair: ['games', 'node', 'zod'],
  db: ['games (types)', 'platform', 'node', 'drizzle-orm', 'postgres', '@electric-sql/pglite', 'zod'],
  render: ['games', 'i18n', 'platform', 'node', '@napi-rs/canvas', '@julusian/jpeg-turbo', 'gifenc', 'lru-cache'],
  economy: ['db', 'games', 'platform', 'node', 'drizzle-orm'],
  feed: ['db', 'platform', 'node', 'drizzle-orm', 'mqtt'],
  settings: ['db', 'games', 'drizzle-orm', 'i18n (types)', 'i18n/languages.ts'],
  tables: [...RUNTIME, 'lru-cache'],
  casino: [
    ...RUNTIME,
    'tables',
    'i18n (types)',
    'zod',
    'lru-cache',
    'csv-parse',
    'csv-stringify',
    'lossless-json',
    'luxon',
    'p-limit',
  ],
  discord: [...A_DOOR, 'undici', 'lru-cache', 'p-limit', 'tables/clocks.ts', 'db/shards.ts'],
  commands: [...A_DOOR, 'discord', 'commander', 'lru-cache', 'chrono-node', 'luxon'],
  web: [
    ...['casino', 'games', 'platform', 'economy (types)', 'node'],
    ...['hono', '@hono/node-server', 'zod', 'zod-openapi', 'lossless-json', 'lru-cache', 'ws'],
  ],
  live: [
    'games',
    'render',
    'i18n/languages.ts',
    'i18n/translator.ts',
    'platform/text.ts',
    'platform/time.ts',
    'web/live/protocol.ts',
    'preact',
  ],
  monitoring: ['platform', 'node', 'prom-client'],
  sandbox: ['node', 'ws', 'zod', 'lru-cache'],
};

function importsOf(path) {
  return [
    ...sourceOf(path).matchAll(/^(?:import|export) (type )?(?:[^;']* from )?'([^']+)';|\bimport\('([^']+)'\)/gm),
  ].map(([, isType, fixed, dynamic]) => {
    const specifier = fixed ?? dynamic;
    const target = specifier.startsWith('.') ? posix.join(posix.dirname(path), specifier) : specifier;
    return { target, owner: /^(@[^/]+\/)?[^/:]+/.exec(target)[0], isType: Boolean(isType), isLazy: !fixed };
  });
}

const filesIn = (...folders) => FILES.filter((path) => folders.includes(path.split('/')[0]));

/** Every module and package that these files lead to, by the imports that `isFollowed` picks. */
function reachedFrom(paths, isFollowed) {
  const targetsOf = (path) => (FILES.includes(path) ? importsOf(path).filter(isFollowed) : []);
  const reached = new Set(paths.flatMap(targetsOf).map(({ target }) => target));
  for (const path of reached) for (const { target } of targetsOf(path)) reached.add(target);
  return reached;
}

it('has a rule for every folder', () => {
  const folders = new Set(FILES.filter((path) => path.includes('/')).map((path) => path.split('/')[0]));
  expect([...folders].sort()).toEqual([...Object.keys(MAY_IMPORT), 'cli'].sort());
});

it.each(Object.entries(MAY_IMPORT))('imports run one way from %s', (folder, allowed) => {
  const all = filesIn(folder).flatMap((path) => importsOf(path).map((found) => ({ path, ...found })));
  const isAllowed = ({ owner, target, isType }) =>
    [folder, ...allowed].some((name) => name === owner || name === target || (isType && name === `${owner} (types)`));
  expect(all).not.toEqual([]);
  expect(all.filter((found) => !isAllowed(found)).map(({ path, target }) => `${path} imports ${target}`)).toEqual([]);
});

it('has no circle of imports, even of types', () => {
  expect(FILES.filter((path) => reachedFrom([path], () => true).has(path))).toEqual([]);
});

it('gives a door no way to the database but the casino', () => {
  const takesDb = (path) => importsOf(path).some(({ target }) => target === 'db/database.ts');
  expect(filesIn('casino').some(takesDb)).toBe(true);
  expect(filesIn('discord', 'commands', 'render', 'web').filter(takesDb)).toEqual([]);
});

it('names a game only in its own folders and in the registry', () => {
  const names = new RegExp([...GAMES.map(({ id }) => id), "hold'?em", 'omaha'].join('|'), 'i');
  const homes = GAMES.flatMap(({ id }) => ['games', 'render', 'commands', 'live'].map((folder) => `${folder}/${id}/`));
  const shared = FILES.filter((path) => !homes.some((home) => path.startsWith(home)));
  expect(shared.filter((path) => names.test(path) || names.test(sourceOf(path)))).toEqual(['registry.ts']);
});

it.each(GAMES.map(({ id }) => id))('keeps other games out of the folders of %s', (id) => {
  const others = GAMES.filter((game) => game.id !== id);
  const targets = FILES.filter((path) => path.split('/')[1] === id).flatMap(importsOf);
  expect(targets).not.toEqual([]);
  expect(targets.filter(({ target }) => others.some((game) => target.split('/')[1] === game.id))).toEqual([]);
});

it('loads neither the canvas nor discord.js to check a proof', () => {
  const entries = [
    'main.ts',
    'cli/verify.ts',
    'commands/poker/cli/showdown.ts',
    ...GAMES.map(({ id }) => `commands/${id}/index.ts`),
  ];
  const loaded = reachedFrom(entries, ({ isType, isLazy }) => !isType && !isLazy);
  expect(loaded).toContain('fair/verify.ts');
  expect(['@napi-rs/canvas', 'discord.js'].filter((name) => loaded.has(name))).toEqual([]);
});

it("keeps the decoder's memory out of the bot's own thread", () => {
  const isLoaded = ({ isType, isLazy }) => !isType && !isLazy;
  expect(reachedFrom(['casino/import-export/reading/worker.ts'], isLoaded)).toContain('jschardet');
  expect(reachedFrom(['bot.ts'], isLoaded)).not.toContain('jschardet');
});

it('loads the web framework only when HTTP_PORT is set', () => {
  const isLoaded = ({ isType, isLazy }) => !isType && !isLazy;
  const isOfTheWeb = (name) => /^(web\/|@?hono\b|zod-openapi)/.test(name);
  expect([...reachedFrom(['web/site.ts'], isLoaded)]).toContain('hono');
  expect([...reachedFrom(['cli/serve.ts'], isLoaded)].filter(isOfTheWeb)).toEqual([]);
});

it("keeps a game's state away from pictures and Discord", () => {
  const reads = (path) => importsOf(path).some(({ target }) => /^games\/.*\/state\.ts$/.test(target));
  expect(filesIn('games').some(reads)).toBe(true);
  expect(filesIn('render', 'discord', 'commands', 'live').filter(reads)).toEqual([]);
});

it("imports zod in the rules so that the live page's bundler can leave most of it out", () => {
  expect(filesIn('games').some((path) => sourceOf(path).includes("import * as z from 'zod'"))).toBe(true);
  expect(filesIn('games').filter((path) => sourceOf(path).includes("import { z } from 'zod'"))).toEqual([]);
});

it('keeps clocks and chance out of the rules', () => {
  const impure = /Math\.random|\bDate\b|setTimeout|setInterval|performance\.|process\.|crypto\./;
  expect(filesIn('games').filter((path) => impure.test(sourceOf(path)))).toEqual([]);
});

it("gives every Discord client its address, and names Discord's own API in one place", () => {
  expect(FILES.filter((path) => sourceOf(path).includes('discord.com/api'))).toEqual(['config.ts']);
  const makers = FILES.filter((path) => /new (REST|Client|WebhookClient|ShardingManager)\(/.test(sourceOf(path)));
  expect(makers.sort()).toEqual(['discord/api.ts', 'discord/client.ts']);
  for (const path of makers) expect(sourceOf(path)).toContain('api: apiUrl');
});
