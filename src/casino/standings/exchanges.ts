import { and, desc, eq, gt } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Tx } from '../../db/database.ts';
import { wallets } from '../../db/schema/ledger.ts';
import { exchanges } from '../../db/schema/stats.ts';
import type { Chips } from '../../games/game.ts';

const LISTED = 5;

interface Party {
  memberId: string;
  /** Null if they have not been seen yet, or were erased. */
  name: string | null;
}

/** What went from one member to another in gifts and pots, less what came back. */
export interface Exchange {
  from: Party;
  to: Party;
  chips: Chips;
  gifts: Chips;
}

export function largestExchanges(tx: Tx, guildId: string, period: string): Promise<Exchange[]> {
  const [giver, taker] = [alias(wallets, 'giver'), alias(wallets, 'taker')];
  return tx
    .select({
      from: { memberId: exchanges.otherId, name: giver.name },
      to: { memberId: exchanges.memberId, name: taker.name },
      chips: exchanges.chips,
      gifts: exchanges.gifts,
    })
    .from(exchanges)
    .leftJoin(giver, and(eq(giver.guildId, guildId), eq(giver.memberId, exchanges.otherId)))
    .leftJoin(taker, and(eq(taker.guildId, guildId), eq(taker.memberId, exchanges.memberId)))
    .where(and(eq(exchanges.guildId, guildId), eq(exchanges.period, period), gt(exchanges.chips, 0)))
    .orderBy(desc(exchanges.chips))
    .limit(LISTED);
}
