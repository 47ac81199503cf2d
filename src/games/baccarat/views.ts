import type { Chips, Player, PlayerId } from '../game.ts';
import { requireSeat } from '../shared/state.ts';
import { inPresentChairs, nearestChip } from '../shared/table-bets.ts';
import { MOVES, type Move, obstacleTo, rackOf } from './betting.ts';
import { type Coup, firstFour } from './coup.ts';
import type { Bead } from './road.ts';
import {
  type BaccaratConfig,
  type BaccaratSeat,
  type BaccaratState,
  type Bet,
  hasBet,
  type Result,
  type SettledBet,
} from './state.ts';

export type { BaccaratConfig, Bet, Result, SettledBet };

/** While a third card is to come, `coup` has the first two of each hand. */
export type PhaseView = { name: 'betting' | 'noMoreBets' } | { name: 'drawing'; coup: Coup };

export interface PublicSeat {
  index: number;
  player: Player;
  bets: Bet[];
  isReady: boolean;
  isLeaving: boolean;
  isAway: boolean;
}

export interface BaccaratTableView {
  moment: number;
  config: BaccaratConfig;
  phase: PhaseView;
  seats: PublicSeat[];
  /** The last result, while it is being paid and then until somebody bets. */
  result: Result | null;
  road: Bead[];
}

/** This leaves out other players' bets, so that they never redraw a panel. */
export interface BaccaratSeatView {
  moment: number;
  phase: PhaseView;
  seat: PublicSeat;
  rack: Chips[];
  chipInHand: Chips;
  moves: Move[];
  /** The last result, with this player's seat alone, until they bet or the next coup is dealt. */
  result: Result | null;
}

export function tableView(state: BaccaratState): BaccaratTableView {
  const { coups, config, phase, seats, lastResult, road } = state;
  const showsResult = phase.name === 'betting' && (phase.isPayingOut || !seats.some(hasBet));
  return {
    moment: coups,
    config,
    phase: phaseView(state),
    seats: seats.map(publicSeat),
    result: showsResult && lastResult ? inPresentChairs(lastResult, seats) : null,
    road,
  };
}

export function seatView(state: BaccaratState, playerId: PlayerId): BaccaratSeatView {
  const [seat, rack] = [requireSeat(state, playerId), rackOf(state.config)];
  const last = state.phase.name === 'betting' && !hasBet(seat) ? state.lastResult : null;
  return {
    moment: state.coups,
    phase: phaseView(state),
    seat: publicSeat(seat),
    rack,
    chipInHand: nearestChip(rack, seat.chipInHand),
    moves: MOVES.filter((move) => obstacleTo(move, state, seat) === null),
    result:
      last && inPresentChairs({ ...last, seats: last.seats.filter(({ player }) => player.id === playerId) }, [seat]),
  };
}

function phaseView({ phase }: BaccaratState): PhaseView {
  return phase.name === 'drawing' ? { name: 'drawing', coup: firstFour(phase.coup) } : { name: phase.name };
}

function publicSeat({ index, player, bets, isReady, isLeaving, isAway }: BaccaratSeat): PublicSeat {
  return { index, player, bets, isReady, isLeaving, isAway };
}
