import { describe, expect, it } from 'vitest';
import { balanceOf } from '../../src/economy/wallets.ts';
import { DAY_MS, MINUTE_MS } from '../../src/platform/time.ts';
import { useCasino } from '../support/casino.ts';
import { confirm, shows, textOf } from '../support/guest.ts';

const casino = useCasino();
/** So that no test straddles midnight by chance. */
const skipToMorning = () => casino.time.skip(DAY_MS - (casino.time.now() % DAY_MS) + 60 * MINUTE_MS);

describe('/break', () => {
  it('begins only on a timely Confirm, and ends by itself', async () => {
    const { ann } = casino;
    for (const typed of ['7', 'soon', '-1d'])
      expect(await ann.ask(`/break ${typed}`)).toContain('not a length of time');
    expect(await ann.ask('/break 2y')).toContain('a year at most');
    const [cancelled, late] = [await ann.run('/break 36h'), await ann.run('/break 1y')];
    expect(textOf(cancelled)).toContain('for 1 day and 12 hours?');
    await ann.press(cancelled, 'Cancel');
    await shows(() => cancelled, 'Cancelled');
    casino.time.skip(16 * MINUTE_MS);
    await ann.press(late, 'Confirm');
    await shows(() => late, 'expired');
    expect(await ann.ask('/balance')).not.toContain('break');

    await confirm(ann, '/break 12h', 'You are on a break');
    expect(await ann.ask('/balance')).toContain('On a break until');
    expect(await casino.bob.ask('/balance Marguerite')).not.toContain('break');
    casino.time.skip(719 * MINUTE_MS);
    expect(await ann.ask('/roulette red 10')).toContain('You are on a break');
    casino.time.skip(MINUTE_MS);
    expect(await ann.ask('/roulette red 10')).toContain('Your seat');
  });

  it('is not undone by a shorter one, by erasing, by staff, by an import or by a new season', async () => {
    const { ann, admin } = casino;
    const shorter = await ann.run('/break 1m');
    await confirm(ann, '/break 7d', 'You are on a break');
    await ann.press(shorter, 'Confirm');
    await shows(() => shorter, 'You are on a break');
    expect(await ann.ask('/break 1h')).toContain('not shortened');
    await confirm(ann, '/mydata delete', 'has been erased');
    await admin.run('/floor freeze Marguerite');
    await admin.run('/floor unfreeze Marguerite');
    admin.attach('one.csv', `id,balance\n${ann.id},500`);
    await confirm(admin, '/casino import one.csv', 'Imported');
    await confirm(admin, '/casino season', /Season 2/i);
    casino.time.skip(6 * DAY_MS);
    expect(await ann.ask('/roulette red 10')).toContain('You are on a break');
  });
});

describe('/losslimit', () => {
  it('lowers at once, and raises or ends only after a day', async () => {
    const { ann } = casino;
    const limit = async () => /Loss limit: ([\d,]+)/.exec(await ann.ask('/balance'))?.[1];
    for (const typed of ['0', 'half', '-5']) expect(await ann.ask(`/losslimit ${typed}`)).toContain('is not a limit');
    expect(await ann.ask('/losslimit 1k')).toContain('is now 1,000 a day');
    expect(await ann.ask('/losslimit 2000')).toContain('Until then it stays at 1,000');
    casino.time.skip(DAY_MS - MINUTE_MS);
    // A higher figure must not slip in on the wait for a lower one.
    await ann.run('/losslimit 9000');
    casino.time.skip(DAY_MS - MINUTE_MS);
    await ann.run('/losslimit 3000');
    expect(await limit()).toBe('1,000');
    casino.time.skip(MINUTE_MS);
    expect(await limit()).toBe('3,000');

    await ann.run('/losslimit off');
    await ann.run('/losslimit 500');
    casino.time.skip(DAY_MS);
    expect(await limit()).toBe('500');
    expect(await ann.ask('/losslimit OFF')).toContain('Your loss limit ends');
    casino.time.skip(DAY_MS);
    expect(await limit()).toBeUndefined();
  });

  it("counts open stakes and the day's losses, through an erasure, until midnight", async () => {
    const { ann, admin } = casino;
    skipToMorning();
    await ann.run('/losslimit 300');
    await ann.run('/roulette red 200');
    expect(await ann.ask('/roulette black 101')).toContain('You can stake up to 100 more');
    casino.rig('0');
    await ann.press(await casino.tableShows('200 on Red'), 'Ready');
    await casino.spin();
    await ann.run('/leave');
    await confirm(ann, '/mydata delete', 'has been erased');
    await admin.run('/casino grant Marguerite 5000');
    expect(await ann.ask('/roulette black 101')).toContain('You can stake up to 100 more');
    skipToMorning();
    expect(await ann.ask('/balance')).toContain('with 300 left to stake today');
  });

  it("holds the server's limit against stakes at several tables at once", async () => {
    const { ann, admin, otherChannel } = casino;
    await admin.run('/casino set economy.loss_limit 300');
    expect(await ann.ask('/losslimit 5000')).toContain("This server's own limit of 300");
    const everywhere = [ann, ann.in(otherChannel)];
    await Promise.all(everywhere.flatMap((there) => [there.run('/roulette red 200'), there.run('/blackjack 200')]));
    const owner = { guildId: casino.guild.id, memberId: ann.id };
    expect(await balanceOf(casino.db, owner)).toEqual({ wallet: 19_800, onTables: 200 });
  });
});
