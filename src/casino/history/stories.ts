import { and, eq, inArray } from 'drizzle-orm';
import type { Reader } from '../../db/database.ts';
import { wallets } from '../../db/schema/ledger.ts';
import type { Owner } from '../../economy/wallets.ts';
import type { Games } from '../../games/definition.ts';
import { gameOf } from '../../games/definition.ts';
import { isHousePlayer, isRefusal, type PlayerId, type RoundEvent } from '../../games/game.ts';
import { eventsSeenBy, type RoundRecord, type RoundRefusal, recordOf } from './records.ts';

/** A round as one member was allowed to see it. Staff are members like any other here. */
export interface Story extends Pick<RoundRecord, 'id' | 'game' | 'isVoid' | 'endedAt'> {
  hasProof: boolean;
  events: RoundEvent[];
  /** House players, and members as they are called now. Those who have erased their data are not in it. */
  names: ReadonlyMap<PlayerId, string>;
}

export async function storyFor(
  db: Reader,
  games: Games,
  { guildId, memberId }: Owner,
  id: number,
): Promise<Story | RoundRefusal> {
  const record = await recordOf(db, guildId, id);
  if (isRefusal(record)) return record;
  const { game, isVoid, endedAt, commitment } = record;
  const events = eventsSeenBy(record, memberId);
  const players = events.flatMap(gameOf(games, game).playersIn);
  const members = await db
    .select({ playerId: wallets.memberId, name: wallets.name })
    .from(wallets)
    .where(
      and(
        eq(wallets.guildId, guildId),
        inArray(wallets.memberId, [...new Set(players.map(({ playerId }) => playerId))]),
      ),
    );
  const named = [...members, ...players.filter(({ playerId }) => isHousePlayer(playerId))];
  const names = new Map(named.flatMap(({ playerId, name }) => (name ? [[playerId, name]] : [])));
  return { id, game, isVoid, endedAt, hasProof: commitment !== null, events, names };
}
