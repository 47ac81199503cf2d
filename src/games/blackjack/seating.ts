import { type Player, SEAT_COUNT, type SeatRefusal } from '../game.ts';
import { putDown } from './betting.ts';
import { type Turn, turn } from './events.ts';
import { type BlackjackSeat, type BlackjackState, hasBet, NO_BETS, seatOf, withSeat } from './state.ts';

/** The table with the player in their own seat, or in the first free one. */
export function seatAt(
  state: BlackjackState,
  player: Player,
): { state: BlackjackState; seat: BlackjackSeat } | SeatRefusal {
  const own = seatOf(state, player.id);
  if (own) {
    const seat = { ...own, player, actions: own.actions + 1 };
    return { state: withSeat(state, seat), seat };
  }
  const index = [...Array(SEAT_COUNT).keys()].find((free) => state.seats.every((seat) => seat.index !== free));
  if (index === undefined) return { refused: 'tableFull' };
  const seat: BlackjackSeat = {
    index,
    player,
    bets: NO_BETS,
    lastBets: NO_BETS,
    firstTwo: [],
    hands: [],
    insurance: null,
    isReady: false,
    isLeaving: false,
    since: state.openedAt,
    actions: 0,
  };
  return { state: { ...state, seats: state.seats.toSpliced(index, 0, seat) }, seat };
}

/** Before the deal the bets go back. After it they stand, and the seat is freed once they are paid. */
export function standUp(state: BlackjackState, seat: BlackjackSeat): Turn {
  if (state.phase !== 'betting' && hasBet(seat)) {
    if (seat.isLeaving) return turn(state);
    const leaving = withSeat(state, { ...seat, isLeaving: true });
    return turn(leaving, [{ type: 'left', audience: 'everyone', playerId: seat.player.id }]);
  }
  const cleared = putDown(state, seat, NO_BETS);
  return { ...cleared, state: { ...cleared.state, seats: state.seats.filter(({ index }) => index !== seat.index) } };
}
