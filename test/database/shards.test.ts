import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { createLog } from '../../src/platform/log.ts';
import { GAME_MODULES } from '../../src/registry.ts';
import { addGuild } from '../../src/sandbox/guilds.ts';
import { startSandbox } from '../../src/sandbox/sandbox.ts';
import { channelsOf } from '../../src/sandbox/world.ts';
import { emptyDatabase, findings } from '../support/database.ts';
import { guest, shows, tableMessagesIn, textOf } from '../support/guest.ts';
import { skippableTime } from '../support/time.ts';

const time = skippableTime();
let database;
let sandbox;

beforeAll(async () => {
  database = await emptyDatabase();
  sandbox = await startSandbox({ now: time.now });
});
afterAll(async () => {
  await sandbox.close();
  await database.close();
});

async function start(shard) {
  time.skip(5000);
  const connection = { token: sandbox.token, apiUrl: sandbox.apiUrl };
  const shards = { count: 3, ids: [shard] };
  const bot = await startBot({
    connection,
    shards,
    db: database.db,
    log: createLog('silent'),
    time,
    games: GAME_MODULES,
  });
  onTestFinished(bot.stop);
  return bot;
}

function serverOn(shard) {
  const guild = addGuild(sandbox.world, [`${BigInt(3_000_000_000 + shard) << 22n}`]);
  const [channel] = channelsOf(sandbox.world, guild);
  const [ann, bob] = guild.members.map((member) => guest(sandbox.world, member, channel));
  return { ann, bob, tables: () => tableMessagesIn(sandbox.world, channel) };
}

const playUntilResult = ({ tables }) =>
  expect.poll(() => /^## \d+ /m.test(textOf(tables().at(-1))) || time.skip(2500), { interval: 100 }).toBe(true);

it("drives only its own servers' tables", async () => {
  const [first, second] = [serverOn(0), serverOn(1)];
  const bots = [await start(0), await start(1)];
  for (const { ann } of [first, second]) await ann.run('/roulette red 100');
  for (const { tables } of [first, second]) await shows(() => tables().at(-1), '100 on Red');
  expect(bots.map((bot) => bot.vitals())).toMatchObject(Array(2).fill({ commits: 1, tablesInPlay: 1 }));

  await bots[1].stop();
  await playUntilResult(first);
  expect(bots[0].vitals().tablesInPlay).toBe(1);
  expect(textOf(second.tables().at(-1))).toContain('100 on Red');
});

it('acts once with two processes on a shard, and the survivor finishes the round', async () => {
  const server = serverOn(2);
  const { ann, bob, tables } = server;
  const old = await start(2);
  await ann.run('/roulette red 100');
  await start(2);
  await ann.run(`/give member:${bob.member.username} amount:500`);
  await bob.run('/roulette odd 200');
  await bob.press(await shows(() => tables().at(-1), '200 on Odd'), 'Black');
  await shows(() => tables().at(-1), 'Black');
  await old.stop();

  expect(await ann.balance()).toEqual({ wallet: 19_400, onTables: 100 });
  expect(await bob.balance()).toEqual({ wallet: 20_200, onTables: 300 });
  await playUntilResult(server);
  expect(tables()).toHaveLength(1);
  expect(await findings(database.db)).toEqual([]);
});
