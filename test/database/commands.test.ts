import { describe, expect, it } from 'vitest';
import { addGuild } from '../../src/sandbox/guilds.ts';
import { channelsOf } from '../../src/sandbox/world.ts';
import { overridesIn } from '../../src/settings/values.ts';
import { useCasino } from '../support/casino.ts';
import { guest } from '../support/guest.ts';

const casino = useCasino();
const overrides = () => overridesIn(casino.db, casino.guild.id);

it('offers exactly these commands and options, in servers only', () => {
  const outline = ({ name, options = [] }) =>
    options.length > 0 ? `${name}(${options.map(outline).join(' ')})` : name;
  expect(casino.world.commands.map(outline)).toEqual([
    'lobby',
    'roulette(bet amount)',
    'blackjack(amount)',
    'poker(game stakes buyin house)',
    'slots(amount)',
    'videopoker(amount)',
    'flip(amount side opponent)',
    'baccarat(bet amount)',
    'tournament(create(name buyin start speed game house prize role repeat) list start(tournament) cancel(tournament) standings(tournament))',
    'leave',
    'balance(member)',
    'daily',
    'alerts(on off)',
    'help',
    'give(member amount)',
    'shop(item)',
    'break(duration)',
    'losslimit(amount)',
    'mydata(export delete)',
    'leaderboard',
    'stats(member)',
    'history(round)',
    'verify(round)',
    'seed(text)',
    'pokeradmin(bots(on off(for)))',
    'floor(tables pause(everywhere) resume(everywhere) close(table) kick(member table) freeze(member) unfreeze(member) ledger(member) rounds(member) refund(round member reason))',
    'casino(setup settings(search) set(setting value channel) reset(setting channel) grant(member amount) take(member amount) income(role amount) lobby shop(add(role price days stock) remove(role)) report season import(file) export(ledger) api(create(name access) list revoke(name)))',
    'rules(game)',
  ]);
  for (const command of casino.world.commands) expect(command.contexts).toEqual([0]);
});

describe('/balance', () => {
  it('grants the starting chips once, however many first uses race', async () => {
    const balances = await Promise.all(Array.from({ length: 5 }, casino.ann.balance));
    for (const balance of balances) expect(balance).toEqual({ wallet: 20_000, onTables: 0 });
    expect(await casino.ann.ask('/balance')).not.toContain('On tables');
  });

  it("shows another member's chips without granting them any", async () => {
    const { ann, bob } = casino;
    expect(await ann.ask('/balance Jun')).toBe('**Jun** has not played here yet.');
    await bob.run('/roulette red 100');
    expect(await ann.ask('/balance Jun')).toContain('Wallet: 19,900\nOn tables: 100');
    expect(await ann.ask('/balance Baize')).toContain('Bots have no chips');
  });

  it('is separate in each server', async () => {
    await casino.ann.run('/roulette red 100');
    await casino.admin.run('/casino set economy.starting_chips 5');
    const other = addGuild(casino.world);
    const sameMember = guest(casino.world, other.members[0], channelsOf(casino.world, other)[0]);
    expect(await sameMember.balance()).toEqual({ wallet: 20_000, onTables: 0 });
  });
});

describe('/daily', () => {
  const DAY = 86_400_000;

  it('pays once per UTC day, and says when the next is due', async () => {
    const { ann, time } = casino;
    time.skip(DAY - (time.now() % DAY) + DAY - 120_000);
    const midnight = (Math.floor(time.now() / DAY) + 1) * 86_400;
    const replies = await Promise.all([ann.ask('/daily'), ann.ask('/daily'), ann.ask('/daily')]);
    expect(replies.filter((reply) => reply.includes('You collected 2,000'))).toHaveLength(1);
    for (const reply of replies) expect(reply).toContain(`<t:${midnight}:R>`);
    time.skip(120_000);
    expect(await ann.ask('/daily')).toContain('Wallet: 24,200');
  });

  it('can be turned off', async () => {
    await casino.admin.run('/casino set economy.daily_chips 0');
    expect(await casino.ann.ask('/daily')).toContain('gives no daily chips');
  });
});

