import { randomBytes } from 'node:crypto';
import { and, eq, getTableColumns, not, type SQL, sql } from 'drizzle-orm';
import type { Reader, Tx } from '../../db/database.ts';
import { tournaments } from '../../db/schema/tournaments.ts';
import { progressOf } from '../../games/tournament/build-views.ts';
import { dueAt } from '../../games/tournament/rules.ts';
import { isOver, STORED, type TournamentState } from '../../games/tournament/state.ts';
import { publicVoice } from '../../settings/values.ts';
import type { StoredTable } from '../../tables/storage.ts';
import type { Place } from '../../tables/table.ts';
import type { TournamentView } from './interface.ts';

export type TournamentRow = typeof tournaments.$inferSelect;

/** What lies around a tournament's channel, in the form in which a table reads it. */
export type Around = Pick<StoredTable, 'locale' | 'overrides' | 'orders'>;

export interface StoredTournament extends Around {
  row: TournamentRow;
  state: TournamentState;
}

/** It is random, so that a button left over from another database can never name a tournament or a table in this one. */
export const newId = (): string => randomBytes(8).toString('hex');

export const liveIn = (guildId: string): SQL | undefined =>
  and(eq(tournaments.guildId, guildId), not(tournaments.isOver));

function aroundColumns({ guildId, channelId, homeChannelId }: Record<keyof Place, SQL | string>) {
  return {
    locale: sql<Around['locale']>`(select locale from servers where guild_id = ${guildId})`,
    overrides: sql<Around['overrides']>`(
      select json_agg(json_build_object('channelId', channel_id, 'key', key, 'value', value)) from settings
      where guild_id = ${guildId} and channel_id in ('', ${homeChannelId}))`,
    orders: sql<Around['orders']>`(
      select json_agg(json_build_object('kind', kind, 'until', date_part('epoch', until) * 1000)) from orders
      where guild_id = ${guildId} and channel_id in ('', ${channelId}, ${homeChannelId}))`,
  };
}

const COLUMNS = {
  row: getTableColumns(tournaments),
  ...aroundColumns({
    guildId: sql`tournaments.guild_id`,
    channelId: sql`tournaments.channel_id`,
    homeChannelId: sql`tournaments.home_channel_id`,
  }),
};

export async function readAround(db: Reader, place: Place): Promise<Around> {
  const [around] = await db.select(aroundColumns(place)).from(sql`(select) nothing`);
  return around as Around;
}

/** Null if the state is damaged, or was stored by a newer version. */
export function stateOf(row: TournamentRow): TournamentState | null {
  try {
    const state = STORED.load(row.state, row.stateVersion);
    return { ...state, notices: state.notices.filter(({ id }) => id > row.noticesSent) };
  } catch {
    return null;
  }
}

/** Oldest first. It leaves out any that this version cannot read. */
export async function readTournaments(db: Reader, which: SQL | undefined): Promise<StoredTournament[]> {
  const found = await db.select(COLUMNS).from(tournaments).where(which).orderBy(tournaments.createdAt, tournaments.id);
  return found.flatMap((stored) => {
    const state = stateOf(stored.row);
    return state ? { ...stored, state } : [];
  });
}

/** A tournament is locked before any wallet, and never together with a table. */
export async function lockTournament(tx: Tx, id: string): Promise<(Around & { row: TournamentRow }) | undefined> {
  const [row] = await tx.select().from(tournaments).where(eq(tournaments.id, id)).for('no key update');
  return row && { row, ...(await readAround(tx, row)) };
}

const columnsOf = (state: TournamentState, now: number) => ({
  state,
  stateVersion: STORED.version,
  dueAt: dueAt(state, now),
  isOver: isOver(state),
});

export async function insertTournament(
  tx: Tx,
  { id, seriesId, guildId, channelId, homeChannelId }: Place & Pick<TournamentRow, 'id' | 'seriesId'>,
  state: TournamentState,
): Promise<TournamentRow> {
  const fixed = { id, seriesId, guildId, channelId, homeChannelId, createdAt: new Date(state.createdAt) };
  const [row] = await tx
    .insert(tournaments)
    .values({ ...fixed, seq: 1, ...columnsOf(state, state.createdAt) })
    .returning();
  return row as TournamentRow;
}

export async function storeState(
  tx: Tx,
  before: StoredTournament,
  state: TournamentState,
  now: number,
): Promise<StoredTournament> {
  const looksSame = JSON.stringify(progressOf(before.state)) === JSON.stringify(progressOf(state));
  const changes = { ...columnsOf(state, now), seq: before.row.seq + (looksSame ? 0 : 1) };
  await tx.update(tournaments).set(changes).where(eq(tournaments.id, before.row.id));
  return { ...before, row: { ...before.row, ...changes }, state };
}

export function viewOf({ row, state, locale, overrides }: StoredTournament): TournamentView {
  const { id, guildId, channelId, homeChannelId, seriesId, seq, door } = row;
  const voice = publicVoice(overrides ?? [], locale);
  return { ...progressOf(state), id, guildId, channelId, homeChannelId, seriesId, seq, door, ...voice };
}
