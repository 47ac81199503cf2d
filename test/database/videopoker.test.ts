import { describe, expect, it } from 'vitest';
import { cardsText } from '../../src/games/shared/cards.ts';
import { FRAME_ALLOWANCE_MS } from '../../src/tables/clocks.ts';
import { useCasino } from '../support/casino.ts';
import { buttonsOf, confirm, shows, textOf } from '../support/guest.ts';
import { wholeHelp } from '../support/help.ts';
import { proved } from '../support/proof-play.ts';
import { stackDeck } from '../support/tour/cards.ts';

const casino = useCasino();

const FIVE_MINUTES_MS = 5 * 60_000;
const roundOf = (message) => /Video poker · Round (\d+)/.exec(textOf(message))[1];
const labelsOf = (message) => buttonsOf(message).flatMap(({ label, disabled }) => (disabled ? [] : label));
const set = (key, value) => casino.admin.run(`/casino set setting:${key} value:${value}`);

/** Holding the jacks makes a full house, and any other hold of one card makes nothing. */
async function dealt(...holds) {
  stackDeck(casino, 'Jh 7c Js 4d 9s Jd 2c 2d Kh As');
  const message = await casino.ann.run('/videopoker 100');
  for (const card of holds) await casino.ann.press(message, card);
  if (holds.length > 0) await shows(() => message, `Holding: **${holds.join(' ')}**`);
  return message;
}

async function drawn(message) {
  await casino.ann.press(message, 'Draw');
  return shows(() => message, /You (won|lost|broke)/);
}

describe('a hand', () => {
  it('is dealt, held and drawn on one private message', async () => {
    const message = await dealt();
    expect(textOf(message)).toMatch(/Your hand: \*\*J♥ 7♣ J♠ 4♦ 9♠\*\*.*pays 100.*Wallet: 19,900/s);
    expect(labelsOf(message)).toEqual(['J♥', '7♣', 'J♠', '4♦', '9♠', 'Rules', 'Draw']);
    // Cards are tapped faster than a double tap, and before the message has been redrawn.
    for (const card of ['J♥', '7♣', 'J♠']) casino.ann.tap(message, card, card === 'J♥' ? undefined : 100);
    await shows(() => message, 'Holding: **J♥ 7♣ J♠**');
    await casino.ann.press(message, '7♣');
    await shows(() => message, 'Holding: **J♥ J♠**');

    expect(textOf(await drawn(message))).toMatch(/Full house.*You won 800.*J♥ J♦ J♠ 2♣ 2♦.*Wallet: 20,800/s);
    expect(labelsOf(message)).toEqual(['Bet −', 'Bet +', 'Bet…', 'Share', 'Rules', 'Again']);
    expect([casino.table(), casino.ann.privates()]).toEqual([undefined, [message]]);
    expect(await casino.rows()).toMatchObject([{ isAwake: false, clocks: [], escrow: 0 }]);
  });

  it('is shown again by the command, in any channel, which stakes nothing', async () => {
    await dealt('J♥');
    expect(await casino.ann.ask('/videopoker')).toContain('Holding: **J♥**');
    const elsewhere = await casino.ann.in(casino.otherChannel).ask('/videopoker 5000');
    expect(elsewhere).toMatch(/Holding: \*\*J♥\*\*.*Bet: 100.*Nothing more was staked/s);
    expect(await casino.ann.balance()).toEqual({ wallet: 19_900, onTables: 100 });
  });

  it('is dealt once when twenty commands arrive together', async () => {
    await Promise.all(Array.from({ length: 20 }, () => casino.ann.start('/videopoker 100')));
    await casino.settled();
    casino.time.skip(5000);
    expect(await casino.ann.balance()).toEqual({ wallet: 19_900, onTables: 100 });
  });

  it('draws with what is held when it is left for five minutes', async () => {
    const message = await dealt('J♥', 'J♠');
    casino.time.skip(FIVE_MINUTES_MS - 30_000);
    await casino.settled();
    expect(labelsOf(message)).toContain('Draw');
    casino.time.skip(30_000 + FRAME_ALLOWANCE_MS);
    await shows(() => message, /You won 800.*Time ran out/s);
    expect(await casino.ann.ask(`/history ${roundOf(message)}`)).toContain('runs out of time, holding J♥ J♠');
  });

  it('is not drawn by a Draw that was meant for the one before', async () => {
    const message = await dealt();
    const { custom_id } = buttonsOf(message).find(({ label }) => label === 'Draw');
    await casino.ann.press(await drawn(message), 'Again');
    await shows(() => message, 'Tap cards');
    await casino.ann.useId(message, custom_id);
    await shows(() => message, 'did nothing');
    expect((await casino.ann.balance()).onTables).toBe(100);
  });

  it.each([
    ['the game is turned off', () => set('videopoker.enabled', 'off'), /turned this game off/],
    ['play is paused', () => casino.moderator.run('/floor pause'), /paused play here/],
    ['the member starts a break', () => confirm(casino.ann, '/break 1d', /break/), /You are on a break/],
    ['the member is frozen', () => casino.moderator.run(`/floor freeze member:${casino.ann.id}`), /frozen/],
    ['the largest bet is lowered', () => set('videopoker.max_bet', '50'), /Bets are from 10 to 50/],
  ])('is paid, and the next refused, when %s', async (_, forbid, words) => {
    await dealt('J♥', 'J♠');
    await forbid();
    await drawn(await casino.ann.run('/videopoker'));
    expect(await casino.ann.ask('/videopoker 100')).toMatch(words);
    expect(await casino.ann.balance()).toEqual({ wallet: 20_800, onTables: 0 });
  });

  it('is refused past the loss limit', async () => {
    await set('economy.loss_limit', '150');
    await drawn(await dealt('7♣'));
    expect(await casino.ann.ask('/videopoker 100')).toMatch(/loss limit/);
  });

  it('is drawn and paid when a moderator kicks the member, and recorded as their doing', async () => {
    const message = await dealt('J♥', 'J♠');
    const round = roundOf(message);
    await casino.moderator.run(`/floor kick member:${casino.ann.id}`);
    expect(await casino.ann.ask(`/history ${round}`)).toMatch(/A moderator stood .* up.*moved for .*: draw.*won 800/s);
    await shows(() => message, /You won 800.*The hand was ended/s);
  });

  it("is drawn by a new season, and recorded as the season's doing", async () => {
    const message = await dealt('7♣');
    const round = roundOf(message);
    await confirm(casino.admin, '/casino season', /[Ss]eason 2/);
    expect(await casino.ann.ask(`/history ${round}`)).toMatch(
      /new season.*moved for .*: draw.*The draw is J♦ 2♣ 2♦ K♥/s,
    );
  });
});

