import { sql } from 'drizzle-orm';
import type { Db, Reader } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import { wallets } from '../db/schema/ledger.ts';
import type { Chips } from '../games/game.ts';
import { DAY_MS } from '../platform/time.ts';
import { lockWallets } from './ledger.ts';
import { ownLossLimit, WALLET_COLUMNS, type WalletRow } from './limits.ts';
import { type Owner, ownedBy } from './wallets.ts';

export const LONGEST_BREAK_MS = 366 * DAY_MS;
const RAISE_AFTER_MS = DAY_MS;

/** A member's own loss limit, and the higher one that is waiting to take over. Null is no limit. */
export interface LossLimit {
  limit: Chips | null;
  next: { limit: Chips | null; at: number } | null;
}

const READ_WALLET = prepared<WalletRow>(`select ${WALLET_COLUMNS} from wallets where guild_id = $1 and member_id = $2`);

export async function walletRowOf(db: Reader, { guildId, memberId }: Owner): Promise<WalletRow | undefined> {
  const [walletRow] = await READ_WALLET(db, [guildId, memberId]);
  return walletRow;
}

export function lossLimitAt(walletRow: WalletRow, now: number): LossLimit {
  const { nextLossLimit, nextLossLimitAt } = walletRow;
  const isWaiting = nextLossLimitAt !== null && nextLossLimitAt > now;
  return {
    limit: ownLossLimit(walletRow, now),
    next: isWaiting ? { limit: nextLossLimit, at: nextLossLimitAt } : null,
  };
}

/** Nothing else writes a break, and this never shortens one. It returns the time at which the break ends. */
export async function takeBreak(db: Db, owner: Owner, until: number): Promise<number> {
  const [wallet] = await db
    .update(wallets)
    .set({ breakUntil: sql`greatest(${wallets.breakUntil}, ${new Date(until).toISOString()}::timestamptz)` })
    .where(ownedBy(owner))
    .returning({ breakUntil: wallets.breakUntil });
  if (!wallet?.breakUntil) throw new Error('A member with no wallet cannot take a break');
  return wallet.breakUntil.getTime();
}

export function setLossLimit(db: Db, owner: Owner, wanted: Chips | null, now: number): Promise<LossLimit> {
  return db.transaction(async (tx) => {
    const walletRow = (await lockWallets(tx, owner.guildId, [owner.memberId])).get(owner.memberId);
    if (!walletRow) throw new Error('A member with no wallet cannot set a limit');
    const { limit, next } = limitAfterRequest(lossLimitAt(walletRow, now), wanted, now);
    await tx
      .update(wallets)
      .set({ lossLimit: limit, nextLossLimit: next?.limit ?? null, nextLossLimitAt: next && new Date(next.at) })
      .where(ownedBy(owner));
    return { limit, next };
  });
}

function limitAfterRequest({ limit, next }: LossLimit, wanted: Chips | null, now: number): LossLimit {
  const isNoHigherThan = (other: Chips | null): boolean => other === null || (wanted !== null && wanted <= other);
  if (isNoHigherThan(limit)) return { limit: wanted, next: null };
  // A request that is no higher than the raise already waiting keeps that raise's time.
  return { limit, next: { limit: wanted, at: next && isNoHigherThan(next.limit) ? next.at : now + RAISE_AFTER_MS } };
}
