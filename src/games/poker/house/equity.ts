import { DECK } from '../../cards/cards.ts';
import { EVALUATORS, type Ranking } from '../ranking/evaluators.ts';
import type { CardNumbers } from '../ranking/masks.ts';
import { keepers } from './discards.ts';

export interface Holding {
  /** The cards of this hand that the seat can see. */
  known: CardNumbers;
  /** The draws to play out on it. */
  draws: number;
}

export interface Rival extends Holding {
  /** They are credited with the best of so many random hands: 1 if nothing suggests a good one. May be a fraction. */
  tries: number;
}

/** A hand in progress, as one seat sees it. */
export interface Prospect {
  ranking: Ranking;
  own: Holding;
  rivals: readonly Rival[];
  board: CardNumbers;
  /** Seen, and out of play. */
  dead: CardNumbers;
  /** Own cards and board cards, by the showdown. */
  handSize: number;
  boardSize: number;
}

/** Xorshift, seeded once: the table's own source of chance may be too slow to deal thousands of cards. */
export function quickChance(chance: () => number): () => number {
  let state = Math.floor(chance() * 2 ** 32) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** The share of the pot that the hand wins, over so many random deals of all that the seat cannot see. */
export function equity(prospect: Prospect, samples: number, chance: () => number): number {
  const { ranking, own, rivals, handSize, boardSize } = prospect;
  const evaluate = EVALUATORS[ranking];
  const random = quickChance(chance);
  const seen = new Set([own.known, prospect.board, prospect.dead, ...rivals.map(({ known }) => known)].flat());
  const unseen = [...DECK.keys()].filter((card) => !seen.has(card));
  const board = [...prospect.board];
  const hand: number[] = [];
  let dealt = 0;

  function fill(cards: number[], known: CardNumbers, size: number): void {
    for (let place = 0; place < size; place++) {
      if (place < known.length) {
        cards[place] = known[place] as number;
        continue;
      }
      const index = dealt + Math.floor(random() * (unseen.length - dealt));
      const card = unseen[index] as number;
      unseen[index] = unseen[dealt] as number;
      unseen[dealt++] = card;
      cards[place] = card;
    }
  }

  function playOut({ known, draws }: Holding): number {
    // Many draws can use up the deck. Then, as at the table, it is shuffled again.
    if (unseen.length - dealt < handSize * (draws + 1) - known.length) dealt = 0;
    fill(hand, known, handSize);
    for (let draw = 0; draw < draws; draw++) fill(hand, keepers(ranking, hand), handSize);
    return evaluate(hand, board);
  }

  function shareOfOneDeal(): number {
    dealt = 0;
    fill(board, prospect.board, boardSize);
    const mine = playOut(own);
    let sharers = 1;
    for (const rival of rivals) {
      const before = dealt;
      let best = 0;
      for (let tries = Math.floor(rival.tries + random()); tries > 0; tries--) {
        dealt = before;
        best = Math.max(best, playOut(rival));
        if (best > mine) return 0;
      }
      if (best === mine) sharers++;
    }
    return 1 / sharers;
  }

  let won = 0;
  for (let sample = 0; sample < samples; sample++) won += shareOfOneDeal();
  return won / samples;
}
