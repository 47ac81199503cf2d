import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { ANIMATION_MS } from '../../src/commands/slots/screen.ts';
import { verify } from '../../src/fair/verify.ts';
import { symbolAt } from '../../src/games/slots/machine.ts';
import { GAMES } from '../../src/registry.ts';
import { useCasino } from '../support/casino.ts';
import { buttonsOf, confirm, fileOf, shows, textOf } from '../support/guest.ts';
import { LOSING_STOPS, rigReels, stopsWhere } from '../support/solo.ts';

const casino = useCasino();

const ONE_CHERRY_LINE = stopsWhere((wins) => wins.length === 1 && wins[0].chips === 4);
const DOUBLED_BELLS = stopsWhere((wins) => wins.length === 1 && wins[0].symbol === 'BELL' && wins[0].isDoubled);

const set = (key, value) => casino.admin.run(`/casino set setting:${key} value:${value}`);
const editsOf = (message) =>
  casino.requests.filter(({ method, body }) => method === 'PATCH' && body?.id === message.id);
const filesOf = (message) => editsOf(message).map(({ body }) => JSON.stringify(body).match(/\w\.(gif|jpg)/)?.[1]);
const roundOf = (message) => /Slots · Round (\d+)/.exec(textOf(message))[1];
const roundsPlayed = async () =>
  (await casino.db.execute(sql`select from rounds where guild_id = ${casino.guild.id} and game = 'slots'`)).length;

/** Lets the animation end, and returns the message once it shows the result. */
async function result(message) {
  await shows(() => message, /spinning|You (won|lost|broke)/);
  await casino.settled();
  casino.time.skip(ANIMATION_MS);
  await casino.settled();
  return shows(() => message, /You (won|lost|broke)/);
}

const spin = async (who, amount = 50) => result(await who.run(`/slots ${amount}`));

async function again(who, message, label = 'Again') {
  await who.press(message, label);
  await casino.settled();
  return result(message);
}

describe('a spin', () => {
  it('is one private message, edited once for the reels and once for the result', async () => {
    rigReels(casino, DOUBLED_BELLS);
    const message = await casino.ann.run('/slots 50');
    await result(message);
    const [spinning, paid] = editsOf(message).map(({ body }) => textOf(body));
    expect(filesOf(message)).toEqual(['gif', 'jpg']);
    expect(spinning).toMatch(/spinning.*Wallet: 19,950/s);
    expect(paid).toMatch(/^\*\*You won 350\.\*\*.*Bells ×2 pay 400.*Wallet: 20,350/s);
    expect(buttonsOf(message).map(({ label }) => label)).toEqual(['Bet −', 'Bet +', 'Bet…', 'Share', 'Rules', 'Again']);
    const shareButtons = editsOf(message).map(({ body }) => buttonsOf(body).find(({ label }) => label === 'Share'));
    expect(shareButtons.map(({ disabled }) => disabled)).toEqual([true, false]);
    expect([casino.table(), casino.ann.privates()]).toEqual([undefined, [message]]);
  });

  it('that returns less than the bet is shown as a loss', async () => {
    rigReels(casino, ONE_CHERRY_LINE);
    expect(textOf(await spin(casino.ann))).toContain('**You lost 10.** Your bet of 50 returned 40.');
  });

  it('takes at most two edits however fast it is tapped, and meets no rate limit', async () => {
    const { ann } = casino;
    const message = await ann.run('/slots');
    for (let tap = 0; tap < 12; tap += 1) {
      await ann.press(message, tap === 0 ? 'Spin' : 'Again');
      await casino.settled();
    }
    await result(message);
    expect(await roundsPlayed()).toBe(12);
    expect(editsOf(message).length).toBeLessThanOrEqual(1 + 2 * 12);
    expect(casino.requests.filter(({ status }) => status === 429)).toEqual([]);
  });

  it('is made once for a double tap', async () => {
    const message = await spin(casino.ann);
    await Promise.all([casino.ann.press(message, 'Again'), casino.ann.press(message, 'Again', 300)]);
    await casino.settled();
    expect(await roundsPlayed()).toBe(2);
  });

  it('of a whole balance stakes it once, when twenty arrive together in two channels', async () => {
    rigReels(casino, LOSING_STOPS);
    await set('slots.max_bet', '20000');
    const places = [casino.ann, casino.ann.in(casino.otherChannel)];
    const replies = await Promise.all(Array.from({ length: 20 }, (_, at) => places[at % 2].run('/slots 20000')));
    expect(replies.filter((reply) => /That takes 20,000, and you have 0/.test(textOf(reply)))).toHaveLength(19);
    expect([await roundsPlayed(), (await casino.rows()).length]).toEqual([1, 1]);
    expect(await casino.ann.balance()).toEqual({ wallet: 0, onTables: 0 });
  });
});

