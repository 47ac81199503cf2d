import type { Db } from '../db/database.ts';
import { wallets } from '../db/schema/ledger.ts';
import { type Owner, ownedBy } from './wallets.ts';

export async function wantsAlerts(db: Db, owner: Owner): Promise<boolean> {
  const [member] = await db.select({ wantsAlerts: wallets.wantsAlerts }).from(wallets).where(ownedBy(owner));
  return member?.wantsAlerts ?? false;
}

export async function setAlerts(db: Db, owner: Owner, isWanted: boolean): Promise<void> {
  await db.update(wallets).set({ wantsAlerts: isWanted }).where(ownedBy(owner));
}
