import type { Movement } from '../game.ts';
import { type Chips, total } from '../game.ts';
import { type Turn, turn } from './events.ts';
import { settleHands, settleInsurance } from './settle-hands.ts';
import type { BlackjackContext } from './shoe.ts';
import { type MeterSettlement, settleMeters } from './side-bets/meters.ts';
import { type ScoredSideBet, scoreSideBets, winningsAt } from './side-bets/results.ts';
import { type BlackjackSeat, type BlackjackState, hasBet, NO_BETS, type SeatResult } from './state.ts';

type Shares = MeterSettlement['shares'];

/** Pays the round and opens betting on the next. */
export function settle(state: BlackjackState, context: BlackjackContext): Turn {
  const playing = state.seats.filter(hasBet).map((seat) => ({ seat, sideBets: scoreSideBets(state, seat) }));
  const stakes = playing.flatMap(({ seat, sideBets }) =>
    sideBets.filter(({ stake }) => stake > 0).map((bet) => ({ ...bet, playerId: seat.player.id })),
  );
  const { movements, shares, meters } = settleMeters(context.meters, stakes);
  const seats = playing.map(({ seat, sideBets }) => resultOf(state, seat, sideBets, shares));
  const results = seats.map(({ player, staked, net }) => ({ playerId: player.id, staked, net }));
  const [dealer, moment] = [state.dealer, state.moment + 1];
  return turn(
    {
      config: context.config,
      meters,
      moment,
      openedAt: moment,
      roundId: null,
      phase: 'betting',
      dealt: 0,
      dealer: [],
      seats: state.seats.filter((seat) => !seat.isLeaving).map((seat) => cleared(seat, moment)),
      lastRound: { roundId: context.roundId, dealer, seats },
      isPayingOut: true,
    },
    [{ type: 'roundEnded', audience: 'everyone', dealer, seats, results }],
    movements.concat(...seats.map(movementsOf)),
  );
}

function cleared(seat: BlackjackSeat, since: number): BlackjackSeat {
  const lastBets = hasBet(seat) ? seat.bets : seat.lastBets;
  return { ...seat, bets: NO_BETS, lastBets, firstTwo: [], hands: [], insurance: null, isReady: false, since };
}

function resultOf(state: BlackjackState, seat: BlackjackSeat, scored: ScoredSideBet[], shares: Shares): SeatResult {
  const [hands, insurance] = [settleHands(state, seat), settleInsurance(state, seat)];
  const sideBets = scored.map((bet) => ({ ...bet, net: netOf(bet, shares) }));
  const counted = [...hands, insurance, ...sideBets.filter((bet) => !goesBack(bet))];
  const [staked, net] = [total(counted.map((bet) => bet.stake)), total(counted.map((bet) => bet.net))];
  return { index: seat.index, player: seat.player, bet: seat.bets.main, hands, insurance, sideBets, staked, net };
}

/** A side bet that could not be scored is no bet. */
const goesBack = ({ result }: ScoredSideBet): boolean => result.type === 'NotYetDetermined' || result.payout === 0;

const hitsJackpot = ({ result }: ScoredSideBet): boolean =>
  result.type === 'SideBetDetermined' && typeof result.payout === 'string';

function netOf({ stake, result }: ScoredSideBet, shares: Shares): Chips {
  if (stake === 0 || result.type === 'NotYetDetermined') return 0;
  return typeof result.payout === 'string' ? (shares[result.payout] ?? 0) - stake : winningsAt(result.payout, stake);
}

function movementsOf({ player, hands, insurance, sideBets, staked, net }: SeatResult): Movement[] {
  // A meter pays its own hits, and the house keeps their stakes.
  const sides = sideBets.map((bet) => (hitsJackpot(bet) ? -bet.stake : bet.net));
  const withHouse = [...hands.map((hand) => hand.net), insurance.net, ...sides];
  const playerId = player.id;
  return [
    { kind: 'loss', playerId, amount: total(withHouse.map((chips) => Math.max(0, -chips))) },
    { kind: 'win', playerId, amount: total(withHouse.map((chips) => Math.max(0, chips))) },
    { kind: 'payout', playerId, amount: staked + net },
    { kind: 'refund', playerId, amount: total(sideBets.filter(goesBack).map((bet) => bet.stake)) },
  ];
}
