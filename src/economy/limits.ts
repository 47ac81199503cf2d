import type { Tx } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import type { Chips, FundsRefusal } from '../games/game.ts';
import { dayOf } from '../platform/time.ts';
import { onTablesSql } from './holdings.ts';
import { entriesOf, type Transfer } from './transfers.ts';

/** The columns of a wallet that decide what its member may do. Times are epoch milliseconds. */
export interface WalletRow {
  memberId: string;
  /** It changes with every write to the row, by any process or version. */
  version: string;
  balance: Chips;
  isFrozen: boolean;
  breakUntil: number | null;
  lossLimit: Chips | null;
  nextLossLimit: Chips | null;
  nextLossLimitAt: number | null;
  countedOn: string | null;
  dayNet: Chips;
  dayGiven: Chips;
  dayHouseNet: Chips;
}

/** A wallet that was read without its lock, with the chips that its member had on tables at the same instant. */
export interface SeenWallet extends WalletRow {
  onTables: Chips;
}

/** Selects a `WalletRow` from `wallets`. */
export const WALLET_COLUMNS = `
  member_id as "memberId", xmin::text as version, balance::float8, is_frozen as "isFrozen",
  date_part('epoch', break_until) * 1000 as "breakUntil", loss_limit::float8 as "lossLimit",
  next_loss_limit::float8 as "nextLossLimit", date_part('epoch', next_loss_limit_at) * 1000 as "nextLossLimitAt",
  counted_on as "countedOn", day_net::float8 as "dayNet", day_given::float8 as "dayGiven",
  day_house_net::float8 as "dayHouseNet"`;

export type LimitRefusal =
  | { refused: 'onBreak'; until: number }
  | { refused: 'frozen'; memberId: string }
  | { refused: 'lossLimit'; limit: Chips; allowance: Chips };

/** The member's own limit at this moment. A raise counts once its waiting time has passed. */
export function ownLossLimit({ lossLimit, nextLossLimit, nextLossLimitAt }: WalletRow, now: number): Chips | null {
  return nextLossLimitAt !== null && nextLossLimitAt <= now ? nextLossLimit : lossLimit;
}

/** The lower of the member's limit and the server's, which is 0 for none. Infinity if there is neither. */
export function lossLimitOf(walletRow: WalletRow, serverLimit: Chips, now: number): Chips {
  return Math.min(ownLossLimit(walletRow, now) ?? Number.POSITIVE_INFINITY, serverLimit || Number.POSITIVE_INFINITY);
}

export function todayOf(walletRow: WalletRow, now: number): { net: Chips; given: Chips } {
  return walletRow.countedOn === dayOf(now)
    ? { net: walletRow.dayNet, given: walletRow.dayGiven }
    : { net: 0, given: 0 };
}

/** A `limit` of 0 is none. */
export function hasWonHouseLimit({ countedOn, dayHouseNet }: WalletRow, limit: Chips, now: number): boolean {
  return limit > 0 && countedOn === dayOf(now) && dayHouseNet >= limit;
}

/** How much more the member may stake, counting their chips on tables as lost. It is negative if they are over. */
export function allowanceOf(walletRow: WalletRow, onTables: Chips, serverLimit: Chips, now: number): Chips {
  const limit = lossLimitOf(walletRow, serverLimit, now);
  return Number.isFinite(limit) ? limit + todayOf(walletRow, now).net - onTables : limit;
}

/** The break or freeze that stops the member from staking anything, if there is one. */
export function stopOn({ memberId, isFrozen, breakUntil }: WalletRow, now: number): LimitRefusal | null {
  if (breakUntil !== null && breakUntil > now) return { refused: 'onBreak', until: breakUntil };
  return isFrozen ? { refused: 'frozen', memberId } : null;
}

const DISCORD_EPOCH = 1_420_070_400_000;

/** A Discord id begins with the time at which it was made. */
export function accountMadeAt(memberId: string): number {
  return /^\d+$/.test(memberId) ? Number(BigInt(memberId) >> 22n) + DISCORD_EPOCH : DISCORD_EPOCH;
}

export type Veto = FundsRefusal | LimitRefusal;

const ON_TABLES = prepared<{ chips: Chips }>(`select ${onTablesSql('$1', '$2')}::float8 as chips`);

/**
 * Funds, breaks, freezes and loss limits are checked only here, against wallets as they will be written. Transfers are
 * checked in order and not as a total, because otherwise a stake that cannot be afforded would pass whenever it wins.
 */
export async function findVeto(
  tx: Tx,
  walletRows: ReadonlyMap<string, WalletRow & Partial<SeenWallet>>,
  transfers: readonly Transfer[],
  { guildId, serverLimit, now }: { guildId: string; serverLimit: Chips; now: number },
): Promise<Veto | null> {
  const spent = new Map<string, Chips>();
  for (const transfer of transfers) {
    for (const { account, memberId, amount } of entriesOf(transfer)) {
      const walletRow = walletRows.get(memberId);
      if (account !== 'wallet' || !walletRow) continue;
      const needed = (spent.get(memberId) ?? 0) - amount;
      spent.set(memberId, needed);

      const isStake = ['stake', 'buyIn', 'fee'].includes(transfer.reason);
      const stop = isStake ? stopOn(walletRow, now) : null;
      if (stop) return stop;
      if (transfer.reason === 'gift' && walletRow.isFrozen) return { refused: 'frozen', memberId };
      if (needed > walletRow.balance) return { refused: 'noFunds', needed, wallet: walletRow.balance };

      const limit = lossLimitOf(walletRow, serverLimit, now);
      if (!isStake || !Number.isFinite(limit)) continue;
      // This is read after the wallet is locked, so that it counts a stake that another table committed meanwhile.
      const onTables = walletRow.onTables ?? (await ON_TABLES(tx, [guildId, memberId]))[0]?.chips ?? 0;
      const allowance = allowanceOf(walletRow, onTables, serverLimit, now);
      if (needed > allowance) return { refused: 'lossLimit', limit, allowance: Math.max(0, allowance) };
    }
  }
  return null;
}