describe('/casino', () => {
  it('sets and resets, for the server and for a channel', async () => {
    const { admin, ann } = casino;
    expect(await admin.ask('/casino set roulette.max_inside 2.5k')).toContain(
      'now **2,500** for the server (it was 1,000)',
    );
    await admin.run('/casino set roulette.max_inside 5000 high-rollers');
    expect(await ann.read('/rules roulette')).toContain('2,500 inside');
    expect(await ann.in(casino.otherChannel).read('/rules roulette')).toContain('5,000 inside');

    const listed = await admin.ask('/casino settings');
    expect(listed).toContain(`\`roulette.max_inside\`: **5,000** in <#${casino.otherChannel.id}>`);
    expect(await admin.ask('/casino reset roulette.max_inside')).toMatch(/now \*\*1,000\*\*[\s\S]*value of its own in/);
    await admin.run('/casino reset roulette.max_inside high-rollers');
    expect(await overrides()).toEqual([]);
  });

  it.each([
    ['roulette.min_chip lots', 'It takes a whole number from 1 to 1,000,000,000.'],
    ['roulette.min_chip 2000', 'above `roulette.max_inside` (1,000)'],
    ['roulette.house_edge 2', 'a percentage from 5.26 to 50'],
    ['tables.threads maybe', 'It takes on or off.'],
    ['roulete.min_chips 5', 'Did you mean `roulette.min_chip`'],
    ['__proto__ 5', 'There is no setting called'],
    ['economy.daily_chips 5 casino', 'the same for the whole server'],
  ])('refuses "set %s" and changes nothing', async (options, explanation) => {
    expect(await casino.admin.ask(`/casino set ${options}`)).toContain(explanation);
    expect(await overrides()).toEqual([]);
  });

  it("checks a change, or a reset, against every channel's own values", async () => {
    const { admin } = casino;
    await admin.run('/casino set roulette.max_inside 5000');
    await admin.run('/casino set roulette.min_chip 2000 high-rollers');
    for (const change of ['set roulette.max_inside 1500', 'reset roulette.max_inside']) {
      expect(await admin.ask(`/casino ${change}`)).toContain(
        `in <#${casino.otherChannel.id}>. Change the other one first`,
      );
    }
  });

  it('takes only one of two simultaneous changes that clash', async () => {
    const lines = ['roulette.min_chip 500', 'roulette.max_inside 100'];
    await Promise.all(lines.map((line) => casino.admin.run(`/casino set ${line}`)));
    expect(await overrides()).toHaveLength(1);
  });

  it('shows a table name as text', async () => {
    await casino.admin.run("/casino set setting:tables.name value:Bob's *den*'; drop table--");
    await casino.ann.run('/roulette');
    await casino.tableShows("### Bob's \\*den\\*'; drop table-- · Roulette");
  });

  it('completes keys and values', async () => {
    const labels = async (line) => (await casino.admin.suggest(line)).map(({ label }) => label);
    expect(await labels('/casino set setting:')).toHaveLength(25);
    expect((await labels('/casino set setting:edge'))[0]).toMatch(/^roulette\.house_edge ⟨/);
    expect(await labels('/casino set setting:tables.threads value:')).toEqual(['off ⟨default⟩', 'on']);
    expect(await labels('/casino set setting:roulette.min_chip value:2k')).toEqual(['2,000']);
  });

  it('is hidden from others, and refuses them if a server shows it anyway', async () => {
    expect(() => casino.moderator.start('/casino settings')).toThrow('has no such command');
    const shown = guest(casino.world, casino.moderator.member, casino.channel, { seesAllCommands: true });
    for (const line of ['settings', 'set roulette.min_chip 50', 'reset roulette.min_chip']) {
      expect(await shown.ask(`/casino ${line}`)).toContain('Only members with the **Manage Server** permission');
    }
    expect(await overrides()).toEqual([]);
  });
});
