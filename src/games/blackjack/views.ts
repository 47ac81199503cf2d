import type { Chips, Meters, Player, PlayerId } from '../game.ts';
import type { Card } from '../shared/cards.ts';
import { requireSeat } from '../shared/state.ts';
import { inPresentChairs } from '../shared/table-bets.ts';
import { rackOf, sideRackOf, withLastBets } from './betting.ts';
import { decisionKey, insuranceFor, isDeciding, legalMoves, type Move, openHandOf } from './moves.ts';
import { outcomeAlone } from './settle.ts';
import { findSideBet, offeredSideBets } from './side-bets/catalogue.ts';
import { type ScoredSideBet, scoreSideBets, winningsAt } from './side-bets/results.ts';
import { defaultPays } from './side-bets/side-bet.ts';
import {
  type Bets,
  type BlackjackConfig,
  type BlackjackSeat,
  type BlackjackState,
  chipsOf,
  type Hand,
  type HandOutcome,
  hasBet,
  hasSplit,
  type RoundResult,
  type SeatResult,
  type SideBetResult,
  sideStakeOn,
  stakeOf,
  stakeOnHand,
  upCardsOf,
} from './state.ts';
import { isBlackjack, type Total, totalOf } from './totals.ts';

export type { Bets, BlackjackConfig, HandOutcome, SeatResult, SideBetResult };
export type Phase = BlackjackState['phase'];

export interface DealerView {
  /** This holds only the cards that are face up. */
  cards: Card[];
  total: Total;
  hasHoleCard: boolean;
  hasBlackjack: boolean;
}

export interface HandView extends Hand {
  total: Total;
  stake: Chips;
  isInPlay: boolean;
  /** Before the round is paid, this is set only if the dealer's draws cannot change it. */
  outcome: HandOutcome | null;
  net: Chips | null;
}

export interface SideBetView extends ScoredSideBet {
  /** The id of the outcome that pays, or null if the bet has not won. */
  winningOutcome: string | null;
  /** This is null until it is known. A jackpot's amount is known only when it is paid. */
  net: Chips | null;
}

/** A seat as everyone sees it, in the round under way or in a finished one. */
export interface Position {
  index: number;
  player: Player;
  bet: Chips;
  hands: HandView[];
  insurance: { stake: Chips; net: Chips | null };
  /** Every configured side bet, in order. Until the deal none is determined. */
  sideBets: SideBetView[];
  staked: Chips;
  net: Chips | null;
}

export interface PublicSeat extends Position {
  isReady: boolean;
  isLeaving: boolean;
  isAway: boolean;
  /** The clock of the decision that the table is waiting for, if any. */
  clockKey: string | null;
}

export interface FinishedRound {
  roundId: string;
  dealer: DealerView;
  seats: Position[];
}

interface CommonView {
  moment: number;
  config: BlackjackConfig;
  phase: Phase;
  dealer: DealerView;
  lastRound: FinishedRound | null;
}

export interface BlackjackTableView extends CommonView {
  /** The moment at which this round's betting opened. */
  openedAt: number;
  /** The last moment at which a seat that has split made a decision, or else `openedAt`. */
  splitAt: number;
  /** Null until the round's first bet. */
  roundId: string | null;
  meters: Meters;
  seats: PublicSeat[];
  /** Whether the table still shows the last round, because it is being paid or nobody has bet since. */
  showsResult: boolean;
}

/** A side bet that the member can place at this table. */
export interface SideBetOption {
  id: string;
  /** The chips that can be added. The first is the opening stake, and a progressive bet has only its price. */
  rack: Chips[];
  /** The highest multiplier, or null if the top prize is a jackpot. */
  topPay: number | null;
  stake: Chips;
}

/** This leaves out other members' bets and cards, so that they never redraw a panel. `lastRound` has only this seat. */
export interface BlackjackSeatView extends CommonView {
  seat: PublicSeat;
  moves: Move[];
  /** Whether Repeat would add anything. */
  lacksLastBets: boolean;
  rack: Chips[];
  sideBetOptions: SideBetOption[];
  /** The side bet that the member touched last. */
  sideBetInHand: string | null;
  insurancePrice: Chips;
}

