import { it } from 'vitest';
import { layoutAt } from '../../src/commands/poker/controls.ts';
import { pokerUi } from '../../src/commands/poker/ui.ts';
import { explain } from '../../src/commands/refusals.ts';
import { idsFor } from '../../src/discord/custom-id.ts';
import { VARIANT_IDS, VARIANTS } from '../../src/games/poker/variants.ts';
import { seeded } from '../support/context.ts';
import { LONG_NAMES, usePhone } from '../support/phone.ts';
import { addChips, buyIn, dealtHand, pokerTable, randomDecision } from '../support/poker.ts';
import { NEWS, tournamentTable } from '../support/tournament-table.ts';

const phone = usePhone('poker');

/** Round numbers are given six digits, since long ones take more room. */
function see(name, { state, context }, options = {}) {
  const roundId = `${123_456 + Number(context.roundId)}`;
  return phone.see(name, { state, context: { ...context, roundId } }, { mayWrap: false, ...options });
}

// A member's id is also their name here.
const [FIRST, SECOND] = LONG_NAMES;
const GAMES = [{ game: 'holdem' }, { game: 'omaha' }, ...VARIANT_IDS.map((variant) => ({ variant }))];
/** Five-figure stacks and prices make the longest lines and labels. */
const HIGH = {
  'poker.low.big_blind': 1000,
  'poker.low.max_buyin': 100_000,
  'choice.bet_amounts': [1000, 2500, 5000],
  'choice.max_buyin': 100_000,
};
const stacksFrom = (least, step) => Object.fromEntries(LONG_NAMES.map((name, nth) => [name, least + nth * step]));
const DEEP = stacksFrom(88_000, 1111);

function noticeFor(refusal) {
  const id = idsFor({ id: '0123456789abcdef', game: 'poker' }, 'panel');
  const { screen } = pokerUi;
  return (t) => ({ words: explain(t, refusal, screen), buttons: screen.followUpButtons(refusal, id, t) });
}

const STALE = noticeFor({ refused: 'stale' });

/** Checks the panel of one member with a layout open. */
const seeOpened = (name, table, id, layout) =>
  see(`${name}, ${layout}`, table, {
    panels: [id],
    hasTableMessage: false,
    layout: layoutAt(layout, table.seat(id).moment),
    notice: STALE,
  });

const isNewPhase = (before, after) => after.street !== before.street || after.turn?.kind !== before.turn?.kind;
const isLast = (_, after) => after.result !== null;

/**
 * Plays a hand to its end, and checks its first step, its result, and each step that `isSeen` picks by the hand before
 * and after it. The last turn of a betting round or a draw has the fullest lines.
 */
async function playAndSee(name, table, decide, isSeen = isNewPhase) {
  const round = table.context.roundId;
  for (let step = 0; !table.hand().result; step += 1) {
    const [hand, before] = [table.hand(), { state: table.state, context: table.context }];
    const id = hand.turn?.playerId ?? FIRST;
    const view = table.seat(id);
    if (step === 0 && view.options?.raise) await seeOpened(name, table, id, 'sizes');
    if (!hand.turn || hand.turn.kind === 'turnOver') table.tick();
    else table.act(id, decide(view));
    // No peek can have dozens of betting rounds.
    const isSpared = hand.variant === 'no-peek' && step % 4 !== 0;
    if (step === 0 || (isSeen(hand, table.hand()) && !isSpared))
      await see(`${name} ${step}`, before, { panels: [id], round, notice: STALE });
  }
  // A member who has gone broke is offered a buy-in in place of the main moves.
  const isBroke = table.chips()[FIRST] === 0;
  await see(`${name} result`, table, { panels: [FIRST], round: isBroke ? 'broke' : round, notice: STALE });
}

/** Labels five players as the house's, which makes their lines longer, and leaves their moves to the test. */
function withHouseLabels(table) {
  const { round } = table.state;
  const lineUp = round.lineUp.map((occupant, nth) => (nth === 0 ? occupant : { ...occupant, portrait: nth }));
  table.state = { ...table.state, round: { ...round, lineUp } };
  return table;
}

