import type { Chips } from '../../game.ts';
import {
  type BlackjackSeat,
  type BlackjackState,
  type Payout,
  type SideBetResult,
  sideStakeOn,
  upCardsOf,
} from '../state.ts';
import { dealerMustDraw, isBlackjack } from '../totals.ts';
import { findSideBet } from './catalogue.ts';
import { LOSS, type PayTable, type Seen, type SideBet, UNKNOWN } from './side-bet.ts';

/** One configured side bet at one position. Its stake is 0 if the member did not play it. */
export interface ScoredSideBet {
  id: string;
  stake: Chips;
  result: SideBetResult;
}

/** Every configured side bet, in the configured order, for a seat that holds cards. */
export function scoreSideBets(state: BlackjackState, seat: BlackjackSeat): ScoredSideBet[] {
  const { config, phase } = state;
  const [first, second] = seat.firstTwo;
  if (!first || !second) return [];
  const dealer = upCardsOf(state);
  const seen: Seen = {
    first,
    second,
    dealer,
    dealerHasBlackjack: phase === 'insurance' ? null : isBlackjack(dealer),
    isDealerDone: !dealerMustDraw(dealer, config.hitsSoft17),
  };
  return config.sideBets.map((id) => ({
    id,
    stake: sideStakeOn(seat, id),
    result: resultOf(findSideBet(id), seen, config.pays[id]),
  }));
}

function resultOf(bet: SideBet | undefined, seen: Seen, pays: PayTable = {}): SideBetResult {
  if (!bet) return { type: 'SideBetDetermined', outcome: UNKNOWN, payout: 0 };
  const outcome = bet.score(seen);
  if (outcome === null) return { type: 'NotYetDetermined' };
  return { type: 'SideBetDetermined', outcome, payout: payoutOf(bet, outcome, pays) };
}

export function payoutOf(bet: SideBet, outcome: string, pays: PayTable): Payout {
  const payout = outcome === LOSS ? -1 : (pays[outcome] ?? bet.outcomes.find(({ id }) => id === outcome)?.pays);
  if (payout === undefined) throw new Error(`${bet.id} has no outcome called ${outcome}`);
  return payout;
}

/** Pay has at most two decimals, so this is exact. It rounds down to a chip. */
export function winningsAt(multiplier: number, stake: Chips): Chips {
  return Math.floor((stake * Math.round(multiplier * 100)) / 100);
}
