import { andThen, type Player, SEAT_COUNT, type SeatRefusal, type Step, step } from '../game.ts';
import { takeBack } from './betting.ts';
import type { RouletteEvent } from './events.ts';
import { FIRST_CHIP } from './limits.ts';
import { type RouletteSeat, type RouletteState, seatOf, withSeat } from './state.ts';

/** The player's seat, or the first free one made up for them. */
export function seatFor(state: RouletteState, player: Player): RouletteSeat | SeatRefusal {
  const own = seatOf(state, player.id);
  if (own) return { ...own, player, actions: own.actions + 1 };

  const taken = state.seats.map((seat) => seat.index);
  const index = [...Array(SEAT_COUNT).keys()].find((candidate) => !taken.includes(candidate));
  if (index === undefined) return { refused: 'tableFull' };
  return {
    index,
    player,
    chipInHand: FIRST_CHIP,
    placements: [],
    lastBets: [],
    hasRepeated: false,
    isReady: false,
    isLeaving: false,
    actions: 0,
  };
}

/** Before betting closes the bets go back. After that they stand, and the seat is freed once they are paid. */
export function standUp(state: RouletteState, seat: RouletteSeat): Step<RouletteState, RouletteEvent> {
  if (state.phase.name !== 'betting' && seat.placements.length > 0) {
    return step(withSeat(state, { ...seat, isLeaving: true }));
  }
  return andThen(
    takeBack(state, seat, () => true),
    (cleared) => step({ ...cleared, seats: cleared.seats.filter((other) => other.index !== seat.index) }),
  );
}
