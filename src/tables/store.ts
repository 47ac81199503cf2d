import type { Tx } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import type { FeedMessage } from '../feed/messages.ts';
import type { RoundEvent, Seat } from '../games/game.ts';
import type { TableRow } from './table.ts';

export interface StepRecord {
  /** The round that the step belongs to, which the row may have moved on from. */
  roundId: number;
  actorId: string | null;
  interactionId?: string;
  at: Date;
  events: RoundEvent[];
  /** Null if unknown. */
  seatsBefore: Seat[] | null;
  seats: Seat[];
  messages: FeedMessage[];
}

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
    draws = $19::jsonb, is_awake = true
  where id = $1`);

const UNSEAT = prepared('delete from seats where table_id = $1');

const SEAT = prepared(`
  insert into seats (table_id, guild_id, index, member_id, chips)
  select $1, $2, seat.* from json_to_recordset($3::json) as seat (index smallint, "playerId" text, chips bigint)`);

const QUEUE = prepared(`
  insert into outbox (guild_id, table_id, round_id, at, topic, body)
  select $1, $2, $3::bigint, $4::timestamptz, message ->> 0, message ->> 1
  from json_array_elements($5::json) with ordinality as queued (message, place) order by place`);

/** Writes the row and all that hangs from it; usually in one statement. */
export async function storeStep(tx: Tx, row: TableRow, record: StepRecord): Promise<void> {
  const { roundId, actorId, interactionId = null, events, seatsBefore, seats, messages } = record;
  const at = record.at.toISOString();
  const before = (seat: Seat): Seat | undefined =>
    seatsBefore?.find(({ index, playerId }) => index === seat.index && playerId === seat.playerId);
  const isSameCompany = seatsBefore?.length === seats.length && seats.every(before);
  if (!isSameCompany) {
    await UNSEAT.inPassing(tx, [row.id]);
    if (seats.length > 0) await SEAT.inPassing(tx, [row.id, row.guildId, JSON.stringify(seats)]);
  }
  if (messages.length > 0) {
    const pairs = messages.map(({ topic, body }) => [topic, JSON.stringify(body)]);
    await QUEUE.inPassing(tx, [row.guildId, row.id, roundId, at, JSON.stringify(pairs)]);
  }

  const changed = isSameCompany ? seats.filter((seat) => before(seat)?.chips !== seat.chips) : [];
  const stacks = Object.fromEntries(changed.map(({ playerId, chips }) => [playerId, chips]));
  await STORE.inPassing(tx, [
    ...[row.id, roundId, actorId, events.length > 0 ? JSON.stringify(events) : null, at, interactionId],
    changed.length > 0 ? JSON.stringify(stacks) : null,
    ...[row.seq, row.name, row.status, row.closeReason, JSON.stringify(row.state), row.stateVersion, row.escrow],
    ...[JSON.stringify(row.clocks), Math.round(row.dueAt), row.roundId, row.roundSecret],
    row.draws && JSON.stringify(row.draws),
  ]);
}
