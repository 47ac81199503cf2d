import { eq } from 'drizzle-orm';
import { lockName, type Tx } from '../db/database.ts';
import { meters } from '../db/schema/ledger.ts';
import { METER_SEEDS, type Meters, TIERS, type Tier } from '../games/game.ts';
import type { Transfer } from './transfers.ts';

const seedTransfer = (tier: Tier): Transfer => ({ reason: 'meterSeed', memberId: '', tier, amount: METER_SEEDS[tier] });

export interface LockedMeters {
  /** The meters' balances once `opening` has been posted. */
  figures: Meters;
  /** The transfers that seed any meter which is still empty. */
  opening: Transfer[];
}

/** Locks a server's meters until the transaction ends. Lock them before any wallet, to avoid a deadlock. */
export async function lockMeters(tx: Tx, guildId: string): Promise<LockedMeters> {
  await lockName(tx, `meters:${guildId}`);
  const rows = await tx.select().from(meters).where(eq(meters.guildId, guildId));
  if (rows.length === 0) await tx.insert(meters).values(TIERS.map((tier) => ({ guildId, tier, balance: 0 })));
  const seeded = rows.filter(({ balance }) => balance > 0);
  return {
    figures: { ...METER_SEEDS, ...Object.fromEntries(seeded.map(({ tier, balance }) => [tier, balance])) },
    opening: TIERS.filter((tier) => !seeded.some((row) => row.tier === tier)).map(seedTransfer),
  };
}

/** The house puts the seed back into each meter that these transfers pay out. */
export function reseeding(transfers: readonly Transfer[]): Transfer[] {
  return TIERS.filter((tier) => transfers.some((paid) => paid.reason === 'jackpot' && paid.tier === tier)).map(
    seedTransfer,
  );
}
