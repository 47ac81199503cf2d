import { and, eq, lt, or, sql } from 'drizzle-orm';
import type { Reader } from '../db/database.ts';
import { isListed, seats, tables } from '../db/schema/tables.ts';
import { tournaments } from '../db/schema/tournaments.ts';
import { type Shards, servedBy } from '../db/shards.ts';
import type { Owner } from '../economy/wallets.ts';
import type { Seating } from '../games/definition.ts';
import { HOUSE_ID_PREFIX } from '../games/game.ts';
import type { Place, TableKind } from './table.ts';

export interface ListedTable extends Place, TableKind {
  id: string;
  seating: Seating;
  tournamentId: string | null;
  memberIds: string[];
}

/**
 * A server's tables that are not closed: all of them, those in one channel, or those in it and its threads. A member's
 * own table is listed only while it holds chips.
 */
export function tablesIn(
  db: Reader,
  guildId: string,
  { channelId, andThreads }: { channelId?: string; andThreads?: boolean } = {},
): Promise<ListedTable[]> {
  const inChannel =
    channelId === undefined
      ? undefined
      : or(eq(tables.channelId, channelId), andThreads ? eq(tables.homeChannelId, channelId) : undefined);
  return db
    .select({
      id: tables.id,
      guildId: tables.guildId,
      channelId: tables.channelId,
      homeChannelId: tables.homeChannelId,
      game: tables.game,
      stakes: tables.stakes,
      seating: tables.seating,
      tournamentId: tables.tournamentId,
      memberIds: sql<
        string[]
      >`coalesce(array_agg(${seats.memberId}) filter (where ${seats.memberId} not like ${`${HOUSE_ID_PREFIX}%`}), '{}')`,
    })
    .from(tables)
    .leftJoin(seats, eq(seats.tableId, tables.id))
    .where(and(eq(tables.guildId, guildId), isListed, inChannel))
    .groupBy(tables.id)
    .orderBy(tables.channelId);
}

/** The table at which a tournament has seated a member, if any, and whether the tournament is still going on. */
export async function tournamentSeatOf(
  db: Reader,
  tournamentId: string,
  { guildId, memberId }: Owner,
): Promise<{ tableId: string | undefined; isRunning: boolean }> {
  const [seat] = await db
    .select({ tableId: seats.tableId })
    .from(seats)
    .innerJoin(tables, eq(tables.id, seats.tableId))
    .where(and(eq(seats.guildId, guildId), eq(seats.memberId, memberId), eq(tables.tournamentId, tournamentId)));
  const isGoingOn = and(eq(tournaments.id, tournamentId), eq(tournaments.isOver, false));
  return { tableId: seat?.tableId, isRunning: seat !== undefined || (await db.$count(tournaments, isGoingOn)) > 0 };
}

/** Tables with a clock to run or a frame still to paint: all of them, or those that were due before some time. */
export async function awakeTableIds(db: Reader, shards: Shards, dueBefore?: number): Promise<string[]> {
  const rows = await db
    .select({ id: tables.id })
    .from(tables)
    .where(
      and(
        sql`${tables.isAwake}`,
        servedBy(shards, tables.guildId),
        dueBefore === undefined ? undefined : lt(tables.dueAt, dueBefore),
      ),
    );
  return rows.map((row) => row.id);
}
