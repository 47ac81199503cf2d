import { randomUUID } from 'node:crypto';
import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Tx } from '../db/database.ts';
import { type AccountKind, ledgerEntries, type Reason, wallets } from '../db/schema.ts';
import type { Chips, FundsRefusal } from '../games/game.ts';

export interface Transfer {
  reason: Reason;
  memberId: string;
  amount: Chips;
}

export interface Posting {
  guildId: string;
  actorId: string | null;
  at: Date;
  tableId?: string;
  roundId?: number;
  transfers: Transfer[];
}

/** The reason decides the accounts, so no caller can move chips along a route that is not listed here. */
const ROUTES: Record<Reason, { from: AccountKind; to: AccountKind }> = {
  buyIn: { from: 'wallet', to: 'escrow' },
  cashOut: { from: 'escrow', to: 'wallet' },
  pot: { from: 'escrow', to: 'escrow' },
  meterFeed: { from: 'house', to: 'meter' },
  jackpot: { from: 'meter', to: 'escrow' },
  starting: { from: 'faucet', to: 'wallet' },
  daily: { from: 'faucet', to: 'wallet' },
  stake: { from: 'wallet', to: 'escrow' },
  refund: { from: 'escrow', to: 'wallet' },
  loss: { from: 'escrow', to: 'house' },
  win: { from: 'house', to: 'escrow' },
  payout: { from: 'escrow', to: 'wallet' },
  void: { from: 'escrow', to: 'wallet' },
};

/** What the transfers add to each member's account of one kind. */
export function changesTo(account: AccountKind, transfers: readonly Transfer[]): Map<string, Chips> {
  const changes = new Map<string, Chips>();
  for (const { reason, memberId, amount } of transfers) {
    const { from, to } = ROUTES[reason];
    if (from !== account && to !== account) continue;
    changes.set(memberId, (changes.get(memberId) ?? 0) + (to === account ? amount : -amount));
  }
  return changes;
}

/** The only way that chips move. Writes every transfer, or none if a wallet cannot afford its part. */
export async function post(tx: Tx, posting: Posting): Promise<FundsRefusal | null> {
  const { transfers, ...about } = posting;
  if (transfers.length === 0) return null;
  if (!transfers.every(({ amount }) => Number.isSafeInteger(amount) && amount > 0)) {
    throw new Error('A transfer must be a positive whole number of chips');
  }

  const refusal = await changeWallets(tx, posting.guildId, changesTo('wallet', transfers));
  if (refusal) return refusal;

  await tx.insert(ledgerEntries).values(
    transfers.flatMap(({ reason, memberId, amount }) => {
      const entry = { ...about, transferId: randomUUID(), reason, memberId };
      return [
        { ...entry, account: ROUTES[reason].from, amount: -amount },
        { ...entry, account: ROUTES[reason].to, amount },
      ];
    }),
  );
  return null;
}

/** Each member's chips at a table according to the ledger alone, for when its state cannot be trusted. */
export async function escrowAt(tx: Tx, tableId: string): Promise<{ memberId: string; amount: Chips }[]> {
  const amount = sql`sum(${ledgerEntries.amount})`.mapWith(Number);
  return tx
    .select({ memberId: ledgerEntries.memberId, amount })
    .from(ledgerEntries)
    .where(and(eq(ledgerEntries.tableId, tableId), sql`${ledgerEntries.account} = 'escrow'`))
    .groupBy(ledgerEntries.memberId)
    .having(sql`${amount} > 0`);
}

async function changeWallets(tx: Tx, guildId: string, changes: Map<string, Chips>): Promise<FundsRefusal | null> {
  if (changes.size === 0) return null;
  const inGuild = eq(wallets.guildId, guildId);
  // Always in id order, and always after the table's row, so that two transactions never wait for each other.
  const locked = await tx
    .select({ memberId: wallets.memberId, balance: wallets.balance })
    .from(wallets)
    .where(and(inGuild, inArray(wallets.memberId, [...changes.keys()])))
    .orderBy(wallets.memberId)
    .for('no key update');
  if (locked.length !== changes.size) throw new Error('A transfer names a member with no wallet');

  for (const { memberId, balance } of locked) {
    const needed = -(changes.get(memberId) ?? 0);
    if (needed > balance) return { refused: 'noFunds', needed, wallet: balance };
  }
  for (const [memberId, change] of changes) {
    await tx
      .update(wallets)
      .set({ balance: sql`${wallets.balance} + ${change}` })
      .where(and(inGuild, eq(wallets.memberId, memberId)));
  }
  return null;
}
