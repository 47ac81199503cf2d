import { eq } from 'drizzle-orm';
import { afterEach, expect, it } from 'vitest';
import { forgetMember } from '../../src/casino/standings/forget.ts';
import { callSeason, finishSeason, presentSeason } from '../../src/casino/standings/season.ts';
import { CONFIRM_WITHIN_MS } from '../../src/commands/confirm.ts';
import { meters, wallets } from '../../src/db/schema/ledger.ts';
import { staffActions } from '../../src/db/schema/staff.ts';
import { lockMeters } from '../../src/economy/meters.ts';
import { ownedBy } from '../../src/economy/wallets.ts';
import { METER_SEEDS } from '../../src/games/game.ts';
import { DAY_MS } from '../../src/platform/time.ts';
import { useCasino } from '../support/casino.ts';
import { shows, textOf } from '../support/guest.ts';
import { configure, postsIn } from '../support/staff.ts';
import { addWallets, choose, faultsInTotals, supplyOf, transfer } from '../support/standings.ts';

const casino = useCasino();

const now = () => new Date(casino.time.now());
const present = (guildId = casino.guild.id) => presentSeason(casino.db, guildId, now());
const book = (...transfers) => transfer(casino.db, casino.guild.id, casino.time.now(), transfers);
const rowsOf = (table) => casino.db.select().from(table).where(eq(table.guildId, casino.guild.id));

async function confirm(words = 'has begun') {
  const question = await casino.admin.run('/casino season');
  casino.admin.tap(question, 'Confirm');
  return shows(() => question, words);
}

afterEach(async () => expect(await faultsInTotals(casino.db)).toEqual([]));

it('lets a spin finish, across a restart, then archives the leaderboards and resets the wallets', async () => {
  const { ann, bob, admin } = casino;
  await configure(casino, { 'log.channel': casino.otherChannel.id });
  casino.rig('17');
  await bob.run('/daily');
  await ann.run('/roulette bet:17 amount:100');
  await ann.press(await shows(ann.panel, 'Your seat'), 'Ready');
  await casino.tableShows('No more bets');
  await confirm('Season 1 is ending');
  expect(await bob.in(casino.otherChannel).ask('/roulette bet:red amount:10')).toContain(
    'A new season is about to start',
  );
  expect(await admin.ask('/casino season')).toContain('Season 1 is ending');

  await casino.stop();
  await casino.start();
  await casino.playUntil(async () => (await present()).number === 2);
  expect([await ann.balance(), await bob.balance()]).toEqual(Array(2).fill({ wallet: 20_000, onTables: 0 }));
  const report = await admin.run('/casino report');
  expect(await admin.readOn(report)).toMatch(
    /is \*\*steady\*\*.*\n.*\n.*: 40,000\n.*\n### Added and removed\n\*\*Change: 0/,
  );
  await choose(admin, report, 'Period', 'All time', 'all time');
  expect(await admin.readOn(report)).toContain('New seasons: −5,500');
  await casino.playUntil(() => postsIn(casino, casino.otherChannel).join().includes('Season 2 has begun'));

  const board = await ann.run('/leaderboard');
  await choose(ann, board, 'Period', 'Season 1', 'Richest: season 1\n`1` **Marguerite: 23,500**\n`2` Jun: 22,000');
  await choose(ann, board, 'Leaderboard', 'Net winnings', 'Marguerite: +3,500');
  await choose(ann, board, 'Period', 'This season', 'Nobody is on this board yet');
  await choose(ann, board, 'Period', 'All time', 'Marguerite: +3,500');
  await ann.run('/roulette bet:red amount:10');
  expect(await ann.balance()).toEqual({ wallet: 19_990, onTables: 10 });
});

it('tells the admin when a season that had to wait has turned', async () => {
  const { ann, admin } = casino;
  await ann.run('/roulette bet:17 amount:100');
  await ann.press(await shows(ann.panel, 'Your seat'), 'Ready');
  await casino.tableShows('No more bets');
  await confirm('Season 1 is ending');
  await casino.playUntil(() => textOf(admin.lastPrivate()).includes('Season 2 has begun'));
  expect(await present()).toEqual({ number: 2, isEnding: false });
});

