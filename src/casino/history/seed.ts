import type { Db } from '../../db/database.ts';
import { wallets } from '../../db/schema/ledger.ts';
import { type Owner, ownedBy } from '../../economy/wallets.ts';

/** The wallet must be open. The seed joins every round whose first shuffle is still to come. */
export async function setSeed(db: Db, owner: Owner, seed: string): Promise<void> {
  await db.update(wallets).set({ seed }).where(ownedBy(owner));
}