/** Bets once a round, calls everything, and draws three. */
function stayIn({ options }) {
  if (!options) return { type: 'discard', positions: [0, 1, 2] };
  if (options.toCall > 0) return { type: 'call' };
  const [size] = options.raise?.presets ?? [];
  return size ? { type: 'raise', to: size.to } : { type: 'check' };
}

const shove = (view) => (view.options?.allIn ? { type: 'allIn', isSure: true } : raiseMost(view));

function raiseMost(view) {
  const size = view.options?.raise?.presets.at(-1);
  return size ? { type: 'raise', to: size.to } : stayIn(view);
}

it.each(GAMES)('fits every street of %o, with nobody folding and with side pots', async (game) => {
  const name = game.game ?? `choice ${game.variant}`;
  const isWild = Boolean(VARIANTS[game.variant]?.allowsWild);
  await playAndSee(name, withHouseLabels(dealtHand({ ...game, stacks: DEEP, settings: HIGH, isWild })), stayIn);
  const table = dealtHand({ ...game, stacks: stacksFrom(11_000, 1111), settings: HIGH, seed: 2 });
  table.context.roundId = '20';
  await playAndSee(`${name} all in`, withHouseLabels(table), shove, isLast);
});

it.each(['holdem-high', 'dealers-choice'])('fits random play against five house players at %s', async (stakes) => {
  const house = { 'house.enabled': true, 'house.samples': 5, 'house.fill_to': 6, 'house.max': 5 };
  const table = pokerTable(stakes, { ...house, 'house.names': LONG_NAMES.slice(1).map((name) => name.slice(0, 20)) });
  const chance = seeded(1);
  table.wallets.set(FIRST, 1_000_000);
  table.act(FIRST, buyIn('max'));
  for (let step = 0; table.state.handsDealt <= 1; step += 1) {
    const view = table.seat(FIRST);
    const isDeciding = view.options || view.menu || view.draw?.isTurn;
    const { name } = view.table.phase;
    if (isDeciding || name === 'result')
      await see(`house ${stakes} ${step}`, table, { round: `${step}`, notice: STALE });
    if (isDeciding) table.act(FIRST, view.menu ? randomDecision(view, chance) : stayIn(view));
    else if (view.seat.absence === 'noChips') table.act(FIRST, buyIn('min'));
    else table.tick();
  }
});

it('fits five pots with five winners, decided by kickers, while the table closes', async () => {
  const kickers = ['Kc', 'Qc', 'Jc', 'Tc', '9c', '8c'];
  const cards = Object.fromEntries(
    LONG_NAMES.map((name, nth) => [name, `${kickers[nth]}${'23'[nth % 2]}${'dhs'[nth % 3]}`]),
  );
  const table = withHouseLabels(
    dealtHand({ stacks: stacksFrom(11_000, 11_111), cards, rest: 'AsAdAh6d4h', settings: HIGH }),
  );
  while (table.turn()) table.act(table.turn(), shove(table.seat(table.turn())));
  table.callDown();
  await see('five pots', table, { table: { status: 'closing' } });
  await see('five pots, paused', table, { panels: [], table: { hold: 'paused' } });
});

it('fits a three-way showdown of stud, where each hand is named', async () => {
  const table = withHouseLabels(
    dealtHand({ variant: 'stud7', isWild: true, stacks: stacksFrom(11_000, 1111), settings: HIGH }),
  );
  for (const _ of [1, 2, 3]) table.act(table.turn(), { type: 'fold' });
  await playAndSee('three-way stud', table, shove, isLast);
});

it('fits a pot split six ways', async () => {
  const table = dealtHand({ stacks: DEEP, rest: 'AsKsQsJsTs', settings: HIGH });
  while (table.turn()) table.act(table.turn(), stayIn(table.seat(table.turn())));
  await see('split', table, { panels: [FIRST] });
});