it('ends one season for a double tap and for an older question, and records it', async () => {
  const { admin } = casino;
  const [first, second] = [await admin.run('/casino season'), await admin.run('/casino season')];
  await Promise.all([admin.press(first, 'Confirm'), admin.press(first, 'Confirm')]);
  await expect.poll(present).toEqual({ number: 2, isEnding: false });
  admin.tap(second, 'Confirm');
  await shows(() => second, 'Season 1 has ended already');
  expect(await present()).toEqual({ number: 2, isEnding: false });
  expect(await rowsOf(staffActions)).toMatchObject([
    { actorId: admin.id, action: '/casino season', change: { before: 1, after: 2 } },
  ]);
});

it('changes nothing for a plain member, a former admin, Cancel, or a Confirm that has run out', async () => {
  const { ann, admin } = casino;
  for (const { visitor } of [ann, admin]) visitor.seesAllCommands = true;
  expect(await ann.ask('/casino season')).toContain('Manage Server');
  const [cancelled, late] = [await admin.run('/casino season'), await admin.run('/casino season')];
  admin.tap(cancelled, 'Cancel');
  await shows(() => cancelled, 'Cancelled');
  admin.member.role = 'moderator';
  admin.tap(late, 'Confirm');
  await shows(admin.lastPrivate, 'Manage Server');
  admin.member.role = 'admin';
  casino.time.skip(CONFIRM_WITHIN_MS + 1);
  admin.tap(late, 'Confirm');
  await shows(() => late, 'has expired');
  expect(await present()).toEqual({ number: 1, isEnding: false });
});

it("leaves breaks, limits, freezes, today's daily and other servers alone", async () => {
  const { db, guild, ann } = casino;
  await ann.run('/daily');
  const limits = {
    breakUntil: new Date(casino.time.now() + DAY_MS),
    lossLimit: 5,
    isFrozen: true,
    dayNet: -5,
    dayGiven: 7,
  };
  await db
    .update(wallets)
    .set(limits)
    .where(ownedBy({ guildId: guild.id, memberId: ann.id }));
  await addWallets(db, '1', [ann.id]);
  const [before] = await rowsOf(wallets);
  await confirm();
  expect(await rowsOf(wallets)).toEqual([{ ...before, balance: 20_000 }]);
  expect([await supplyOf(db, '1'), (await present('1')).number]).toEqual([0, 1]);
});

it('fills the wallets of the broke and the imported, not of the erased, and empties the meters', async () => {
  const { db, guild } = casino;
  await addWallets(db, guild.id, ['1', '2', '3', '4'], (id) => (id === '1' ? 'Broke' : null));
  await db.transaction((tx) => forgetMember(tx, { guildId: guild.id, memberId: '3' }, 'erased-a'));
  const { opening } = await db.transaction((tx) => lockMeters(tx, guild.id));
  const feed = { reason: 'meterFeed', memberId: '', tier: 'MINOR', amount: 10 };
  await book(...opening, feed, { reason: 'importIn', memberId: '2', amount: 70_000 });
  await confirm();
  const balances = Object.fromEntries((await rowsOf(wallets)).map(({ memberId, balance }) => [memberId, balance]));
  expect(balances).toEqual({ 1: 20_000, 2: 20_000, 3: 0, 4: 20_000 });
  expect((await rowsOf(meters)).map(({ balance }) => balance)).toEqual([0, 0, 0]);
  expect((await db.transaction((tx) => lockMeters(tx, guild.id))).figures).toEqual(METER_SEEDS);
});

it('is finished once by two processes, while members give to each other', async () => {
  const { db, guild, ann, bob } = casino;
  await Promise.all([ann.run('/daily'), bob.run('/daily')]);
  await callSeason(db, { guildId: guild.id, actorId: null, action: '/casino season', at: now() }, 1);
  const finish = () => finishSeason(db, {}, guild.id, now());
  const give = (from, to) => book({ reason: 'gift', memberId: from.id, toId: to.id, amount: 10 });
  await Promise.all([give(ann, bob), finish(), give(bob, ann), finish(), give(bob, ann)]);
  expect([await present(), await supplyOf(db, guild.id)]).toEqual([{ number: 2, isEnding: false }, 40_000]);
  expect(textOf(await confirm())).toContain('Season 3 has begun');
});
