import { type Chips, type Player, type PlayerId, total } from '../game.ts';
import { stakeOf } from '../shared/stacks.ts';
import { requireSeat } from '../shared/state.ts';
import { inPresentChairs } from '../shared/table-bets.ts';
import { chipFromRack, legalMoves, type Move, rackOf } from './betting.ts';
import { type Odds, oddsOf } from './odds.ts';
import { type Spot, spotById, spotsCovering } from './spots.ts';
import { type Bet, type RouletteConfig, type RouletteState, type SpinResult, stacksOf } from './state.ts';
import { type Colour, colourOf, POCKETS, type Pocket } from './wheel.ts';

export type { Bet, RouletteConfig };

const MARQUEE_LENGTH = 12;
const HOT_AND_COLD_SHOWN = 3;

export interface Statistics {
  spins: number;
  hot: Pocket[];
  cold: Pocket[];
  /** Whole percentages that add up to 100, or all zero before the first spin. */
  percent: Record<Colour, number>;
}

/** The pocket is public once betting has closed, because the animation needs it. */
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
  /** The outside spots that cover the pocket, other than its colour. */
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
  isAway: boolean;
}

export interface RouletteTableView {
  moment: number;
  config: RouletteConfig;
  phase: PhaseView;
  seats: PublicSeat[];
  lastResult: ResultView | null;
  /** Whether the table still shows the last result, because it is being paid or nobody has bet since. */
  showsResult: boolean;
  marquee: Pocket[];
  statistics: Statistics;
}

/** This leaves out other players' bets, so that they never redraw a panel. */
export interface RouletteSeatView {
  moment: number;
  config: RouletteConfig;
  phase: PhaseView;
  seat: PublicSeat;
  rack: Chips[];
  chipInHand: Chips;
  moves: Move[];
  /** This holds only the player's own seat. */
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
    lastResult: state.lastResult && resultView(inPresentChairs(state.lastResult, seats)),
    showsResult: state.lastResult !== null && phase.name === 'betting' && (phase.isPayingOut || isFeltBare),
    marquee: state.history.slice(0, MARQUEE_LENGTH),
    statistics: statisticsOf(state.history),
  };
}

export function seatView(state: RouletteState, playerId: PlayerId): RouletteSeatView {
  const seat = requireSeat(state, playerId);
  const last = state.lastResult && inPresentChairs(state.lastResult, [seat]);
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
  const { index, player, isReady, isLeaving, isAway } = seat;
  return { index, player, stacks, staked: stakeOf(stacks), isReady, isLeaving, isAway };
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

/**
 * Hot numbers came up most often, and ties go to the latest. Cold ones came up least, and ties go to the longest
 * unseen.
 */
export function statisticsOf(history: readonly Pocket[]): Statistics {
  const tallies = POCKETS.map((pocket) => ({
    pocket,
    hits: history.filter((spun) => spun === pocket).length,
    spinsAgo: history.includes(pocket) ? history.indexOf(pocket) : history.length,
  }));
  const hottest = tallies.toSorted((a, b) => b.hits - a.hits || a.spinsAgo - b.spinsAgo);
  const coldest = tallies.toSorted((a, b) => a.hits - b.hits || b.spinsAgo - a.spinsAgo);
  const top = (ranked: typeof tallies): Pocket[] => ranked.slice(0, HOT_AND_COLD_SHOWN).map(({ pocket }) => pocket);
  return {
    spins: history.length,
    hot: top(hottest.filter(({ hits }) => hits > 0)),
    cold: history.length > 0 ? top(coldest) : [],
    percent: percentages(history),
  };
}

function percentages(history: readonly Pocket[]): Record<Colour, number> {
  const percent = { red: 0, green: 0, black: 0 };
  if (history.length === 0) return percent;
  const shares = (['red', 'green', 'black'] as const).map((colour) => {
    const exact = (100 * history.filter((pocket) => colourOf(pocket) === colour).length) / history.length;
    percent[colour] = Math.floor(exact);
    return { colour, remainder: exact % 1 };
  });
  const missing = 100 - percent.red - percent.green - percent.black;
  for (const { colour } of shares.sort((a, b) => b.remainder - a.remainder).slice(0, missing)) percent[colour] += 1;
  return percent;
}
