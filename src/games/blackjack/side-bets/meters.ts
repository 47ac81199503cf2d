import type { Chips, Movement, PlayerId } from '../../game.ts';
import { METER_SEEDS, type Meters, TIERS, type Tier } from '../../game.ts';
import { findSideBet } from './catalogue.ts';
import type { ScoredSideBet } from './results.ts';

export interface MeterSettlement {
  movements: Movement[];
  /** What each hit on a tier is paid. */
  shares: Partial<Record<Tier, Chips>>;
  /** As the ledger will leave them. */
  meters: Meters;
}

/** Every progressive stake feeds the meters first. Then those who hit a meter share it, and an odd chip stays. */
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
