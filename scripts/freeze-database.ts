import { spawnSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDatabase } from '../src/db/database.ts';
import { openWallet } from '../src/economy/wallets.ts';
import { createLog } from '../src/platform/log.ts';
import { createRuntime } from '../src/tables/runtime.ts';
import type { Table } from '../src/tables/table.ts';
import { virtualTime } from '../test/support/time.ts';

// Writes a backup with a finished round and a round in play at each game. Run it at each release, and keep the file.

const [file] = process.argv.slice(2);
if (!file) throw new Error('Name the file: test/fixtures/databases/VERSION.gz');

// The sandbox's own server, so that the backup can be restored there and looked at.
const guildId = '700000000000000001';
const channelIds = ['700000000000000002', '700000000000000003'];
const players = ['Marguerite', 'Jun'].map((name, index) => ({
  id: `80000000000000000${index + 1}`,
  name,
  username: name.toLowerCase(),
}));
const chips = (count: number): object => ({ kind: 'chips', chips: count });
const sit = [{ type: 'sit', buyIn: chips(2000) }];
const GAMES: [game: string, stakes: string, actions: object[]][] = [
  ['roulette', '', [{ type: 'bet', spots: ['red'], amount: chips(100) }]],
  [
    'blackjack',
    '',
    [
      { type: 'bet', amount: chips(100) },
      { type: 'sideBet', id: 'SEVENS' },
    ],
  ],
  ['poker', 'holdem-low', sit],
  ['poker', 'omaha-low', sit],
  ['poker', 'dealers-choice', sit],
];

const folder = await mkdtemp(join(tmpdir(), 'baize-freeze-'));
const log = createLog('warn');
const database = await openDatabase({ folder }, log);
const time = virtualTime(Date.now());
for (const { id } of players) await openWallet(database.db, { guildId, memberId: id }, 20_000, time.now());
let interactions = 0;

for (const [index, [game, stakes, actions]] of GAMES.entries()) {
  // A runtime for each table, so that the others stand still.
  const runtime = createRuntime({ db: database.db, time, log, games: GAMES });
  const channelId = channelIds[index % 2] as string;
  let table: Table | undefined;
  runtime.onChange((changed) => {
    table = changed;
  });
  async function playUntil(isDone: (now: Table) => boolean): Promise<void> {
    for (const player of players) {
      for (const action of actions) {
        const request = { guildId, player, action, requestId: `${++interactions}` };
        await runtime.openAndAct({ guildId, channelId, homeChannelId: channelId }, { game, stakes }, request);
      }
    }
    while (!table || !isDone(table)) await sleep(50, time.advance(2000));
  }
  const isDealt = ({ clocks, view }: Table): boolean =>
    game === 'roulette'
      ? clocks.some(({ key }) => key === 'rolling')
      : clocks.some(({ turnOf }) => turnOf) && (view as { hand?: object }).hand !== null;
  let first: string | undefined;
  await playUntil(({ roundId }) => {
    first ??= roundId;
    return roundId !== first;
  });
  await playUntil(isDealt);
  await runtime.stop();
}

await database.close();
const { status } = spawnSync(process.execPath, ['dist/main.js', 'backup', file], {
  env: { DATA_DIR: folder, DATABASE_URL: '' },
  stdio: 'inherit',
});
await rm(folder, { recursive: true });
process.exit(status);
