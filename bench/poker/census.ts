import type { Evaluator } from '../../src/games/poker/ranking/evaluators.ts';
import { CATEGORIES, categoryIn, NO_CARDS } from '../../src/games/poker/ranking/masks.ts';
import { DECK } from '../../src/games/shared/cards.ts';

/** How many hands of this size have each value. */
export function census(evaluate: Evaluator, size: number): Map<number, number> {
  const counts = new Map<number, number>();
  const hand = Array.from({ length: size }, () => 0);
  const fill = (place: number, from: number): void => {
    for (let card = from; card < DECK.length; card++) {
      hand[place] = card;
      if (place < size - 1) fill(place + 1, card + 1);
      else {
        const value = evaluate(hand, NO_CARDS);
        counts.set(value, (counts.get(value) ?? 0) + 1);
      }
    }
  };
  fill(0, 0);
  return counts;
}

/** From high card up to five of a kind. */
export function byCategory(counts: Map<number, number>): number[] {
  return CATEGORIES.map((category) =>
    [...counts].reduce((sum, [value, count]) => (categoryIn(value) === category ? sum + count : sum), 0),
  );
}
