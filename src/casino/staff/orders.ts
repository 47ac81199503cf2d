import { and, eq, gt, isNull, or, type SQL } from 'drizzle-orm';
import type { Reader, Tx } from '../../db/database.ts';
import { type OrderKind, orders } from '../../db/schema/settings.ts';
import { SERVER } from '../../settings/values.ts';

// Tables see an order at their next step. To make that now, reconfigure them once the transaction has committed.

export type Order = typeof orders.$inferSelect;

/** Without a channel, the whole server. */
export interface OrderKey {
  guildId: string;
  kind: OrderKind;
  channelId?: string;
}

const ofKind = ({ guildId, kind }: OrderKey): SQL | undefined =>
  and(eq(orders.guildId, guildId), eq(orders.kind, kind));

/** The server's orders of one kind that have not run out, whatever their channel. */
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

/** Returns whether there was one to lift. */
export async function liftOrder(tx: Tx, key: OrderKey): Promise<boolean> {
  const lifted = await tx
    .delete(orders)
    .where(and(ofKind(key), eq(orders.channelId, key.channelId ?? SERVER)))
    .returning();
  return lifted.length > 0;
}