describe('the bet', () => {
  it('changes by its buttons and its form, and stakes nothing until the next spin', async () => {
    const { ann } = casino;
    rigReels(casino, LOSING_STOPS);
    const message = await ann.run('/slots');
    await ann.press(message, 'Bet +');
    await shows(() => message, 'Bet: 20 · Wallet: 20,000');
    await ann.fill(await ann.press(message, 'Bet…'), { amount: '123' });
    await shows(() => message, 'multiple of 5, such as 120 or 125');
    await ann.fill(await ann.press(message, 'Bet…'), { amount: '1k' });
    await shows(() => message, 'Bet: 1,000 · Wallet: 20,000');
    expect(textOf(await again(ann, message, 'Spin'))).toContain('Wallet: 19,000');
  });

  it('on an older message is not swapped for a larger one made since', async () => {
    rigReels(casino, LOSING_STOPS);
    const older = await spin(casino.ann, 10);
    await spin(casino.ann, 5000);
    await casino.ann.press(older, 'Again');
    await shows(() => older, /Bet: 5,000.*did nothing/s);
    expect(await roundsPlayed()).toBe(2);
  });

  it('follows the limits and the pause of the channel in which it is made', async () => {
    const elsewhere = casino.ann.in(casino.otherChannel);
    await casino.admin.run(`/casino set setting:slots.max_bet value:100 channel:${casino.otherChannel.name}`);
    const message = await spin(casino.ann, 500);
    expect(await elsewhere.ask('/slots 500')).toBe('Bets are from 10 to 100.');
    await casino.moderator.run('/floor pause');
    await casino.ann.press(message, 'Again');
    await shows(() => message, 'paused play here');
    await spin(elsewhere, 100);
    expect(await roundsPlayed()).toBe(2);
  });

  it.each([
    ['the game is off', () => set('slots.enabled', 'off'), /turned this game off/],
    ['the member is on a break', () => confirm(casino.ann, '/break 1d', /break/), /You are on a break/],
    [
      'the member is frozen',
      () => casino.moderator.run(`/floor freeze member:${casino.ann.member.username}`),
      /frozen/,
    ],
    ['it passes the loss limit', () => set('economy.loss_limit', '75'), /loss limit/],
  ])('is refused when %s', async (_, forbid, words) => {
    rigReels(casino, LOSING_STOPS);
    const message = await spin(casino.ann);
    await forbid();
    expect(await casino.ann.ask('/slots 50')).toMatch(words);
    await casino.ann.press(message, 'Again');
    await shows(() => message, words);
    expect(await roundsPlayed()).toBe(1);
  });
});

