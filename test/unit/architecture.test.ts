import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, it } from 'vitest';

const FILES = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts'));
const sourceOf = (path) => readFileSync(`src/${path}`, 'utf8');

const RUNTIME = ['games', 'fair', 'platform', 'db', 'economy', 'settings'];
const ON_THE_RUNTIME = [...RUNTIME, 'tables', 'node', 'drizzle-orm'];
const IN_DISCORD = [
  ...RUNTIME.filter((folder) => folder !== 'db'),
  'db (types)',
  'tables',
  'text',
  'render',
  'discord.js',
  'node',
];

/** What each folder may import besides itself. Files outside these folders do the wiring, and may import anything. */
const MAY_IMPORT = {
  games: ['zod'],
  platform: ['node', 'pino'],
  fair: ['games', 'node', 'zod'],
  text: ['games (types)'],
  db: ['games (types)', 'platform', 'node', 'drizzle-orm', 'postgres', '@electric-sql/pglite', 'zod'],
  render: ['games', 'text', 'platform', 'node', '@napi-rs/canvas', 'gifenc'],
  economy: ['db', 'games', 'platform', 'node', 'drizzle-orm'],
  feed: ['db', 'games', 'platform', 'node', 'drizzle-orm', 'mqtt'],
  settings: ['db', 'games', 'drizzle-orm'],
  tables: [...RUNTIME, 'feed', 'node', 'drizzle-orm'],
  staff: ON_THE_RUNTIME,
  stats: [...ON_THE_RUNTIME, 'staff'],
  history: [...ON_THE_RUNTIME, 'phh', 'zod'],
  moving: [...ON_THE_RUNTIME, 'staff', 'csv-parse', 'csv-stringify', 'lossless-json', 'zod'],
  phh: ['games', 'zod', 'smol-toml'],
  discord: IN_DISCORD,
  commands: [...IN_DISCORD, 'discord', 'staff', 'stats', 'history', 'moving', 'phh'],
  monitoring: ['platform', 'node', 'prom-client'],
  sandbox: ['node', 'ws', 'zod'],
};

function importsOf(path) {
  return [
    ...sourceOf(path).matchAll(/^(?:import|export) (type )?(?:[^;']* from )?'([^']+)';|\bimport\('([^']+)'\)/gm),
  ].map(([, isType, fixed, dynamic]) => {
    const specifier = fixed ?? dynamic;
    const target = specifier.startsWith('.') ? posix.join(posix.dirname(path), specifier) : specifier;
    return { target, owner: /^(@[^/]+\/)?[^/:]+/.exec(target)[0], isType: Boolean(isType) };
  });
}

const filesIn = (...folders) => FILES.filter((path) => folders.includes(path.split('/')[0]));

it('has a rule for every folder', () => {
  const folders = new Set(FILES.filter((path) => path.includes('/')).map((path) => path.split('/')[0]));
  expect([...folders].sort()).toEqual([...Object.keys(MAY_IMPORT), 'cli'].sort());
});

it.each(Object.entries(MAY_IMPORT))('imports run one way from %s', (folder, allowed) => {
  const all = filesIn(folder).flatMap((path) => importsOf(path).map((found) => ({ path, ...found })));
  const isAllowed = ({ owner, isType }) =>
    [folder, ...allowed].includes(owner) || (isType && allowed.includes(`${owner} (types)`));
  expect(all).not.toEqual([]);
  expect(all.filter((found) => !isAllowed(found))).toEqual([]);
});

it("keeps a game's state away from pictures, text and Discord", () => {
  const reads = (path) => importsOf(path).some(({ target }) => /^games\/.*\/state\.ts$/.test(target));
  expect(filesIn('games').some(reads)).toBe(true);
  expect(filesIn('render', 'text', 'discord', 'commands').filter(reads)).toEqual([]);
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
