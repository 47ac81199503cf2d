import type { Card } from '../shared/cards.ts';
import { type Turn, turn } from './events.ts';
import { outcomeAlone } from './settle-hands.ts';
import { type BlackjackContext, faceOf, nextCards, SHOE } from './shoe.ts';
import { scoreSideBets } from './side-bets/results.ts';
import { type BlackjackState, hasBet } from './state.ts';
import { dealerMustDraw } from './totals.ts';

export function turnHoleCard(state: BlackjackState): Turn {
  const position = 2 * state.seats.filter(hasBet).length + 1;
  return turn({ ...state, phase: 'dealer' }, [
    { type: 'holeCardTurned', audience: 'everyone', card: state.dealer[1] as Card, pack: SHOE, position },
  ]);
}

/** The dealer draws only while a hand, or a side bet's result whether staked or not, depends on it. */
export function dealerDraws(state: BlackjackState): boolean {
  if (!dealerMustDraw(state.dealer, state.config.hitsSoft17)) return false;
  return state.seats.some(
    (seat) =>
      seat.hands.some((hand) => outcomeAlone(hand, seat) === null) ||
      scoreSideBets(state, seat).some(({ result }) => result.type === 'NotYetDetermined'),
  );
}

export function drawForDealer(state: BlackjackState, context: BlackjackContext): Turn {
  const drawn = nextCards(state, context, 1);
  return turn(
    { ...state, dealer: state.dealer.concat(drawn.map(faceOf)), dealt: state.dealt + 1 },
    drawn.map((card) => ({ type: 'dealerCardDealt', audience: 'everyone', ...card })),
  );
}
