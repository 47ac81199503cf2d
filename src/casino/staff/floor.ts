import { and, eq, sql } from 'drizzle-orm';
import type { Reader } from '../../db/database.ts';
import { seats, tables } from '../../db/schema/tables.ts';
import { type Chips, isHousePlayer } from '../../games/game.ts';
import type { Place, TableKind } from '../../tables/table.ts';

export interface FloorTable extends Omit<Place, 'guildId'>, TableKind {
  id: string;
  roundId: number;
  isClosing: boolean;
  members: { memberId: string; chips: Chips }[];
  housePlayers: number;
}

/** A server's tables that are not closed, those with somebody seated first. It takes no table's lock. */
export async function floorOf(db: Reader, guildId: string): Promise<FloorTable[]> {
  const { id, channelId, homeChannelId, game, stakes, roundId, status } = tables;
  const rows = await db
    .select({
      table: { id, channelId, homeChannelId, game, stakes, roundId, status },
      seat: { memberId: seats.memberId, chips: seats.chips },
    })
    .from(tables)
    .leftJoin(seats, eq(seats.tableId, id))
    .where(and(eq(tables.guildId, guildId), sql`${status} <> 'closed'`))
    .orderBy(sql`${seats.index} is null`, channelId, game, stakes, seats.index);

  const floor = new Map<string, FloorTable>();
  for (const { table, seat } of rows) {
    const { status, ...facts } = table;
    const listed = floor.get(table.id) ?? { ...facts, isClosing: status === 'closing', members: [], housePlayers: 0 };
    floor.set(table.id, listed);
    if (seat && isHousePlayer(seat.memberId)) listed.housePlayers += 1;
    else if (seat) listed.members.push(seat);
  }
  return [...floor.values()];
}
