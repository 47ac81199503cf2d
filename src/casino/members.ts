import { type Balance, balanceOf, type Owner, wantsAlerts } from '../economy/wallets.ts';
import type { Caller } from './caller.ts';
import type { UseCaseNeeds } from './needs.ts';

/** What members can do with their own chips, limits and data. */
export interface Members {
  /** The caller's balance. Their first use opens a wallet with the starting chips. */
  ensureWallet(who: Caller): Promise<Balance>;
  /** Null for someone who has not played. It opens no wallet. */
  balanceOf(owner: Owner): Promise<Balance | null>;
  wantsAlerts(owner: Owner): Promise<boolean>;
}

export function createMembers({ db, ensureWallet }: UseCaseNeeds): Members {
  return {
    ensureWallet,
    balanceOf: (owner) => balanceOf(db, owner),
    wantsAlerts: (owner) => wantsAlerts(db, owner),
  };
}
