import { and, eq, isNull, lt, or, type SQL, sql } from 'drizzle-orm';
import type { Db, Reader, Tx } from '../db/database.ts';
import { type Reason, seats, wallets } from '../db/schema.ts';
import type { Chips } from '../games/game.ts';
import { DAY_MS } from '../platform/time.ts';
import { post } from './ledger.ts';

export interface Owner {
  guildId: string;
  memberId: string;
}

export interface Balance {
  wallet: Chips;
  onTables: Chips;
}

const ownedBy = ({ guildId, memberId }: Owner): SQL | undefined =>
  and(eq(wallets.guildId, guildId), eq(wallets.memberId, memberId));

/** Both figures come from one statement, so a chip on its way to a table is counted exactly once. */
export async function balanceOf(db: Reader, owner: Owner): Promise<Balance | null> {
  const seated = and(eq(seats.guildId, owner.guildId), eq(seats.memberId, owner.memberId));
  const onTables = sql`(select coalesce(sum(${seats.chips}), 0) from ${seats} where ${seated})`.mapWith(Number);
  const [balance] = await db.select({ wallet: wallets.balance, onTables }).from(wallets).where(ownedBy(owner));
  return balance ?? null;
}

/** Makes the member's wallet and grants the starting chips, once ever, however many first uses race. */
export function openWallet(db: Db, owner: Owner, startingChips: Chips, now: number): Promise<Balance> {
  return db.transaction(async (tx) => {
    const made = await tx
      .insert(wallets)
      .values({ guildId: owner.guildId, memberId: owner.memberId, balance: 0 })
      .onConflictDoNothing()
      .returning();
    if (made.length > 0) await grant(tx, owner, 'starting', startingChips, now);
    const balance = await balanceOf(tx, owner);
    if (!balance) throw new Error('A wallet that was just opened is missing');
    return balance;
  });
}

/** Pays once per UTC day. The wallet must be open. */
export function claimDaily(
  db: Db,
  owner: Owner,
  chips: Chips,
  now: number,
): Promise<{ isPaid: boolean; wallet: Chips; nextAt: number }> {
  const today = new Date(now).toISOString().slice(0, 10);
  return db.transaction(async (tx) => {
    const claimed = await tx
      .update(wallets)
      .set({ lastDailyOn: today })
      .where(and(ownedBy(owner), or(isNull(wallets.lastDailyOn), lt(wallets.lastDailyOn, today))))
      .returning();
    const isPaid = claimed.length > 0;
    if (isPaid) await grant(tx, owner, 'daily', chips, now);
    const balance = await balanceOf(tx, owner);
    return { isPaid, wallet: balance?.wallet ?? 0, nextAt: Date.parse(today) + DAY_MS };
  });
}

async function grant(tx: Tx, { guildId, memberId }: Owner, reason: Reason, amount: Chips, now: number): Promise<void> {
  if (amount === 0) return;
  await post(tx, { guildId, actorId: memberId, at: new Date(now), transfers: [{ reason, memberId, amount }] });
}
