import { getTableColumns } from 'drizzle-orm';
import type { Db, Reader, Tx } from '../db/database.ts';
import { prepared, type Statement } from '../db/prepared.ts';
import type { OrderKind } from '../db/schema/settings.ts';
import { tables } from '../db/schema/tables.ts';
import { onTablesSql } from '../economy/holdings.ts';
import { type SeenWallet, WALLET_COLUMNS } from '../economy/limits.ts';
import type { FeedMessage } from '../games/definition.ts';
import type { Chips, Meters, RoundEvent, Seat } from '../games/game.ts';
import type { Override } from '../settings/values.ts';
import type { ActionRequest, TableRow } from './table.ts';

interface Member extends SeenWallet {
  seed: string | null;
  /** It is the wallet of whoever acts, it bears their present name, and it knows that they are in the server. */
  isActorUpToDate: boolean | null;
}

/** A table's row and what lies around it. Only the row is ever locked, because the ledger checks the rest again. */
export interface StoredTable {
  row: TableRow;
  /** The row is the one that this process last wrote, and came from its memory. */
  isRemembered: boolean;
  /** The version that the row gets if this transaction writes it. It is null unless the row is locked. */
  nextVersion: string | null;
  locale: string | null;
  overrides: Override[] | null;
  orders: { kind: OrderKind; until: number | null }[] | null;
  meters: Partial<Meters> | null;
  houseDay: { countedOn: string; net: Chips } | null;
  /** The wallets of whoever acts and of everyone seated. */
  members: Member[] | null;
  /** The request has acted here already. */
  isRepeat: boolean;
}

/** A row as this process committed it. */
export interface WrittenRow {
  /** PostgreSQL's `xmin`, the id of the transaction that wrote the row. Any other write changes it, whoever makes it. */
  version: string;
  row: TableRow;
}

const COLUMNS = Object.entries(getTableColumns(tables)).map(([key, { name }]) => [key, name] as const);

interface Found extends Omit<StoredTable, 'row' | 'isRemembered'> {
  /** It is null if the row is the one that the caller remembers. */
  columns: Record<string, unknown> | null;
  hasWaited: boolean;
}

const selecting = (nextVersion: string): string => `
  select case when (here.xmin::text, seq) is distinct from ($6, $7::bigint) then to_json(here) end as columns,
    ${nextVersion} as "nextVersion",
    seq <> (select seq from tables where id = $1) as "hasWaited",
    (select locale from servers where guild_id = here.guild_id) as locale,
    (select json_agg(json_build_object('channelId', channel_id, 'key', key, 'value', value)) from settings
      where guild_id = here.guild_id and channel_id in ('', here.home_channel_id)) as overrides,
    (select json_agg(json_build_object('kind', kind, 'until', date_part('epoch', until) * 1000)) from orders
      where guild_id = here.guild_id and channel_id in ('', here.channel_id, here.home_channel_id)) as orders,
    (select json_object_agg(tier, balance) from meters where guild_id = here.guild_id and balance > 0) as meters,
    (select json_build_object('countedOn', counted_on, 'net', net) from house_days
      where guild_id = here.guild_id) as "houseDay",
    (select json_agg(member) from (
      select ${WALLET_COLUMNS}, seed, ${onTablesSql('wallets.guild_id', 'wallets.member_id')} as "onTables",
        (member_id, name, username, has_left) = ($2, $4, $5, false) as "isActorUpToDate"
      from wallets
      where guild_id = here.guild_id and member_id = any(array(select member_id from seats where table_id = $1) || $2::text)
    ) member) as members,
    exists (select from receipts where interaction_id = $3 and table_id = $1) as "isRepeat"
  from tables here where id = $1`;

const READ = prepared<Found>(selecting('null'));
// A plain FOR UPDATE would also block, and deadlock with, inserts that refer to the row.
const LOCK = prepared<Found>(`${selecting('pg_current_xact_id()::xid::text')} for no key update`);
const MOVE = prepared('update tables set channel_id = $2, home_channel_id = $3 where id = $1');

async function find(
  statement: Statement<Found>,
  db: Reader,
  tableId: string,
  { player, requestId = '' }: Partial<ActionRequest>,
  written: WrittenRow | undefined,
): Promise<StoredTable | undefined> {
  const [found] = await statement(db, [
    ...[tableId, player?.id ?? '', requestId, player?.name ?? '', player?.username ?? ''],
    ...[written?.version ?? '', written?.row.seq ?? 0],
  ]);
  if (!found) return undefined;
  const { columns, hasWaited, ...around } = found;
  // After waiting for another writer, PostgreSQL reads only the row itself afresh, so the rest must be read again.
  if (hasWaited) return find(statement, db, tableId, { player, requestId }, written);
  if (written && !columns) return { row: written.row, isRemembered: true, ...around };
  const row = Object.fromEntries(COLUMNS.map(([key, name]) => [key, columns?.[name]])) as TableRow;
  return { row, isRemembered: false, ...around };
}

