import type { Chips, Player } from '../game.ts';
import type { Card } from '../shared/cards.ts';
import { decisionKey } from './clocks.ts';
import { isDeciding, openHandOf } from './moves.ts';
import { outcomeAlone } from './settle-hands.ts';
import { findSideBet } from './side-bets/catalogue.ts';
import { type ScoredSideBet, scoreSideBets, winningsAt } from './side-bets/results.ts';
import {
  type BlackjackSeat,
  type BlackjackState,
  chipsOf,
  type Hand,
  type HandOutcome,
  type RoundResult,
  type SeatResult,
  sideStakeOn,
  stakeOnHand,
} from './state.ts';
import { isBlackjack, type Total, totalOf } from './totals.ts';

// The parts that the table's view and a seat's view share.

export interface DealerView {
  /** Only those that are face up. */
  cards: Card[];
  total: Total;
  hasHoleCard: boolean;
  hasBlackjack: boolean;
}

export interface HandView extends Hand {
  total: Total;
  stake: Chips;
  isInPlay: boolean;
  /** Before the round is paid, only what the dealer's draws cannot change. */
  outcome: HandOutcome | null;
  net: Chips | null;
}

export interface SideBetView extends ScoredSideBet {
  name: string;
  /** How members are told of a winning outcome. */
  label: string | null;
  /** Null until it is known, which for a jackpot is when it is paid. */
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
  /** The clock of the decision that the table is waiting for, if any. */
  clockKey: string | null;
}

export interface FinishedRound {
  roundId: string;
  dealer: DealerView;
  seats: Position[];
}

export function finishedRound({ roundId, dealer, seats }: RoundResult): FinishedRound {
  return { roundId, dealer: dealerView(dealer, dealer.length), seats: seats.map(finishedSeat) };
}

export function dealerView(cards: Card[], held: number): DealerView {
  return { cards, total: totalOf(cards), hasHoleCard: held > cards.length, hasBlackjack: isBlackjack(cards) };
}

export function publicSeat(state: BlackjackState, seat: BlackjackSeat): PublicSeat {
  const { index, player, isReady, isLeaving } = seat;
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
    // Play goes on only once the peek has found no blackjack.
    insurance: { stake: insurance, net: state.phase === 'insurance' ? null : 0 - insurance },
    sideBets: (seat.hands.length > 0 ? scoreSideBets(state, seat) : undealt).map((bet) =>
      sideBetView(bet, netSoFar(bet)),
    ),
    staked: chipsOf(seat),
    net: null,
    isReady,
    isLeaving,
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
  return { id, name: bet?.name ?? id, stake, result, label: won?.label ?? null, net };
}
