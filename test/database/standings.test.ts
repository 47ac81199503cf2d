import { describe, expect, it } from 'vitest';
import { DAY_MS } from '../../src/platform/time.ts';
import { removeMember } from '../../src/sandbox/guilds.ts';
import { useCasino } from '../support/casino.ts';
import { buttonsOf, menuOf, partsOf, shows, textOf } from '../support/guest.ts';
import { addWallets, bookRound, choose, transfer } from '../support/standings.ts';

const casino = useCasino();

const book = (guest, game, staked, net) =>
  bookRound(casino.db, casino.guild.id, casino.time.now(), { memberId: guest.id, game, staked, net });
const hasPicture = (message) => partsOf(message).some((part) => part.items?.[0].description);
const labelsOn = (message) => buttonsOf(message).flatMap(({ label, disabled }) => (disabled ? [] : label));

async function addMembers(balances, name) {
  const ids = balances.map((_, index) => `${900_000_000_000_001_000n + BigInt(index)}`);
  await addWallets(casino.db, casino.guild.id, ids, name);
  const grants = ids.map((memberId, index) => ({ reason: 'importIn', memberId, amount: balances[index] }));
  await transfer(casino.db, casino.guild.id, casino.time.now(), grants);
  return ids;
}

describe('/leaderboard', () => {
  it('counts the wallet and the tables together, at once, and names the currency', async () => {
    const { ann, bob, admin } = casino;
    await admin.run('/casino set setting:economy.currency value:*doubloons*');
    await ann.run('/roulette bet:red amount:500');
    await bob.run('/daily');
    const board = await ann.run('/leaderboard');
    expect(textOf(board)).toContain('`1` Jun: 22,000\n`2` **Marguerite: 20,000**');
    expect(textOf(board)).toContain('Your rank: **2**, with 20,000 \\*doubloons\\*');
    expect([hasPicture(board), labelsOn(board), menuOf(board, 'Period')]).toEqual([true, ['Share'], undefined]);
  });

  it("pages, shares ranks across pages, and finds one's own", async () => {
    const { ann } = casino;
    await addMembers([...Array(8).fill(90_000), ...Array(4).fill(50_000), ...Array(12).fill(20_001), 5]);
    const board = await ann.run('/leaderboard');
    const ranks = () => [...textOf(board).matchAll(/`(\d+)` /g)].map(([, rank]) => Number(rank));
    expect(ranks()).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 9, 9]);
    expect(textOf(board)).toContain('Your rank: **25**');
    expect(labelsOn(board)).toEqual(['Next', 'My rank', 'Share']);

    ann.tap(board, 'Next');
    await expect.poll(ranks).toEqual([9, 9, 13, 13, 13, 13, 13, 13, 13, 13]);
    ann.tap(board, 'My rank');
    await expect.poll(ranks).toEqual([13, 13, 13, 13, 25, 26]);
    expect(labelsOn(board)).toEqual(['Previous', 'Top', 'Share']);
  });

  it('shows names as text, and mentions an imported member who has not been seen', async () => {
    const [, unseen] = await addMembers([90_000, 80_000], (id) => (id.endsWith('0') ? '**@everyone**' : null));
    expect(await casino.ann.ask('/leaderboard')).toContain(
      `\`1\` \\*\\*@\u200beveryone\\*\\*: 90,000\n\`2\` <@${unseen}>: 80,000`,
    );
  });

  it('ranks net winnings by game and period', async () => {
    const { ann, bob } = casino;
    await Promise.all([ann.balance(), bob.balance()]);
    await book(ann, 'roulette', 100, -100);
    await book(bob, 'blackjack', 100, 150);
    const board = await ann.run('/leaderboard');
    await choose(ann, board, 'Leaderboard', 'Net winnings', '`1` Jun: +150\n`2` **Marguerite: −100**');
    await choose(ann, board, 'Period', 'All time', 'Net winnings: all time');
    await choose(
      ann,
      board,
      'Leaderboard',
      'Blackjack winnings',
      'all time\n`1` Jun: +150\nYou are not on this board.',
    );
    await choose(ann, board, 'Leaderboard', 'Poker winnings', 'Nobody is on this board yet.');
    await choose(ann, board, 'Leaderboard', 'Richest', 'Richest: right now\n`1` Jun: 20,150');
  });
});

