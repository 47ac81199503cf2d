import { DECK } from '../../shared/cards.ts';
import { ALL_RANKS, type CardNumbers, RANK_COUNT, type RankMask } from './masks.ts';
import { highValue, lowValue, wildValue } from './values.ts';

export type Ranking = 'high' | 'wild' | 'lowball' | 'omaha';

/** The value of the best hand in the cards: the greater wins. */
export type Evaluator = (own: CardNumbers, board: CardNumbers) => number;

type SuitsValue = (c: RankMask, d: RankMask, h: RankMask, s: RankMask) => number;

// Two suits share an integer, so that adding a card takes no branch.
const bitsFrom = (firstSuit: number): Int32Array =>
  Int32Array.from(DECK, (_, card) => {
    const half = (card & 3) - firstSuit;
    return half === 0 || half === 1 ? 1 << ((card >> 2) + half * RANK_COUNT) : 0;
  });
const MINOR_BITS = bitsFrom(0);
const MAJOR_BITS = bitsFrom(2);

function bitsOf(cards: CardNumbers, bits: Int32Array): number {
  let all = 0;
  for (let index = 0; index < cards.length; index++) all |= bits[cards[index] as number] as number;
  return all;
}

const bitAt = (cards: CardNumbers, index: number, bits: Int32Array): number => bits[cards[index] as number] as number;

const unpacked = (value: SuitsValue, minors: number, majors: number): number =>
  value(minors & ALL_RANKS, minors >> RANK_COUNT, majors & ALL_RANKS, majors >> RANK_COUNT);

function usingAnyCards(value: SuitsValue, own: CardNumbers, board: CardNumbers): number {
  let minors = 0;
  let majors = 0;
  for (let index = 0; index < own.length + board.length; index++) {
    const card = (index < own.length ? own[index] : board[index - own.length]) as number;
    minors |= MINOR_BITS[card] as number;
    majors |= MAJOR_BITS[card] as number;
  }
  return unpacked(value, minors, majors);
}

function bestWithTwoOf(own: CardNumbers, minors: number, majors: number): number {
  let best = 0;
  for (let first = 1; first < own.length; first++) {
    for (let second = 0; second < first; second++) {
      const value = unpacked(
        highValue,
        minors | bitAt(own, first, MINOR_BITS) | bitAt(own, second, MINOR_BITS),
        majors | bitAt(own, first, MAJOR_BITS) | bitAt(own, second, MAJOR_BITS),
      );
      if (value > best) best = value;
    }
  }
  return best;
}

function omaha(own: CardNumbers, board: CardNumbers): number {
  if (board.length <= 3) return bestWithTwoOf(own, bitsOf(board, MINOR_BITS), bitsOf(board, MAJOR_BITS));
  let best = 0;
  for (let first = 2; first < board.length; first++) {
    for (let second = 1; second < first; second++) {
      for (let third = 0; third < second; third++) {
        const value = bestWithTwoOf(
          own,
          bitAt(board, first, MINOR_BITS) | bitAt(board, second, MINOR_BITS) | bitAt(board, third, MINOR_BITS),
          bitAt(board, first, MAJOR_BITS) | bitAt(board, second, MAJOR_BITS) | bitAt(board, third, MAJOR_BITS),
        );
        if (value > best) best = value;
      }
    }
  }
  return best;
}

/**
 * These are fast enough for simulations. They take up to seven cards, but lowball takes five, and Omaha four and a
 * board.
 */
export const EVALUATORS: Record<Ranking, Evaluator> = {
  high: (own, board) => usingAnyCards(highValue, own, board),
  wild: (own, board) => usingAnyCards(wildValue, own, board),
  lowball: (own, board) => usingAnyCards(lowValue, own, board),
  omaha,
};
