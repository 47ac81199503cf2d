import { type Card, type Rank, rankOf } from '../shared/cards.ts';

export interface Total {
  points: number;
  /** An ace is counting as 11. */
  isSoft: boolean;
}

// biome-ignore format: one line reads as a table
const POINTS: Record<Rank, number> = { A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, T: 10, J: 10, Q: 10, K: 10 };

/** A card's points, with an ace as 1. `totalOf` decides when an ace counts as 11. */
export const pointsOf = (card: Card): number => POINTS[rankOf(card)];

export function totalOf(cards: readonly Card[]): Total {
  let points = 0;
  let hasAce = false;
  for (const card of cards) {
    const value = pointsOf(card);
    points += value;
    hasAce ||= value === 1;
  }
  const isSoft = hasAce && points <= 11;
  return { points: isSoft ? points + 10 : points, isSoft };
}

export const isBust = (cards: readonly Card[]): boolean => totalOf(cards).points > 21;

/** Whether these are two cards that make 21. The caller must rule out a split hand, which is not a natural. */
export const isBlackjack = (cards: readonly Card[]): boolean => cards.length === 2 && totalOf(cards).points === 21;

/** Whether the up card is an ace or worth ten. Only then does the dealer check the hole card. */
export const couldHideBlackjack = (upCard: Card): boolean => pointsOf(upCard) === 1 || pointsOf(upCard) === 10;

export function dealerMustDraw(cards: readonly Card[], hitsSoft17: boolean): boolean {
  const { points, isSoft } = totalOf(cards);
  return points < 17 || (points === 17 && isSoft && hitsSoft17);
}
