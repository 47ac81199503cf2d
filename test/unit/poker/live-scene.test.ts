import { expect, it } from 'vitest';
import { poker } from '../../../src/games/poker/rules.ts';
import { VARIANT_IDS, VARIANTS } from '../../../src/games/poker/variants.ts';
import { ENGLISH as t } from '../../../src/i18n/catalogue.ts';
import { FELT } from '../../../src/live/layout.ts';
import { amountsBetween, nudged } from '../../../src/live/poker/amounts.ts';
import { laidCards } from '../../../src/live/poker/cards.ts';
import { createControls, followUps } from '../../../src/live/poker/controls.ts';
import { betSlides, winSlides } from '../../../src/live/poker/motion.ts';
import { cellIn, PLANS, toStage } from '../../../src/live/poker/places.ts';
import { veiled } from '../../../src/live/poker/shown.ts';
import { announcementOf, callOf, feltWords, labelOf, purseOf } from '../../../src/live/poker/words.ts';
import { boxAround, centreOf } from '../../../src/render/shapes.ts';
import { seeded } from '../../support/context.ts';
import { buyIn, dealtHand, pokerTable, randomDecision } from '../../support/poker.ts';
import { tournamentTable } from '../../support/tournament-table.ts';

const STACKS = { a: 2000, b: 700, me: 1500 };
const sightOf = (table) => ({
  view: table.view(),
  seatView: 'me' in table.chips() ? table.seat('me') : null,
  wallet: 9000,
});

/** The page's controls at a table of the pure rules. While `isTrying`, an action is judged and then forgotten. */
function sitAt(table) {
  const page = { refusals: [], isTrying: false };
  const room = {
    ...{ t, layout: 'tall', sight: sightOf(table) },
    act(action) {
      const outcome = poker.act(table.state, table.actor('me'), action, table.context);
      if ('refused' in outcome) page.refusals.push(outcome);
      else if (!page.isTrying) table.take(outcome);
    },
  };
  const controls = createControls(room);
  const offer = () => controls.offer(room.sight);
  function see() {
    const before = room.sight;
    room.sight = sightOf(table);
    return controls.follow(before);
  }
  function press(label) {
    const all = [...offer().moves, ...controls.moreMoves(room.sight), ...controls.targets(room.sight)];
    all.find((move) => move.label.startsWith(label) && move.isEnabled !== false).run();
    see();
  }
  return Object.assign(page, {
    room,
    controls,
    offer,
    see,
    press,
    labels: () => offer().moves.map(({ label }) => label),
  });
}

function tournamentHand() {
  const table = tournamentTable('omaha');
  table.order(1, STACKS);
  return table;
}

