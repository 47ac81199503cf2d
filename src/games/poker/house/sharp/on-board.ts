import { ALL_CARDS, type CardNumbers, RANK_COUNT } from '../../ranking/masks.ts';
import { evenRange, type Field, type PerHand, sumOf } from './ranges.ts';
import { MOST_PLACES, type Showdown, showdownsOn, suitCounts } from './showdowns.ts';
import type { BoardGame } from './starters.ts';

const FLUSH_SIZE = 5;
const BOARD_SIZE = 5;
/** The deck in four runs, each with every rank once and the suits in turn, so that any first part is a fair sample. */
const SCATTERED = [5, 8, 3, 1].flatMap((stride, run) =>
  Array.from({ length: RANK_COUNT }, (_, nth) => {
    const rank = (stride * nth + 4 * run) % RANK_COUNT;
    return 4 * rank + ((rank + run) % 4);
  }),
);
/** Omaha has many more kinds of hand, so each is tried on fewer boards. */
const BOARDS = { holdem: { most: 48, rough: 13 }, omaha: { most: 24, rough: 8 } };

/** Ways to finish the board, in which no card comes twice. */
function finishedBoards(board: CardNumbers): CardNumbers[] {
  const missing = BOARD_SIZE - board.length;
  if (missing === 0) return [board];
  const unseen = SCATTERED.filter((card) => !board.includes(card));
  return Array.from({ length: Math.floor(unseen.length / missing) }, (_, nth) => [
    ...board,
    ...unseen.slice(nth * missing, (nth + 1) * missing),
  ]);
}

/** A card is known either exactly or only by its rank. */
const LIKENESSES = ALL_CARDS.length + RANK_COUNT;
const kindOfKey = new Int16Array(LIKENESSES ** 2);

/** Hold'em hands of the same ranks are alike, unless their suits make a flush or leave one a card short. */
function likenessOn(board: CardNumbers): (hand: CardNumbers) => number {
  const counts = suitCounts(board);
  const needed = board.length === BOARD_SIZE ? FLUSH_SIZE : FLUSH_SIZE - 1;
  const faceOf = (card: number, other: number): number => {
    const suited = (counts[card & 3] as number) + ((card & 3) === (other & 3) ? 2 : 1);
    return suited >= needed ? card : ALL_CARDS.length + (card >> 2);
  };
  return (hand) => {
    const one = hand[0] as number;
    const other = hand[1] as number;
    const first = faceOf(one, other);
    const second = faceOf(other, one);
    return Math.min(first, second) * LIKENESSES + Math.max(first, second);
  };
}

function flushHope(hand: CardNumbers, counts: readonly number[]): number {
  const one = (hand[0] as number) & 3;
  const other = (hand[1] as number) & 3;
  return (counts[one] as number) + (counts[other] as number) + (one === other ? FLUSH_SIZE : 0);
}

/** Each hand's kind, and one hand of each kind. No two Omaha hands are taken to be alike. */
function kindsOn(
  game: BoardGame,
  hands: readonly CardNumbers[],
  board: CardNumbers,
): { kindOf: Int16Array; examples: CardNumbers[] } {
  const [counts, likeness] = [suitCounts(board), likenessOn(board)];
  const isOnBoard = new Uint8Array(ALL_CARDS.length);
  for (const card of board) isOnBoard[card] = 1;
  const kindOf = new Int16Array(hands.length).fill(-1);
  const examples: CardNumbers[] = [];
  kindOfKey.fill(-1);
  for (let index = 0; index < hands.length; index++) {
    const hand = hands[index] as CardNumbers;
    let clashes = 0;
    for (let nth = 0; nth < hand.length; nth++) clashes += isOnBoard[hand[nth] as number] as number;
    if (clashes > 0) continue;
    const key = game === 'holdem' ? likeness(hand) : index;
    if (kindOfKey[key] === -1) kindOfKey[key] = examples.push(hand) - 1;
    const kind = kindOfKey[key] as number;
    kindOf[index] = kind;
    // Most hands of a kind have no distant hope of a flush, so its example is the one with the least.
    if (flushHope(hand, counts) < flushHope(examples[kind] as CardNumbers, counts)) examples[kind] = hand;
  }
  return { kindOf, examples };
}

/** The cards that a player holds are not taken out of the others' ranges, which matters little after the flop. */
export function fieldOn(game: BoardGame, hands: readonly CardNumbers[], board: CardNumbers): Field {
  const { kindOf, examples } = kindsOn(game, hands, board);
  const showdowns = showdownsOn(game, examples, finishedBoards(board).slice(0, BOARDS[game].most));
  const equities = equitiesAt(showdowns, examples.length);
  return {
    kindOf,
    strength: equities([evenRange(kindOf, examples.length)]),
    equities,
    roughEquities: equitiesAt(showdowns.slice(0, BOARDS[game].rough), examples.length),
  };
}

const weightAtPlace = new Float64Array(MOST_PLACES);
const winsAtPlace = new Float64Array(MOST_PLACES);

function equitiesAt(showdowns: readonly Showdown[], size: number): Field['equities'] {
  const played = new Uint8Array(size);
  for (const { places } of showdowns) {
    for (let kind = 0; kind < size; kind++) if (places[kind] !== 0) played[kind] = (played[kind] as number) + 1;
  }
  return (rivals) => {
    const won = new Float64Array(size);
    const stays = rivals.map(sumOf);
    for (const showdown of showdowns) {
      const { places, placeCount } = showdown;
      winsAtPlace.fill(1, 1, placeCount);
      for (let nth = 0; nth < rivals.length; nth++) countIn(rivals[nth] as PerHand, stays[nth] as number, showdown);
      for (let kind = 0; kind < size; kind++) {
        won[kind] = (won[kind] as number) + (winsAtPlace[places[kind] as number] as number);
      }
    }
    const nobody = stays.reduce((chance, each) => chance * (1 - each), 1);
    for (let kind = 0; kind < size; kind++) {
      won[kind] = ((won[kind] as number) / (played[kind] as number) - nobody) / (1 - nobody);
    }
    return won;
  };
}

/** Multiplies each place's chance of winning by its chance of beating this rival, for whom a tie counts half. */
function countIn(range: PerHand, stays: number, { places, placeCount }: Showdown): void {
  for (let kind = 0; kind < places.length; kind++) {
    const place = places[kind] as number;
    weightAtPlace[place] = (weightAtPlace[place] as number) + (range[kind] as number);
  }
  const scale = stays / Math.max(stays - (weightAtPlace[0] as number), stays * 1e-9);
  let beaten = 1 - stays;
  for (let place = 1; place < placeCount; place++) {
    const tied = (weightAtPlace[place] as number) * scale;
    winsAtPlace[place] = (winsAtPlace[place] as number) * (beaten + tied / 2);
    beaten += tied;
  }
  weightAtPlace.fill(0, 0, placeCount);
}
