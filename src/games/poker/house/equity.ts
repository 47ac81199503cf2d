import { EVALUATORS, type Ranking } from '../ranking/evaluators.ts';
import { ALL_CARDS, type CardNumbers } from '../ranking/masks.ts';
import { keepers } from './discards.ts';

export interface Holding {
  /** The cards of this hand that the seat can see. */
  known: CardNumbers;
  drawsLeft: number;
}

export interface Rival extends Holding {
  /** How many cards they hold now, and how many draws they have had. */
  held: number;
  drawsDone: number;
  /** The rival is assumed to hold the best of this many random hands, on average. Below 1, they sometimes fold. */
  tries: number;
}

/** A hand in progress, as one seat sees it. */
export interface Prospect {
  ranking: Ranking;
  own: Holding;
  rivals: readonly Rival[];
  board: CardNumbers;
  /** These cards have been seen and are out of play. */
  dead: CardNumbers;
  /** How many cards a player and the board will have at the showdown. */
  handSize: number;
  boardSize: number;
}

/**
 * The share of the pot that the hand wins, averaged over `samples` random deals of the cards that the seat cannot see.
 */
export function equity(prospect: Prospect, samples: number, chance: () => number): number {
  const { own, board, dead, rivals } = prospect;
  const pack = packWithout(own.known.concat(board, dead, ...rivals.map(({ known }) => known)), chance);
  let won = 0;
  for (let sample = 0; sample < samples; sample++) won += shareOfOneDeal(prospect, pack);
  return won / samples;
}

function shareOfOneDeal(prospect: Prospect, pack: Pack): number {
  const { ranking, own, handSize } = prospect;
  const evaluate = EVALUATORS[ranking];
  pack.dealt = 0;
  const board = filled(pack, prospect.board, prospect.boardSize);
  const mine = evaluate(playedOut(pack, ranking, own.known, handSize, own.drawsLeft), board);
  let sharers = 1;
  for (const rival of prospect.rivals) {
    const tries = Math.floor(rival.tries + random(pack));
    if (tries === 0) continue;
    const theirs = evaluate(
      playedOut(pack, ranking, bestOf(tries, rival, prospect, pack), handSize, rival.drawsLeft),
      board,
    );
    if (theirs > mine) return 0;
    if (theirs === mine) sharers++;
  }
  return 1 / sharers;
}

/** Picks the best of `tries` random hands on the present board, because a rival cannot know the cards to come. */
function bestOf(
  tries: number,
  { known, held, drawsDone }: Rival,
  { ranking, board }: Prospect,
  pack: Pack,
): CardNumbers {
  if (tries === 1) return playedOut(pack, ranking, known, held, drawsDone);
  const { dealt } = pack;
  let best = known;
  let bestValue = -1;
  for (let tried = 0; tried < tries; tried++) {
    const hand = playedOut(pack, ranking, known, held, drawsDone);
    const value = EVALUATORS[ranking](hand, board);
    if (value > bestValue) {
      best = hand;
      bestValue = value;
    }
    pack.dealt = dealt;
  }
  takeOut(pack, best);
  return best;
}

function playedOut(pack: Pack, ranking: Ranking, known: CardNumbers, size: number, draws: number): CardNumbers {
  let hand = filled(pack, known, size);
  for (let draw = 0; draw < draws; draw++) hand = filled(pack, keepers(ranking, hand), size);
  return hand;
}

/** The cards that a seat cannot see, from which deals are simulated. The first `dealt` of them have been dealt. */
interface Pack {
  cards: number[];
  dealt: number;
  seed: number;
}

/** This calls `chance` only once, for a seed, because the table's generator may be too slow for thousands of cards. */
function packWithout(seen: CardNumbers, chance: () => number): Pack {
  return { cards: ALL_CARDS.filter((card) => !seen.includes(card)), dealt: 0, seed: (chance() * 2 ** 32) | 1 };
}

/** A random number from 0 up to 1, made by xorshift. */
function random(pack: Pack): number {
  let { seed } = pack;
  seed ^= seed << 13;
  seed ^= seed >>> 17;
  seed ^= seed << 5;
  pack.seed = seed;
  return (seed >>> 0) / 2 ** 32;
}

function dealFrom(pack: Pack, index: number): number {
  const card = pack.cards[index] as number;
  pack.cards[index] = pack.cards[pack.dealt] as number;
  pack.cards[pack.dealt++] = card;
  return card;
}

function takeOut(pack: Pack, cards: CardNumbers): void {
  for (const card of cards) {
    const index = pack.cards.indexOf(card, pack.dealt);
    if (index >= 0) dealFrom(pack, index);
  }
}

/** Adds random cards to these until there are `size` of them. */
function filled(pack: Pack, cards: CardNumbers, size: number): CardNumbers {
  if (cards.length >= size) return cards;
  // Many draws can use up the pack. Then, as at the table, it is shuffled again.
  if (pack.cards.length - pack.dealt < size - cards.length) {
    pack.dealt = 0;
    takeOut(pack, cards);
  }
  const hand = [...cards];
  while (hand.length < size) {
    hand.push(dealFrom(pack, pack.dealt + Math.floor(random(pack) * (pack.cards.length - pack.dealt))));
  }
  return hand;
}
