import type { HandStarted } from '../../games/poker/events.ts';
import type { Ranking } from '../../games/poker/ranking/ranking.ts';
import type { Face, VariantId } from '../../games/poker/variants.ts';
import type { Move, NamedHand } from '../../games/poker/views.ts';
import type { Card } from '../../games/shared/cards.ts';
import { cardsText } from '../../games/shared/cards.ts';
import { chips, listOf, plural } from '../format.ts';
import { handName } from '../poker/hands.ts';
import { dotted, GAME_NAMES, streetName, VARIANT_NAMES } from '../poker/names.ts';
import { lateness } from './history.ts';

const MOVES: Record<Move['kind'], (amount: number, to: number) => string> = {
  smallBlind: (amount) => `posts the small blind, ${chips(amount)}`,
  bigBlind: (amount) => `posts the big blind, ${chips(amount)}`,
  bringIn: (amount) => `brings it in for ${chips(amount)}`,
  fold: () => 'folds',
  check: () => 'checks',
  call: (amount) => `calls ${chips(amount)}`,
  bet: (_, to) => `bets ${chips(to)}`,
  raise: (_, to) => `raises to ${chips(to)}`,
  complete: (amount, to) => `completes to ${chips(to)}${amount === 0 ? ', free' : ''}`,
  draw: (count) => (count === 0 ? 'stands pat' : `draws ${plural(count, 'card')}`),
  out: () => 'is out',
};

export const pokerStoryText = {
  game: ({ stakes, variant, isWild }: HandStarted): string =>
    stakes.game === 'dealers-choice'
      ? dotted(GAME_NAMES[stakes.game], `**${VARIANT_NAMES[variant]}**`, isWild && 'deuces wild')
      : `**${GAME_NAMES[stakes.game]}** ${chips(stakes.smallBlind)}/${chips(stakes.bigBlind)}`,
  seat: (name: string, stack: number, isDealer: boolean): string =>
    `- ${name} has ${chips(stack)}${isDealer ? ' and the button' : ''}`,
  street: (variant: VariantId, street: number): string => `### ${streetName({ variant, street })}`,
  ante: (name: string, amount: number): string => `${name} antes ${chips(amount)}`,
  move: (name: string, { kind, amount, to, isAllIn, timedOut }: Move): string =>
    `${name} ${MOVES[kind](amount, to)}${isAllIn && amount > 0 && kind !== 'draw' ? ', all in' : ''}${lateness(timedOut)}`,
  dealt: (name: string, cards: Card[], face: Face): string => `${name} gets ${cardsText(cards)} face ${face}`,
  board: (cards: Card[]): string => `The board: ${cardsText(cards)}`,
  discarded: (name: string, cards: Card[]): string => `${name} throws ${cardsText(cards)}`,
  reshuffled: (count: number): string => `The deck runs out, and ${plural(count, 'discard')} are shuffled.`,
  shown: (name: string, cards: Card[]): string => `${name} shows ${cardsText(cards)}`,
  turned: (name: string, cards: Card[]): string => `${name} turns over ${cardsText(cards)}`,
  returned: (name: string, amount: number): string => `${name} takes back ${chips(amount)}, uncalled`,
  result: '### Result',
  ranked: (name: string, ranking: Ranking, hand: NamedHand): string =>
    `${name}: ${handName(ranking, hand)} (${cardsText(hand.best)})`,
  /** `place` counts from 0, the main pot. */
  pot(place: number, pots: number, amount: number, winners: { name: string; amount: number }[]): string {
    const pot = place > 0 ? `Side pot ${place}` : pots > 1 ? 'The main pot' : 'The pot';
    const shares = winners.map((winner) => `${winner.name}${winners.length > 1 ? ` (${chips(winner.amount)})` : ''}`);
    return `🏆 ${pot}, ${chips(amount)}, goes to ${listOf(shares)}`;
  },
};
