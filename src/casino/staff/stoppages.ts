import { type Db, lockName, type Tx } from '../../db/database.ts';
import type { OrderKind } from '../../db/schema/settings.ts';
import { SERVER } from '../../settings/values.ts';
import { giveOrder, liftOrder, type Order, ordersInForce } from './orders.ts';
import { type ModeratorAction, recordAction, type StaffRecord } from './record.ts';

// Each of these returns null, and records nothing, if things were so already.

export function pausePlay(db: Db, deed: ModeratorAction, channelId: string): Promise<StaffRecord | null> {
  return withOrders(db, deed, 'pause', async (tx, pauses) => {
    if (pauses.some((pause) => pause.channelId === channelId)) return null;
    await giveOrder(tx, { guildId: deed.guildId, kind: 'pause', channelId });
    return recordAction(tx, { ...deed, channelId: channelId || undefined, before: 'playing', after: 'paused' });
  });
}

/** For the whole server, this lifts the channels' own pauses too. */
export function resumePlay(db: Db, deed: ModeratorAction, channelId: string): Promise<StaffRecord | null> {
  return withOrders(db, deed, 'pause', async (tx, pauses) => {
    const lifted = pauses.filter((pause) => channelId === SERVER || pause.channelId === channelId);
    if (lifted.length === 0) return null;
    for (const pause of lifted) await liftOrder(tx, pause);
    return recordAction(tx, { ...deed, channelId: channelId || undefined, before: 'paused', after: 'playing' });
  });
}

/** `off` is null to let them back, and its `until` null for until further notice. */
export function orderHousePlayers(
  db: Db,
  deed: ModeratorAction,
  off: Pick<Order, 'until'> | null,
): Promise<StaffRecord | null> {
  const key = { guildId: deed.guildId, kind: 'housePlayersOff' } as const;
  return withOrders(db, deed, key.kind, async (tx, [standing = null]) => {
    const [before, after] = [stateUnder(standing), stateUnder(off)];
    if (before === after) return null;
    await (off ? giveOrder(tx, key, off.until) : liftOrder(tx, key));
    return recordAction(tx, { ...deed, before, after });
  });
}

function stateUnder(order: Pick<Order, 'until'> | null): string {
  if (!order) return 'on';
  return order.until ? `off until ${order.until.toISOString().slice(0, 19).replace('T', ' ')} UTC` : 'off';
}

/** Two moderators may act at once, and an order that is not given yet has no row to lock. */
function withOrders<T>(
  db: Db,
  { guildId, at }: ModeratorAction,
  kind: OrderKind,
  change: (tx: Tx, inForce: Order[]) => Promise<T>,
): Promise<T> {
  return db.transaction(async (tx) => {
    await lockName(tx, `orders:${guildId}`);
    return change(tx, await ordersInForce(tx, guildId, kind, at));
  });
}