it.each(['holdem-high', 'dealers-choice'])('fits the buy-in, the wait and an empty table at %s', async (stakes) => {
  const table = pokerTable(stakes);
  await see(`${stakes} empty`, table, { round: 'empty' });
  for (const id of LONG_NAMES) table.act(id, { type: 'join' });
  const options = { panels: [FIRST], notice: noticeFor({ refused: 'noFunds', needed: 100_000, wallet: 99_999 }) };
  await see(`${stakes} buy-in`, table, { ...options, round: 'buy-in' });
  await see(`${stakes} no funds`, table, { ...options, round: 'no funds', wallet: 5 });
  table.act(FIRST, buyIn('max'));
  await see(`${stakes} waiting`, table, options);
  table.act(FIRST, { type: 'sitOut', isOn: true });
  await see(`${stakes} sitting out`, table, { ...options, table: { hold: 'paused' } });
  await seeOpened(`${stakes} sitting out`, table, FIRST, 'more');
});

it("fits the dealer's menu", async () => {
  const table = pokerTable('dealers-choice');
  for (const id of LONG_NAMES) table.act(id, buyIn('max'));
  table.tick();
  await see('menu', table, { panels: [FIRST, SECOND] });
  table.act(FIRST, { type: 'setWild', isOn: true });
  await see('menu, wild', table, {
    panels: [FIRST],
    notice: noticeFor({ refused: 'notWithWild', variant: 'lowball' }),
  });
  await see('menu, more', table, { panels: [FIRST], layout: layoutAt('more', table.seat(FIRST).moment) });
});

it('fits a draw with cards selected, seats that are changing, questions and long refusals', async () => {
  const cards = { [FIRST]: 'TsThTdTcAs' };
  const table = dealtHand({ variant: 'triple-draw', isWild: true, stacks: DEEP, cards, settings: HIGH });
  const [, , third, fourth] = LONG_NAMES;
  await see('draw, none selected', table, { panels: [FIRST] });
  for (const position of [0, 1, 2, 3, 4]) table.act(FIRST, { type: 'selectCard', position, isOn: true });
  table.act(SECOND, addChips(10_000));
  table.act(SECOND, { type: 'checkFold', isOn: true });
  table.act(third, { type: 'leave', isSure: true });
  table.act(fourth, { type: 'sitOut', isOn: true });
  await see('draw, changing', table, { notice: STALE });
  await seeOpened('draw', table, FIRST, 'more');
  while (table.hand().turn.kind === 'bet') table.tick();
  for (const refusal of [
    { refused: 'tooManyDiscards', most: 3 },
    { refused: 'confirmLeave', moment: 1 },
    { refused: 'confirmAllIn', chips: 88_000, moment: 1 },
  ])
    await see(`draw, ${refusal.refused}`, table, { panels: [FIRST], notice: noticeFor(refusal) });
});

it("fits a tournament's table, from the seating to the bubble", async () => {
  const table = tournamentTable('omaha');
  const blinds = { small: 6000, big: 12_000, ante: 12_000 };
  const next = { blinds: { small: 10_000, big: 20_000, ante: 20_000 }, at: Date.now() + 200_000 };
  const news = { ...NEWS, name: 'The Wednesday Women’s Midwinter Classic', level: 12, playersLeft: 22, next };
  const stacks = stacksFrom(41_000, 1111);
  table.order(1, stacks, { blinds, deals: false, absent: [SECOND], news: { ...news, delay: 'start' } });
  await see('tournament seating', table, { panels: [FIRST, SECOND], round: 'seating', notice: STALE });
  table.order(2, stacks, { blinds, news });
  await see('tournament away', table, { panels: [SECOND], notice: STALE });
  await playAndSee('tournament', withHouseLabels(table), shove, isLast);
  table.tick();
  table.order(2, stacks, { blinds, news: { ...news, level: 13, delay: 'handForHand' } });
  await see('tournament bubble', table, { round: 'bubble', notice: STALE });
});