describe('a resting machine', () => {
  it("has no seat, clock or panel, takes no channel's place and is in no list", async () => {
    await set('tables.per_channel', '1');
    await Promise.all([spin(casino.ann), spin(casino.bob)]);
    expect(await casino.rows()).toMatchObject(Array(2).fill({ isAwake: false, clocks: [], escrow: 0 }));
    expect(casino.vitals().tablesInPlay).toBe(0);
    expect(await casino.ann.ask('/leave')).toContain('not seated');
    expect(await casino.moderator.ask('/floor tables')).not.toContain('Slots');
    await casino.ann.run('/roulette');
    await casino.tableShows('Roulette');
    await spin(casino.bob);
    expect((await casino.rows()).map(({ status }) => status)).toEqual(Array(3).fill('open'));
  });

  it('plays on after a restart and in a new season', async () => {
    rigReels(casino, LOSING_STOPS);
    const message = await spin(casino.ann);
    await casino.stop();
    await casino.start();
    await confirm(casino.admin, '/casino season', /[Ss]eason 2/);
    await casino.playUntil(async () => (await casino.ann.balance()).wallet === 20_000);
    expect(textOf(await again(casino.ann, message))).toContain('Wallet: 19,950');
  });

  it('is removed by erasure, which it does not hold up', async () => {
    const message = await spin(casino.ann);
    await confirm(casino.ann, '/mydata delete', /erased|deleted/);
    expect(await casino.rows()).toMatchObject([{ status: 'closed', state: {} }]);
    expect(JSON.stringify(await casino.rows())).not.toContain(casino.ann.id);
    await casino.ann.press(message, 'Again');
    await shows(casino.ann.lastPrivate, 'no longer works');
    expect(await roundsPlayed()).toBe(1);
  });

  it('answers only its own member', async () => {
    const message = await spin(casino.ann);
    const own = await spin(casino.bob);
    for (const { custom_id } of buttonsOf(message).filter(({ label }) => ['Again', 'Bet +'].includes(label))) {
      own.offered.set(custom_id, { type: 2, custom_id });
      await casino.bob.useId(own, custom_id);
    }
    await casino.settled();
    expect((await casino.rows()).map(({ seq }) => seq)).toEqual([1, 1]);
  });
});

describe('the record', () => {
  it('marks a first play, and proves the next against the commitment that its result showed', async () => {
    const { ann } = casino;
    await ann.run('/seed text:green tea');
    const message = await spin(ann);
    expect(await ann.ask(`/verify ${roundOf(message)}`)).toMatch(/proof holds.*first play.*not shown beforehand/s);

    const [, next, commitment] = /-# \D*(\d+)\W+([0-9a-f]{32})/.exec(textOf(message).split('\n').at(-1));
    expect(roundOf(await again(ann, message))).toBe(next);
    const reply = await ann.run(`/verify ${next}`);
    const proof = JSON.parse(fileOf(reply, `round-${next}.json`));
    expect(textOf(reply)).not.toContain('first play');
    expect(proof).toMatchObject({
      commitment: expect.stringContaining(commitment),
      seeds: [{ seat: 0, seed: 'green tea' }],
    });
    const topRow = proof.stops.map((stop, reel) => symbolAt(reel, stop, 0)).join(' · ');
    expect(JSON.stringify(message.components).toUpperCase()).toContain(`TOP ROW: ${topRow}`);
    expect(verify({ ...proof, stops: proof.stops.with(0, (proof.stops[0] + 1) % 32) }, GAMES).field).toBe('stops');
  });

  it('does not mark a first spin whose commitment was on show', async () => {
    const message = await again(casino.ann, await casino.ann.run('/slots'), 'Spin');
    expect(await casino.ann.ask(`/verify ${roundOf(message)}`)).not.toContain('first play');
  });

  it('has the spin in the history, the statistics and the report, and staff can refund it', async () => {
    const { ann, moderator, admin } = casino;
    rigReels(casino, ONE_CHERRY_LINE);
    const round = roundOf(await spin(ann, 500));
    expect(await ann.ask(`/history round:${round}`)).toMatch(/stakes 500.*Cherries pay 400.*staked 500 and lost 100/s);
    expect(await ann.ask('/stats')).toMatch(/Slots.*−100/);
    expect(await admin.read('/casino report')).toMatch(/Slots.*500.*Expected edge: 4\.49 %/s);
    await moderator.run(`/floor refund round:${round} member:${ann.member.username} reason:test`);
    expect((await ann.balance()).wallet).toBe(20_000);
  });
});
