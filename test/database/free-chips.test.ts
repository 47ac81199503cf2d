import { eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { ledgerEntries, wallets } from '../../src/db/schema/ledger.ts';
import { seasonResets } from '../../src/db/schema/stats.ts';
import { payFee, refundFees } from '../../src/economy/pools.ts';
import { nextTopUp } from '../../src/economy/top-ups.ts';
import { DAY_MS, MINUTE_MS } from '../../src/platform/time.ts';
import { addRole, deleteRole } from '../../src/sandbox/guilds.ts';
import { useCasino } from '../support/casino.ts';
import { buttonsOf, shows, textOf } from '../support/guest.ts';
import { chips } from '../support/solo.ts';
import { configure, postsIn } from '../support/staff.ts';
import { bookRound } from '../support/standings.ts';
import { useOwnCasino } from '../support/use-cases.ts';

const bot = useCasino();
const own = useOwnCasino(bot);
const HOUR_MS = 60 * MINUTE_MS;
const set = (values) => configure(bot, values);
const labelsOf = (message) => buttonsOf(message).map(({ label }) => label);
const subject = ({ player }) => ({ id: player.id, isBot: false });
const daily = (who = own.ann) => own.casino.members.collectDaily(who);
const topUp = (who = own.ann) => own.casino.members.topUp(who);
const goBroke = (who = own.ann) => own.casino.staff.wallets.take(own.admin, subject(who), 'all');

describe('the daily', () => {
  it('grows on days in a row in the server’s zone, adds every role once, and is in the report', async () => {
    const { casino, time, admin } = own;
    await set({ 'casino.timezone': 'Tokyo', 'economy.streak_days': 3 });
    for (const [id, amount] of [
      ['11', '1k'],
      ['12', '30'],
      ['13', '5'],
      [bot.guild.id, '7'],
      ['11', '500'],
      ['13', '0'],
    ])
      await casino.staff.incomes.set(admin, { id, name: id }, amount);
    const paid = [];
    // Midnight in Tokyo is three hours away.
    for (const hours of [0, 2.9, 0.1, 24, 24, 48]) {
      time.advance(hours * HOUR_MS);
      const { amount, streak } = await daily({ ...own.ann, roleIds: ['11', '12', '13', bot.guild.id] });
      paid.push([streak, amount]);
    }
    expect(paid).toEqual([
      [1, 2537],
      [1, undefined],
      [2, 2737],
      [3, 2937],
      [4, 2937],
      [1, 2537],
    ]);
    expect((await daily(own.bob)).amount).toBe(2007);
    await goBroke();
    await topUp();
    const { sources } = await casino.standings.report(admin, 'all');
    const from = Object.fromEntries(sources.map(({ source, chips }) => [source, chips]));
    expect(from).toMatchObject({ daily: 12_000, streaks: 1000, roleIncome: 5 * 537 + 7, topUps: 500 });
  });

  it('does not pay again the day that an earlier release paid, in any zone, and counts it as a first day', async () => {
    await own.casino.members.ensureWallet(own.ann);
    await bot.db.update(wallets).set({ lastDailyOn: '2030-01-01' }).where(eq(wallets.guildId, bot.guild.id));
    for (const zone of ['Kiritimati', 'Pago Pago', 'UTC']) {
      await set({ 'casino.timezone': zone });
      expect((await daily()).refused).toBe('alreadyCollected');
    }
    own.time.advance(12 * HOUR_MS);
    expect(await daily()).toMatchObject({ streak: 2, amount: 2200 });
  });
});

describe('a top-up', () => {
  it('comes once an hour and three times in a UTC day, whatever the zone', async () => {
    await set({ 'economy.starting_chips': 0, 'casino.timezone': 'Tokyo' });
    const answers = [];
    for (const minutes of [0, 59, 1, 60, 60, 539, 1]) {
      own.time.advance(minutes * MINUTE_MS);
      const { amount, refused } = await topUp();
      answers.push(amount ?? refused);
      await goBroke();
    }
    expect(answers).toEqual([500, 'tooSoon', 500, 500, 'noneLeft', 'noneLeft', 500]);
  });

  it('is paid once, as is the daily, however many presses race', async () => {
    await set({ 'economy.starting_chips': 0, 'economy.top_up': 10 });
    await own.casino.members.ensureWallet(own.ann);
    for (const collect of [topUp, daily]) {
      const answers = await Promise.all(Array.from({ length: 8 }, () => collect()));
      expect(answers.filter(({ refused }) => !refused)).toHaveLength(1);
    }
    expect((await own.casino.members.ensureWallet(own.ann)).wallet).toBe(2010);
  });

  it('counts chips on tables and fees in tournaments', async () => {
    const { casino, ann, time } = own;
    await set({ 'economy.starting_chips': 100 });
    expect((await topUp()).refused).toBe('notBroke');
    const pool = { guildId: ann.guildId, tournamentId: 'pool', game: 'poker', actorId: null, at: new Date(time.now()) };
    await bot.db.transaction((tx) => payFee(tx, pool, { playerId: bot.ann.id, fee: 100, serverLossLimit: 0 }));
    expect(await topUp()).toMatchObject({ refused: 'notBroke', wallet: 0, onTables: 100 });
    await bot.db.transaction((tx) => refundFees(tx, pool));
    await bot.ann.run('/roulette red 100');
    expect(await topUp()).toMatchObject({ refused: 'notBroke', wallet: 0, onTables: 100 });
    await bot.ann.run('/leave');
    await casino.staff.wallets.take(own.admin, subject(ann), '1');
    expect(await topUp()).toMatchObject({ amount: 500, wallet: 599 });
  });

  it('is not for a giver that day, nor for anyone who may not play, nor while wallets are being reset', async () => {
    const { casino, ann, admin, time } = own;
    const refusal = async () => (await topUp()).refused;
    await set({ 'economy.starting_chips': 0, 'economy.min_account_days': 0 });
    await topUp();
    await casino.members.give(ann, bot.bob.id, chips(500));
    time.advance(HOUR_MS);
    expect(await refusal()).toBe('gaveToday');
    time.advance(DAY_MS);
    await casino.members.takeBreak(ann, HOUR_MS);
    expect(await refusal()).toBe('onBreak');
    time.advance(HOUR_MS);
    await casino.staff.wallets.setFrozen(admin, subject(ann), true);
    expect(await refusal()).toBe('frozen');
    await casino.staff.wallets.setFrozen(admin, subject(ann), false);
    await set({ 'economy.top_up': 0 });
    expect(await refusal()).toBe('topUpsOff');
    await set({ 'economy.top_up': 500, 'economy.loss_limit': 500 });
    await bot.db.transaction(async (tx) => {
      await tx.insert(seasonResets).values({ guildId: ann.guildId, lastEntry: 0, doneUpTo: '' });
      const owner = { guildId: ann.guildId, memberId: bot.ann.id };
      const next = await nextTopUp(tx, owner, { chips: 500, serverLossLimit: 0 }, time.now());
      await tx.delete(seasonResets).where(eq(seasonResets.guildId, ann.guildId));
      expect(next.refused).toBe('seasonStarting');
    });
    expect(await refusal()).toBeUndefined();
    await bookRound(bot.db, ann.guildId, time.now(), { memberId: bot.ann.id, staked: 500, net: -500 });
    time.advance(HOUR_MS);
    expect(await refusal()).toBe('lossLimit');
  });
});

it('gives no fresh daily or top-up after an erasure, a new season or a change of zone', async () => {
  const { casino, ann, admin, time } = own;
  await set({ 'economy.starting_chips': 0 });
  for (let count = 0; count < 3; count += 1) {
    expect((await topUp()).amount).toBe(500);
    await goBroke();
    time.advance(HOUR_MS);
  }
  await daily();
  for (const change of [
    async () => expect(await casino.members.erase(ann)).toBeNull(),
    async () => expect(await casino.standings.endSeason(admin, 1)).toHaveProperty('record'),
    ...['Kiritimati', 'Pago Pago', 'UTC'].map((zone) => () => set({ 'casino.timezone': zone })),
  ]) {
    await change();
    expect([(await daily()).refused, (await topUp()).refused]).toEqual(['alreadyCollected', 'noneLeft']);
  }
  expect((await casino.members.ensureWallet(ann)).wallet).toBe(0);
});

describe('in Discord', () => {
  it('tops up once for a double tap on /balance, and never points to a daily that has been had', async () => {
    const { ann, admin } = bot;
    await ann.run('/daily');
    expect(labelsOf(await ann.run('/balance'))).not.toContain('Top up');
    await admin.run(`/casino take member:${ann.id} amount:all`);
    const [first, second] = [await ann.run('/balance'), await ann.run('/give Jun 5')];
    expect(textOf(first) + textOf(second)).not.toContain('/daily');
    for (const [message, gapMs] of [[first], [first, 100], [first, 600], [second]]) ann.tap(message, 'Top up', gapMs);
    for (const message of [first, second]) await shows(() => message, /top(ped |-)up.*Wallet: 500/s);
    await bot.settled();
    expect((await ann.balance()).wallet).toBe(500);

    await admin.run(`/casino take member:${ann.id} amount:all`);
    for (const line of ['/balance', '/slots 100', '/flip 100 opponent:Jun', '/poker buyin:1000', '/stats']) {
      const reply = await ann.run(line);
      expect(textOf(reply)).not.toContain('/daily');
      expect(labelsOf(reply).filter((label) => /Top up|Daily|Try again/.test(label))).toEqual([]);
    }
    expect(await ann.ask('/balance')).toMatch(/You can have another <t:\d+:R>/);
    expect(await ann.ask('/lobby')).not.toMatch(/daily/i);
  });

  it('offers Top up when any game is refused for funds, and is then one tap from playing on', async () => {
    await set({ 'economy.starting_chips': 0, 'economy.daily_chips': 0 });
    const cases = [
      ['/roulette red 100', 'Try again', [-100]],
      ['/blackjack 100', 'Try again', [-100]],
      ['/baccarat banker 100', 'Try again', [-100]],
      ['/slots 100', 'Try again', [-100]],
      ['/videopoker 100', 'Try again', [-100]],
      ['/flip 1000', 'Play on', []],
    ];
    await Promise.all(
      cases.map(async ([line, label, stakes], index) => {
        const who = bot.everyone[index].in(index % 2 ? bot.channel : bot.otherChannel);
        const reply = await who.run(line);
        expect(labelsOf(reply)).toEqual(['Top up', label]);
        await who.press(reply, 'Top up');
        await shows(() => reply, 'You topped up with 500 chips.');
        await who.press(reply, label);
        await expect.poll(() => buttonsOf(who.lastPrivate())[0]?.custom_id).toContain(':panel:');
        const entries = await bot.db.select().from(ledgerEntries).where(eq(ledgerEntries.guildId, bot.guild.id));
        const staked = entries.filter(
          ({ memberId, account, amount }) => memberId === who.id && account === 'wallet' && amount < 0,
        );
        expect(staked.map(({ amount }) => amount)).toEqual(stakes);
      }),
    );
  });

  it("leads to the other games when the chips on offer are short of poker's smallest buy-in", async () => {
    const { ann, bob } = bot;
    await set({ 'economy.starting_chips': 0 });
    // The daily would pay for a seat.
    expect(labelsOf(await bob.run('/poker buyin:1000'))).toEqual(['Top up', 'Daily', 'Play on']);

    await set({ 'economy.daily_chips': 0 });
    const reply = await ann.run('/poker buyin:1000');
    expect(labelsOf(reply)).toEqual(['Top up', 'Lobby']);
    await ann.press(reply, 'Top up');
    await shows(() => reply, 'You topped up with 500 chips.');
    await ann.press(reply, 'Lobby');
    await shows(ann.lastPrivate, 'Tap a game to play');
    for (const line of ['/poker buyin:500', '/poker buyin:2000', '/poker'])
      expect(await ann.ask(line)).toContain('is 1,000, and you have 500. `/lobby` has games for less.');
  });

  it('offers it on a panel, at a poker seat, at a table and to a member who is challenged', async () => {
    const [ann, bob, cat, dan, eve] = bot.everyone;
    await eve.balance();
    await set({ 'economy.starting_chips': 0 });

    const slots = await ann.run('/slots');
    await ann.press(slots, 'Spin');
    await ann.press(slots, 'Top up');
    await shows(() => slots, /Wallet: 500.*You topped up/s);
    expect(labelsOf(slots)).toContain('Spin');

    await bob.run('/poker');
    await bob.press(bob.panel(), 'Daily');
    await expect.poll(() => labelsOf(bob.panel())).toContainEqual(expect.stringMatching(/^Buy in/));

    await eve.in(bot.otherChannel).run('/roulette');
    const there = cat.in(bot.otherChannel);
    await there.press(await bot.tableShows('Roulette', bot.otherChannel), 'Red');
    const refusal = await shows(there.lastPrivate, 'you have 0');
    await there.press(refusal, 'Top up');
    await shows(() => refusal, 'You topped up');
    // Red can be tapped twice for two chips, but the button that stands in for it cannot.
    for (const gapMs of [undefined, 100]) there.tap(refusal, 'Try again', gapMs);
    await bot.settled();
    expect((await cat.balance()).onTables).toBe(100);

    await eve.run(`/flip amount:100 opponent:${dan.id}`);
    await dan.press(await bot.tableShows('challenges'), 'Accept');
    expect(labelsOf(await shows(dan.lastPrivate, 'Accepting takes 100'))).toEqual(['Top up', 'Daily']);
  });

  it('lists role income, refuses a bad amount, and forgets a deleted role', async () => {
    const { ann, admin, world, guild } = bot;
    const role = addRole(world, guild, 'Regular', [ann.member]);
    await configure(bot, { 'log.channel': bot.otherChannel.id });
    expect(await admin.ask(`/casino income role:${role.id} amount:2.5k`)).toContain('now get 2,500 chips more');
    await expect.poll(() => postsIn(bot, bot.otherChannel).join()).toContain(`On: <@&${role.id}>\n`);
    for (const amount of ['-5', 'all', '1.5', '2000000000'])
      expect(await admin.ask(`/casino income role:${role.id} amount:${amount}`)).toContain('is not an income');
    expect(await admin.ask('/casino income amount:5')).toContain('Pick a `role`');
    expect(await admin.ask('/casino income')).toContain(`- <@&${role.id}> +2,500`);
    expect(await ann.ask('/daily')).toMatch(/You collected 4,500.*Roles \+2,500.*Streak: \*\*1 day\*\*.*4,700/s);
    deleteRole(world, guild, role);
    expect(await admin.ask('/casino income')).toContain('No role adds to the daily');
  });
});
