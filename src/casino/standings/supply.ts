import { and, eq, gt, sql } from 'drizzle-orm';
import type { Tx } from '../../db/database.ts';
import { flows, supplyHours } from '../../db/schema/stats.ts';
import type { Chips } from '../../games/game.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import type { Period } from './periods.ts';
import { type Reading, readingsUpTo } from './series.ts';

const HOUR_MS = 60 * MINUTE_MS;

/** Every wallet and every chip on a table, through a period that is under way. */
export interface Supply {
  opening: Chips;
  closing: Chips;
  readings: Reading[];
}

export async function readSupply(tx: Tx, guildId: string, { key, since }: Period): Promise<Supply> {
  const closing = await changeIn(tx, guildId, 'all');
  const opening = closing - (await changeIn(tx, guildId, key));
  const readings = readingsUpTo(closing, await changesSince(tx, guildId, since));
  const start = since ?? readings[0]?.at;
  if (start === undefined) return { opening, closing, readings };
  // A season begins part of the way through an hour.
  const later = readings.map(({ at, chips }) => ({ at: Math.max(at, start), chips }));
  return { opening, closing, readings: [{ at: start, chips: opening }, ...later] };
}

/** Added up by the database, so that a vast import and its undoing cancel exactly. */
async function changeIn(tx: Tx, guildId: string, period: string): Promise<Chips> {
  const [change] = await tx
    .select({ chips: sql`sum(${flows.chips})`.mapWith(Number) })
    .from(flows)
    .where(and(eq(flows.guildId, guildId), eq(flows.period, period)));
  return change?.chips ?? 0;
}

/** By the hour for the last week, and by the day before that, so that years of play stay a few hundred readings. */
function changesSince(tx: Tx, guildId: string, since: number | null): Promise<{ at: Date; change: Chips }[]> {
  const { hour, change } = supplyHours;
  const weekBack = sql`(select max(hour) - interval '168 hours' from supply_hours where guild_id = ${guildId})`;
  const at = sql`case when ${hour} > ${weekBack} then ${hour} else date_trunc('day', ${hour}, 'UTC') end`;
  return tx
    .select({ at: at.mapWith(hour), change: sql`sum(${change})`.mapWith(Number) })
    .from(supplyHours)
    .where(and(eq(supplyHours.guildId, guildId), since === null ? undefined : gt(hour, new Date(since - HOUR_MS))))
    .groupBy(sql`1`)
    .orderBy(sql`1 desc`);
}
