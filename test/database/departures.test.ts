import { eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { tables } from '../../src/db/schema/tables.ts';
import { MINUTE_MS } from '../../src/platform/time.ts';
import { deleteChannel } from '../../src/sandbox/guilds.ts';
import { useCasino } from '../support/casino.ts';
import { buttonsOf, confirm, shows, textOf } from '../support/guest.ts';
import { configure, loseAtBlackjack, roundOnShow, stackShoe, untilRoundEnds } from '../support/staff.ts';

const casino = useCasino();

/** What follows the heading of a retelling, without its emphasis. */
const storyOf = async (round, reader = casino.moderator) =>
  (await reader.ask(`/history ${round}`)).replaceAll('**', '').split('\n').slice(2).join('\n');
const floorRounds = async (name) => (await casino.admin.ask(`/floor rounds ${name}`)).replace(/<t:\d+:\w> ?|\*\*/g, '');

async function untilFarewell(member) {
  await casino.playUntil(() => /no longer at|closed/.test(textOf(member.panel() ?? member.lastPrivate())));
  return textOf(member.panel() ?? member.lastPrivate()).replaceAll('**', '');
}

/** Each bets 100, and the cards are dealt. Returns the round's id. */
async function dealBlackjack(cards, ...players) {
  await configure(casino, { 'blackjack.action_seconds': 300 });
  stackShoe(casino, cards);
  for (const player of players) await player.run('/blackjack 100');
  const offersChoice = ({ label, disabled }) => /^(Hit|No insurance)/.test(label) && !disabled;
  await casino.playUntil(() => buttonsOf(players[0].panel()).some(offersChoice));
  return roundOnShow(casino, 'blackjack');
}

describe('a kick', () => {
  it("is the moderator's in the record, with the moves made later, even after a restart", async () => {
    const { ann, bob, moderator } = casino;
    const round = await dealBlackjack('Tc 9d Ac Td 9h 6c 2s', ann, bob);
    await moderator.run('/floor kick Marguerite');
    await casino.stop();
    await casino.start();
    await bob.press(bob.panel(), 'No insurance');
    await casino.playUntil(() => buttonsOf(bob.panel()).some(({ label, disabled }) => label === 'Stand' && !disabled));
    await bob.press(bob.panel(), 'Stand');

    expect(await untilFarewell(ann)).toBe(
      [
        `You won 100 in round ${round}.`,
        'You are no longer at this table, because a moderator stood you up.',
        'Wallet: 20,100',
      ].join('\n'),
    );
    const story = await storyOf(round);
    expect(story.match(/A moderator stood Marguerite up\./g)).toHaveLength(1);
    expect(story).toContain('The table moved for Marguerite: stand.');
    expect(story).not.toMatch(/Marguerite (stands|leaves|declines)/);
    expect(story).toMatch(/Jun stands/);
    expect(await floorRounds('Marguerite')).toMatch(/- kicked by a moderator · the table's move: stand$/);
    expect(await floorRounds('Jun')).toMatch(/- stand$/);

    const panel = ann.panel();
    await ann.press(panel, 'See the round');
    await shows(() => panel, `Round ${round} · Blackjack`);
  });

  it('returns a bet that the member did not take back, and is forgotten when they sit again', async () => {
    const { ann, bob, moderator } = casino;
    await bob.run('/roulette odd 50');
    await ann.run('/roulette red 100');
    const round = await roundOnShow(casino, 'roulette');
    await moderator.run('/floor kick Marguerite');
    await shows(ann.panel, 'a moderator stood you up.\n100 went back to your wallet.\nWallet: 20,000');
    await ann.run('/roulette black 200');
    await ann.run('/leave');
    await shows(ann.panel, 'because you left.\n200 went back');
    await untilRoundEnds(casino, 'roulette', round);
    expect(await storyOf(round)).toContain(
      [
        'A moderator stood Marguerite up.',
        'The table returned 100 to Marguerite.',
        'Marguerite bets 200 on Black',
        'Marguerite takes back 200 on Black',
      ].join('\n'),
    );
  });
});

describe('a closing', () => {
  it.each([
    ['a moderator', () => casino.moderator.run('/floor close'), 'A moderator closed the table.', 'by a moderator'],
    [
      'a season',
      () => confirm(casino.admin, '/casino season', /season/i),
      'The table closed for the start of a new season.',
      'for a new season',
    ],
    [
      'a deleted channel',
      () => deleteChannel(casino.world, casino.otherChannel),
      'The table closed because the bot could no longer post there.',
      'because the bot could not post',
    ],
  ])('by %s is the reason that a void round gives', async (who, close, why, brief) => {
    await casino.ann.in(who === 'a deleted channel' ? casino.otherChannel : casino.channel).run('/roulette red 100');
    const round = await roundOnShow(casino, 'roulette');
    await close();
    await expect.poll(async () => (await casino.rows())[0].status).toBe('closed');
    expect((await storyOf(round)).split('\n')).toEqual([
      expect.stringContaining('This round was void.'),
      why,
      'Marguerite bets 100 on Red',
      'The table returned 100 to Marguerite.',
    ]);
    const listed = await floorRounds('Marguerite');
    expect(listed).toContain(`Void, stakes returned · closed ${brief}`);
    expect(listed).toMatch(new RegExp(`- closed ${brief} · the table returned 100$`));
  });

  it('by a fault is the reason that a void round gives, and the panel says what went back', async () => {
    const { ann } = casino;
    await ann.run('/roulette red 100');
    const panel = await shows(ann.panel, 'Your seat');
    const [{ id, roundId }] = await casino.rows();
    await casino.db.update(tables).set({ state: {} }).where(eq(tables.id, id));
    await ann.run('/leave');
    await shows(() => panel, /a fault in the bot.*\n100 went back to your wallet/);
    expect(await storyOf(roundId)).toContain('The table closed because of a fault in the bot.');
    expect(casino.logs.splice(0).filter(({ level }) => level >= 50)).toHaveLength(1);
  });

  it('of a poker table blames nobody for the clocks that then run out', async () => {
    const { ann, bob, moderator } = casino;
    await configure(casino, { 'poker.action_seconds': 300 });
    for (const player of [ann, bob]) await player.run('/poker buyin:2000 house:false');
    await casino.playUntil(async () => (await casino.rows())[0].clocks.some(({ turnOf }) => turnOf));
    const round = await roundOnShow(casino, 'poker');
    await moderator.run('/floor close');
    casino.time.skip(300_000);
    await casino.playUntil(async () => (await casino.rows())[0].status === 'closed');

    expect(await storyOf(round)).toMatch(/A moderator closed the table\.\nThe table moved for \w+: fold\./);
    const listed = (await floorRounds('Marguerite')) + (await floorRounds('Jun'));
    expect(listed).toContain("closed by a moderator · the table's move: fold");
    expect(listed).not.toMatch(/time-out|timed out/);
    await shows(ann.lastPrivate, /You (won|lost) 25\*\* in round \d+\.\nA moderator closed.*\n[\d,]+ went back/);
  });
});

describe('the games that came later', () => {
  it('have a kick in their record too', async () => {
    const { ann, bob, moderator } = casino;
    await bob.run('/baccarat player 50');
    await ann.run('/baccarat banker 100');
    const round = await roundOnShow(casino, 'baccarat');
    await moderator.run('/floor kick Marguerite');
    await untilRoundEnds(casino, 'baccarat', round);
    expect(await storyOf(round)).toContain('A moderator stood Marguerite up.\nThe table returned 100 to Marguerite.');
  });

  it('have a closing in their record, and on the panel, at a table of one member', async () => {
    const { ann, admin } = casino;
    const panel = await ann.run('/videopoker 100');
    await shows(() => panel, 'Your hand');
    const round = await roundOnShow(casino, 'videopoker');
    await confirm(admin, '/casino season', /season/i);
    await shows(() => panel, new RegExp(`in round ${round}\\.\\nThis table closed for the start of a new season`));
    expect(await storyOf(round)).toMatch(/closed for the start of a new season\.\nThe table moved for Marguerite: /);
  });
});

describe("a member's panel", () => {
  it('gives the result of the round that they left, which stays their own doing in the record', async () => {
    const { ann } = casino;
    const round = await dealBlackjack('2c Kc 3c 9c', ann);
    await ann.run('/leave');
    expect(await untilFarewell(ann)).toMatch(/^You lost 100 in round \d+\.\n.*because you left\.\nWallet: 19,900$/);
    expect(await storyOf(round)).not.toMatch(/moderator|The table moved/);
  });

  it.each([
    ['/roulette', 'because you were away for too long'],
    ['/poker house:false', 'because you had no chips on it'],
  ])('says why %s stood them up', async (line, why) => {
    await casino.ann.run(line);
    casino.time.skip(6 * MINUTE_MS);
    expect(await untilFarewell(casino.ann)).toContain(why);
  });
});

it("shows a refund in the round and in its member's list", async () => {
  const { ann, bob, moderator } = casino;
  const round = await loseAtBlackjack(casino, ann);
  expect(await storyOf(round)).not.toContain('refunded');
  await moderator.run(`/floor refund ${round} Marguerite lag`);
  expect(await storyOf(round, bob)).toMatch(/^A moderator refunded the 100 that Marguerite lost\./);
  expect(await ann.ask('/history')).toContain('lost 100, refunded');
});

it('takes the id out of the departure of a member who erases their data', async () => {
  const { ann } = casino;
  await ann.run('/roulette');
  await ann.run('/leave');
  expect((await casino.rows())[0].departures).toMatchObject([{ playerId: ann.id }]);
  await confirm(ann, '/mydata delete', 'has been erased');
  expect((await casino.rows())[0].departures).toMatchObject([{ playerId: expect.stringMatching(/^erased-/) }]);
});
