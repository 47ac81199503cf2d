import type { Db } from '../../db/database.ts';
import { wallets } from '../../db/schema/ledger.ts';
import { lockWallets, post } from '../../economy/ledger.ts';
import { ownedBy } from '../../economy/wallets.ts';
import type { Chips } from '../../games/game.ts';
import { type Amount, resolveAmount } from '../../games/shared/amount.ts';
import { type ModeratorAction, recordAction, type StaffRecord } from './record.ts';

/** Leaves a wallet room for any winnings below the largest safe integer. */
const FULLEST_WALLET = 1_000_000_000_000_000;

export interface WalletChange extends StaffRecord {
  before: Chips;
  after: Chips;
}

export type AdjustRefusal = { refused: 'noWallet' } | { refused: 'outOfRange'; wallet: Chips };

/** A share, or `all`, is of the wallet as it stands under the lock. Chips on tables are never touched. */
export function adjustWallet(
  db: Db,
  deed: ModeratorAction,
  memberId: string,
  reason: 'grant' | 'take',
  wanted: Amount,
): Promise<WalletChange | AdjustRefusal> {
  return db.transaction(async (tx) => {
    const before = (await lockWallets(tx, deed.guildId, [memberId])).get(memberId)?.balance;
    if (before === undefined) return { refused: 'noWallet' };
    const amount = resolveAmount(wanted, { wallet: before, least: 1, most: before });
    const room = reason === 'grant' ? FULLEST_WALLET - before : before;
    if (amount === 0 || amount > room) return { refused: 'outOfRange', wallet: before };

    const veto = await post(tx, { ...deed, transfers: [{ reason, memberId, amount }] });
    if (veto) throw new Error(`The ledger refused a ${reason}: ${veto.refused}`);
    const after = reason === 'grant' ? before + amount : before - amount;
    return recordAction(tx, { ...deed, subjectId: memberId, before, after });
  });
}

/** Null if there is no wallet, or it was so already. */
export function setFrozen(
  db: Db,
  deed: ModeratorAction,
  memberId: string,
  isFrozen: boolean,
): Promise<StaffRecord | null> {
  const { guildId } = deed;
  return db.transaction(async (tx) => {
    const walletRow = (await lockWallets(tx, guildId, [memberId])).get(memberId);
    if (!walletRow || walletRow.isFrozen === isFrozen) return null;
    await tx.update(wallets).set({ isFrozen }).where(ownedBy({ guildId, memberId }));
    const [before, after] = isFrozen ? ['not frozen', 'frozen'] : ['frozen', 'not frozen'];
    return recordAction(tx, { ...deed, subjectId: memberId, before, after });
  });
}