it.each([
  ...VARIANT_IDS.map((variant) => [variant, () => dealtHand({ stacks: STACKS, variant })]),
  ['no limit', () => dealtHand({ stacks: STACKS })],
  ['a tournament', tournamentHand],
])('offers only moves that the rules take, and gives each card one key, in %s', (_, deal) => {
  const [table, chance] = [deal(), seeded(3)];
  const page = sitAt(table);
  let turns = 0;
  while (!table.hand().result) {
    const { sight } = page.room;
    const cards = laidCards(t, PLANS.tall, sight);
    expect(new Set(cards.map(({ key }) => key)).size).toBe(cards.length);
    expect(announcementOf(t, sight, true) + feltWords(t, sight)).not.toMatch(/undefined|\*\*|\{/);

    page.isTrying = true;
    for (const move of page.offer().moves.filter(({ isEnabled }) => isEnabled !== false)) move.run();
    for (const stop of page.offer().slider?.stops ?? []) {
      page.offer().slider.set(stop);
      page.offer().moves.at(-1).run();
    }
    expect(page.refusals.filter(({ refused }) => refused !== 'confirmAllIn')).toEqual([]);

    const { turn } = table.hand();
    const decision = turn && turn.kind !== 'turnOver' && randomDecision(table.seat(turn.playerId), chance);
    const staying = { type: turn?.options?.toCall ? 'call' : 'check' };
    if (decision) table.act(turn.playerId, ['fold', 'allIn'].includes(decision.type) ? staying : decision);
    else table.tick();
    turns += turn?.playerId === 'me' ? 1 : 0;
    page.see();
  }
  expect(turns).toBeGreaterThan(0);
});

it('tells nothing of a result, in words or on a plate, while its cards are being turned', () => {
  const table = dealtHand({ stacks: { a: 2000, me: 2000 }, cards: { a: 'KsKd', me: 'AsAd' }, rest: '2c7h9dJc3s' });
  table.play('me allIn, a call');
  table.reach('result');
  const told = (shown) => JSON.stringify([callOf, labelOf, purseOf, feltWords].map((words) => words(t, shown)));
  const [sight, news] = [sightOf(table), /won|WINS|Showdown|[Pp]air|"4,000"/];
  expect(told(sight)).toMatch(news);
  expect(told(veiled(sight))).not.toMatch(news);
  expect(laidCards(t, PLANS.tall, veiled(sight)).filter(({ card, isDimmed }) => card && !isDimmed)).toHaveLength(9);
  expect(winSlides(PLANS.tall, sight).map(({ to }) => to)).toEqual([centreOf(PLANS.tall.places[0].plate)]);
});

it('deals only the cards that were drawn, and keeps the up cards of a folded hand', () => {
  const newCards = (table, script) => {
    const before = laidCards(t, PLANS.tall, sightOf(table));
    table.play(script);
    const isKnown = ({ key, card }) => before.some((old) => old.key === key && old.card === card);
    return laidCards(t, PLANS.tall, sightOf(table)).filter((laid) => !isKnown(laid)).length;
  };
  const draw = dealtHand({ stacks: STACKS, variant: 'draw5' });
  const scripts = ['a check, b check, me check', 'a discard 0 1 2', 'b discard', 'me discard 1 3'];
  expect(scripts.map((script) => newCards(draw, script))).toEqual([0, 3, 0, 2]);
  const stud = dealtHand({ stacks: STACKS, variant: 'stud7', cards: { me: 'AsAd2c' } });
  expect(newCards(stud, 'a fold')).toBe(0);
});

it('slides a bet to its place, and every bet to the pot as the round ends', () => {
  const table = dealtHand({ stacks: STACKS });
  const slides = (script) => {
    const before = table.hand();
    table.play(script);
    return betSlides(PLANS.tall, before, sightOf(table)).map(({ to }) => to);
  };
  expect(slides('me call')).toEqual([PLANS.tall.places[0].bet]);
  table.play('a call');
  const swept = slides('b check');
  expect(swept).toEqual(Array(3).fill(swept[0]));
});

it('closes a top-up when the turn comes, and says that the buttons have changed', () => {
  const table = dealtHand({ stacks: { a: 2000, me: 2000, b: 2000 } });
  const page = sitAt(table);
  page.press('Add chips');
  table.play('b call');
  expect([page.see(), page.labels().at(-1)]).toEqual([false, 'Add 50']);
  table.play('a call');
  expect([page.see(), page.labels()]).toEqual([true, ['Fold', 'Check', 'Raise', 'Call']]);
});

it("asks for the tapped house player's chair, and takes that back", () => {
  const table = pokerTable('holdem-low', { 'house.enabled': true, 'house.samples': 2 });
  table.act('me', buyIn(2000));
  table.reach('playing');
  const page = sitAt(table);
  while (table.turn() === 'me') page.press('Fold');
  const { index, player } = table.view().seats.at(-1);
  for (const label of [`Chair of ${player.name}`, 'Ask for the seat']) page.press(label);
  expect(page.controls.pickedChair(page.room.sight)).toBe(index);
  page.press('Keep my chair');
  expect([table.seat('me').wishedChair, page.refusals]).toEqual([null, []]);
});

it('sits out of a tournament only when asked twice, and comes back', () => {
  const table = tournamentHand();
  const page = sitAt(table);
  page.press('Sit out');
  expect(table.seat('me').isSittingOut).toBe(false);
  followUps(page.room, page.refusals[0])[0].run();
  page.see();
  expect(page.labels()).toEqual(["I'm back"]);
  page.press("I'm back");
  expect(table.seat('me').isSittingOut).toBe(false);
});

it.each([
  [100, 5000, 25],
  [137, 138, 25],
  [1, 9, 1],
  [2000, 10 ** 12, 500],
])('has few enough stops for a thumb from %i to %i', (least, most, unit) => {
  const amounts = amountsBetween(least, most, unit);
  const { stops } = amounts;
  expect([stops[0], stops.at(-1), stops.every(Number.isInteger)]).toEqual([least, most, true]);
  expect(stops.length).toBeLessThan(42 * Math.log10(most / least) + 10);
  expect([nudged(amounts, least, -1), nudged(amounts, most, 1)]).toEqual([least, most]);
});

it('moves an odd amount to the next round one', () => {
  expect([1, -1].map((by) => nudged(amountsBetween(100, 900, 25), 137, by))).toEqual([150, 125]);
});

it.each(['tall', 'wide'])('keeps everything on the %s felt, apart, and large enough to tap', (layout) => {
  const { places, middle, sizes, menu } = PLANS[layout];
  const boxes = places.flatMap(({ plate, cards, bet }) => [plate, cards, boxAround(bet, 172, 48)]);
  const meet = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  const all = [...boxes, middle];
  expect(all.filter((a) => all.some((b) => a !== b && meet(a, b)))).toEqual([]);
  const felt = FELT[layout];
  const isOff = ({ x, y, width, height }) =>
    x < 0 || y < felt.y || x + width > felt.width || y + height > felt.y + felt.height;
  expect([...all, sizes, menu.box].map((box) => toStage(layout, box)).filter(isOff)).toEqual([]);
  const cells = [cellIn(sizes, 7, 7, 0), cellIn(menu.box, menu.columns, Object.keys(VARIANTS).length, 0)];
  expect(
    Math.min(...cells.map((box) => toStage(layout, box)).flatMap(({ width, height }) => [width, height])),
  ).toBeGreaterThanOrEqual(40);
});
