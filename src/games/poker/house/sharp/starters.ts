import { ALL_CARDS, type CardNumbers, RANK_COUNT } from '../../ranking/masks.ts';
import { placeAmongStarters } from '../starting-hands.ts';
import { type PerHand, perHand } from './ranges.ts';

export type BoardGame = 'holdem' | 'omaha';

/** A game's starting hands, sorted into the kinds that the charts list. */
export interface Starters {
  /** Every hand of hold'em, or an even sample of Omaha's. */
  hands: readonly CardNumbers[];
  kinds: number;
  kindOf(hand: CardNumbers): number;
  /** How much more than its equity each kind wins while there are bets to come, as a share of that equity. */
  playability: PerHand;
}

const OMAHA_KINDS = 50;
const OMAHA_SAMPLES = 600;
const OMAHA_HANDS = 270_725;

/** The usual grid of 13 by 13 ranks: pairs on the diagonal, suited hands on one side of it and the rest on the other. */
function gridCell([one = 0, other = 0]: CardNumbers): number {
  const [low, high] = [Math.min(one, other) >> 2, Math.max(one, other) >> 2];
  return (one & 3) === (other & 3) ? high * RANK_COUNT + low : low * RANK_COUNT + high;
}

function playabilityOf(cell: number): number {
  const [row, column] = [Math.floor(cell / RANK_COUNT), cell % RANK_COUNT];
  const connection = [0.1, 0.06, 0.04, 0.02][Math.abs(row - column)] ?? 0;
  return connection + (row > column ? 0.05 : -0.07);
}

/** The four cards that come at this place when all hands are listed in order. */
function omahaHandAt(place: number): number[] {
  const ways = (cards: number, count: number): number =>
    count === 0 ? 1 : (ways(cards - 1, count - 1) * cards) / count;
  let left = place;
  return [4, 3, 2, 1].map((count) => {
    const card = ALL_CARDS.findLast((each) => ways(each, count) <= left) as number;
    left -= ways(card, count);
    return card;
  });
}

export const STARTERS: Readonly<Record<BoardGame, Starters>> = {
  holdem: {
    hands: ALL_CARDS.flatMap((high) => ALL_CARDS.slice(0, high).map((low) => [low, high])),
    kinds: RANK_COUNT ** 2,
    kindOf: gridCell,
    playability: perHand(RANK_COUNT ** 2, playabilityOf),
  },
  omaha: {
    hands: Array.from({ length: OMAHA_SAMPLES }, (_, nth) =>
      omahaHandAt(Math.floor(((nth + 0.5) * OMAHA_HANDS) / OMAHA_SAMPLES)),
    ),
    kinds: OMAHA_KINDS,
    kindOf: (hand) => Math.min(OMAHA_KINDS - 1, Math.floor(placeAmongStarters(hand) * OMAHA_KINDS)),
    playability: new Float64Array(OMAHA_KINDS),
  },
};

/** The index of these two cards among hold'em's hands. */
export function holdemIndexOf([one = 0, other = 0]: CardNumbers): number {
  const high = Math.max(one, other);
  return (high * (high - 1)) / 2 + Math.min(one, other);
}

/** How the hand would go on after a call before the flop. */
export interface Outlook {
  isInPosition: boolean;
  /** The chips left to bet, in pots. */
  depth: number;
  players: number;
}

/** What later bets add to a hand's equity, as a share of it. They add it in full from this many pots left to bet. */
const EDGE = { inPosition: 0.13, outOfPosition: -0.1, betterHand: 0.3 };
const FULL_DEPTH = 6;

/**
 * The share of the pot that a starting hand is worth, which its equity tells only when there are no bets to come. Later
 * bets favour whoever acts last, the better hand, and hands that make straights, flushes and sets.
 */
export function worthOf(equity: number, playability: number, { isInPosition, depth, players }: Outlook): number {
  const edge =
    (isInPosition ? EDGE.inPosition : EDGE.outOfPosition) + playability + EDGE.betterHand * (equity * players - 1);
  return equity * (1 + edge * Math.min(1, Math.sqrt(depth / FULL_DEPTH)));
}

/** From this share of the stack on, a raise before the flop leaves too little to fold, so it is all in. */
export const COMMITTING = 0.36;

/** The first raise of a hand, in big blinds. It is smaller with a stack of under `DEEP_STACK`, which risks more of it. */
const OPENS = { omaha: 3, deep: 2.5, shallow: 2 };
const DEEP_STACK = 30;

export function openingSize(game: BoardGame, stack: number): number {
  if (game === 'omaha') return OPENS.omaha;
  return stack < DEEP_STACK ? OPENS.shallow : OPENS.deep;
}

/** The charts are for these stacks, in big blinds. */
export const CHART_STACKS = { raise: [15, 25, 60], push: [2, 3, 4, 6, 8, 10, 12, 15, 20, 30, 50, 100] } as const;

export interface ChartKey {
  action: keyof typeof CHART_STACKS;
  /** How many players have yet to act. It is 0 for the button of two players, who is also the small blind. */
  behind: number;
  hasAnte: boolean;
  stack: number;
}

export const chartName = ({ action, behind, hasAnte, stack }: ChartKey): string =>
  `${action}, ${behind === 0 ? 'heads-up' : `${behind} behind`}, ${stack} blinds${hasAnte ? ', ante' : ''}`;
