import { eq } from 'drizzle-orm';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { createCasino } from '../../src/casino/casino.ts';
import { staffActions } from '../../src/db/schema/staff.ts';
import { ENGLISH } from '../../src/i18n/catalogue.ts';
import { createLog } from '../../src/platform/log.ts';
import { MINUTE_MS } from '../../src/platform/time.ts';
import { GAMES } from '../../src/registry.ts';
import { emptyDatabase } from '../support/database.ts';
import { bookRound } from '../support/standings.ts';
import { skippableTime } from '../support/time.ts';

const BAD_REQUEST = { refused: 'badRequest' };
const MEMBER_ID = '812345678901234567';
const time = skippableTime();
let [database, casino, admin, guildId] = [undefined, undefined, undefined, '500'];

const records = () => database.db.select().from(staffActions).where(eq(staffActions.guildId, guildId));
const balance = () => casino.members.balanceOf({ guildId, memberId: MEMBER_ID });

beforeAll(async () => {
  database = await emptyDatabase();
  const shards = { count: 1, ids: [0] };
  casino = createCasino({ db: database.db, time, log: createLog('silent'), shards, games: GAMES });
});
beforeEach(async () => {
  guildId = `${Number(guildId) + 1}`;
  const player = { id: MEMBER_ID, name: 'Ann', username: 'ann' };
  const caller = { guildId, channelId: '1', homeChannelId: '1', player, roleIds: [], permission: 'admin' };
  admin = await casino.authorise(caller, 'admin');
});
afterAll(async () => {
  await casino.stop();
  await database.close();
});

describe('standings', () => {
  const choice = { board: 'winnings', when: 'all', page: 0 };

  it.each([{ board: 'chess' }, { when: 'year' }, { when: 0 }, { when: 1.5 }, { page: -1 }, { page: 1e18 }])(
    'refuses a leaderboard with %o',
    async (wrong) => expect(await casino.standings.leaderboard(admin, { ...choice, ...wrong })).toEqual(BAD_REQUEST),
  );

  it('gives the present season for a period that the board does not have', async () => {
    expect(await casino.standings.leaderboard(admin, choice)).toMatchObject({ when: 'all' });
    for (const other of [{ when: 7 }, { board: 'richest' }]) {
      expect(await casino.standings.leaderboard(admin, { ...choice, ...other })).toMatchObject({ when: 'season' });
    }
  });

  it('opens a wallet when the leaderboard is opened, and not when a page is turned', async () => {
    await casino.standings.leaderboard(admin, choice);
    expect(await balance()).toBeNull();
    expect((await casino.standings.openLeaderboard(admin)).own).toMatchObject({ rank: 1, chips: 20_000 });
  });

  it.each(['', '\0', 'house-1', '7'])('has no record for %j', async (memberId) => {
    expect(await casino.standings.stats(admin, memberId)).toEqual({ refused: 'noRecord' });
  });

  it("reports each game's expected edge, and none for a game that this version lacks", async () => {
    await casino.members.ensureWallet(admin);
    for (const [index, game] of ['chess', 'poker', 'blackjack', 'roulette'].entries()) {
      await bookRound(database.db, guildId, time.now(), { memberId: MEMBER_ID, game, staked: 100 + index, net: -10 });
    }
    expect((await casino.standings.report(admin, 'all')).games.map(({ game, edge }) => [game, edge])).toEqual([
      ['roulette', { percent: expect.closeTo(5.26), isExact: true }],
      ['blackjack', { percent: expect.closeTo(0.33), isExact: false }],
      ['poker', null],
      ['chess', null],
    ]);
    expect(await casino.standings.report(admin, 'year')).toEqual(BAD_REQUEST);
  });

  it('ends only the season under way, and records it with a code', async () => {
    for (const wrong of [Number.NaN, 0, 1.5, 2]) {
      expect(await casino.standings.endSeason(admin, wrong)).toEqual(BAD_REQUEST);
    }
    expect(await casino.standings.endSeason(admin, 1)).toMatchObject({ hasNextBegun: true });
    expect(await casino.standings.endSeason(admin, 1)).toEqual({ refused: 'endedAlready' });
    expect(await records()).toMatchObject([{ action: '/casino season', target: 'season' }]);
  });
});

describe('import and export', () => {
  const preview = (id) => casino.importExport.previewImport(admin, id, Buffer.from(`id,balance\n${MEMBER_ID},5`));

  it('imports a preview once, and records a code that is not the words shown', async () => {
    expect(await preview('once')).toMatchObject({ total: 5, held: 0, seatedIds: [] });
    expect(await balance()).toBeNull();
    const { record } = await casino.importExport.confirmImport(admin, 'once');
    expect(await casino.importExport.confirmImport(admin, 'once')).toEqual({ refused: 'expired' });
    expect(await balance()).toEqual({ wallet: 5, onTables: 0 });
    expect(await records()).toMatchObject([{ action: '/casino import', target: '1 wallets' }]);
    expect(record.target.words(ENGLISH)).toBe('1 wallet');
  });

  it('refuses a preview that has expired but is not yet pruned', async () => {
    await preview('late');
    time.skip(16 * MINUTE_MS);
    expect(await casino.importExport.confirmImport(admin, 'late')).toEqual({ refused: 'expired' });
    expect(await balance()).toBeNull();
  });

  it.each(['', '\0', 'x'.repeat(65)])('refuses %j as the id of a preview', async (id) => {
    expect(await preview(id)).toEqual(BAD_REQUEST);
    expect(await casino.importExport.confirmImport(admin, id)).toEqual({ refused: 'expired' });
  });

  it('records only the files that the door could make', async () => {
    const makeFile = async (name) => (name === 'balances.csv' ? { name: `${name}.gz` } : null);
    expect(await casino.importExport.exportFiles(admin, true, makeFile)).toMatchObject({ ledger: null });
    expect(await records()).toMatchObject([{ action: '/casino export', note: 'balances.csv.gz' }]);
  });
});
