import type { Chips } from '../games/game.ts';
import { dayOf } from '../platform/time.ts';

/** A wallet's row, as far as it decides what its member may do. Times are epoch milliseconds. */
export interface Purse {
  memberId: string;
  balance: Chips;
  isFrozen: boolean;
  breakUntil: number | null;
  lossLimit: Chips | null;
  nextLossLimit: Chips | null;
  nextLossLimitAt: number | null;
  countedOn: string | null;
  dayNet: Chips;
  dayGiven: Chips;
}

/** Selects a `Purse` from `wallets`. */
export const PURSE_COLUMNS = `
  member_id as "memberId", balance::float8, is_frozen as "isFrozen",
  date_part('epoch', break_until) * 1000 as "breakUntil", loss_limit::float8 as "lossLimit",
  next_loss_limit::float8 as "nextLossLimit", date_part('epoch', next_loss_limit_at) * 1000 as "nextLossLimitAt",
  counted_on as "countedOn", day_net::float8 as "dayNet", day_given::float8 as "dayGiven"`;

export type LimitRefusal =
  | { refused: 'onBreak'; until: number }
  | { refused: 'frozen'; memberId: string }
  | { refused: 'lossLimit'; limit: Chips; allowance: Chips };

/** The member's own limit as it stands, once any raise that was waiting has taken over. */
export function ownLossLimit({ lossLimit, nextLossLimit, nextLossLimitAt }: Purse, now: number): Chips | null {
  return nextLossLimitAt !== null && nextLossLimitAt <= now ? nextLossLimit : lossLimit;
}

/** The lower of the member's limit and the server's, which is 0 for none. Infinity if there is neither. */
export function lossLimitOf(purse: Purse, serverLimit: Chips, now: number): Chips {
  return Math.min(ownLossLimit(purse, now) ?? Number.POSITIVE_INFINITY, serverLimit || Number.POSITIVE_INFINITY);
}

export function todayOf(purse: Purse, now: number): { net: Chips; given: Chips } {
  return purse.countedOn === dayOf(now) ? { net: purse.dayNet, given: purse.dayGiven } : { net: 0, given: 0 };
}

/** How much more may go on the tables, were all that is there now to be lost. Negative if there is too much already. */
export function allowanceOf(purse: Purse, onTables: Chips, serverLimit: Chips, now: number): Chips {
  const limit = lossLimitOf(purse, serverLimit, now);
  return Number.isFinite(limit) ? limit + todayOf(purse, now).net - onTables : limit;
}

/** What stops the member from staking anything at all. */
export function stopOn({ memberId, isFrozen, breakUntil }: Purse, now: number): LimitRefusal | null {
  if (breakUntil !== null && breakUntil > now) return { refused: 'onBreak', until: breakUntil };
  return isFrozen ? { refused: 'frozen', memberId } : null;
}

const DISCORD_EPOCH = 1_420_070_400_000;

/** A Discord id begins with the time at which it was made. */
export function accountMadeAt(memberId: string): number {
  return /^\d+$/.test(memberId) ? Number(BigInt(memberId) >> 22n) + DISCORD_EPOCH : DISCORD_EPOCH;
}
