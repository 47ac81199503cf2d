// Each function takes the ranks held in clubs, diamonds, hearts and spades, and allocates nothing.
import {
  ACE,
  ALL_RANKS,
  FIVE_OF_A_KIND,
  FLUSH,
  FULL_HOUSE,
  heldThrice,
  heldTwice,
  highestOf,
  leadingIn,
  PAIR,
  QUADS,
  RANK_COUNT,
  type RankMask,
  STRAIGHT,
  STRAIGHT_FLUSH,
  sizeOf,
  straightIn,
  TRIPS,
  TWO,
  topOf,
  valueFrom,
} from './masks.ts';

/** The value of the flush or straight flush that one suit makes with `wilds` wild cards, or 0 if it makes none. */
function suitedValue(suit: RankMask, wilds: number): number {
  if (sizeOf(suit) + wilds < 5) return 0;
  const straight = straightIn(suit, wilds);
  if (straight) return valueFrom(STRAIGHT_FLUSH, straight, 0);
  const naturals = topOf(suit, 5 - wilds);
  if (wilds === 0) return valueFrom(FLUSH, 0, naturals);
  // Each wild card is an ace. A mask holds only one, so the leading field counts the others.
  return valueFrom(FLUSH, naturals & ACE ? wilds : wilds - 1, naturals | ACE);
}

function straightValue(ranks: RankMask, wilds: number): number {
  const straight = straightIn(ranks, wilds);
  return straight && valueFrom(STRAIGHT, straight, 0);
}

const tableOf = (entry: (mask: RankMask) => number): Int32Array =>
  Int32Array.from({ length: ALL_RANKS + 1 }, (_, mask) => entry(mask));
const pairCount = (twice: RankMask): number => Math.min(sizeOf(twice), 2);

const SUITED = tableOf((suit) => suitedValue(suit, 0));
const STRAIGHTS = tableOf((ranks) => straightValue(ranks, 0));
const PAIRS = tableOf((twice) => valueFrom(pairCount(twice) * PAIR, topOf(twice, 2), 0));
const KICKER_COUNTS = tableOf((twice) => 5 - 2 * pairCount(twice));

const withKickers = (category: number, leading: RankMask, ranks: RankMask, kickers: number): number =>
  valueFrom(category, leading, topOf(ranks & ~leading, kickers));

/** The value with straights and flushes ignored. */
function matchedValue(c: RankMask, d: RankMask, h: RankMask, s: RankMask): number {
  const ranks = c | d | h | s;
  const twice = heldTwice(c, d, h, s);
  const thrice = heldThrice(c, d, h, s);
  if (thrice) return tripsOrBetter(ranks, twice, highestOf(thrice), c & d & h & s);
  // High cards, one pair and two pair share a lookup table, because a branch here would often be mispredicted.
  const pairs = PAIRS[twice] as number;
  return pairs | topOf(ranks & ~leadingIn(pairs), KICKER_COUNTS[twice] as number);
}

function tripsOrBetter(ranks: RankMask, twice: RankMask, trips: RankMask, four: RankMask): number {
  if (four) return withKickers(QUADS, four, ranks, 1);
  return twice === trips ? withKickers(TRIPS, trips, ranks, 2) : withKickers(FULL_HOUSE, trips, twice, 1);
}

/** This takes up to seven cards. With so few, a straight or a flush rules out a full house and a second flush. */
export function highValue(c: RankMask, d: RankMask, h: RankMask, s: RankMask): number {
  const flush = (SUITED[c] as number) | (SUITED[d] as number) | (SUITED[h] as number) | (SUITED[s] as number);
  return flush || (STRAIGHTS[c | d | h | s] as number) || matchedValue(c, d, h, s);
}

/** The two halves of `highValue`, for a caller that ranks many hands with the same ranks or the same suited cards. */
export const flushValue = (suit: RankMask): number => SUITED[suit] as number;
export const unsuitedValue = (c: RankMask, d: RankMask, h: RankMask, s: RankMask): number =>
  (STRAIGHTS[c | d | h | s] as number) || matchedValue(c, d, h, s);

const OF_A_KIND = [0, 0, PAIR, TRIPS, QUADS, FIVE_OF_A_KIND];

/** Wild cards all join the largest group, except that one turns two pair into a full house. */
function matchedWildValue(c: RankMask, d: RankMask, h: RankMask, s: RankMask, wilds: number): number {
  const ranks = c | d | h | s;
  const twice = heldTwice(c, d, h, s);
  const thrice = heldThrice(c, d, h, s);
  const four = c & d & h & s;
  if (wilds === 1 && thrice === 0 && sizeOf(twice) > 1) return withKickers(FULL_HOUSE, highestOf(twice), twice, 1);
  const naturals = Math.min(5 - wilds, four ? 4 : thrice ? 3 : twice ? 2 : ranks ? 1 : 0);
  const group = naturals === 4 ? four : naturals === 3 ? thrice : naturals === 2 ? twice : ranks || ACE;
  const size = naturals + wilds;
  if (size === 1) return ACE;
  return withKickers(OF_A_KIND[size] as number, highestOf(group), ranks, 5 - size);
}

export function wildValue(clubs: RankMask, diamonds: RankMask, hearts: RankMask, spades: RankMask): number {
  const wilds = (clubs & TWO) + (diamonds & TWO) + (hearts & TWO) + (spades & TWO);
  if (wilds === 0) return highValue(clubs, diamonds, hearts, spades);
  const c = clubs & ~TWO;
  const d = diamonds & ~TWO;
  const h = hearts & ~TWO;
  const s = spades & ~TWO;
  const suited = Math.max(suitedValue(c, wilds), suitedValue(d, wilds), suitedValue(h, wilds), suitedValue(s, wilds));
  return Math.max(matchedWildValue(c, d, h, s, wilds), straightValue(c | d | h | s, wilds), suited);
}

const aceLow = (mask: RankMask): RankMask => ((mask << 1) & ALL_RANKS) | (mask >> (RANK_COUNT - 1));

/** Reverses the order of values. Applying it twice gives the original value. */
export const reversed = (value: number): number => FIVE_OF_A_KIND - value;

/** This takes up to five cards, all of which play. In the value's masks the ace is bit 0. */
export const lowValue = (c: RankMask, d: RankMask, h: RankMask, s: RankMask): number =>
  reversed(matchedValue(aceLow(c), aceLow(d), aceLow(h), aceLow(s)));
