import { ALL_CARDS, type CardNumbers } from '../ranking/masks.ts';
import { choices } from '../ranking/ranking.ts';

const ACE = 12;
/** The bonus for connected cards. The index is the number of ranks between the two. */
const CONNECTION = [3, 2, 1, 0.5];
/** An Omaha hand is six two-card hands, of which the best count most. */
const OMAHA_WEIGHTS = [1, 0.6, 0.4, 0.3, 0.2, 0.2];

function twoCardScore([one = 0, other = 0]: CardNumbers): number {
  const high = Math.max(one, other) >> 2;
  const low = Math.min(one, other) >> 2;
  if (high === low) return 28 + 2.2 * high;
  const suited = (one & 3) === (other & 3) ? 3 : 0;
  return 1.9 * high + 1.3 * low + (high === ACE ? 4 : 0) + suited + (CONNECTION[high - low - 1] ?? 0);
}

function score(hand: CardNumbers): number {
  const scores = choices(hand, 2)
    .map(twoCardScore)
    .sort((a, b) => b - a);
  // Only two cards play, so a third of a rank is a dead card and takes an out away.
  const hasTrips = hand.some((card) => hand.filter((other) => other >> 2 === card >> 2).length > 2);
  return scores.reduce((sum, each, index) => sum + each * (OMAHA_WEIGHTS[index] as number), 0) * (hasTrips ? 0.6 : 1);
}

const TWO_CARD_HANDS = choices(ALL_CARDS, 2);

/** This is an even sample of the 270,725 Omaha hands, because scoring them all would take too long. */
const FOUR_CARD_HANDS = TWO_CARD_HANDS.map((two, index) => [
  ...two,
  ...(TWO_CARD_HANDS[(index * 509) % TWO_CARD_HANDS.length] as number[]),
]).filter((hand) => new Set(hand).size === 4);

const TWO_CARD_SCORES = TWO_CARD_HANDS.map(score);
const FOUR_CARD_SCORES = FOUR_CARD_HANDS.map(score);

/** The share of starting hands that score at least as well: near 0 for aces, and 1 for the worst. */
export function placeAmongStarters(hand: CardNumbers): number {
  const all = hand.length === 2 ? TWO_CARD_SCORES : FOUR_CARD_SCORES;
  const own = score(hand);
  return all.reduce((count, other) => (other >= own ? count + 1 : count), 0) / all.length;
}
