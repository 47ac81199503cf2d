import type { Tx } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import type { Chips, FundsRefusal } from '../games/game.ts';
import { allowanceOf, type LimitRefusal, lossLimitOf, type Purse, stopOn } from './limits.ts';
import { entriesOf, type Transfer } from './transfers.ts';

export type Veto = FundsRefusal | LimitRefusal;

const ON_TABLES = prepared<{ chips: Chips }>(
  'select coalesce(sum(chips), 0)::float8 as chips from seats where guild_id = $1 and member_id = $2',
);

/**
 * The one place where funds, breaks, freezes and loss limits are checked, with the wallets locked. Transfers count in
 * their order: netted against its own winnings, a stake would be refused only when it loses.
 */
export async function findVeto(
  tx: Tx,
  purses: ReadonlyMap<string, Purse>,
  transfers: readonly Transfer[],
  { guildId, serverLimit, now }: { guildId: string; serverLimit: Chips; now: number },
): Promise<Veto | null> {
  const spent = new Map<string, Chips>();
  for (const transfer of transfers) {
    for (const { account, memberId, amount } of entriesOf(transfer)) {
      const purse = purses.get(memberId);
      if (account !== 'wallet' || !purse) continue;
      const needed = (spent.get(memberId) ?? 0) - amount;
      spent.set(memberId, needed);

      const isStake = transfer.reason === 'stake' || transfer.reason === 'buyIn';
      const stop = isStake ? stopOn(purse, now) : null;
      if (stop) return stop;
      if (transfer.reason === 'gift' && purse.isFrozen) return { refused: 'frozen', memberId };
      if (needed > purse.balance) return { refused: 'noFunds', needed, wallet: purse.balance };

      const limit = lossLimitOf(purse, serverLimit, now);
      if (!isStake || !Number.isFinite(limit)) continue;
      // A statement of its own, so that it sees a stake at another table that the wallet's lock waited for.
      const [onTables] = await ON_TABLES(tx, [guildId, memberId]);
      const allowance = allowanceOf(purse, onTables?.chips ?? 0, serverLimit, now);
      if (needed > allowance) return { refused: 'lossLimit', limit, allowance: Math.max(0, allowance) };
    }
  }
  return null;
}
