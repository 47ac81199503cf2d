import { type Chips, step } from '../game.ts';
import type { Card } from '../shared/cards.ts';
import { withSeat } from '../shared/state.ts';
import { faceOf, nextCards } from './dealing.ts';
import type { BlackjackEvent, RoundStep } from './events.ts';
import { type Decision, openHandOf } from './moves.ts';
import type { BlackjackContext, BlackjackSeat, BlackjackState, Hand } from './state.ts';
import { pointsOf, totalOf } from './totals.ts';

/** A double, a split and insurance have a fixed price, so this refusal does not suggest a smaller amount. */
export interface PriceRefusal {
  refused: 'cannotAfford';
  needed: Chips;
  wallet: Chips;
}

const CARDS_FOR: Record<Decision, number> = { hit: 1, stand: 0, double: 1, split: 2, surrender: 0 };

export function priceOf(decision: Decision, bet: Chips): Chips {
  return decision === 'double' || decision === 'split' ? bet : 0;
}

export function shortOf(needed: Chips, wallet: Chips): PriceRefusal | null {
  return needed > wallet ? { refused: 'cannotAfford', needed, wallet } : null;
}

export function insure(state: BlackjackState, seat: BlackjackSeat, stake: Chips, timedOut = false): RoundStep {
  const [playerId, moment] = [seat.player.id, state.moment + 1];
  return step(
    withSeat({ ...state, moment }, { ...seat, insurance: stake, since: moment }),
    [{ kind: 'stake', playerId, amount: stake }],
    [{ type: 'insuranceDecided', audience: 'everyone', playerId, stake, timedOut }],
  );
}

/** Carries out a legal decision on the seat's hand in play. */
export function decide(
  state: BlackjackState,
  seat: BlackjackSeat,
  decision: Decision,
  context: BlackjackContext,
  timedOut = false,
): RoundStep {
  const [playerId, moment, hand] = [seat.player.id, state.moment + 1, openHandOf(seat)];
  const drawn = CARDS_FOR[decision] > 0 ? nextCards(state, context, CARDS_FOR[decision]) : [];
  const hands = seat.hands.toSpliced(hand, 1, ...handsAfter(decision, seat.hands[hand] as Hand, drawn.map(faceOf)));
  const dealt = drawn.map(
    (card, offset): BlackjackEvent => ({
      type: 'cardDealt',
      audience: 'everyone',
      playerId,
      hand: hand + offset,
      ...card,
    }),
  );
  return step(
    withSeat({ ...state, moment, dealt: state.dealt + drawn.length }, { ...seat, hands, since: moment }),
    [{ kind: 'stake', playerId, amount: priceOf(decision, seat.bets.main) }],
    [{ type: 'decided', audience: 'everyone', playerId, hand, decision, timedOut }, ...dealt],
  );
}

/** Declines insurance or stands for a member who is out of time or has left. Neither costs them anything. */
export function decideFor(
  state: BlackjackState,
  seat: BlackjackSeat,
  context: BlackjackContext,
  timedOut: boolean,
): RoundStep {
  return state.phase === 'insurance'
    ? insure(state, seat, 0, timedOut)
    : decide(state, seat, 'stand', context, timedOut);
}

function handsAfter(decision: Decision, { cards }: Hand, drawn: Card[]): Hand[] {
  switch (decision) {
    case 'hit':
      return [openBelow21(cards.concat(drawn))];
    case 'stand':
      return [{ cards, status: 'stood' }];
    case 'double':
      return [{ cards: cards.concat(drawn), status: 'doubled' }];
    case 'surrender':
      return [{ cards, status: 'surrendered' }];
    case 'split':
      return cards.map((card, index) => {
        const pair = [card, drawn[index] as Card];
        return pointsOf(card) === 1 ? { cards: pair, status: 'stood' } : openBelow21(pair);
      });
  }
}

function openBelow21(cards: Card[]): Hand {
  return { cards, status: totalOf(cards).points < 21 ? 'open' : 'stood' };
}
