import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { afterAll, beforeAll, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { tables } from '../../src/db/schema/tables.ts';
import { openWallet } from '../../src/economy/wallets.ts';
import { createLog, safeError } from '../../src/platform/log.ts';
import { GAMES } from '../../src/registry.ts';
import { claim } from '../../src/tables/claims.ts';
import { createRuntime } from '../../src/tables/runtime.ts';
import { emptyDatabase, findings, SERVER_URL } from '../support/database.ts';
import { bet, playerCalled } from '../support/roulette.ts';
import { virtualTime } from '../support/time.ts';

const time = virtualTime();
let database;
let db;
let guildId = '100000000000000000';
let own;

function start(more) {
  const runtime = createRuntime({ db, time, log: createLog('silent'), games: GAMES, ...more });
  onTestFinished(runtime.stop);
  return runtime;
}

const request = (action) => ({ guildId, player: playerCalled('ann'), action, requestId: randomUUID() });
const rowOf = async ({ id }) => (await db.select().from(tables).where(eq(tables.id, id)))[0];
async function sit(runtime) {
  const place = { guildId, channelId: guildId, homeChannelId: guildId };
  return (await runtime.openAndAct(place, { game: 'roulette', stakes: '' }, request(bet('red', 100)))).table;
}

beforeAll(async () => {
  database = await emptyDatabase();
  db = database.db;
});
beforeEach(async () => {
  guildId = `${BigInt(guildId) + (1n << 22n)}`;
  own = { count: 100, ids: [Number((BigInt(guildId) >> 22n) % 100n)] };
  await openWallet(db, { guildId, memberId: 'ann' }, 20_000, time.now());
  return async () => expect(await findings(db)).toEqual([]);
});
afterAll(() => database.close());

it("takes over a dead process's table once it is overdue, on its own shards only, with a full clock", async () => {
  const [dying, survivor] = [start(), start()];
  const table = await sit(dying);
  await dying.stop();
  time.advance(36_000);
  expect(await survivor.adoptOrphans(own)).toEqual([]);
  time.advance(10_000);
  expect(await survivor.adoptOrphans({ count: 100, ids: [(own.ids[0] + 1) % 100] })).toEqual([]);
  const [adopted] = await survivor.adoptOrphans(own);
  expect(adopted.clocks).toMatchObject([{ key: 'betting', dueAt: time.now() + 35_000 }]);

  time.advance(35_000);
  await expect.poll(async () => (await rowOf(table)).state.phase.name).toBe('noMoreBets');
});

it('lets a clock run again, instead of out, while members cannot get through', async () => {
  let isUp = false;
  const table = await sit(start({ isReachable: () => isUp }));
  time.advance(35_000);
  await expect.poll(async () => (await rowOf(table)).seq).toBe(table.seq + 1);
  expect((await rowOf(table)).state.phase.name).toBe('betting');
  isUp = true;
  time.advance(35_000);
  await expect.poll(async () => (await rowOf(table)).state.phase.name).toBe('noMoreBets');
});

it('lets a clock run again if the database held its step up', async () => {
  const table = await sit(start());
  await db.transaction(async (tx) => {
    await tx.select().from(tables).where(eq(tables.id, table.id)).for('update');
    time.advance(35_000);
    // The wait for the database is measured on the monotonic clock.
    const real = performance.now.bind(performance);
    const later = vi.spyOn(performance, 'now').mockImplementation(() => real() + 2200);
    onTestFinished(() => later.mockRestore());
  });
  await expect.poll(async () => (await rowOf(table)).seq > table.seq || time.advance(250)).toBe(true);
  expect((await rowOf(table)).state.phase.name).toBe('betting');
});

it('acts once on a press that two processes get, and both follow the table', async () => {
  const both = [start(), start()];
  const table = await sit(both[0]);
  const heard = [];
  for (const runtime of both) runtime.onChange(({ seq }) => heard.push(seq));
  const press = request(bet('odd', 50));
  const outcomes = await Promise.all(both.map((runtime) => runtime.act(table.id, press)));
  expect(outcomes.filter(({ isRepeat }) => isRepeat)).toHaveLength(1);
  expect(heard).toEqual([table.seq + 1, table.seq + 1]);
  expect((await rowOf(table)).escrow).toBe(150);
});

it('leaves a table that a newer version has stored alone, until that one has long been gone', async () => {
  const runtime = start();
  const table = await sit(runtime);
  await db.update(tables).set({ stateVersion: 999 }).where(eq(tables.id, table.id));
  expect(await runtime.act(table.id, request(bet('odd', 50)))).toMatchObject({ table: null, isRepeat: true });
  time.advance(60_000);
  await runtime.look(guildId, table.id);
  expect(await rowOf(table)).toMatchObject({ status: 'open', escrow: 100 });
  time.advance(300_000);
  await runtime.adoptOrphans(own);
  expect(await rowOf(table)).toMatchObject({ closeReason: 'fault', escrow: 0 });
});

it('gives a command to only one of the processes that get it', async () => {
  const claims = await Promise.all([1, 2, 3].map(() => claim(db, '42', time.now())));
  expect(claims.filter(Boolean)).toHaveLength(1);
});

it.runIf(SERVER_URL)('takes a table from a process that froze with its lock held', async () => {
  const runtime = start();
  const table = await sit(runtime);
  let locked;
  let thaw;
  const isLocked = new Promise((resolve) => (locked = resolve));
  const frozen = db.transaction(async (tx) => {
    await tx.execute(sql`update tables set escrow = 0 where id = ${table.id}`);
    locked();
    await new Promise((resolve) => (thaw = resolve));
  });
  const ending = frozen.then(
    () => 'committed',
    () => 'lost',
  );
  await isLocked;
  const press = () => runtime.act(table.id, request(bet('odd', 50))).then(({ refusal }) => refusal, safeError);
  expect(await press()).toMatchObject({ code: '55P03' });
  await expect.poll(press).toBeNull();
  thaw();
  expect(await ending).toBe('lost');
  expect((await rowOf(table)).escrow).toBe(150);
});
