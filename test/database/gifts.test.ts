import { describe, expect, it } from 'vitest';
import { give } from '../../src/economy/gifts.ts';
import { balanceOf } from '../../src/economy/wallets.ts';
import { DAY_MS } from '../../src/platform/time.ts';
import { useCasino } from '../support/casino.ts';
import { newcomer, shows } from '../support/guest.ts';

const casino = useCasino();
const ownerOf = ({ id }) => ({ guildId: casino.guild.id, memberId: id });
const walletsOf = (...guests) =>
  Promise.all(guests.map(async (guest) => (await balanceOf(casino.db, ownerOf(guest)))?.wallet));

describe('/give', () => {
  it('moves chips, up to the most for a day, and again the next day', async () => {
    const { ann, bob } = casino;
    expect(await ann.ask('/give Jun 2.5k')).toMatch(/gave 2,500 chips to \*\*Jun\*\*.\nWallet: 17,500\n.*7,500 more/);
    expect(await ann.ask('/give Jun 7501')).toContain('You can give up to 7,500 more today');
    expect(await ann.ask('/give Jun all')).toContain('gave 7,500');
    expect(await ann.ask('/give Jun all')).toContain('You have given that much');
    expect(await walletsOf(ann, bob)).toEqual([10_000, 30_000]);
    casino.time.skip(DAY_MS);
    expect(await ann.ask('/give Jun half')).toContain('gave 5,000');
  });

  it('takes nothing when it is refused, and opens no wallet for the receiver', async () => {
    const { ann, bob, admin, moderator } = casino;
    await admin.run('/casino set economy.give_daily_max 100k');
    const refusals = {
      'Marguerite 5': 'cannot give to yourself',
      'Baize 5': 'Bots have no wallet',
      'Jun -5': 'not more than zero',
      'Jun 0.5': 'not a whole number',
      'Jun 1e30': 'is more than there can be',
      'Jun 20001': 'You have only 20,000 chips',
    };
    for (const [line, words] of Object.entries(refusals)) expect(await ann.ask(`/give ${line}`)).toContain(words);
    expect(await walletsOf(ann, bob)).toEqual([20_000, undefined]);

    await bob.balance();
    await moderator.run('/floor freeze Jun');
    expect(await ann.ask('/give Jun 5')).toContain('**Jun** cannot receive gifts');
    expect(await bob.ask('/give Marguerite 5')).toContain('frozen your chips');
    await admin.run('/casino set economy.give_daily_max 0');
    expect(await ann.ask('/give Odalys 5')).toContain('Gifts are off');
    expect(await walletsOf(ann, bob)).toEqual([20_000, 20_000]);
  });

  it('lets a new account receive, but not give until it is old enough', async () => {
    const fresh = newcomer(casino.world, casino.channel, 'Fresh', 6 * DAY_MS);
    expect(await casino.ann.ask('/give Fresh 5')).toContain('You gave');
    expect(await fresh.ask('/give Jun 5')).toContain('must be 7 days old');
    casino.time.skip(DAY_MS);
    expect(await fresh.ask('/give Jun 5')).toContain('Wallet: 20,000');
  });

  it('cannot give away a stake, and does not disturb the round of whoever receives', async () => {
    const { ann, bob, admin } = casino;
    await admin.run('/casino set economy.give_daily_max 100k');
    await ann.run('/roulette red 1000');
    casino.rig('1');
    expect(await ann.ask('/give Jun 20000')).toContain('The 1,000 that you have on tables cannot be given');
    expect(await ann.ask('/give Jun all')).toContain('gave 19,000');
    await ann.press(await casino.tableShows('1,000 on Red'), 'Ready');
    await casino.tableShows('No more bets');
    await bob.run('/give Marguerite 7');
    await shows(ann.panel, 'Wallet: 7');
    await casino.spin();
    expect(await ann.balance()).toEqual({ wallet: 2007, onTables: 0 });
  });
});

describe('at the same moment', () => {
  const rules = { dailyMax: 1e9, minAccountDays: 0, startingChips: 20_000 };
  const gift = (from, to, chips, more = {}) =>
    give(
      casino.db,
      ownerOf(from),
      { toId: to.id, amount: { kind: 'chips', chips } },
      { ...rules, ...more },
      casino.time.now(),
    );
  const succeeded = async (gifts) => (await Promise.all(gifts)).filter((outcome) => !outcome.refused).length;

  it('gifts of a whole balance make one transfer', async () => {
    const [ann, ...others] = casino.everyone;
    await Promise.all(casino.everyone.map((guest) => guest.balance()));
    expect(await succeeded(others.map((other) => gift(ann, other, 20_000)))).toBe(1);
    expect((await walletsOf(...casino.everyone)).sort()).toEqual([0, ...Array(5).fill(20_000), 40_000]);
  });

  it('gifts cannot add up to more than the most for a day', async () => {
    const [ann, ...others] = casino.everyone;
    await ann.balance();
    expect(await succeeded(others.map((other) => gift(ann, other, 400, { dailyMax: 1000 })))).toBe(2);
  });

  it('members who give to each other do not deadlock', async () => {
    const { ann, bob } = casino;
    await Promise.all([ann.balance(), bob.balance()]);
    const crossing = Array.from({ length: 20 }, () => [gift(ann, bob, 3), gift(bob, ann, 1)]).flat();
    expect(await succeeded(crossing)).toBe(40);
    expect(await walletsOf(ann, bob)).toEqual([19_960, 20_040]);
  });

  it('/daily pays once', async () => {
    const replies = await Promise.all([1, 2, 3, 4].map(() => casino.ann.ask('/daily')));
    expect(replies.filter((reply) => reply.includes('You collected'))).toHaveLength(1);
    expect(await walletsOf(casino.ann)).toEqual([22_000]);
  });
});

it('calls the money by its name, as mere text, and tells a member with none how to get some', async () => {
  const { ann, admin } = casino;
  await admin.run('/casino set economy.currency *gold*');
  await admin.run('/casino set economy.starting_chips 0');
  expect(await ann.ask('/balance')).toBe(
    '### Your \\*gold\\*\nWallet: 0 \\*gold\\*\n**Top up** gives you 500 \\*gold\\* now.\n`/daily` gives you 2,000 \\*gold\\* now.',
  );
  expect(await ann.ask('/daily')).toContain('You collected 2,000 \\*gold\\*.');
  expect(await ann.ask('/give Jun all')).toContain('You gave 2,000 \\*gold\\*');
  expect(await ann.ask('/balance')).toMatch(/Your next daily comes <t:\d+:R>/);
});
