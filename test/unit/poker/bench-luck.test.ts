import { expect, it } from 'vitest';
import { chancesOf, hiddenLuckOf, notePlan } from '../../../bench/poker/hidden-luck.ts';
import { STARTERS } from '../../../src/games/poker/house/sharp/starters.ts';
import { cardAt, numberOf } from '../../../src/games/shared/cards.ts';
import { dealtHand } from '../../support/poker.ts';

const MEMBER_CARDS = ['Ah', 'Qd'];
/** Every way that a hand can go when the sharp player `b` has the button, and the member `a` always goes all in. */
const LINES = [
  'b fold',
  ...['call', 'raise 125'].flatMap((first) => ['fold', 'call'].map((last) => `b ${first}, a allIn, b ${last}`)),
];

function played(line) {
  const table = dealtHand({ stacks: { a: 5000, b: 5000 }, cards: { a: MEMBER_CARDS.join(''), b: '7c2d' } });
  const plans = new Map();
  for (const step of line.split(', ')) {
    if (step.startsWith('b')) notePlan(plans, table.seat('b'), { style: 'drunk', samples: 1 });
    table.play(step);
  }
  return { hand: table.state.round.hand, plans };
}

it("takes out luck that averages exactly zero over a sharp player's hands and moves", () => {
  const { hands, kindOf } = STARTERS.holdem;
  const kinds = [];
  for (const [own, cards] of hands.entries()) {
    if (MEMBER_CARDS.some((card) => cards.includes(numberOf(card)))) continue;
    kinds[kindOf(cards)] = { own, share: (kinds[kindOf(cards)]?.share ?? 0) + 1 / 1225 };
  }

  const sums = { chance: 0, luck: 0, size: 0 };
  for (const { hand, plans } of LINES.map(played)) {
    for (const [kind, { own, share }] of kinds.entries()) {
      let chance = share;
      for (const [count, plan] of plans) {
        const move = hand.moves[count];
        chance *= move.kind === 'fold' ? 1 - plan.stays[kind] : chancesOf(move, plan)[kind];
      }
      if (chance === 0) continue;
      const cards = hands[own].map((card) => ({ card: cardAt(card) }));
      const players = hand.players.map((player) => (player.id === 'b' ? { ...player, cards } : player));
      const withOwn = new Map(Array.from(plans, ([count, plan]) => [count, { ...plan, own }]));
      const luck = hiddenLuckOf({ ...hand, players }, 'a', withOwn);
      sums.chance += chance;
      sums.luck += chance * luck;
      sums.size += chance * Math.abs(luck);
    }
  }
  expect(sums.chance).toBeCloseTo(1, 6);
  expect(sums.size).toBeGreaterThan(25);
  expect(sums.luck).toBeCloseTo(0, 6);
});