export function tableView(state: BlackjackState): BlackjackTableView {
  const { moment, openedAt, config, phase, roundId, meters, lastRound } = state;
  return {
    moment,
    openedAt,
    splitAt: Math.max(openedAt, ...state.seats.filter(hasSplit).map(({ since }) => since)),
    config,
    phase,
    roundId,
    meters,
    dealer: dealerView(upCardsOf(state), state.dealer.length),
    seats: state.seats.map((seat) => publicSeat(state, seat)),
    lastRound: lastRound && finishedRound(inPresentChairs(lastRound, state.seats)),
    showsResult: lastRound !== null && (state.isPayingOut || !state.seats.some(hasBet)),
  };
}

export function seatView(state: BlackjackState, playerId: PlayerId): BlackjackSeatView {
  const seat = requireSeat(state, playerId);
  const { config, phase, lastRound: last } = state;
  const own = last?.seats.filter(({ player }) => player.id === playerId) ?? [];
  return {
    moment: seat.since,
    config,
    phase,
    dealer: dealerView(upCardsOf(state), state.dealer.length),
    lastRound: last && own.length > 0 ? finishedRound(inPresentChairs({ ...last, seats: own }, [seat])) : null,
    seat: publicSeat(state, seat),
    moves: legalMoves(state, seat),
    lacksLastBets: stakeOf(withLastBets(seat, config)) > stakeOf(seat.bets),
    rack: rackOf(config),
    sideBetOptions: offeredSideBets(config.sideBets).map((bet) => ({
      id: bet.id,
      rack: sideRackOf(bet, config),
      topPay: bet.progressive ? null : Math.max(...Object.values(config.pays[bet.id] ?? defaultPays(bet))),
      stake: sideStakeOn(seat, bet.id),
    })),
    sideBetInHand: seat.bets.sides.at(-1)?.id ?? null,
    insurancePrice: insuranceFor(seat.bets.main),
  };
}

function finishedRound({ roundId, dealer, seats }: RoundResult): FinishedRound {
  return { roundId, dealer: dealerView(dealer, dealer.length), seats: seats.map(finishedSeat) };
}

function dealerView(cards: Card[], held: number): DealerView {
  return { cards, total: totalOf(cards), hasHoleCard: held > cards.length, hasBlackjack: isBlackjack(cards) };
}

function publicSeat(state: BlackjackState, seat: BlackjackSeat): PublicSeat {
  const { index, player, isReady, isLeaving, isAway } = seat;
  const inPlay = state.phase === 'playing' ? openHandOf(seat) : -1;
  const insurance = seat.insurance ?? 0;
  const undealt = state.config.sideBets.map(
    (id): ScoredSideBet => ({ id, stake: sideStakeOn(seat, id), result: { type: 'NotYetDetermined' } }),
  );
  return {
    index,
    player,
    bet: seat.bets.main,
    hands: seat.hands.map((hand, at) => ({
      cards: hand.cards,
      status: hand.status,
      total: totalOf(hand.cards),
      stake: stakeOnHand(seat, hand),
      isInPlay: at === inPlay,
      outcome: outcomeAlone(hand, seat),
      net: null,
    })),
    // After the insurance phase the stake is shown as lost, because play goes on only if the dealer has no blackjack.
    insurance: { stake: insurance, net: state.phase === 'insurance' ? null : 0 - insurance },
    sideBets: (seat.hands.length > 0 ? scoreSideBets(state, seat) : undealt).map((bet) =>
      sideBetView(bet, netSoFar(bet)),
    ),
    staked: chipsOf(seat),
    net: null,
    isReady,
    isLeaving,
    isAway,
    clockKey: isDeciding(state, seat) ? decisionKey(state, seat) : null,
  };
}

function finishedSeat({ index, player, bet, hands, insurance, sideBets, staked, net }: SeatResult): Position {
  return {
    index,
    player,
    bet,
    hands: hands.map((hand) => ({ ...hand, total: totalOf(hand.cards), isInPlay: false })),
    insurance,
    sideBets: sideBets.map((sideBet) => sideBetView(sideBet, sideBet.net)),
    staked,
    net,
  };
}

function netSoFar({ stake, result }: ScoredSideBet): Chips | null {
  if (stake === 0) return 0;
  return result.type === 'SideBetDetermined' && typeof result.payout === 'number'
    ? winningsAt(result.payout, stake)
    : null;
}

function sideBetView({ id, stake, result }: ScoredSideBet, net: Chips | null): SideBetView {
  const bet = findSideBet(id);
  const won = bet?.outcomes.find((outcome) => result.type === 'SideBetDetermined' && outcome.id === result.outcome);
  return { id, stake, result, winningOutcome: won?.id ?? null, net };
}
