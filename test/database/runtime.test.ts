import { randomUUID } from 'node:crypto';
import { eq, sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { roundSteps, rounds } from '../../src/db/schema/rounds.ts';
import { outbox, receipts, tables } from '../../src/db/schema/tables.ts';
import { balanceOf, openWallet } from '../../src/economy/wallets.ts';
import { createLog } from '../../src/platform/log.ts';
import { GAMES } from '../../src/registry.ts';
import { awakeTableIds } from '../../src/tables/directory.ts';
import { prune } from '../../src/tables/pruning.ts';
import { createRuntime, QUEUE_LIMIT } from '../../src/tables/runtime.ts';
import { expire } from '../../src/tables/system-steps.ts';
import { write } from '../../src/tables/transaction.ts';
import frozen from '../fixtures/roulette-state-1.json' with { type: 'json' };
import { emptyDatabase, findings } from '../support/database.ts';
import { riggable } from '../support/rigging.ts';
import { bet, playerCalled } from '../support/roulette.ts';
import { storeSetting } from '../support/settings.ts';
import { skippableTime } from '../support/time.ts';

const time = skippableTime();
const ALL_SHARDS = { count: 1, ids: [0] };
const rigging = riggable();
let database;
let db;
let guildId = '100000000000000000';
let runtimes = [];
let runtime;

function start(overrides = {}) {
  const [roulette] = rigging.games;
  const games = [{ ...roulette, rules: { ...roulette.rules, ...overrides } }];
  runtimes.push(createRuntime({ db, time, log: createLog('silent'), games }));
  return runtimes.at(-1);
}

const request = (id, action) => ({ guildId, player: playerCalled(id), action, requestId: randomUUID() });
const place = (name) => ({ guildId, channelId: `${guildId}-${name}`, homeChannelId: `${guildId}-${name}` });
const sit = (id, action, channel = 'a', stakes = '', by = runtime) =>
  by.openAndAct(place(channel), { game: 'roulette', stakes }, request(id, action));
const balance = (memberId) => balanceOf(db, { guildId, memberId });
const rowOf = async ({ id }) => (await db.select().from(tables).where(eq(tables.id, id)))[0];
const alter = ({ id }, changes) => db.update(tables).set(changes).where(eq(tables.id, id));
const phaseOf = async (table) => (await rowOf(table)).state.phase.name;
const settled = () => expect.poll(() => time.isCaughtUp() && runtime.isIdle()).toBe(true);
const playUntil = (isDone) => expect.poll(async () => (await isDone()) || time.skip(3000)).toBe(true);

beforeAll(async () => {
  database = await emptyDatabase();
  db = database.db;
});
beforeEach(async () => {
  guildId = `${BigInt(guildId) + (1n << 22n)}`;
  for (const memberId of ['ann', 'bob', 'cy']) await openWallet(db, { guildId, memberId }, 20_000, time.now());
  rigging.clear();
  runtime = start();
});
afterEach(async () => {
  await Promise.all(runtimes.map((running) => running.stop()));
  runtimes = [];
  expect(await findings(db, GAMES)).toEqual([]);
});
afterAll(() => database.close());

describe('two processes on the same tables', () => {
  let both;
  beforeEach(() => {
    both = [runtime, start()];
  });
  const race = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(both[index % 2], index)));
  const taken = (outcomes) => outcomes.filter(({ refusal }) => refusal === null).length;

  it('take one of twenty bets of a whole balance across two tables', async () => {
    const outcomes = await race(20, (by, index) =>
      sit('ann', bet('red, black', 10_000), index % 4 < 2 ? 'a' : 'b', '', by),
    );
    expect(taken(outcomes)).toBe(1);
    expect(await balance('ann')).toEqual({ wallet: 0, onTables: 20_000 });
  });

  it("cannot pass a spot's limit by repeating a bet", async () => {
    expect(taken(await race(20, (by) => sit('ann', bet('17', 300), 'a', '', by)))).toBe(3);
    expect(await balance('ann')).toEqual({ wallet: 19_100, onTables: 900 });
  });

  it('apply one interaction once', async () => {
    const { table } = await sit('ann', { type: 'join' });
    const same = request('ann', bet('red', 100));
    await race(6, (by) => by.act(table.id, same));
    expect((await balance('ann')).onTables).toBe(100);
  });

  it('pay each round once, with the same winners in opposite seats at many tables', async () => {
    const opened = await race(8, async (by, index) => {
      for (const id of index % 2 ? ['ann', 'bob', 'cy'] : ['cy', 'bob', 'ann'])
        await sit(id, bet('17', 10), `${index}`, '', by);
      return (await sit('ann', { type: 'join' }, `${index}`, '', both[(index + 1) % 2])).table;
    });
    rigging.rig('17');
    await playUntil(async () => (await Promise.all(opened.map(rowOf))).every((row) => row.escrow === 0));
    for (const id of ['ann', 'bob', 'cy']) expect(await balance(id)).toEqual({ wallet: 20_000 + 8 * 350, onTables: 0 });
  });
});

