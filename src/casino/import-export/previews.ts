import { and, eq, lt } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { importPreviews } from '../../db/schema/member.ts';
import type { Holding } from './reading/balances.ts';

/** Stored, so that Confirm imports exactly what was shown, whichever process gets the press. */
export async function storePreview(
  db: Db,
  about: { id: string; guildId: string; at: Date },
  holdings: readonly Holding[],
): Promise<void> {
  await db.insert(importPreviews).values({ ...about, holdings: JSON.stringify(holdings) });
}

export async function takePreview(db: Db, guildId: string, id: string): Promise<Holding[] | undefined> {
  const [preview] = await db
    .delete(importPreviews)
    .where(and(eq(importPreviews.guildId, guildId), eq(importPreviews.id, id)))
    .returning();
  return preview && (JSON.parse(preview.holdings) as Holding[]);
}

export async function prunePreviews(db: Db, before: number): Promise<void> {
  await db.delete(importPreviews).where(lt(importPreviews.at, new Date(before)));
}
