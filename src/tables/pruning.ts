import { lt } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { claims, outbox, panels, receipts } from '../db/schema/tables.ts';
import { DAY_MS } from '../platform/time.ts';

const OUTBOX_KEPT_MS = 7 * DAY_MS;

/** Discord repeats a delivery within minutes, if at all, and a panel's token dies as soon. A day is ample. */
export async function prune(db: Db, now: number): Promise<void> {
  const dayAgo = new Date(now - DAY_MS);
  await db.delete(receipts).where(lt(receipts.at, dayAgo));
  await db.delete(claims).where(lt(claims.at, dayAgo));
  // The publisher bounds its own backlog, but there is none once the feed has been turned off.
  await db.delete(outbox).where(lt(outbox.at, new Date(now - OUTBOX_KEPT_MS)));
  await db.delete(panels).where(lt(panels.issuedAt, dayAgo));
}
