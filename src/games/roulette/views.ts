import { type Chips, type Player, type PlayerId, total } from '../game.ts';
import { chipFromRack, rackOf } from './limits.ts';
import { legalMoves, type Move } from './moves.ts';
import { type Odds, oddsOf } from './odds.ts';
import { type Spot, spotById, spotsCovering } from './spots.ts';
import {
  type Bet,
  type RouletteConfig,
  type RouletteState,
  type SpinResult,
  seatOf,
  stacksOf,
  stakeOf,
} from './state.ts';
import { type Statistics, statisticsOf } from './statistics.ts';
import { type Colour, colourOf, type Pocket } from './wheel.ts';

export type { Bet, RouletteConfig };

const MARQUEE_LENGTH = 12;

/** Once betting has closed the pocket is no secret: the animation has to know it. */
export type PhaseView = { name: 'betting' } | { name: 'noMoreBets' | 'rolling'; pocket: Pocket };

export interface SettledBet {
  spot: Spot;
  amount: Chips;
  odds: Odds;
  /** Null for a bet that lost. */
  winnings: Chips | null;
}

export interface SeatResult {
  index: number;
  player: Player;
  bets: SettledBet[];
  net: Chips;
}

export interface ResultView {
  roundId: string;
  pocket: Pocket;
  colour: Colour;
  /** The outside bets it belongs to, other than its colour. */
  groups: Spot[];
  seats: SeatResult[];
}

export interface PublicSeat {
  index: number;
  player: Player;
  stacks: Bet[];
  staked: Chips;
  isReady: boolean;
  isLeaving: boolean;
}

export interface RouletteTableView {
  moment: number;
  config: RouletteConfig;
  phase: PhaseView;
  seats: PublicSeat[];
  lastResult: ResultView | null;
  /** The last result still lies on the felt: it is being paid, or no chip has been placed since. */
  showsResult: boolean;
  marquee: Pocket[];
  statistics: Statistics;
}

/** Nothing in here depends on other players' bets, which therefore never redraw a panel. */
export interface RouletteSeatView {
  moment: number;
  config: RouletteConfig;
  phase: PhaseView;
  seat: PublicSeat;
  rack: Chips[];
  chipInHand: Chips;
  moves: Move[];
  /** With only this player's own seat in it. */
  lastResult: ResultView | null;
}

export function tableView(state: RouletteState): RouletteTableView {
  const seats = state.seats.map(publicSeat);
  const { phase } = state;
  const isFeltBare = seats.every((seat) => seat.staked === 0);
  return {
    moment: state.spins,
    config: state.config,
    phase: phaseView(state),
    seats,
    lastResult: state.lastResult && resultView(state.lastResult),
    showsResult: state.lastResult !== null && phase.name === 'betting' && (phase.isPayingOut || isFeltBare),
    marquee: state.history.slice(0, MARQUEE_LENGTH),
    statistics: statisticsOf(state.history),
  };
}

export function seatView(state: RouletteState, playerId: PlayerId): RouletteSeatView {
  const seat = seatOf(state, playerId);
  if (!seat) throw new Error('A seat view was asked for a player with no seat');
  const last = state.lastResult;
  return {
    moment: state.spins,
    config: state.config,
    phase: phaseView(state),
    seat: publicSeat(seat),
    rack: rackOf(state.config),
    chipInHand: chipFromRack(seat.chipInHand, state.config),
    moves: legalMoves(state, seat),
    lastResult: last && resultView({ ...last, seats: last.seats.filter(({ player }) => player.id === playerId) }),
  };
}

function phaseView({ phase }: RouletteState): PhaseView {
  return phase.name === 'betting' ? { name: 'betting' } : { name: phase.name, pocket: phase.pocket };
}

function publicSeat(seat: RouletteState['seats'][number]): PublicSeat {
  const stacks = stacksOf(seat);
  const { index, player, isReady, isLeaving } = seat;
  return { index, player, stacks, staked: stakeOf(stacks), isReady, isLeaving };
}

function resultView({ roundId, pocket, houseEdge, seats }: SpinResult): ResultView {
  const colour = colourOf(pocket);
  return {
    roundId,
    pocket,
    colour,
    groups: spotsCovering(pocket, 'outside').filter((spot) => spot.kind !== colour),
    seats: seats.map(({ index, player, bets }) => ({
      index,
      player,
      bets: bets.map(({ spot: id, amount, winnings }) => {
        const spot = spotById(id);
        return { spot, amount, odds: oddsOf(spot, houseEdge), winnings };
      }),
      net: total(bets.map((bet) => bet.winnings ?? -bet.amount)),
    })),
  };
}
