import { randomUUID } from 'node:crypto';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { Socket } from 'node:net';
import { Worker } from 'node:worker_threads';
import { eq, sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { createCasino } from '../../src/casino/casino.ts';
import { pipelinedTransaction, prepared } from '../../src/db/prepared.ts';
import { wallets } from '../../src/db/schema/ledger.ts';
import { tables } from '../../src/db/schema/tables.ts';
import { isWalletConflict, lockWallets, post } from '../../src/economy/ledger.ts';
import { setLossLimit, takeBreak } from '../../src/economy/self-limits.ts';
import { balanceOf, ownedBy } from '../../src/economy/wallets.ts';
import { createLog } from '../../src/platform/log.ts';
import { DAY_MS, systemTime } from '../../src/platform/time.ts';
import { GAMES } from '../../src/registry.ts';
import { emptyDatabase, findings, SERVER_URL } from '../support/database.ts';
import { bet, playerCalled } from '../support/roulette.ts';
import { storeSetting } from '../support/settings.ts';

// A press saves round trips by assuming that little has changed. These tests change it.

const time = { ...systemTime, after: () => () => {} };
const roulette = GAMES.find(({ id }) => id === 'roulette');
let database;
let db;
let guildId = '100000000000000000';

const owner = (memberId) => ({ guildId, memberId });
const changeWallet = (memberId, changes) =>
  db
    .update(wallets)
    .set(changes)
    .where(ownedBy(owner(memberId)));

/** `beforeCommit` holds work for the next transactions, each done when the step has been decided but not yet written. */
function startProcess() {
  const [load, beforeCommit] = [vi.fn(roulette.rules.load), []];
  const casino = createCasino({
    ...{ db, time, log: createLog('silent'), shards: { count: 1, ids: [0] } },
    games: [{ ...roulette, rules: { ...roulette.rules, load } }],
    transact: (_, work) => pipelinedTransaction(db, (tx) => work(tx).finally(beforeCommit.shift())),
  });
  const { play } = casino;
  const caller = (player, channelId) => ({ guildId, channelId, homeChannelId: channelId, player, roleIds: [] });
  const request = (action) => ({ action, requestId: randomUUID() });
  return {
    casino,
    caller,
    load,
    beforeCommit,
    sit: (id, action, channel = 'a') =>
      play.openAndAct(caller(playerCalled(id), guildId + channel), { game: 'roulette', stakes: '' }, request(action)),
    press: ({ id, game, channelId }, player, action) =>
      play.act(caller(player, channelId), { id, game }, request(action)),
  };
}

const [ann, bob] = [playerCalled('ann'), playerCalled('bob')];
let here;
let table;

beforeAll(async () => {
  database = await emptyDatabase();
  db = database.db;
});
beforeEach(async () => {
  guildId = `${BigInt(guildId) + 1n}`;
  here = startProcess();
  ({ table } = await here.sit('ann', bet('red', 100)));
  await here.press(table, ann, bet('red', 100));
  here.load.mockClear();
});
afterEach(async () => expect(await findings(db)).toEqual([]));
afterAll(() => database.close());

it('reads once for a bet, and sends its writes with the commit', async () => {
  const sent = [];
  const note = (query) => sent.push(query);
  subscribe('tracing:postgres:query:start', note);
  onTestFinished(() => unsubscribe('tracing:postgres:query:start', note));
  await here.press(table, ann, bet('red', 100));
  expect(sent).toHaveLength(2);
});

it("sends one of drizzle's statements without first asking for its parameters' types", async () => {
  const [sent, asked] = [vi.spyOn(Worker.prototype, 'postMessage'), vi.spyOn(Socket.prototype, 'write')];
  onTestFinished(() => vi.restoreAllMocks());
  const changed = await changeWallet('ann', { name: "Ann's 1", lossLimit: 500, seed: null }).returning();
  expect(changed).toMatchObject([{ name: "Ann's 1", lossLimit: 500, seed: null }]);
  expect((SERVER_URL ? asked : sent).mock.calls).toHaveLength(1);
});

describe('a row that this process wrote', () => {
  const stakedAfter = async (action) => (await here.press(table, ann, action)).table.seats[0].chips;

  it('is not loaded again', async () => {
    expect([await stakedAfter(bet('red', 100)), await stakedAfter(bet('red', 100))]).toEqual([300, 400]);
    expect(here.load).not.toHaveBeenCalled();
  });

  it("gives way to another process's step", async () => {
    await startProcess().press(table, ann, bet('odd', 500));
    expect(await stakedAfter(bet('red', 100))).toBe(800);
  });

  it('gives way to a write that is no step, such as an erasure', async () => {
    const state = sql`jsonb_set(state, '{history}', '["17"]')`;
    await db.update(tables).set({ state, messageId: '7' }).where(eq(tables.id, table.id));
    expect((await here.press(table, ann, bet('red', 100))).table).toMatchObject({
      messageId: '7',
      view: { marquee: ['17'] },
    });
  });

  it('is not kept if it was rolled back', async () => {
    here.beforeCommit.push(() => Promise.reject(new Error('cut off')));
    await expect(here.press(table, ann, bet('red', 1000))).rejects.toThrow('cut off');
    expect(await stakedAfter(bet('red', 100))).toBe(300);
  });

  it('does not hide a change of settings that this process has not heard of', async () => {
    await storeSetting(db, { guildId, channelId: '', key: 'economy.loss_limit' }, '250');
    expect((await here.press(table, ann, bet('red', 100))).refusal).toMatchObject({ refused: 'lossLimit' });
  });
});

describe('the wallet of whoever presses', () => {
  it('is opened by their first press', async () => {
    await here.press(table, bob, bet('red', 100));
    expect(await balanceOf(db, owner('bob'))).toEqual({ wallet: 19_900, onTables: 100 });
  });

  it.each([{ name: 'Old' }, { username: 'old' }, { name: null }, { hasLeft: true }])('drops %j', async (old) => {
    await changeWallet('ann', old);
    await here.press(table, ann, bet('red', 100));
    const [wallet] = await db
      .select()
      .from(wallets)
      .where(ownedBy(owner('ann')));
    expect(wallet).toMatchObject({ name: ann.name, username: ann.username, hasLeft: false, balance: 19_700 });
  });
});

it.each([
  ['the commit', () => {}],
  ["one of drizzle's statements", (tx) => tx.$count(wallets)],
])('writes nothing of a posting, and says why, if a wallet that it saw has changed and %s follows', async (_, next) => {
  await here.press(table, bob, { type: 'join' });
  const seen = await db.transaction((tx) => lockWallets(tx, guildId, ['ann', 'bob']));
  await changeWallet('bob', { isFrozen: true });
  const transfers = [{ reason: 'gift', memberId: 'ann', toId: 'bob', amount: 100 }];
  const posting = { guildId, actorId: 'ann', at: new Date(), transfers, seenWallets: [...seen.values()] };
  const written = pipelinedTransaction(db, (tx) => post(tx, posting).then(() => next(tx)));
  await expect(written).rejects.toSatisfy(isWalletConflict);
  expect((await balanceOf(db, owner('ann'))).wallet).toBe(19_800);
});

it("sends BEGIN and the writes that it holds back ahead of drizzle's statements", async () => {
  const rename = prepared("update wallets set name = 'New' where guild_id = $1");
  const isAnn = ownedBy(owner('ann'));
  const nameAndSeed = (reader) => reader.select({ name: wallets.name, seed: wallets.seed }).from(wallets).where(isAnn);
  const calledOff = pipelinedTransaction(db, async (tx) => {
    await tx.update(wallets).set({ seed: 'new' }).where(isAnn);
    await rename.enqueue(tx, [guildId]);
    throw await nameAndSeed(tx);
  });
  await expect(calledOff).rejects.toEqual([{ name: 'New', seed: 'new' }]);
  expect(await nameAndSeed(db)).toEqual([{ name: ann.name, seed: null }]);
});

describe.runIf(SERVER_URL)('between the reading of a wallet and the commit', () => {
  const stakeElsewhere = (chips) => () => startProcess().sit('ann', bet('red', chips), 'b');
  const take = (reason, amount) => () =>
    db.transaction((tx) =>
      post(tx, { guildId, actorId: null, at: new Date(), transfers: [{ reason, memberId: 'ann', amount }] }),
    );

  it.each([
    ['a freeze', 'frozen', () => changeWallet('ann', { isFrozen: true })],
    ['a break', 'onBreak', () => takeBreak(db, owner('ann'), Date.now() + DAY_MS)],
    ['a new loss limit', 'lossLimit', () => setLossLimit(db, owner('ann'), 250, Date.now())],
    ['an import', 'noFunds', take('importOut', 19_750)],
    ["a season's reset", 'noFunds', take('seasonOut', 19_750)],
    ['a write through the API', 'noFunds', take('apiOut', 19_750)],
  ])('%s stops the bet', async (_, refused, change) => {
    here.beforeCommit.push(change);
    expect((await here.press(table, ann, bet('red', 100))).refusal).toMatchObject({ refused });
    expect((await balanceOf(db, owner('ann'))).onTables).toBe(200);
  });

  it('an erasure stops the first bet of a member who has no seat yet', async () => {
    const who = here.caller(playerCalled('200000000000000000'), table.channelId);
    await here.casino.members.ensureWallet(who);
    here.beforeCommit.push(() => startProcess().casino.members.erase(who));
    expect((await here.press(table, who.player, bet('red', 100))).refusal).toMatchObject({ refused: 'noFunds' });
    expect(await balanceOf(db, owner(who.player.id))).toEqual({ wallet: 0, onTables: 0 });
  });

  it('a stake at another table counts against the loss limit', async () => {
    await changeWallet('ann', { lossLimit: 350 });
    here.beforeCommit.push(stakeElsewhere(100));
    expect((await here.press(table, ann, bet('red', 100))).refusal).toMatchObject({ refused: 'lossLimit' });
    expect(await balanceOf(db, owner('ann'))).toEqual({ wallet: 19_700, onTables: 300 });
  });

  it.each([
    ['a stake at another table that leaves enough', stakeElsewhere(500), { wallet: 19_200, onTables: 800 }],
    ['a vacuum that freezes the row', () => db.execute(sql`vacuum freeze wallets`), { wallet: 19_700, onTables: 300 }],
  ])('%s lets the bet through, once', async (_, change, balance) => {
    here.beforeCommit.push(change);
    expect((await here.press(table, ann, bet('red', 100))).refusal).toBeNull();
    expect(await balanceOf(db, owner('ann'))).toEqual(balance);
  });
});

describe.runIf(SERVER_URL)('a press that has waited for a lock', () => {
  const WAITING = sql`select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;

  /** Makes the change, and commits it only when the press is waiting for one of its locks. */
  async function pressBehind(change, action) {
    const { pressed } = await db.transaction(async (tx) => {
      await change(tx);
      const pressed = here.press(table, ann, action);
      while ((await db.execute(WAITING)).length === 0);
      return { pressed };
    });
    return pressed;
  }

  it('sees a write to the table that is no step', async () => {
    const rename = (tx) => tx.update(tables).set({ messageId: '7' }).where(eq(tables.id, table.id));
    expect((await pressBehind(rename, bet('red', 100))).table.messageId).toBe('7');
  });

  it('sees a freeze that was not yet committed when it read the wallet', async () => {
    const freeze = (tx) =>
      tx
        .update(wallets)
        .set({ isFrozen: true })
        .where(ownedBy(owner('ann')));
    expect((await pressBehind(freeze, bet('red', 100))).refusal).toMatchObject({ refused: 'frozen' });
  });
});

it.runIf(SERVER_URL)('spends a wallet once, when its member bets at eight tables of two processes', async () => {
  const processes = [here, startProcess()];
  const seats = [];
  for (const channel of 'bcdefghi') seats.push((await here.sit('ann', { type: 'join' }, channel)).table);
  const presses = seats.flatMap((seat) => processes.map(({ press }) => press(seat, ann, bet('red', 2000))));
  const outcomes = (await Promise.all(presses)).map(({ refusal }) => refusal?.refused ?? 'accepted');
  expect(outcomes.sort()).toEqual([...Array(9).fill('accepted'), ...Array(7).fill('noFunds')]);
  expect(await balanceOf(db, owner('ann'))).toEqual({ wallet: 1800, onTables: 18_200 });
});
