import type { Chips } from '../game.ts';
import type { Card } from '../shared/cards.ts';
import {
  type BlackjackConfig,
  type BlackjackSeat,
  type BlackjackState,
  type Hand,
  type HandOutcome,
  type SeatResult,
  stakeOnHand,
} from './state.ts';
import { isBlackjack, isBust, totalOf } from './totals.ts';

/** What a hand is whatever the dealer draws, if that is known. A dealer's blackjack still ties a natural. */
export function outcomeAlone({ cards, status }: Hand, { hands }: BlackjackSeat): HandOutcome | null {
  if (status === 'surrendered') return 'surrender';
  if (isBust(cards)) return 'bust';
  return hands.length === 1 && isBlackjack(cards) ? 'blackjack' : null;
}

export function settleHands({ dealer, config }: BlackjackState, seat: BlackjackSeat): SeatResult['hands'] {
  return seat.hands.map((hand) => {
    const [stake, outcome] = [stakeOnHand(seat, hand), outcomeOf(hand, seat, dealer)];
    const status = hand.status === 'open' ? 'stood' : hand.status;
    return { cards: hand.cards, status, outcome, stake, net: returnOf(outcome, stake, config) - stake };
  });
}

export function settleInsurance({ dealer }: BlackjackState, { insurance }: BlackjackSeat): SeatResult['insurance'] {
  const stake = insurance ?? 0;
  return { stake, net: (isBlackjack(dealer) ? 3 * stake : 0) - stake };
}

function outcomeOf(hand: Hand, seat: BlackjackSeat, dealer: Card[]): HandOutcome {
  const alone = outcomeAlone(hand, seat);
  if (isBlackjack(dealer)) return alone === 'blackjack' ? 'push' : 'loss';
  if (alone) return alone;
  const [own, theirs] = [totalOf(hand.cards).points, totalOf(dealer).points];
  if (theirs > 21 || own > theirs) return 'win';
  return own === theirs ? 'push' : 'loss';
}

/** What goes back to the member, stake included, rounded down to a chip. */
function returnOf(outcome: HandOutcome, stake: Chips, { naturalPays }: BlackjackConfig): Chips {
  switch (outcome) {
    case 'blackjack':
      return stake + Math.floor(naturalPays === '3:2' ? (stake * 3) / 2 : (stake * 6) / 5);
    case 'win':
      return 2 * stake;
    case 'push':
      return stake;
    case 'surrender':
      return Math.floor(stake / 2);
    case 'loss':
    case 'bust':
      return 0;
  }
}
