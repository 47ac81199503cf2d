import type { BlackjackConfig, DealerView, HandOutcome, HandView, Position } from '../../games/blackjack/views.ts';
import type { Tier } from '../../games/game.ts';
import { cardsText } from '../../games/shared/cards.ts';
import { printable } from '../../platform/text.ts';
import { chips, plural } from '../format.ts';
import { dealerLine, totalText } from './hands.ts';

/** The words that are drawn. */
export const drawnText = {
  dealer: 'Dealer',
  shows: 'shows',
  ace: 'A',
  has: 'has',
  busts: 'busts',
  resting: 'Take a seat',
  waits: 'takes bets',
  ribbon: (pays: BlackjackConfig['naturalPays']): string => `BLACKJACK PAYS ${pays.replace(':', ' TO ')}`,
  softSeventeen: (hits: boolean): string[] => (hits ? ['Dealer hits', 'soft 17'] : ['Dealer stands', 'on all 17s']),
  ready: 'READY',
  sitsOut: 'SITS OUT',
  toAct: 'TO ACT',
  next: 'NEXT',
  insurance: 'INSURANCE?',
  insured: 'INSURED',
  stands: 'STANDS',
  doubled: 'DOUBLED',
  outcomes: {
    blackjack: 'BLACKJACK',
    win: 'WINS',
    push: 'PUSH',
    loss: 'LOSES',
    bust: 'BUST',
    surrender: 'SURRENDER',
  } satisfies Record<HandOutcome, string>,
  soft: (points: number): string => `Soft ${points}`,
  handOf: (number: number, count: number): string => ` · hand ${number} of ${count}`,
  jackpot: (tier: Tier, net: number | null): string => `${tier} ${net === null ? 'JACKPOT' : `+${chips(net)}`}`,
  sideWin: (id: string, net: number): string => `${id} WINS ${chips(net)}`,
  sideWins: (net: number): string => `SIDES WIN ${chips(net)}`,
  sideStakes: (stake: number): string => `Side bets ${chips(stake)}`,
  sidesLost: (stake: number): string => `Side bets −${chips(stake)}`,
  insurancePaid: (net: number): string => `INSURED +${chips(net)}`,
};

export function altText(dealer: DealerView, seats: Position[]): string {
  const playing = seats.filter((seat) => seat.bet > 0);
  if (dealer.cards.length === 0) return `The blackjack table before the deal, with ${plural(playing.length, 'bet')}.`;
  const handText = (hand: HandView, _: number, all: HandView[]): string =>
    all.length > 1 ? totalText(hand.total) : `${cardsText(hand.cards)} (${totalText(hand.total)})`;
  const hands = playing.map(({ player, hands }) => `${printable(player.name)}: ${hands.map(handText).join(', ')}`);
  return `The blackjack table. ${[dealerLine(dealer), ...hands].join('. ')}.`;
}
