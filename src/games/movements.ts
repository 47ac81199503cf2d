import type { Chips, PlayerId } from './game.ts';
import type { Tier } from './jackpots.ts';

/**
 * - `stake`, `buyIn`: from the wallet to the table. A member's limits can veto them.
 * - `refund`, `payout`, `cashOut`: from the table to the wallet.
 * - `loss`, `win`: from the table to the house, and the other way.
 * - `pot`: from one player's chips on the table to another's.
 * - `meterFeed`: from the house to a meter, for this player's stake.
 * - `jackpot`: from a meter to the player's chips on the table. The ledger then reseeds the meter.
 *
 * A house player has no wallet: the house-player account stands in for it.
 */
export type Movement = { playerId: PlayerId; amount: Chips } & (
  | { kind: 'stake' | 'buyIn' | 'refund' | 'payout' | 'cashOut' | 'loss' | 'win' }
  | { kind: 'pot'; toId: PlayerId }
  | { kind: 'meterFeed' | 'jackpot'; tier: Tier }
);

export type MovementKind = Movement['kind'];

/** How a round went for one player. `net` is what they won, or if negative lost, side bets and jackpots included. */
export interface PlayerResult {
  playerId: PlayerId;
  staked: Chips;
  net: Chips;
}

/** The losers of a hand pay its winners. The nets must add up to zero. */
export function potMovements(results: readonly PlayerResult[]): Movement[] {
  const winners = results.filter(({ net }) => net > 0).map(({ playerId, net }) => ({ playerId, owed: net }));
  const movements: Movement[] = [];
  for (const { playerId, net } of results) {
    let owing = Math.max(0, -net);
    for (const winner of winners) {
      const amount = Math.min(owing, winner.owed);
      if (amount > 0) movements.push({ kind: 'pot', playerId, toId: winner.playerId, amount });
      owing -= amount;
      winner.owed -= amount;
    }
    if (owing > 0) throw new Error('More was lost than won');
  }
  if (winners.some(({ owed }) => owed > 0)) throw new Error('More was won than lost');
  return movements;
}
