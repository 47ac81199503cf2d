import type { Decision } from '../../src/games/blackjack/moves.ts';
import { pointsOf, totalOf } from '../../src/games/blackjack/totals.ts';
import type { Card } from '../../src/games/shared/cards.ts';

// Basic strategy by total, for four to eight decks, a dealer who stands on soft 17, and doubling after a split.
// A row's letters answer an up card of 2 to 10, then an ace. H hit, S stand, P split, D double or else hit,
// d double or else stand, R surrender or else hit.
const HARD: Record<number, string> = {
  9: 'HDDDDHHHHH',
  10: 'DDDDDDDDHH',
  11: 'DDDDDDDDDH',
  12: 'HHSSSHHHHH',
  13: 'SSSSSHHHHH',
  14: 'SSSSSHHHHH',
  15: 'SSSSSHHHRH',
  16: 'SSSSSHHRRR',
};
const SOFT: Record<number, string> = {
  12: 'HHHHHHHHHH',
  13: 'HHHDDHHHHH',
  14: 'HHHDDHHHHH',
  15: 'HHDDDHHHHH',
  16: 'HHDDDHHHHH',
  17: 'HDDDDHHHHH',
  18: 'SddddSSHHH',
};
const PAIRS: Record<number, string> = {
  1: 'PPPPPPPPPP',
  2: 'PPPPPP----',
  3: 'PPPPPP----',
  4: '---PP-----',
  6: 'PPPPP-----',
  7: 'PPPPPP----',
  8: 'PPPPPPPPPP',
  9: 'PPPPP-PP--',
};
const WISHES: Record<string, Decision[]> = {
  H: ['hit'],
  S: ['stand'],
  D: ['double', 'hit'],
  d: ['double', 'stand'],
  R: ['surrender', 'hit'],
};

/** What basic strategy would do, in order of preference. The rules say which of these is allowed. */
export function wishesFor(cards: Card[], upCard: Card): Decision[] {
  const column = (pointsOf(upCard) + 8) % 10;
  const { points, isSoft } = totalOf(cards);
  const letter = (isSoft ? SOFT : HARD)[points]?.[column] ?? (points < 9 ? 'H' : 'S');
  const wishes = WISHES[letter] as Decision[];
  const [first, second] = [pointsOf(cards[0] as Card), pointsOf(cards[1] as Card)];
  return cards.length === 2 && first === second && PAIRS[first]?.[column] === 'P' ? ['split', ...wishes] : wishes;
}
