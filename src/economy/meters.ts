import type { Tx } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import { type Chips, METER_SEEDS, type Meters, TIERS, type Tier } from '../games/game.ts';
import type { Transfer } from './transfers.ts';

const seedTransfer = (tier: Tier): Transfer => ({ reason: 'meterSeed', memberId: '', tier, amount: METER_SEEDS[tier] });

export interface LockedMeters {
  /** The meters' balances once `opening` has been posted. */
  figures: Meters;
  /** The transfers that seed any meter which is still empty. */
  opening: Transfer[];
}

const LOCK = prepared('select pg_advisory_xact_lock(hashtextextended($1, 0))');
const READ = prepared<{ tier: Tier; balance: Chips }>('select tier, balance::float8 from meters where guild_id = $1');
const MAKE = prepared("insert into meters (guild_id, tier, balance) select $1, unnest(string_to_array($2, ',')), 0");

/**
 * Until the transaction ends, nobody else can pay out, seed or empty a server's meters. They can still feed them: a
 * feed only adds, so one that commits meanwhile counts as the first of the next jackpot. Call it before locking any
 * wallet, to avoid a deadlock.
 */
export async function lockMeters(tx: Tx, guildId: string): Promise<LockedMeters> {
  await LOCK.enqueue(tx, [`meters:${guildId}`]);
  const rows = await READ(tx, [guildId]);
  if (rows.length === 0) await MAKE.enqueue(tx, [guildId, TIERS.join()]);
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
