import type { Decision } from '../../games/blackjack/moves.ts';
import type { Card } from '../../games/shared/cards.ts';
import { cardsText, cardText } from '../../games/shared/cards.ts';
import { netText } from '../blackjack/hands.ts';
import { chips, listOf } from '../format.ts';
import { lateness } from './history.ts';

const DECISIONS: Record<Decision, string> = {
  hit: 'hits',
  stand: 'stands',
  double: 'doubles',
  split: 'splits',
  surrender: 'surrenders',
};
const OUTCOMES = {
  blackjack: 'blackjack',
  win: 'beats the dealer',
  push: 'push',
  loss: 'loses to the dealer',
  bust: 'bust',
  surrender: 'surrendered',
};

interface Settled {
  stake: number;
  net: number;
}

const settled = (what: string, { stake, net }: Settled, why?: string): string =>
  `- ${chips(stake)} on ${what}: ${why ? `${why}, ` : ''}${netText(net)}`;

export const blackjackStoryText = {
  bets: (name: string, main: number, sides: { name: string; stake: number }[]): string =>
    main === 0
      ? `${name} takes their bets back`
      : `${name} bets ${listOf([chips(main), ...sides.map((side) => `${chips(side.stake)} on ${side.name}`)])}`,
  deal: '### The deal',
  dealt: (name: string, cards: Card[]): string => `${name} is dealt ${cardsText(cards)}`,
  upCard: (card: Card): string => `The dealer shows ${cardText(card)}`,
  insuranceOffered: 'Insurance is offered.',
  insurance: (name: string, stake: number, timedOut: boolean): string =>
    `${name} ${stake > 0 ? `insures for ${chips(stake)}` : 'declines insurance'}${lateness(timedOut)}`,
  peeked: (hasBlackjack: boolean): string => `The dealer peeks: ${hasBlackjack ? 'blackjack' : 'no blackjack'}.`,
  /** `hand` counts from 0, and is null for a seat that has not split. */
  decided: (name: string, decision: Decision, hand: number | null, drawn: Card[], timedOut: boolean): string =>
    `${name} ${DECISIONS[decision]}${hand === null ? '' : ` on hand ${hand + 1}`}${drawn.length > 0 ? ` and gets ${listOf(drawn.map(cardText))}` : ''}${lateness(timedOut)}`,
  left: (name: string): string => `${name} leaves; their bets stand`,
  turned: (card: Card): string => `The dealer turns over ${cardText(card)}`,
  drew: (card: Card): string => `The dealer draws ${cardText(card)}`,
  dealerHas: (cards: Card[], points: number): string =>
    `### Dealer: ${cardsText(cards)} (${points}${points > 21 ? ', bust' : ''})`,
  hand: (hand: Settled & { cards: Card[]; outcome: keyof typeof OUTCOMES }, points: number): string =>
    settled(`${cardsText(hand.cards)} (${points})`, hand, OUTCOMES[hand.outcome]),
  insured: (insurance: Settled): string => settled('insurance', insurance),
  sideBet: settled,
};
