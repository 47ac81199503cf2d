import { lt, type SQL, sql, type Table } from 'drizzle-orm';
import { untilDone } from '../db/batches.ts';
import type { Db } from '../db/database.ts';
import { apiAnswers } from '../db/schema/api.ts';
import { claims, outbox, panels, receipts } from '../db/schema/tables.ts';
import { DAY_MS } from '../platform/time.ts';

const OUTBOX_KEPT_MS = 7 * DAY_MS;
const BATCH = 2000;

/** Discord repeats a delivery within minutes, if at all, and a panel's token dies as soon. A day is ample. */
export async function prune(db: Db, now: number): Promise<void> {
  const dayAgo = new Date(now - DAY_MS);
  await deleteAll(db, receipts, lt(receipts.at, dayAgo));
  await deleteAll(db, claims, lt(claims.at, dayAgo));
  // The API promises to remember an idempotency key for a day.
  await deleteAll(db, apiAnswers, lt(apiAnswers.at, dayAgo));
  // The publisher bounds its own backlog, but there is none once the feed has been turned off.
  await deleteAll(db, outbox, lt(outbox.at, new Date(now - OUTBOX_KEPT_MS)));
  await deleteAll(db, panels, lt(panels.issuedAt, dayAgo));
}

function deleteAll(db: Db, table: Table, which: SQL): Promise<void> {
  const batch = sql`delete from ${table} where ctid = any(array(select ctid from ${table} where ${which} limit ${BATCH}))`;
  return untilDone(db, BATCH, async () => (await db.execute(batch)).count);
}