describe('the record', () => {
  it('gives no proof until the draw, and then one of just the cards that were seen', async () => {
    const { ann } = casino;
    const message = await ann.run('/videopoker 100');
    const deal = labelsOf(message).slice(0, 5);
    const early = await ann.run(`/verify ${roundOf(message)}`);
    expect(early.attachments).toEqual([]);
    await ann.press(message, deal[1]);
    await drawn(message);

    const { proof } = await proved(ann, roundOf(message));
    expect(cardsText(proof.cards.slice(0, 5))).toBe(deal.join(' '));
    expect(textOf(message)).toContain(cardsText(proof.cards.slice(5).toSpliced(1, 0, proof.cards[1])));
    expect(proof.cards).toHaveLength(9);
  });

  it('has the hand in the history, the statistics and the report, and staff can refund it', async () => {
    const { ann, moderator, admin } = casino;
    const round = roundOf(await drawn(await dealt('7♣')));
    expect(await ann.ask('/history')).toMatch(/Video poker · \*\*lost 100/);
    expect(await ann.ask(`/history ${round}`)).toMatch(
      /stakes 100.*deal is J♥ 7♣ J♠ 4♦ 9♠.*holds 7♣.*draw is J♦ 2♣ 2♦ K♥.*No win: J♦ 7♣ 2♣ 2♦ K♥.*lost 100/s,
    );
    expect(await ann.ask('/stats')).toContain('Video poker');
    expect(await admin.read('/casino report')).toMatch(/Video poker.*about 0\.5 % with the best holds/s);
    await moderator.run(`/floor refund round:${round} member:${ann.id} reason:test`);
    expect((await ann.balance()).wallet).toBe(20_000);
  });
});

it('is in /help, and /rules gives the pays and the limits', async () => {
  await set('videopoker.min_bet', '25');
  expect(await wholeHelp(casino.ann)).toContain('`/videopoker');
  expect(await casino.ann.read('/rules videopoker')).toMatch(/\*\*800\*\* for a royal.*from 25 to 10,000.*99\.54 %/s);
});
