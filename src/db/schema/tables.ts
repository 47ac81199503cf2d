import { sql } from 'drizzle-orm';
import {
  boolean,
  check,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  unique,
  uniqueIndex,
} from 'drizzle-orm/pg-core';
import type { Seating } from '../../games/definition.ts';
import type { Chips, Clock, PlayerId, StoodUpCause } from '../../games/game.ts';
import type { Farewell } from '../../games/tournament-table.ts';
import { instant, whole } from './columns.ts';

export type CloseReason = 'unreachable' | 'fault' | 'replaced' | 'moderator' | 'season' | 'tournament';

/** What took a member's say at a table away: a moderator stood them up, or the table is closing. */
export type Intervention = 'kick' | CloseReason;

/** A stored event has this, as `imposed`, if its move was made for the member and not by them. */
export interface Imposed {
  cause: Intervention;
  /** The stakes that went back to their wallet with the move. */
  returned: Chips;
}

/** Why a member has no seat any more. A member who is kicked has one while they wait to be paid, too. */
export interface Departure {
  playerId: PlayerId;
  cause: 'left' | StoodUpCause | Intervention;
  /** The stakes or the stack that went back to their wallet. */
  returned: Chips;
  /** The round that they had to see out, if there was one. */
  result: { roundId: number; net: Chips } | null;
  /** What a tournament said as it took their seat away. */
  farewell?: Farewell;
}

export interface StoredClock extends Clock {
  /** The table's `seq` when the clock started. It tells one run of a clock from the next with the same key. */
  startedSeq: number;
  /** The time of the commit, plus the duration, plus the allowance for showing it, in epoch milliseconds. */
  dueAt: number;
}

/** It tells one run of one clock from all others at its table. */
export type ClockRun = Pick<StoredClock, 'key' | 'startedSeq'>;

/** What a round's shuffles depend on besides its secret. */
export interface Entropy {
  /** They are in order of seat, and the first seat is 0. */
  seeds: { seat: number; seed: string }[];
  /** Ids of interactions that acted after the commitment was made. */
  presses: string[];
}

/** The table's present round and the one after it, which is committed to a round ahead. */
export interface Draws {
  commitment: string;
  presses: string[];
  /** It is null until the round's first shuffle, and does not change after that. */
  entropy: Entropy | null;
  next: { roundId: number; secret: string; commitment: string; presses: string[] };
}

export const tables = pgTable(
  'tables',
  {
    id: text('id').primaryKey(),
    guildId: text('guild_id').notNull(),
    channelId: text('channel_id').notNull(),
    /** The channel itself, or a thread's parent channel. */
    homeChannelId: text('home_channel_id').notNull(),
    game: text('game').notNull(),
    /** Empty for a game with one set of limits. */
    stakes: text('stakes').notNull(),
    seating: text('seating').$type<Seating>().notNull().default('shared'),
    /** The member who opened a solo table or a challenge. A shared table has none. */
    ownerId: text('owner_id'),
    /** The tournament that opened the table, if one did. */
    tournamentId: text('tournament_id'),
    name: text('name').notNull(),
    status: text('status').$type<'open' | 'closing' | 'closed'>().notNull(),
    closeReason: text('close_reason').$type<CloseReason>(),
    seq: whole('seq').notNull(),
    state: jsonb('state').notNull(),
    stateVersion: integer('state_version').notNull(),
    escrow: whole('escrow').notNull(),
    clocks: jsonb('clocks').$type<StoredClock[]>().notNull(),
    roundId: whole('round_id').notNull(),
    roundSecret: text('round_secret').notNull(),
    /** Null until the end of a round that was reserved with no commitment. */
    draws: jsonb('draws').$type<Draws>(),
    /** When its next clock is due, in epoch milliseconds. Another process adopts an awake table that is long overdue. */
    dueAt: whole('due_at').notNull().default(0),
    messageId: text('message_id'),
    /** The latest few, oldest first. */
    departures: jsonb('departures').$type<Departure[]>().notNull().default([]),
    /** False once nobody is seated and any public message says so. Start-up reads only the tables that are awake. */
    isAwake: boolean('is_awake').notNull(),
  },
  (row) => [
    uniqueIndex('tables_one_per_game')
      .on(row.channelId, row.game, row.stakes)
      .where(sql`${row.status} <> 'closed' and ${row.ownerId} is null and ${row.tournamentId} is null`),
    uniqueIndex('tables_one_per_owner')
      .on(row.guildId, row.ownerId, row.game, row.stakes)
      .where(sql`${row.status} <> 'closed' and ${row.ownerId} is not null`),
    index('tables_live')
      .on(row.guildId, row.homeChannelId)
      .where(sql`${row.status} <> 'closed' and (${row.ownerId} is null or ${row.isAwake})`),
    index('tables_awake').on(row.id).where(sql`${row.isAwake}`),
    check('tables_escrow_not_negative', sql`${row.escrow} >= 0`),
  ],
);

/**
 * The tables that a list of a server's tables holds. Every member may have resting tables of their own, which concern
 * nobody else, so those are left out. The part about being awake is there to match the index.
 */
export const isListed = sql`${tables.status} <> 'closed' and (${tables.ownerId} is null or ${tables.isAwake})
  and (${tables.ownerId} is null or ${tables.escrow} > 0)`;

export const tableId = () =>
  text('table_id')
    .notNull()
    .references(() => tables.id);

export const seats = pgTable(
  'seats',
  {
    tableId: tableId(),
    index: smallint('index').notNull(),
    guildId: text('guild_id').notNull(),
    memberId: text('member_id').notNull(),
    /** This member's share of the table's escrow. */
    chips: whole('chips').notNull(),
  },
  (row) => [
    primaryKey({ columns: [row.tableId, row.index] }),
    unique('seats_one_per_member').on(row.guildId, row.memberId, row.tableId),
    check('seats_chips_not_negative', sql`${row.chips} >= 0`),
  ],
);

/** An interaction that has acted at a table, so that it cannot act there again. */
export const receipts = pgTable(
  'receipts',
  { interactionId: text('interaction_id').notNull(), tableId: tableId(), at: instant('at').notNull() },
  (row) => [primaryKey({ columns: [row.interactionId, row.tableId] }), index('receipts_at').on(row.at)],
);

/** How to reach a member's private panel, so that it follows play across a restart. A token lasts 15 minutes. */
export const panels = pgTable(
  'panels',
  {
    tableId: tableId(),
    memberId: text('member_id').notNull(),
    token: text('token').notNull(),
    issuedAt: instant('issued_at').notNull(),
    messageId: text('message_id').notNull(),
    isOriginal: boolean('is_original').notNull(),
    layout: text('layout').notNull(),
    /** The member's Discord locale at their last press. Null stands for the server's. */
    locale: text('locale'),
  },
  (row) => [primaryKey({ columns: [row.tableId, row.memberId] })],
);

/** An interaction that one process has taken on, so that another with the same shard leaves it alone. */
export const claims = pgTable('claims', {
  interactionId: text('interaction_id').primaryKey(),
  at: instant('at').notNull(),
});

/** Feed messages that the broker has not yet acknowledged. A table's ids rise in the order of its commits. */
export const outbox = pgTable('outbox', {
  id: whole('id').primaryKey().generatedAlwaysAsIdentity(),
  guildId: text('guild_id').notNull(),
  tableId: text('table_id').notNull(),
  roundId: whole('round_id').notNull(),
  topic: text('topic').notNull(),
  /** It is JSON, stored as text so that its keys keep their order. */
  body: text('body').notNull(),
  at: instant('at').notNull(),
});
