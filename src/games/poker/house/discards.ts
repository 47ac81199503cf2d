import { EVALUATORS, type Ranking } from '../ranking/evaluators.ts';
import {
  type CardNumbers,
  categoryIn,
  highestOf,
  kickersIn,
  leadingIn,
  NO_CARDS,
  type RankMask,
  TWO,
} from '../ranking/masks.ts';

const ofRanks = (hand: CardNumbers, ranks: RankMask): number[] => hand.filter((card) => ranks & (1 << (card >> 2)));
/** A card's rank in lowball, where the ace is 1. */
const pips = (card: number): number => (((card >> 2) + 1) % 13) + 1;

/** The cards to keep out of five. */
export const keepers = (ranking: Ranking, hand: CardNumbers): number[] =>
  ranking === 'lowball' ? lowKeepers(hand) : highKeepers(ranking, hand);

/** The cards to discard. The worst come first, so that a limit on discards keeps the better ones. */
export function discards(ranking: Ranking, hand: CardNumbers, most: number): number[] {
  const kept = keepers(ranking, hand);
  const isPaired = (card: number): boolean => kept.some((other) => pips(other) === pips(card));
  const worth = (card: number): number => (ranking !== 'lowball' ? card : isPaired(card) ? -14 : -pips(card));
  return hand
    .filter((card) => !kept.includes(card))
    .sort((a, b) => worth(a) - worth(b))
    .slice(0, most);
}

/** Keeps four or five unpaired cards of nine or lower. With fewer, it keeps only those of seven or lower. */
function lowKeepers(hand: CardNumbers): number[] {
  const unpaired = hand.filter((card, index) => hand.findIndex((other) => other >> 2 === card >> 2) === index);
  const toNine = unpaired.filter((card) => pips(card) <= 9);
  return toNine.length >= 4 ? toNine : toNine.filter((card) => pips(card) <= 7);
}

function highKeepers(ranking: Ranking, hand: CardNumbers): number[] {
  const value = EVALUATORS[ranking](hand, NO_CARDS);
  switch (categoryIn(value)) {
    case 'high-card':
      return fourToAFlush(hand) ?? ofRanks(hand, openEnded(kickersIn(value)) || highestOf(kickersIn(value)));
    case 'pair':
    case 'two-pair':
    case 'trips':
    case 'quads':
      return ofRanks(hand, leadingIn(value) | (ranking === 'wild' ? TWO : 0));
    default:
      return [...hand];
  }
}

function fourToAFlush(hand: CardNumbers): number[] | undefined {
  // If four of five cards share a suit, the first or the second card is one of them.
  for (const card of hand.slice(0, 2)) {
    const suited = hand.filter((other) => (other & 3) === (card & 3));
    if (suited.length === 4) return suited;
  }
  return undefined;
}

/** The four ranks of an open-ended straight draw, or 0 if there is none. */
function openEnded(ranks: RankMask): RankMask {
  for (let run = 0b1111 << 8; run >= 0b1111; run >>= 1) if ((ranks & run) === run) return run;
  return 0;
}