describe('/stats', () => {
  it("gives a member's record at each game, and a chart", async () => {
    const { ann, bob } = casino;
    casino.rig('17');
    await ann.run('/roulette bet:17 amount:100');
    await ann.press(await shows(ann.panel, 'Your seat'), 'Ready');
    await casino.spin();
    await book(ann, 'blackjack', 400, -400);
    const record = await bob.run(`/stats member:${ann.member.username}`);
    expect(textOf(record)).toContain('Balance: 23,100 chips, rank 1');
    expect(textOf(record)).toContain('**Roulette**: 1 round, net +3,500\n-# Staked 100 · Biggest win 3,500');
    expect(textOf(record)).toContain('**Blackjack**: 1 round, net −400\n-# Staked 400 · No win yet');
    expect(textOf(record)).toContain('**All games**: 2 rounds, net +3,100');
    expect(hasPicture(record)).toBe(true);
  });

  it("counts others' chips on tables in a rank", async () => {
    const { ann, bob } = casino;
    await bob.run('/daily');
    await bob.run('/roulette bet:red amount:5000');
    expect(await ann.ask('/stats')).toContain('20,000 chips, rank 2');
    expect(await bob.ask('/stats')).toContain('22,000 chips, rank 1');
  });

  it('opens no wallet for someone who is looked up', async () => {
    const { ann, bob } = casino;
    expect(await ann.ask(`/stats member:${bob.member.username}`)).toContain('has not played here yet');
    expect(await ann.ask('/stats')).toContain('No rounds played yet');
    expect(await ann.ask('/leaderboard')).not.toContain('Jun');
  });
});

describe('/casino report', () => {
  it("sets this server's flows beside the expected edge", async () => {
    const { ann, admin } = casino;
    await ann.run('/daily');
    await book(ann, 'roulette', 1900, -300);
    const report = await admin.run('/casino report');
    expect(textOf(report)).toContain('Money supply: **21,700 chips**');
    expect(hasPicture(report)).toBe(true);
    const details = await admin.readOn(report);
    expect(details).toContain('Starting grants: +20,000\nDailies: +2,000\nRoulette: −300\n**Change: +21,700**');
    expect(details).toContain('house +300 on 1,900 staked, 15.79 %\n-# Expected edge: 5.26 %, or +100');
    await choose(admin, report, 'Period', 'All time', 'Casino report: all time');
  });

  it('has something to show in a server with no chips', async () => {
    expect(await casino.admin.ask('/casino report')).toContain('Money supply: **0 chips**');
  });

  it('is for admins only, its menu too', async () => {
    const { moderator, admin } = casino;
    moderator.visitor.seesAllCommands = true;
    expect(await moderator.ask('/casino report')).toContain('Manage Server');
    const report = await admin.run('/casino report');
    admin.member.role = 'member';
    admin.pressId(report, menuOf(report, 'Period').custom_id, ['all']);
    await shows(admin.lastPrivate, 'Manage Server');
    expect(textOf(report)).toContain('this season');
  });
});

it('hides a member whom Discord no longer knows', async () => {
  const { ann, bob, world, guild } = casino;
  await bob.run('/daily');
  removeMember(world, guild, bob.member);
  expect(await ann.ask('/leaderboard')).toContain('Jun');
  await casino.playUntil(() => casino.requests.some(({ path }) => path.endsWith(`/members/${bob.id}`)));
  await casino.settled();
  expect(await ann.ask('/leaderboard')).not.toContain('Jun');
});

it('opens the report with where the supply is going and why, and counts people', async () => {
  const { ann, admin, db, guild, time } = casino;
  await ann.run('/balance');
  expect(await admin.ask('/casino report')).toContain(
    'this season\nThe supply is **growing**, by 20,000, and the largest cause is **Starting grants**, adding 20,000.',
  );
  time.skip(DAY_MS);
  await bookRound(db, guild.id, time.now(), { memberId: ann.id, staked: 19_950, net: -19_950 });
  const report = await admin.run('/casino report');
  await choose(admin, report, 'Period', 'Today', 'is **shrinking**, by 19,950, and the largest cause is **Roulette**');
  expect(await admin.readOn(report)).toContain(
    'Active players: **1** (1 new, 0 returning)\nMedian balance: **50**, of 1 member\nBroke, with under 100: **1**\nShare held by the top ten: **100.0 %**',
  );
});
