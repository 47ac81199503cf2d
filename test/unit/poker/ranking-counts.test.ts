import { evaluateStrings } from '@pokertools/evaluator';
import { expect, it } from 'vitest';
import { byCategory, census } from '../../../bench/poker/census.ts';
import { EVALUATORS } from '../../../src/games/poker/ranking/evaluators.ts';
import { CATEGORIES } from '../../../src/games/poker/ranking/masks.ts';
import { choices, rankHand } from '../../../src/games/poker/ranking/ranking.ts';
import { DECK, numberOf, RANKS } from '../../../src/games/shared/cards.ts';
import { seeded } from '../../support/context.ts';

function dealt(count, chance, from = DECK) {
  const left = [...from];
  return Array.from({ length: count }, () => left.splice(Math.floor(chance() * left.length), 1)[0]);
}

/** Both ways of scoring put the hands in one order, with the same ties. */
function expectSameOrder(scored) {
  const sorted = scored.toSorted((a, b) => a.theirs - b.theirs);
  const misplaced = sorted.filter(
    (hand, index) =>
      index > 0 && Math.sign(hand.ours - sorted[index - 1].ours) !== Math.sign(hand.theirs - sorted[index - 1].theirs),
  );
  expect(misplaced).toEqual([]);
}

/** Five cards scored the slow, plain way. Cards may repeat, as wild ones do. */
function plainScore(cards) {
  const ranks = cards.map((card) => RANKS.indexOf(card[0]));
  const times = (rank) => ranks.filter((other) => other === rank).length;
  const grouped = ranks.toSorted((a, b) => times(b) - times(a) || b - a);
  const shape = grouped.map(times).join('');
  const isWheel = grouped.join() === '12,3,2,1,0';
  const isStraight = shape === '11111' && (isWheel || grouped[0] - grouped[4] === 4);
  const isFlush = cards.every((card) => card[1] === cards[0][1]);
  const matched = { 11111: 0, 22111: 1, 22221: 2, 33311: 3, 33322: 6, 44441: 7, 55555: 9 }[shape];
  const category = Math.max(matched, isStraight && isFlush ? 8 : isFlush ? 5 : isStraight ? 4 : 0);
  const order = isWheel ? [3, 0, 0, 0, 0] : category === 5 ? ranks.toSorted((a, b) => b - a) : grouped;
  return order.reduce((score, rank) => score * 13 + rank, category);
}

/** Tries every rank for every two, in the suit of a natural card: no other suit can do better. */
function wildScore(cards) {
  const naturals = cards.filter((card) => card[0] !== '2');
  const fill = (hand, from) =>
    hand.length === 5
      ? plainScore(hand)
      : Math.max(...RANKS.slice(from).map((rank, step) => fill([...hand, rank + naturals[0][1]], from + step)));
  return fill(naturals, 0);
}

it('counts the five-card hands, and their 7,462 values', () => {
  const counts = census(EVALUATORS.high, 5);
  expect(byCategory(counts)).toEqual([1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 40, 0]);
  expect(counts.size).toBe(7_462);
});

it('counts the five-card hands with deuces wild', () => {
  expect(byCategory(census(EVALUATORS.wild, 5))).toEqual([
    799_680, 1_225_008, 95_040, 355_080, 62_232, 14_472, 12_672, 31_552, 2_552, 672,
  ]);
});

it('finds 6,175 ace-to-five values, with the wheel best', () => {
  const values = [...census(EVALUATORS.lowball, 5).keys()];
  expect(values).toHaveLength(6_175);
  expect(Math.max(...values)).toBe(rankHand('lowball', ['5c', '4c', '3c', '2c', 'Ac']).value);
});

it('orders hands of five to seven cards as @pokertools/evaluator does', () => {
  const chance = seeded(1);
  // A short deck makes the rare categories common.
  const decks = [DECK, DECK.slice(28), DECK.filter((card) => /[A2-7][ch]/.test(card))];
  expectSameOrder(
    Array.from({ length: 30_000 }, (_, index) => {
      const cards = dealt(5 + (index % 3), chance, decks[Math.floor(chance() * 3)]);
      return { cards, ours: EVALUATORS.high(cards.map(numberOf), []), theirs: -evaluateStrings(cards) };
    }),
  );
});

it('plays exactly two own cards in Omaha, on every street', () => {
  const chance = seeded(2);
  expectSameOrder(
    Array.from({ length: 1_000 }, (_, index) => {
      const board = dealt(7 + (index % 3), chance);
      const own = board.splice(0, 4);
      const fives = choices(own, 2).flatMap((two) => choices(board, 3).map((three) => [...two, ...three]));
      const ours = EVALUATORS.omaha(own.map(numberOf), board.map(numberOf));
      expect(rankHand('omaha', own, board).value).toBe(ours);
      return { own, board, ours, theirs: -Math.min(...fives.map((five) => evaluateStrings(five))) };
    }),
  );
});

it('ranks wild hands as trying every card for every two does', () => {
  const chance = seeded(3);
  const decks = [DECK, DECK.filter((card) => /2.|.h/.test(card)), DECK.filter((card) => /[2-5KA]./.test(card))];
  const scored = Array.from({ length: 600 }, (_, index) => {
    const cards = dealt(5 + (index % 3), chance, decks[Math.floor(chance() * 3)]);
    const theirs = Math.max(...choices(cards, 5).map((five) => wildScore(five)));
    const { value, category, best } = rankHand('wild', cards);
    expect([value, category]).toEqual([
      EVALUATORS.wild(cards.map(numberOf), []),
      CATEGORIES[Math.floor(theirs / 13 ** 5)],
    ]);
    expect(wildScore(best)).toBe(theirs);
    return { cards, category, ours: value, theirs };
  });
  expectSameOrder(scored);
  expect(new Set(scored.map(({ category }) => category))).toEqual(new Set(CATEGORIES));
});
