import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { createCasino } from '../../src/casino/casino.ts';
import { createLog } from '../../src/platform/log.ts';
import { DAY_MS, MINUTE_MS } from '../../src/platform/time.ts';
import { GAMES } from '../../src/registry.ts';
import { emptyDatabase } from '../support/database.ts';
import { pretendRoster } from '../support/roster.ts';
import { bookRound, transfer } from '../support/standings.ts';
import { virtualTime } from '../support/time.ts';

// It is a Wednesday, so yesterday is in the same week and month.
const time = virtualTime(Date.UTC(2030, 0, 16, 12));
let [database, db, casino, roster, admin, guildId] = [];
let servers = 500;

const member = (id) => ({
  ...{ guildId, channelId: '1', homeChannelId: '1', roleIds: [], permission: null },
  player: { id: `${id}`, name: `M${id}`, username: `m${id}` },
});

/** Members 1, 2, 3 and so on get these balances. */
async function withBalances(...balances) {
  for (const [index, balance] of balances.entries()) {
    const memberId = `${index + 1}`;
    await casino.members.ensureWallet(member(memberId));
    await transfer(db, guildId, time.now(), [{ reason: 'take', memberId, amount: 20_000 - balance }]);
  }
}

const play = (id, daysAgo) =>
  bookRound(db, guildId, time.now() - daysAgo * DAY_MS, { memberId: `${id}`, staked: 10, net: -10 });

beforeAll(async () => {
  database = await emptyDatabase();
  db = database.db;
});
beforeEach(() => {
  guildId = `${++servers}`;
  roster = pretendRoster([]);
  casino = createCasino({ db, time, roster, log: createLog('silent'), shards: { count: 1, ids: [0] }, games: GAMES });
  admin = { ...member(999), permission: 'admin', rank: 'admin' };
});
afterEach(() => casino.stop());
afterAll(() => database.close());

describe("the report's people", () => {
  const peopleIn = async (span) => (await casino.standings.report(admin, span)).people;

  it('are the active, and of them those who had played before the period', async () => {
    await withBalances(500, 500, 500, 500, 500);
    for (const [id, daysAgo] of [
      [1, 0],
      [1, 0],
      [2, 0],
      [2, 1],
      [3, 1],
      [3, 40],
      [4, 40],
    ])
      await play(id, daysAgo);
    expect(await peopleIn('day')).toMatchObject({ active: 2, returning: 1 });
    for (const span of ['week', 'month']) expect(await peopleIn(span)).toMatchObject({ active: 3, returning: 1 });
    for (const span of ['season', 'all']) expect(await peopleIn(span)).toMatchObject({ active: 4, returning: 0 });

    await casino.standings.endSeason(admin, 1);
    for (const id of [4, 5]) await play(id, 0);
    expect(await peopleIn('season')).toMatchObject({ active: 2, returning: 1 });
    expect(await casino.standings.report(admin, 'season')).toMatchObject({ opening: 100_000, closing: 99_980 });
  });

  it.each([
    [[], { holders: 0, median: 0, broke: 0, topTenShare: 0 }],
    [[0], { holders: 1, median: 0, broke: 1, topTenShare: 0 }],
    [[99, 7000, 100], { holders: 3, median: 100, broke: 1, topTenShare: 1 }],
    [
      [0, 50, 50, 100, 200, 300, 401, 500, 600, 700, 800, 1299],
      { holders: 12, median: 350, broke: 3, topTenShare: 0.99 },
    ],
  ])('have the figures of the balances %j', async (balances, figures) => {
    await withBalances(...balances);
    expect(await peopleIn('day')).toMatchObject(figures);
  });
});

describe('leaderboards', () => {
  const boardFor = (id, board = 'richest', page: number | 'own' = 0) =>
    casino.standings.leaderboard(member(id), { board, when: 'season', page });
  const ranks = async (id, board?) =>
    (await boardFor(id, board)).placings.map(({ rank, memberId }) => `${rank}:${memberId}`);
  const lookUp = () => casino.chores.find(({ name }) => name === 'look-ups').run();
  const freeze = (id, isFrozen) => casino.staff.wallets.setFrozen(admin, { id: `${id}`, isBot: false }, isFrozen);

  it('leave a frozen member off every board and out of every rank, until the freeze is lifted', async () => {
    await withBalances(...Array.from({ length: 11 }, (_, index) => 1100 - 100 * index));
    for (const id of [1, 2, 2]) await play(id, 0);
    expect(await boardFor(11, 'richest', 'own')).toMatchObject({ page: 1, own: { rank: 11 } });
    await freeze(1, true);
    expect(await boardFor(11, 'richest', 'own')).toMatchObject({ page: 0, hasMore: false, own: { rank: 10 } });
    expect(await ranks(1, 'winnings')).toEqual(['1:2']);
    expect((await boardFor(1)).own).toBeNull();
    expect(await casino.standings.stats(admin, '2')).toMatchObject({ rank: 1 });
    expect(await casino.standings.stats(admin, '1')).toMatchObject({ worth: 1090 });
    await freeze(1, false);
    expect(await ranks(1, 'winnings')).toEqual(['1:1', '2:2']);
  });

  it('look up only those who were shown, at most daily, and hide a leaver until they act', async () => {
    await withBalances(...Array.from({ length: 11 }, (_, index) => 1100 - 100 * index));
    roster.leftIds.add('2').add('11');
    expect(await ranks(1)).toContain('2:2');
    expect(roster.lookUps).toEqual([]);
    await lookUp();
    expect(roster.lookUps.splice(0)).toEqual(['2', '3', '4', '5', '6', '7', '8', '9', '10']);

    time.advance(DAY_MS - 1);
    expect((await ranks(1)).slice(0, 2)).toEqual(['1:1', '2:3']);
    await lookUp();
    expect(roster.lookUps.splice(0)).toEqual(['11']);

    roster.leftIds.delete('2');
    await casino.members.ownWallet(member(2));
    time.advance(61 * MINUTE_MS);
    expect(await ranks(1)).toContain('2:2');
    await lookUp();
    expect(roster.lookUps).toHaveLength(9);
  });
});
