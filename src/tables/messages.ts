import { and, eq } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { panels, tables } from '../db/schema/tables.ts';

export type StoredPanel = typeof panels.$inferSelect;

export async function saveMessageId(db: Db, tableId: string, messageId: string): Promise<void> {
  await db.update(tables).set({ messageId }).where(eq(tables.id, tableId));
}

/** The table's last frame is up. If it has moved on since that frame, it stays awake. */
export async function putToSleep(db: Db, tableId: string, seq: number): Promise<void> {
  await db
    .update(tables)
    .set({ isAwake: false })
    .where(and(eq(tables.id, tableId), eq(tables.seq, seq)));
}

export function storedPanels(db: Db, tableId: string): Promise<StoredPanel[]> {
  return db.select().from(panels).where(eq(panels.tableId, tableId));
}

export async function savePanel(db: Db, panel: StoredPanel): Promise<void> {
  await db
    .insert(panels)
    .values(panel)
    .onConflictDoUpdate({ target: [panels.tableId, panels.memberId], set: panel });
}

export async function forgetPanel(db: Db, tableId: string, messageId: string): Promise<void> {
  await db.delete(panels).where(and(eq(panels.tableId, tableId), eq(panels.messageId, messageId)));
}
