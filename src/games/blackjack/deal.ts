import type { Card, DealtCard } from '../shared/cards.ts';
import { turnHoleCard } from './dealer.ts';
import { type BlackjackEvent, followedBy, type Turn, turn } from './events.ts';
import { type BlackjackContext, nextCards } from './shoe.ts';
import { type BlackjackSeat, type BlackjackState, hasBet } from './state.ts';
import { couldHideBlackjack, isBlackjack, pointsOf } from './totals.ts';

/** Closes betting, and deals a card to each bet in seat order, the up card, a second to each, and the hole card. */
export function deal(state: BlackjackState, context: BlackjackContext): Turn {
  const playing = state.seats.filter(hasBet);
  const lap = playing.length + 1;
  const cards = nextCards(state, context, 2 * lap);
  const twoCardsAt = (place: number): Card[] => cards.filter((_, at) => at % lap === place).map(({ card }) => card);

  const seats = state.seats.map((seat): BlackjackSeat => {
    if (!hasBet(seat)) return seat;
    const firstTwo = twoCardsAt(playing.indexOf(seat));
    return { ...seat, firstTwo, hands: [{ cards: firstTwo, status: isBlackjack(firstTwo) ? 'stood' : 'open' }] };
  });
  const dealer = twoCardsAt(playing.length);
  const opening = turn({ ...state, phase: 'insurance', seats, dealer, dealt: cards.length, isPayingOut: false }, [
    {
      type: 'bettingClosed',
      audience: 'everyone',
      config: state.config,
      seats: playing.map(({ index, player, bets }) => ({ index, player, bets })),
    },
    ...cards.map((dealt, at) => eventFor(dealt, playing[at % lap], at >= lap)),
  ]);
  const isAceUp = pointsOf(dealer[0] as Card) === 1;
  const next = isAceUp
    ? turn(opening.state, [{ type: 'insuranceOffered', audience: 'everyone' }])
    : peek(opening.state);
  return followedBy(opening, next);
}

/** A dealer's blackjack ends the round before anyone can add to a bet. */
export function peek(state: BlackjackState): Turn {
  const hasBlackjack = isBlackjack(state.dealer);
  const events: BlackjackEvent[] = couldHideBlackjack(state.dealer[0] as Card)
    ? [{ type: 'peeked', audience: 'everyone', hasBlackjack }]
    : [];
  if (hasBlackjack) return followedBy(turn(state, events), turnHoleCard(state));
  return turn({ ...state, phase: 'playing' }, [...events, { type: 'playBegan', audience: 'everyone' }]);
}

function eventFor(dealt: DealtCard, to: BlackjackSeat | undefined, isSecond: boolean): BlackjackEvent {
  if (to) return { type: 'cardDealt', audience: 'everyone', playerId: to.player.id, hand: 0, ...dealt };
  return isSecond
    ? { type: 'holeCardDealt', audience: 'nobody', ...dealt }
    : { type: 'dealerCardDealt', audience: 'everyone', ...dealt };
}
