import { eq } from 'drizzle-orm';
import type { Db, Tx } from '../db/database.ts';
import { tables } from '../db/schema.ts';
import { isRefusal, type Refusal } from '../games/game.ts';
import type { Log } from '../platform/log.ts';
import type { Time } from '../platform/time.ts';
import { loadSettings } from '../settings/store.ts';
import type { Catalogue } from './catalogue.ts';
import { type Committed, commitFault } from './commit.ts';
import { type Sitting, sitDown, TableFault, tableAt } from './sitting.ts';
import { type Outcome, refusedWith, type TableRow, tableFrom } from './table.ts';

export interface WriterNeeds {
  db: Db;
  time: Time;
  log: Log;
  catalogue: Catalogue;
}

/** A change to a locked table. Null means that there was nothing to do. */
export type Change = (tx: Tx, sitting: Sitting, now: number) => Promise<Committed | Refusal | null>;

export interface Written extends Outcome {
  /** Null if nothing was committed. */
  walletIds: string[] | null;
}

/**
 * One transaction on one table. The row lock fences any other writer, in this process or another, and the state is
 * read under it, so nothing held in memory can be out of date. With `guildId`, another server's table does not exist.
 */
export async function write(needs: WriterNeeds, tableId: string, change: Change, guildId?: string): Promise<Written> {
  const { db, time, catalogue } = needs;
  try {
    return await db.transaction(async (tx) => {
      const row = await lockRow(tx, tableId);
      if (!row || (guildId !== undefined && row.guildId !== guildId)) return unchanged(refusedWith('tableClosed'));
      if (row.status === 'closed') return unchanged(refusedWith('tableClosed', tableFrom(row, null)));

      const sitting = sitDown(catalogue, row, await loadSettings(tx, row.guildId, row.homeChannelId));
      const result = await change(tx, sitting, time.now());
      if (result === null || isRefusal(result)) return unchanged({ table: tableAt(sitting), refusal: result });
      return { ...result, refusal: null };
    });
  } catch (error) {
    if (!(error instanceof TableFault)) throw error;
    return closeFaulty(needs, tableId, error.cause);
  }
}

function closeFaulty({ db, time, log }: WriterNeeds, tableId: string, error: unknown): Promise<Written> {
  log.error({ error, tableId }, 'closing a faulty table and returning its chips');
  return db.transaction(async (tx) => {
    const row = await lockRow(tx, tableId);
    if (!row || row.status === 'closed') return unchanged(refusedWith('tableClosed'));
    const { table, walletIds } = await commitFault(tx, row, time.now());
    return { ...refusedWith('fault', table), walletIds };
  });
}

export function unchanged(outcome: Outcome): Written {
  return { ...outcome, walletIds: null };
}

/** A plain FOR UPDATE would also block, and deadlock with, inserts that refer to the row. */
async function lockRow(tx: Tx, tableId: string): Promise<TableRow | undefined> {
  const [row] = await tx.select().from(tables).where(eq(tables.id, tableId)).for('no key update');
  return row;
}