describe('a clock', () => {
  const betting = (table) => table.clocks.find(({ key }) => key === 'betting');

  it('waits five seconds for its frame, and no longer', async () => {
    const { table } = await sit('ann', bet('red', 100));
    time.skip(31_000);
    await settled();
    expect(await phaseOf(table)).toBe('betting');
    time.skip(4000);
    await expect.poll(() => phaseOf(table), { timeout: 2000 }).toBe('noMoreBets');
  });

  it('runs from the frame that showed it, and prints the same deadline from then on', async () => {
    const { table } = await sit('ann', bet('red', 100));
    const sentAt = time.now();
    runtime.clocks.shown(table.id, table.clocks, sentAt);
    time.skip(10_000);
    const later = (await sit('bob', bet('odd', 100))).table;
    runtime.clocks.shown(later.id, later.clocks, time.now());
    expect(runtime.clocks.deadline(later.id, betting(later))).toBe(sentAt + 30_000);
    time.skip(20_000);
    await expect.poll(() => phaseOf(table), { timeout: 3000 }).toBe('noMoreBets');
  });

  it('starts again if its step was kept waiting, unless it only paces the play', async () => {
    const { table } = await sit('ann', bet('red', 100));
    await runtime.stop();
    async function runOut(waitedMs) {
      const [clock] = (await rowOf(table)).clocks.toSorted((a, b) => a.dueAt - b.dueAt);
      const firedAt = performance.now() - waitedMs;
      const reading = vi.spyOn(performance, 'now').mockReturnValueOnce(firedAt);
      const change = expire(clock, () => true);
      reading.mockRestore();
      await write(
        { db, time, log: createLog('silent'), games: GAMES, written: new Map() },
        { tableId: table.id, change },
      );
      return phaseOf(table);
    }
    expect([await runOut(3000), await runOut(-60_000), await runOut(3000)]).toEqual([
      'betting',
      'noMoreBets',
      'rolling',
    ]);
  });

  it('starts again in full after an outage', async () => {
    const { table } = await sit('ann', bet('red', 100));
    await runtime.stop();
    time.skip(3_600_000);
    const resumed = (await start().resume(ALL_SHARDS)).find(({ id }) => id === table.id);
    expect(betting(resumed).dueAt - time.now()).toBeGreaterThan(30_000);
    expect(await phaseOf(table)).toBe('betting');
  });
});

describe('a database error', () => {
  it('undoes the whole action, and the table plays on when it has passed', async () => {
    const { table } = await sit('ann', bet('red', 100));
    rigging.rig('1');
    await db.execute(sql`alter table tables add constraint outage check (false) not valid`);
    await expect(runtime.act(table.id, request('bob', bet('red', 100)))).rejects.toThrow();
    time.skip(60_000);
    await settled();
    await db.execute(sql`alter table tables drop constraint outage`);

    expect(await balance('bob')).toEqual({ wallet: 20_000, onTables: 0 });
    await playUntil(async () => (await rowOf(table)).escrow === 0);
    expect((await balance('ann')).wallet).toBe(20_100);
  });
});

describe('a faulty table', () => {
  async function expectVoided(table) {
    expect(await rowOf(table)).toMatchObject({ status: 'closed', closeReason: 'fault', escrow: 0 });
    expect(await db.select().from(rounds).where(eq(rounds.tableId, table.id))).toMatchObject([{ status: 'void' }]);
    expect(await balance('bob')).toEqual({ wallet: 20_000, onTables: 0 });
  }

  it.each([
    ['cannot be read', { state: { seats: 'gone' } }],
    ['has an unknown version', { stateVersion: 99, dueAt: 0 }],
    ['is of an unknown game', { game: 'faro', dueAt: 0 }],
  ])('whose state %s is closed alone, and refunded from the ledger', async (_, damage) => {
    await sit('ann', bet('red', 100));
    const { table } = await sit('bob', bet('17, odd', 250));
    const other = (await sit('ann', bet('red', 700), 'b')).table;
    await runtime.stop();
    await alter(table, damage);
    await start().resume(ALL_SHARDS);
    await expectVoided(table);
    expect(await rowOf(other)).toMatchObject({ status: 'open', escrow: 700 });
    expect(await balance('ann')).toEqual({ wallet: 19_300, onTables: 700 });
  });

  const broken = () => {
    throw new Error('a bug');
  };
  const paying = (movement) => (state) => ({ state, movements: [{ playerId: 'bob', ...movement }], events: [] });

  it.each([
    ['throws', { act: broken }],
    ['cannot show its next state', { tableView: broken }],
    ['pays chips that it does not hold', { act: paying({ kind: 'payout', amount: 50 }) }],
    ['moves half a chip', { act: paying({ kind: 'win', amount: 0.5 }) }],
  ])('whose game %s is closed', async (_, bug) => {
    const { table } = await sit('bob', bet('red', 100));
    expect((await start(bug).act(table.id, request('bob', bet('odd', 100)))).refusal).toEqual({ refused: 'fault' });
    await expectVoided(table);
    expect((await sit('bob', { type: 'join' })).table.id).not.toBe(table.id);
  });

  it('whose clock throws is closed', async () => {
    const { table } = await sit('bob', bet('red', 100), 'a', '', start({ expire: broken }));
    await playUntil(async () => (await rowOf(table)).status === 'closed');
    await expectVoided(table);
  });
});

