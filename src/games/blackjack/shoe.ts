import type { Context } from '../game.ts';
import { type Card, cardAt, DECK, type DealtCard } from '../shared/cards.ts';
import type { BlackjackConfig, BlackjackState } from './state.ts';

export type BlackjackContext = Context<BlackjackConfig>;

export const SHOE = 'shoe';

/** The next cards of the round's shoe. Whoever deals them adds their number to `dealt`. */
export function nextCards({ config, dealt }: BlackjackState, context: BlackjackContext, count: number): DealtCard[] {
  const numbers = context.pack(SHOE, config.decks * DECK.length).slice(dealt, dealt + count);
  if (numbers.length < count) throw new Error('The shoe has run out');
  return numbers.map((number, offset) => ({ card: cardAt(number), pack: SHOE, position: dealt + offset }));
}

export const faceOf = ({ card }: DealtCard): Card => card;
