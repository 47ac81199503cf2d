import type { Actor } from '../../game.ts';
import type { Amount } from '../../shared/amount.ts';
import { requireSeat, seatOf } from '../../shared/state.ts';
import type { PokerRefusal } from '../actions.ts';
import type { Obstacle } from '../views.ts';
import { houseWelcome } from './house-seats.ts';
import { readySeats } from './line-up.ts';
import { sit } from './seating.ts';
import { type Draft, draftOf, isMember, type PokerSeat, type PokerState } from './state.ts';

/** Why the member would not be dealt a hand, even if they and all who are choosing a buy-in took one. */
export function obstacleTo(state: PokerState, { player }: PokerSeat): Obstacle | null {
  if (!state.mayDeal) return 'pause';
  const boughtIn = (seat: PokerSeat): PokerSeat => ({
    ...seat,
    index: 0,
    chips: seat.chips || 1,
    isSittingOut: seat.isSittingOut && seat.player !== player,
  });
  const ready = readySeats({ ...state, seats: state.seats.map((seat) => (isMember(seat) ? boughtIn(seat) : seat)) });
  const own = ready.find((seat) => seat.player.id === player.id);
  if (!own) return requireSeat(state, player.id).isNewAccount ? 'newAccount' : null;
  const welcome = houseWelcome(state);
  return ready.length > 1 || welcome === 'welcome' ? null : welcome;
}

/** Seats the member. If no hand could start, their buy-in is checked but not taken, so that they can be told first. */
export function sitOrAsk(draft: Draft, by: Actor, buyIn: Amount, chair?: number): PokerRefusal | null {
  const { player } = by;
  const trial = draftOf(draft.state, draft.context);
  const refusal = sit(trial, by, buyIn);
  if (refusal) return refusal;
  const { bar, isNewAccount, hasWonHouseLimit } = draft.context.standingOf(player.id);
  const seat = Object.assign(requireSeat(trial.state, player.id), { bar, isNewAccount, hasWonHouseLimit });
  // A member who has asked for a table without house players knows that they must wait.
  const obstacle = obstacleTo(trial.state, seat);
  if (obstacle === null || obstacle === 'declined') return sit(draft, by, buyIn, chair);
  sit(draft, by, undefined, chair);
  requireSeat(draft.state, player.id).heldBuyIn = seat.chips;
  return null;
}

/** A panel offers its buy-in as the table last stood. If it showed no obstacle, the member has not been told of one. */
export function buyInOnceTold(draft: Draft, by: Actor, buyIn: Amount): PokerRefusal | null {
  const seat = seatOf(draft.before, by.player.id);
  return seat && obstacleTo(draft.before, seat) ? sit(draft, by, buyIn) : sitOrAsk(draft, by, buyIn);
}