it('turns actions away once its queue is full', async () => {
  const { table } = await sit('ann', { type: 'join' });
  const outcomes = await Promise.all(
    Array.from({ length: QUEUE_LIMIT + 5 }, () => runtime.act(table.id, request('ann', bet('red', 10)))),
  );
  expect(outcomes.filter(({ refusal }) => refusal?.refused === 'busy')).toHaveLength(5);
  expect((await balance('ann')).onTables).toBe(QUEUE_LIMIT * 10);
});

it('holds a channel to its number of tables, and lets a resting one give way', async () => {
  await storeSetting(db, { guildId, channelId: '', key: 'tables.per_channel' }, '2');
  const { table } = await sit('ann', { type: 'join' }, 'a', 'low');
  await sit('ann', { type: 'join' }, 'a', 'medium');
  expect((await sit('bob', { type: 'join' }, 'a', 'high')).refusal).toEqual({ refused: 'channelFull' });
  await runtime.act(table.id, request('ann', { type: 'leave' }));
  expect((await sit('bob', { type: 'join' }, 'a', 'high')).refusal).toBeNull();
  expect(await rowOf(table)).toMatchObject({ status: 'closed', closeReason: 'replaced' });
});

it('records a round step by step, and gives the next one a new id and secret', async () => {
  const { table } = await sit('ann', bet('red', 100));
  const { roundId, roundSecret } = await rowOf(table);
  await playUntil(async () => (await rowOf(table)).escrow === 0);
  const steps = await db.select().from(roundSteps).where(eq(roundSteps.roundId, roundId)).orderBy(roundSteps.seq);
  expect(steps.map(({ actorId, events }) => [actorId, ...events.map(({ type }) => type)])).toEqual([
    ['ann', 'roundStarted', 'betsPlaced'],
    [null, 'bettingClosed'],
    [null, 'roundEnded'],
  ]);
  expect(await db.select().from(rounds).where(eq(rounds.id, roundId))).toMatchObject([
    { status: 'finished', secret: roundSecret },
  ]);
  const next = await rowOf(table);
  expect(next.roundId).toBeGreaterThan(roundId);
  expect(next.roundSecret).not.toBe(roundSecret);
  expect(JSON.stringify(table)).not.toContain(roundSecret);
});

it('finishes a round from the frozen state of version 1', async () => {
  await sit('ann', bet('17, red', 100));
  const { table } = await sit('bob', bet('0-00', 50));
  await runtime.stop();
  await alter(table, { state: frozen, stateVersion: 1 });
  await start().resume(ALL_SHARDS);
  await playUntil(async () => (await rowOf(table)).escrow === 0);
  expect([(await balance('ann')).wallet, (await balance('bob')).wallet]).toEqual([23_400, 19_950]);
});

it("resumes only its own shards' tables", async () => {
  const { table } = await sit('ann', { type: 'join' });
  const own = Number((BigInt(guildId) >> 22n) % 3n);
  expect(await awakeTableIds(db, { count: 3, ids: [own] })).toContain(table.id);
  expect(await awakeTableIds(db, { count: 3, ids: [(own + 1) % 3, (own + 2) % 3] })).not.toContain(table.id);
});

it('keeps receipts for a day', async () => {
  const { table } = await sit('ann', { type: 'join' });
  const kept = () => db.$count(receipts, eq(receipts.tableId, table.id));
  await prune(db, time.now() + 23 * 3_600_000);
  expect(await kept()).toBe(1);
  await prune(db, time.now() + 25 * 3_600_000);
  expect(await kept()).toBe(0);
});

it('keeps feed messages that nobody publishes for a week', async () => {
  await db
    .insert(outbox)
    .values({ guildId, tableId: 't', roundId: 1, topic: 't', body: '{}', at: new Date(time.now()) });
  await prune(db, time.now() + 6 * 86_400_000);
  expect(await db.$count(outbox)).toBe(1);
  await prune(db, time.now() + 8 * 86_400_000);
  expect(await db.$count(outbox)).toBe(0);
});
