import { readFileSync } from 'node:fs';
import { sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { catchUp, countBatch, readTotals, serversBehind } from '../../src/casino/standings/counting.ts';
import { forgetMember } from '../../src/casino/standings/forget.ts';
import { readBoard } from '../../src/casino/standings/leaderboard.ts';
import { readMemberStats } from '../../src/casino/standings/member-stats.ts';
import { presentPeriod } from '../../src/casino/standings/periods.ts';
import { readReport } from '../../src/casino/standings/report.ts';
import { roundPlayers } from '../../src/db/schema/rounds.ts';
import { erase } from '../../src/economy/erasure.ts';
import { post } from '../../src/economy/ledger.ts';
import { emptyDatabase, SERVER_URL } from '../support/database.ts';
import { addWallets, bookRound, faultsInTotals, supplyOf, transfer } from '../support/standings.ts';

const NOW = Date.parse('2026-12-30T12:00Z');
const IDS = ['1', '2', '3'];
let [database, db, guildId] = [undefined, undefined, '100'];

const grant = (memberId, amount) => ({ reason: 'grant', memberId, amount });
const gift = (memberId, toId, amount) => transfer(db, guildId, NOW, [{ reason: 'gift', memberId, toId, amount }]);
const play = (memberId, net, at = NOW, game) => bookRound(db, guildId, at, { memberId, game, staked: 100, net });
const report = () => readTotals(db, guildId, (tx) => readReport(tx, guildId, { key: 'all', since: null }));
const statsOf = (memberId) => readTotals(db, guildId, (tx) => readMemberStats(tx, { guildId, memberId }));
async function board(name, span = 'all') {
  const where = { guildId, board: name, period: presentPeriod(span, NOW, []).key };
  const { placings } = await readTotals(db, guildId, (tx) => readBoard(tx, where, '1', 0));
  return placings.map(({ memberId, chips }) => `${memberId}: ${chips}`);
}

beforeAll(async () => {
  database = await emptyDatabase();
  db = database.db;
});
beforeEach(async () => {
  guildId = `${Number(guildId) + 1}`;
  await addWallets(db, guildId, IDS);
  await transfer(
    db,
    guildId,
    Date.parse('2026-11-01'),
    IDS.map((id) => grant(id, 1000)),
  );
});
afterEach(async () => {
  expect((await report()).closing).toBe(await supplyOf(db, guildId));
  expect(await faultsInTotals(db)).toEqual([]);
});
afterAll(() => database.close());

it('counts a round in its UTC day, its week from Monday, and its month', async () => {
  const moments = ['11-30T23:59', '12-01T00:00', '12-27T23:59', '12-28T00:00', '12-29T23:59', '12-30T00:00'];
  for (const [index, at] of moments.entries()) await play('1', 10 ** (5 - index), Date.parse(`2026-${at}Z`));
  await play('2', -40, NOW, 'blackjack');
  expect(await board('roulette', 'day')).toEqual(['1: 1']);
  expect(await board('roulette', 'week')).toEqual(['1: 111']);
  expect(await board('roulette', 'month')).toEqual(['1: 11111']);
  expect(await board('blackjack', 'season')).toEqual(['2: -40']);
  expect(await board('winnings')).toEqual(['1: 111111', '2: -40']);
});

it('queues nothing for a stake that is taken back', async () => {
  await catchUp(db, guildId);
  const there = ['stake', 'refund'].map((reason) => ({ reason, memberId: '1', amount: 50 }));
  await transfer(db, guildId, NOW, there, { id: 'booked', game: 'roulette', roundId: 1, serverLossLimit: 0 });
  expect(await serversBehind(db)).toEqual([]);
});

it('keeps rounds that are pruned before they are counted, and leaves out void ones', async () => {
  for (const net of [300, -100, 0]) await play('1', net);
  const isVoid = { roundId: 5, guildId, memberId: '1', game: 'roulette', staked: 0, net: 0, at: new Date(NOW) };
  await db.insert(roundPlayers).values(isVoid);
  await db.delete(roundPlayers);
  expect((await statsOf('1')).games).toEqual([{ game: 'roulette', rounds: 3, staked: 300, net: 200, biggestWin: 300 }]);
});

it('charts a balance through winnings and gifts, and not through stakes', async () => {
  await play('1', 300, NOW - 2000);
  await play('1', -100, NOW - 1000);
  await gift('1', '2', 50);
  expect((await statsOf('1')).history.map(({ chips }) => chips)).toEqual([1000, 1300, 1200, 1150]);
});

it('loses nothing when counting is cut short, and counts nothing twice', async () => {
  await play('2', 500);
  const dying = db.transaction(async (tx) => {
    await countBatch(tx, guildId);
    throw new Error('killed');
  });
  await expect(dying).rejects.toThrow('killed');
  expect(await db.transaction((tx) => countBatch(tx, guildId, 2))).toBe(false);
  expect(await faultsInTotals(db)).toEqual([]);
  expect(await board('richest')).toEqual(['2: 1500', '1: 1000', '3: 1000']);
});

it.skipIf(!SERVER_URL)('counts an entry that commits after a later one has been counted', async () => {
  await db.transaction(async (slow) => {
    await post(slow, { guildId, actorId: null, at: new Date(NOW), transfers: [grant('1', 5)] });
    await transfer(db, guildId, NOW, [grant('2', 7)]);
    expect(await board('richest')).toEqual(['2: 1007', '1: 1000', '3: 1000']);
  });
  expect(await board('richest')).toEqual(['2: 1007', '1: 1005', '3: 1000']);
});

it('stays exact while many count, play and give at once', async () => {
  const turns = Array.from({ length: 12 }, (_, turn) => [IDS[turn % 3], IDS[(turn + 1) % 3]]);
  await Promise.all(turns.flatMap(([id, next]) => [play(id, 10), catchUp(db, guildId), gift(id, next, 5)]));
  expect(await board('richest')).toEqual(['1: 1040', '2: 1040', '3: 1040']);
});

it('nets what two members pass each other', async () => {
  for (const [from, to, amount] of [
    ['1', '2', 500],
    ['2', '1', 200],
    ['3', '1', 400],
  ])
    await gift(from, to, amount);
  const flows = (await report()).exchanges.map(({ from, to, chips, gifts }) => [from.name, to.name, chips, gifts]);
  expect(flows).toEqual([
    ['M3', 'M1', 400, 400],
    ['M1', 'M2', 300, 300],
  ]);
});

it("forgets a member, counted yet or not, and keeps the server's totals", async () => {
  for (const isCounted of [true, false]) {
    await play('1', 200);
    await gift('1', '2', 50);
    if (isCounted) await catchUp(db, guildId);
  }
  await erase(db, { guildId, memberId: '1' }, { forget: forgetMember, now: NOW });

  expect(await statsOf('1')).toBeNull();
  expect([await board('richest'), await board('winnings')]).toEqual([['2: 1100', '3: 1000'], []]);
  expect(await report()).toMatchObject({
    games: [{ game: 'roulette', staked: 200, houseResult: -400 }],
    exchanges: [{ from: { memberId: expect.stringMatching(/^erased-/), name: null }, chips: 100 }],
  });
  expect(await db.execute(sql`select from records where guild_id = ${guildId} and member_id = '1'`)).toHaveLength(0);
});

it('survives wallets that together pass a bigint', async () => {
  const many = Array.from({ length: 1100 }, (_, index) => `${10_000 + index}`);
  await addWallets(db, guildId, many);
  for (const reason of ['importIn', 'importOut']) {
    await transfer(
      db,
      guildId,
      NOW,
      many.map((memberId) => ({ reason, memberId, amount: 9e15 })),
    );
    expect((await board('richest'))[0]).toBe(reason === 'importIn' ? '10000: 9000000000000000' : '1: 1000');
  }
});

it.each([
  ['standings', 'chips'],
  ['flows', 'chips'],
  ['supply_hours', 'change'],
  ['exchanges', 'gifts'],
  ['turnover', 'staked'],
])('audits %s', async (table, column) => {
  await play('1', 100);
  await gift('1', '2', 10);
  await catchUp(db, guildId);
  const nudge = (by) =>
    db.execute(sql.raw(`update ${table} set ${column} = ${column} + ${by} where guild_id = '${guildId}'`));
  await nudge(1);
  expect((await faultsInTotals(db))[0]).toMatch(new RegExp(`${guildId}.* by 1$|${guildId}.* and 1$`));
  await nudge(-1);
});

it('fills the totals from what was stored before them', async () => {
  await play('3', 250);
  const before = [await board('richest'), await statsOf('3'), await report()];
  await db.execute(sql`truncate standings, flows, supply_hours, exchanges, records, turnover`);
  const migration = readFileSync('drizzle/0004_running_totals.sql', 'utf8').split('--> statement-breakpoint');
  for (const backfill of migration.slice(-2)) await db.execute(sql.raw(backfill));
  expect([await board('richest'), await statsOf('3'), await report()]).toEqual(before);
});
