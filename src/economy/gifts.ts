import type { Db } from '../db/database.ts';
import { type Amount, resolveAmount } from '../games/amount.ts';
import type { Chips } from '../games/game.ts';
import { DAY_MS } from '../platform/time.ts';
import { lockWallets, post } from './ledger.ts';
import { accountMadeAt, todayOf } from './limits.ts';
import type { Transfer } from './transfers.ts';
import { findVeto, type Veto } from './vetoes.ts';
import { type Owner, openWallet } from './wallets.ts';

export interface GiftRules {
  /** 0 turns gifts off. */
  dailyMax: Chips;
  minAccountDays: number;
  startingChips: Chips;
}

export interface Gift {
  amount: Chips;
  wallet: Chips;
  leftToday: Chips;
}

export type GiftRefusal =
  | Veto
  | { refused: 'giftsOff' }
  | { refused: 'toSelf' }
  | { refused: 'newAccount'; days: number; allowedAt: number }
  | { refused: 'overDailyMax'; dailyMax: Chips; leftToday: Chips };

/** Moves chips from the giver's wallet, which must be open, to another. A refused gift changes nothing. */
export async function give(
  db: Db,
  giver: Owner,
  wanted: { toId: string; amount: Amount },
  rules: GiftRules,
  now: number,
): Promise<Gift | GiftRefusal> {
  const { guildId, memberId } = giver;
  const { dailyMax, minAccountDays: days, startingChips } = rules;
  const { toId } = wanted;
  const allowedAt = accountMadeAt(memberId) + days * DAY_MS;
  if (dailyMax === 0) return { refused: 'giftsOff' };
  if (toId === memberId) return { refused: 'toSelf' };
  if (days > 0 && now < allowedAt) return { refused: 'newAccount', days, allowedAt };

  const outcome = await db.transaction(async (tx): Promise<Gift | GiftRefusal | null> => {
    const purses = await lockWallets(tx, guildId, [memberId, toId]);
    const purse = purses.get(memberId);
    if (!purse) throw new Error('A giver has no wallet');
    const leftToday = Math.max(0, dailyMax - todayOf(purse, now).given);
    const range = { wallet: purse.balance, least: 1, most: Math.min(purse.balance, leftToday) };
    // "All" of nothing is refused for the reason that there is nothing.
    const amount = Math.max(1, resolveAmount(wanted.amount, range));
    if (amount > leftToday) return { refused: 'overDailyMax', dailyMax, leftToday };

    const transfers: Transfer[] = [{ reason: 'gift', memberId, toId, amount }];
    if (!purses.has(toId)) return findVeto(tx, purses, transfers, { guildId, serverLimit: 0, now });
    const veto = await post(tx, { guildId, actorId: memberId, at: new Date(now), transfers });
    return veto ?? { amount, wallet: purse.balance - amount, leftToday: leftToday - amount };
  });
  if (outcome) return outcome;

  // Only a gift that will go through counts as its receiver's first use.
  await openWallet(db, { guildId, memberId: toId }, startingChips, now);
  return give(db, giver, wanted, rules, now);
}
