import { and, eq, gt, isNull, or, type SQL } from 'drizzle-orm';
import type { Reader, Tx } from '../../db/database.ts';
import { type OrderKind, orders } from '../../db/schema/settings.ts';
import { SERVER } from '../../settings/values.ts';

// An order is a standing instruction to tables, such as a pause. A table reads it at its next step, so reconfigure the
// tables after the commit if it must take effect at once.

export type Order = typeof orders.$inferSelect;

/** An order with no channel applies to the whole server. */
export interface OrderKey {
  guildId: string;
  kind: OrderKind;
  channelId?: string;
}

const ofKind = ({ guildId, kind }: OrderKey): SQL | undefined =>
  and(eq(orders.guildId, guildId), eq(orders.kind, kind));

/** Returns the server's orders of one kind that have not expired, whatever their channel. */
export function ordersInForce(db: Reader, guildId: string, kind: OrderKind, now: Date): Promise<Order[]> {
  return db
    .select()
    .from(orders)
    .where(and(ofKind({ guildId, kind }), or(isNull(orders.until), gt(orders.until, now))))
    .orderBy(orders.channelId);
}

/** Replaces any order of that kind in that place. */
export async function giveOrder(
  tx: Tx,
  { guildId, kind, channelId = SERVER }: OrderKey,
  until: Date | null = null,
): Promise<void> {
  await tx
    .insert(orders)
    .values({ guildId, kind, channelId, until })
    .onConflictDoUpdate({ target: [orders.guildId, orders.kind, orders.channelId], set: { until } });
}

/** Returns whether there was such an order. */
export async function liftOrder(tx: Tx, key: OrderKey): Promise<boolean> {
  const lifted = await tx
    .delete(orders)
    .where(and(ofKind(key), eq(orders.channelId, key.channelId ?? SERVER)))
    .returning();
  return lifted.length > 0;
}
