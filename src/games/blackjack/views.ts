import type { Chips, Meters, PlayerId } from '../game.ts';
import { insuranceFor, rackOf, sideRackOf } from './limits.ts';
import { legalMoves, type Move } from './moves.ts';
import {
  type DealerView,
  dealerView,
  type FinishedRound,
  finishedRound,
  type PublicSeat,
  publicSeat,
} from './positions.ts';
import { offeredSideBets } from './side-bets/catalogue.ts';
import { defaultPays } from './side-bets/side-bet.ts';
import {
  type Bets,
  type BlackjackConfig,
  type BlackjackState,
  type HandOutcome,
  hasBet,
  type SeatResult,
  type SideBetResult,
  seatOf,
  sideStakeOn,
  upCardsOf,
} from './state.ts';

export type { Bets, BlackjackConfig, HandOutcome, SeatResult, SideBetResult };
export type Phase = BlackjackState['phase'];

interface CommonView {
  moment: number;
  config: BlackjackConfig;
  phase: Phase;
  dealer: DealerView;
  lastRound: FinishedRound | null;
}

export interface BlackjackTableView extends CommonView {
  /** Null until the round's first bet. */
  roundId: string | null;
  meters: Meters;
  seats: PublicSeat[];
  /** The last round still lies on the felt: it is being paid, or nobody has bet since. */
  showsResult: boolean;
}

export interface SideBetOffer {
  id: string;
  name: string;
  about: string;
  /** The first opens it. A progressive bet has only its price. */
  rack: Chips[];
  /** The highest pay, to 1. Null if it is a jackpot. */
  topPay: number | null;
  stake: Chips;
}

/** Other members' bets and cards are not in it, and so never redraw a panel. `lastRound` has only the member's seat. */
export interface BlackjackSeatView extends CommonView {
  seat: PublicSeat;
  moves: Move[];
  /** Somebody has bet. The panel is redrawn for that, since it must then show when the cards come. */
  hasBegun: boolean;
  rack: Chips[];
  offers: SideBetOffer[];
  /** The side bet that the member touched last. */
  sideBetInHand: string | null;
  insurancePrice: Chips;
}

export function tableView(state: BlackjackState): BlackjackTableView {
  const { moment, config, phase, roundId, meters, lastRound } = state;
  return {
    moment,
    config,
    phase,
    roundId,
    meters,
    dealer: dealerView(upCardsOf(state), state.dealer.length),
    seats: state.seats.map((seat) => publicSeat(state, seat)),
    lastRound: lastRound && finishedRound(lastRound),
    showsResult: lastRound !== null && (state.isPayingOut || !state.seats.some(hasBet)),
  };
}

export function seatView(state: BlackjackState, playerId: PlayerId): BlackjackSeatView {
  const seat = seatOf(state, playerId);
  if (!seat) throw new Error('A seat view was asked for a player with no seat');
  const { config, phase, lastRound: last } = state;
  const own = last?.seats.filter(({ player }) => player.id === playerId) ?? [];
  return {
    moment: seat.since,
    config,
    phase,
    dealer: dealerView(upCardsOf(state), state.dealer.length),
    lastRound: last && own.length > 0 ? finishedRound({ ...last, seats: own }) : null,
    seat: publicSeat(state, seat),
    moves: legalMoves(state, seat),
    hasBegun: state.seats.some(hasBet),
    rack: rackOf(config),
    offers: offeredSideBets(config.sideBets).map((bet) => ({
      id: bet.id,
      name: bet.name,
      about: bet.about,
      rack: sideRackOf(bet, config),
      topPay: bet.progressive ? null : Math.max(...Object.values(config.pays[bet.id] ?? defaultPays(bet))),
      stake: sideStakeOn(seat, bet.id),
    })),
    sideBetInHand: seat.bets.sides.at(-1)?.id ?? null,
    insurancePrice: insuranceFor(seat.bets.main),
  };
}
