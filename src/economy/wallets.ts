import { and, eq, type SQL } from 'drizzle-orm';
import type { Db, Reader, Tx } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import { wallets } from '../db/schema/ledger.ts';
import type { Chips, Player } from '../games/game.ts';
import { onTablesSql } from './holdings.ts';
import { post } from './ledger.ts';

export interface Owner {
  guildId: string;
  memberId: string;
}

export interface Balance {
  wallet: Chips;
  onTables: Chips;
}

export const ownedBy = ({ guildId, memberId }: Owner): SQL | undefined =>
  and(eq(wallets.guildId, guildId), eq(wallets.memberId, memberId));

/** Both figures come from one statement, so a chip on its way to a table is counted exactly once. */
const BALANCE = `
  select balance::float8 as wallet,
    ${onTablesSql('$1', '$2')}::float8 as "onTables"
  from wallets where guild_id = $1 and member_id = $2`;
const READ_BALANCE = prepared<Balance>(BALANCE);

export async function balanceOf(db: Reader, { guildId, memberId }: Owner): Promise<Balance | null> {
  const [balance] = await READ_BALANCE(db, [guildId, memberId]);
  return balance ?? null;
}

const READ_WALLET = prepared<{ chips: Chips }>(
  'select balance::float8 as chips from wallets where guild_id = $1 and member_id = $2',
);

export async function chipsInWallet(db: Reader, { guildId, memberId }: Owner): Promise<Chips> {
  return (await READ_WALLET(db, [guildId, memberId]))[0]?.chips ?? 0;
}

/**
 * The member's balance. It keeps their name up to date, for lists that are shown while they are away, and notes that
 * they are in the server. Their first use opens a wallet, and only then is `startingChips` called.
 */
export async function ensureWallet(
  db: Db,
  guildId: string,
  player: Player,
  now: number,
  startingChips: () => Promise<Chips>,
): Promise<Balance> {
  const [balance] = await RENAME_AND_READ(db, [guildId, player.id, player.name, player.username]);
  if (balance) return balance;
  await openWallet(db, { guildId, memberId: player.id }, await startingChips(), now);
  return ensureWallet(db, guildId, player, now, startingChips);
}

const RENAME_AND_READ = prepared<Balance>(`
  with renamed as (
    update wallets set name = $3, username = $4, has_left = false
    where guild_id = $1 and member_id = $2 and (name, username, has_left) is distinct from ($3, $4, false)
  )
  ${BALANCE}`);

/** Makes the member's wallet and grants the starting chips, once ever, however many first uses race. */
export function openWallet(db: Db, owner: Owner, startingChips: Chips, now: number): Promise<Balance> {
  return db.transaction(async (tx) => {
    await addWallet(tx, owner, startingChips, now);
    const balance = await balanceOf(tx, owner);
    if (!balance) throw new Error('A wallet that was just opened is missing');
    return balance;
  });
}

/** Does the same as part of a larger transaction. */
export async function addWallet(
  tx: Tx,
  { guildId, memberId }: Owner,
  startingChips: Chips,
  now: number,
): Promise<void> {
  const made = await tx.insert(wallets).values({ guildId, memberId, balance: 0 }).onConflictDoNothing().returning();
  if (made.length === 0 || startingChips === 0) return;
  const transfers = [{ reason: 'starting' as const, memberId, amount: startingChips }];
  await post(tx, { guildId, actorId: memberId, at: new Date(now), transfers });
}

export async function wantsAlerts(db: Db, owner: Owner): Promise<boolean> {
  const [member] = await db.select({ wantsAlerts: wallets.wantsAlerts }).from(wallets).where(ownedBy(owner));
  return member?.wantsAlerts ?? false;
}

export async function setAlerts(db: Db, owner: Owner, isWanted: boolean): Promise<void> {
  await db.update(wallets).set({ wantsAlerts: isWanted }).where(ownedBy(owner));
}

/** The wallet must be open. The seed is mixed into every round whose first shuffle is still to come. */
export async function setSeed(db: Db, owner: Owner, seed: string): Promise<void> {
  await db.update(wallets).set({ seed }).where(ownedBy(owner));
}
