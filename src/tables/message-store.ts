import { and, eq } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { panels, tables } from '../db/schema/tables.ts';

export type StoredPanel = typeof panels.$inferSelect;

/** Remembers where a table's message and its panels are, so that they can be reached again after a restart. */
export interface MessageStore {
  saveMessageId(tableId: string, messageId: string): Promise<void>;
  /** The table's last frame is up. If the table has moved on since that frame, it stays awake. */
  putToSleep(tableId: string, seq: number): Promise<void>;
  panelsAt(tableId: string): Promise<StoredPanel[]>;
  savePanel(panel: StoredPanel): Promise<void>;
  forgetPanel(tableId: string, messageId: string): Promise<void>;
}

export function createMessageStore(db: Db): MessageStore {
  return {
    async saveMessageId(tableId, messageId) {
      await db.update(tables).set({ messageId }).where(eq(tables.id, tableId));
    },
    async putToSleep(tableId, seq) {
      await db
        .update(tables)
        .set({ isAwake: false })
        .where(and(eq(tables.id, tableId), eq(tables.seq, seq)));
    },
    panelsAt: (tableId) => db.select().from(panels).where(eq(panels.tableId, tableId)),
    async savePanel(panel) {
      await db
        .insert(panels)
        .values(panel)
        .onConflictDoUpdate({ target: [panels.tableId, panels.memberId], set: panel });
    },
    async forgetPanel(tableId, messageId) {
      await db.delete(panels).where(and(eq(panels.tableId, tableId), eq(panels.messageId, messageId)));
    },
  };
}
