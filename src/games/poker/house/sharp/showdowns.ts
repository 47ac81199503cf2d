import { ALL_CARDS, type CardNumbers, RANK_COUNT, type RankMask } from '../../ranking/masks.ts';
import { choices } from '../../ranking/ranking.ts';
import { flushValue, unsuitedValue } from '../../ranking/values.ts';
import type { BoardGame } from './starters.ts';

// In both games a hand is as good as its best two cards, and few pairs of cards differ on a board. So each such pair is
// ranked once, and the hands only look their pairs up. Much of a decision's time is spent here.

/** How the hands rank on one finished board. Better hands have higher places, and 0 is for those that it rules out. */
export interface Showdown {
  places: Uint16Array;
  placeCount: number;
}

/** A card's face is its rank, plus `SUITED` if it is of the suit that can make a flush. */
const SUITED = RANK_COUNT;
const FACE_COUNT = 2 * RANK_COUNT;
export const MOST_PLACES = FACE_COUNT ** 2;
const OMAHA_TRIPLES = choices([0, 1, 2, 3, 4], 3);

export function suitCounts(board: CardNumbers): number[] {
  const counts = [0, 0, 0, 0];
  for (const card of board) counts[card & 3] = (counts[card & 3] as number) + 1;
  return counts;
}

/** These hold the value, and then the place, of each pair of faces. */
const values = new Int32Array(MOST_PLACES);
const placeOfPair = new Uint16Array(MOST_PLACES);

/** Raises each pair's value to what its ranks make with these cards. */
function matchWith(cards: CardNumbers): void {
  // The ranks that are held at least once, twice, three and four times stand in for the four suits.
  let [once, twice, thrice, four] = [0, 0, 0, 0];
  for (const card of cards) {
    const rank = 1 << (card >> 2);
    four |= thrice & rank;
    thrice |= twice & rank;
    twice |= once & rank;
    once |= rank;
  }
  for (let high = 0; high < RANK_COUNT; high++) {
    const first = 1 << high;
    const c = once | first;
    const d = twice | (once & first);
    const h = thrice | (twice & first);
    const s = four | (thrice & first);
    for (let low = 0; low <= high; low++) {
      const second = 1 << low;
      const value = unsuitedValue(c | second, d | (c & second), h | (d & second), s | (h & second));
      const pair = high * FACE_COUNT + low;
      if (value > (values[pair] as number)) values[pair] = value;
    }
  }
}

/** Gives a value to each pair of faces that makes a flush, which may be no better than what its ranks make. */
function flushWith(game: BoardGame, cards: CardNumbers): void {
  const maskOf = (some: CardNumbers): RankMask => some.reduce((mask, card) => mask | (1 << (card >> 2)), 0);
  const masks = (game === 'omaha' ? choices(cards, 3) : [cards]).map(maskOf);
  const fewest = game === 'omaha' ? 2 : 5 - cards.length;
  for (let high = fewest === 0 ? 0 : SUITED; high < FACE_COUNT; high++) {
    for (let low = fewest === 2 ? SUITED : 0; low <= high; low++) {
      const own = (high < SUITED ? 0 : 1 << (high - SUITED)) | (low < SUITED ? 0 : 1 << (low - SUITED));
      let value = values[ranksOf(high, low)] as number;
      for (const mask of masks) value = Math.max(value, flushValue(mask | own));
      values[high * FACE_COUNT + low] = value;
    }
  }
}

function ranksOf(one: number, other: number): number {
  const first = one % RANK_COUNT;
  const second = other % RANK_COUNT;
  return Math.max(first, second) * FACE_COUNT + Math.min(first, second);
}

const sortable = new Float64Array(MOST_PLACES);

/** Turns the values into places, for either order of the two faces, and returns one more than the highest. */
function placePairs(faceCount: number): number {
  let count = 0;
  for (let high = 0; high < faceCount; high++) {
    for (let pair = high * FACE_COUNT; pair <= high * FACE_COUNT + high; pair++) {
      if (values[pair] !== 0) sortable[count++] = (values[pair] as number) * 1024 + pair;
    }
  }
  const rising = sortable.subarray(0, count).sort();
  let [place, last] = [0, 0];
  for (let nth = 0; nth < count; nth++) {
    const pair = (rising[nth] as number) & 1023;
    if (values[pair] !== last) place++;
    last = values[pair] as number;
    placeOfPair[pair] = place;
  }
  for (let high = 0; high < faceCount; high++) {
    for (let low = 0; low <= high; low++) {
      const pair = high * FACE_COUNT + low;
      const own = placeOfPair[values[pair] === 0 ? ranksOf(high, low) : pair] as number;
      placeOfPair[pair] = own;
      placeOfPair[low * FACE_COUNT + high] = own;
    }
  }
  return place + 1;
}

const faces = new Int8Array(ALL_CARDS.length);

function showdownOn(game: BoardGame, cards: Uint8Array, board: CardNumbers): Showdown {
  const flushSuit = suitCounts(board).findIndex((count) => count >= 3);
  values.fill(0);
  if (game === 'holdem') matchWith(board);
  else for (const triple of OMAHA_TRIPLES) matchWith(triple.map((nth) => board[nth] as number));
  const suited = board.filter((card) => (card & 3) === flushSuit);
  if (flushSuit >= 0) flushWith(game, suited);
  const placeCount = placePairs(flushSuit >= 0 ? FACE_COUNT : RANK_COUNT);

  for (let card = 0; card < faces.length; card++) faces[card] = (card >> 2) + ((card & 3) === flushSuit ? SUITED : 0);
  for (const card of board) faces[card] = -1;
  return { places: game === 'holdem' ? placesOfTwos(cards) : placesOfFours(cards), placeCount };
}

const faceAt = (cards: Uint8Array, index: number): number => faces[cards[index] as number] as number;
const placeOf = (one: number, other: number): number => placeOfPair[one * FACE_COUNT + other] as number;

function placesOfTwos(cards: Uint8Array): Uint16Array {
  const places = new Uint16Array(cards.length / 2);
  for (let hand = 0; hand < places.length; hand++) {
    const a = faceAt(cards, 2 * hand);
    const b = faceAt(cards, 2 * hand + 1);
    if ((a | b) >= 0) places[hand] = placeOf(a, b);
  }
  return places;
}

function placesOfFours(cards: Uint8Array): Uint16Array {
  const places = new Uint16Array(cards.length / 4);
  for (let hand = 0; hand < places.length; hand++) {
    const a = faceAt(cards, 4 * hand);
    const b = faceAt(cards, 4 * hand + 1);
    const c = faceAt(cards, 4 * hand + 2);
    const d = faceAt(cards, 4 * hand + 3);
    if ((a | b | c | d) < 0) continue;
    places[hand] = higher(
      higher(higher(placeOf(a, b), placeOf(a, c)), higher(placeOf(a, d), placeOf(b, c))),
      higher(placeOf(b, d), placeOf(c, d)),
    );
  }
  return places;
}

/** `Math.max` compiles to a branch, which would be mispredicted half of the time. */
const higher = (one: number, other: number): number => one - ((one - other) & ((one - other) >> 31));

export function showdownsOn(game: BoardGame, hands: readonly CardNumbers[], boards: CardNumbers[]): Showdown[] {
  const size = game === 'omaha' ? 4 : 2;
  const cards = new Uint8Array(hands.length * size);
  for (let index = 0; index < cards.length; index++)
    cards[index] = hands[Math.floor(index / size)]?.[index % size] as number;
  return boards.map((board) => showdownOn(game, cards, board));
}
