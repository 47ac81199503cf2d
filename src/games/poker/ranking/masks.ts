import { DECK } from '../../shared/cards.ts';

/** A set of ranks, one bit each: the two is bit 0 and the ace bit 12. As numbers, sets compare the way kickers do. */
export type RankMask = number;

/** Cards by their numbers in the deck. */
export type CardNumbers = readonly number[];

export const ALL_CARDS: CardNumbers = [...DECK.keys()];
export const NO_CARDS: CardNumbers = [];

export const RANK_COUNT = 13;
export const ALL_RANKS = (1 << RANK_COUNT) - 1;
export const TWO = 1;
export const ACE = 1 << (RANK_COUNT - 1);

/** The categories run from worst to best. */
export const CATEGORIES = [
  'high-card',
  'pair',
  'two-pair',
  'trips',
  'straight',
  'flush',
  'full-house',
  'quads',
  'straight-flush',
  'five-of-a-kind',
] as const;

export type Category = (typeof CATEGORIES)[number];

// A value packs the category, the leading ranks and the kickers into one integer, most significant first.
const CATEGORY_SHIFT = 2 * RANK_COUNT;
export const PAIR = 1 << CATEGORY_SHIFT;
export const TRIPS = 3 * PAIR;
export const STRAIGHT = 4 * PAIR;
export const FLUSH = 5 * PAIR;
export const FULL_HOUSE = 6 * PAIR;
export const QUADS = 7 * PAIR;
export const STRAIGHT_FLUSH = 8 * PAIR;
export const FIVE_OF_A_KIND = 9 * PAIR;

export const valueFrom = (category: number, leading: RankMask, kickers: RankMask): number =>
  category | (leading << RANK_COUNT) | kickers;
export const categoryIn = (value: number): Category => CATEGORIES[value >> CATEGORY_SHIFT] as Category;
export const leadingIn = (value: number): RankMask => (value >> RANK_COUNT) & ALL_RANKS;
export const kickersIn = (value: number): RankMask => value & ALL_RANKS;

const SIZES = new Uint8Array(ALL_RANKS + 1);
for (let mask = 1; mask <= ALL_RANKS; mask++) SIZES[mask] = (SIZES[mask >> 1] as number) + (mask & 1);

export const sizeOf = (mask: RankMask): number => SIZES[mask] as number;
export const highestOf = (mask: RankMask): RankMask => mask & (1 << (31 - Math.clz32(mask)));

const TOPS = new Uint16Array(6 << RANK_COUNT);

/** The highest `count` ranks in the mask. `count` is at most five. */
export const topOf = (mask: RankMask, count: number): RankMask => TOPS[(count << RANK_COUNT) | mask] as number;

for (let count = 1; count <= 5; count++) {
  for (let mask = 1; mask <= ALL_RANKS; mask++) {
    TOPS[(count << RANK_COUNT) | mask] = highestOf(mask) | topOf(mask ^ highestOf(mask), count - 1);
  }
}

/** The top rank of the best straight that the ranks make with `wilds` wild cards, or 0 if there is none. */
export function straightIn(mask: RankMask, wilds: number): RankMask {
  for (let run = 0b11111 << 8; run >= 0b11111; run >>= 1) if (sizeOf(mask & run) + wilds >= 5) return highestOf(run);
  return sizeOf(mask & (ACE | 0b1111)) + wilds >= 5 ? 0b1000 : 0;
}

export const heldTwice = (c: RankMask, d: RankMask, h: RankMask, s: RankMask): RankMask =>
  (c & d) | (h & s) | ((c | d) & (h | s));
export const heldThrice = (c: RankMask, d: RankMask, h: RankMask, s: RankMask): RankMask =>
  (c & d & (h | s)) | (h & s & (c | d));