export function readTable(db: Db, tableId: string, written?: WrittenRow): Promise<StoredTable | undefined> {
  return find(READ, db, tableId, {}, written);
}

export async function lockTable(
  tx: Tx,
  tableId: string,
  request: Partial<ActionRequest> = {},
  written?: WrittenRow,
): Promise<StoredTable | undefined> {
  const stored = await find(LOCK, tx, tableId, request, written);
  const [row, { player, place }] = [stored?.row, request];
  // A solo table follows its member, so that the settings and orders of the channel in which they play apply.
  if (row?.seating === 'solo' && row.ownerId === player?.id && row.guildId === place?.guildId) {
    if (row.channelId !== place.channelId || row.homeChannelId !== place.homeChannelId) {
      await MOVE.enqueue(tx, [tableId, place.channelId, place.homeChannelId]);
      return lockTable(tx, tableId, request);
    }
  }
  return stored;
}

export interface StepRecord {
  /** The round that the step belongs to, which the row may have moved on from. */
  roundId: number;
  actorId: string | null;
  requestId?: string;
  at: Date;
  events: RoundEvent[];
  /** It is null if the state could not be loaded. */
  seatsBefore: Seat[] | null;
  seats: Seat[];
  messages: FeedMessage[];
}

// A table stays awake until its public message is painted. A solo table has none, so only a clock keeps it awake.
const STORE = prepared(`
  with step as (
    insert into round_steps (round_id, seq, actor_id, events, at)
    select $2::bigint, $8::bigint, $3, $4::jsonb, $5::timestamptz where $4::jsonb is not null
  ), receipt as (
    insert into receipts (interaction_id, table_id, at) select $6, $1, $5::timestamptz where $6::text is not null
  ), stacks as (
    update seats set chips = ($7::jsonb ->> member_id)::bigint
    where table_id = $1 and $7::jsonb is not null and $7::jsonb ? member_id
  )
  update tables set
    seq = $8::bigint, name = $9, status = $10, close_reason = $11, state = $12::jsonb, state_version = $13::int,
    escrow = $14::bigint, clocks = $15::jsonb, due_at = $16::bigint, round_id = $17::bigint, round_secret = $18,
    draws = $19::jsonb, departures = $20::jsonb, is_awake = seating <> 'solo' or $15::jsonb <> '[]'
  where id = $1`);

const UNSEAT = prepared('delete from seats where table_id = $1');

const SEAT = prepared(`
  insert into seats (table_id, guild_id, index, member_id, chips)
  select $1, $2, seat.* from json_to_recordset($3::json) as seat (index smallint, "playerId" text, chips bigint)`);

const QUEUE = prepared(`
  insert into outbox (guild_id, table_id, round_id, at, topic, body)
  select $1, $2, $3::bigint, $4::timestamptz, message ->> 0, message ->> 1
  from json_array_elements($5::json) with ordinality as queued (message, place) order by place`);

/** Writes the row, the seats, the step's events, its receipt and its feed messages. That is usually one statement. */
export async function storeStep(tx: Tx, row: TableRow, record: StepRecord): Promise<void> {
  const { roundId, actorId, requestId = null, events, seatsBefore, seats, messages } = record;
  const at = record.at.toISOString();
  const before = (seat: Seat): Seat | undefined =>
    seatsBefore?.find(({ index, playerId }) => index === seat.index && playerId === seat.playerId);
  const areSeatsUnchanged = seatsBefore?.length === seats.length && seats.every(before);
  if (!areSeatsUnchanged) {
    await UNSEAT.enqueue(tx, [row.id]);
    if (seats.length > 0) await SEAT.enqueue(tx, [row.id, row.guildId, JSON.stringify(seats)]);
  }
  if (messages.length > 0) {
    const pairs = messages.map(({ topic, body }) => [topic, JSON.stringify(body)]);
    await QUEUE.enqueue(tx, [row.guildId, row.id, roundId, at, JSON.stringify(pairs)]);
  }

  const changed = areSeatsUnchanged ? seats.filter((seat) => before(seat)?.chips !== seat.chips) : [];
  const stacks = Object.fromEntries(changed.map(({ playerId, chips }) => [playerId, chips]));
  await STORE.enqueue(tx, [
    ...[row.id, roundId, actorId, events.length > 0 ? JSON.stringify(events) : null, at, requestId],
    changed.length > 0 ? JSON.stringify(stacks) : null,
    ...[row.seq, row.name, row.status, row.closeReason, JSON.stringify(row.state), row.stateVersion, row.escrow],
    ...[JSON.stringify(row.clocks), Math.round(row.dueAt), row.roundId, row.roundSecret],
    row.draws && JSON.stringify(row.draws),
    JSON.stringify(row.departures),
  ]);
}
