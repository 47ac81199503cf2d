import { type Chips, METER_SEEDS, type Meters, type Movement, type PlayerId, TIERS, type Tier } from '../../game.ts';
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

/** One configured side bet at one seat. Its stake is 0 if the member did not play it. */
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

/** The winnings, rounded down to a chip. A multiplier has at most two decimals, so counting in hundredths is exact. */
export function winningsAt(multiplier: number, stake: Chips): Chips {
  return Math.floor((stake * Math.round(multiplier * 100)) / 100);
}

export interface MeterSettlement {
  movements: Movement[];
  /** The chips paid to each winner of a tier. */
  shares: Partial<Record<Tier, Chips>>;
  /** The meters as they will stand once the ledger has made the movements. */
  meters: Meters;
}

/** Every progressive stake feeds the meters first. The winners of a meter then share it, and odd chips stay in it. */
export function settleMeters(before: Meters, stakes: (ScoredSideBet & { playerId: PlayerId })[]): MeterSettlement {
  const settlement: MeterSettlement = { movements: [], shares: {}, meters: before };
  const feeding = stakes.flatMap(({ id, playerId, result }) => {
    const feed = findSideBet(id)?.progressive?.feed;
    return feed && result.type === 'SideBetDetermined' ? [{ playerId, feed, payout: result.payout }] : [];
  });
  if (feeding.length === 0) return settlement;

  const meters = { ...before };
  for (const tier of TIERS) {
    for (const { playerId, feed } of feeding) {
      settlement.movements.push({ kind: 'meterFeed', playerId, tier, amount: feed });
      meters[tier] += feed;
    }
    const winners = feeding.filter(({ payout }) => payout === tier);
    if (winners.length === 0) continue;
    const share = Math.floor(meters[tier] / winners.length);
    for (const { playerId } of winners) settlement.movements.push({ kind: 'jackpot', playerId, tier, amount: share });
    settlement.shares[tier] = share;
    meters[tier] += METER_SEEDS[tier] - share * winners.length;
  }
  return { ...settlement, meters };
}
