import { sql } from 'drizzle-orm';
import {
  bigint,
  boolean,
  check,
  date,
  index,
  integer,
  jsonb,
  pgSequence,
  pgTable,
  primaryKey,
  smallint,
  text,
  timestamp,
  unique,
  uniqueIndex,
  uuid,
} from 'drizzle-orm/pg-core';
import type { Clock, RoundEvent } from '../games/game.ts';
import type { MovementKind } from '../games/movements.ts';

const whole = <Name extends string>(name: Name) => bigint(name, { mode: 'number' });
const instant = <Name extends string>(name: Name) => timestamp(name, { withTimezone: true });

export type Reason = MovementKind | 'starting' | 'daily' | 'void';

/** `wallet` and `escrow` belong to a member. The others have no balance row, which every table would contend for. */
export type AccountKind = 'wallet' | 'escrow' | 'house' | 'faucet' | 'meter';

export type CloseReason = 'unreachable' | 'fault' | 'replaced';

export interface StoredClock extends Clock {
  /** The table's `seq` when it started: tells one run of a clock from the next with the same key. */
  startedSeq: number;
  /** Epoch milliseconds: the commit, plus the duration, plus the allowance for showing it. */
  dueAt: number;
}

export const wallets = pgTable(
  'wallets',
  {
    guildId: text('guild_id').notNull(),
    memberId: text('member_id').notNull(),
    balance: whole('balance').notNull(),
    lastDailyOn: date('last_daily_on'),
  },
  (row) => [
    primaryKey({ columns: [row.guildId, row.memberId] }),
    check('wallets_balance_range', sql`${row.balance} between 0 and 9007199254740991`),
  ],
);

/** Append-only. The two entries of a transfer add up to zero. */
export const ledgerEntries = pgTable(
  'ledger_entries',
  {
    id: whole('id').primaryKey().generatedAlwaysAsIdentity(),
    transferId: uuid('transfer_id').notNull(),
    guildId: text('guild_id').notNull(),
    account: text('account').$type<AccountKind>().notNull(),
    /** Whose chips moved. On a house or faucet entry, the member on the other side. */
    memberId: text('member_id').notNull(),
    amount: whole('amount').notNull(),
    reason: text('reason').$type<Reason>().notNull(),
    /** Who caused it; null for a clock or the bot itself. */
    actorId: text('actor_id'),
    tableId: text('table_id'),
    roundId: whole('round_id'),
    at: instant('at').notNull(),
  },
  (row) => [
    index('ledger_entries_wallet').on(row.guildId, row.memberId, row.id).where(sql`${row.account} = 'wallet'`),
    index('ledger_entries_escrow').on(row.tableId).where(sql`${row.account} = 'escrow'`),
    check('ledger_entries_not_zero', sql`${row.amount} <> 0`),
  ],
);

export const roundIds = pgSequence('round_ids');

export const tables = pgTable(
  'tables',
  {
    id: text('id').primaryKey(),
    guildId: text('guild_id').notNull(),
    channelId: text('channel_id').notNull(),
    /** The channel itself, or the one that a thread hangs from. */
    homeChannelId: text('home_channel_id').notNull(),
    game: text('game').notNull(),
    /** Empty for a game with one set of limits. */
    stakes: text('stakes').notNull(),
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
    messageId: text('message_id'),
    /** False once nobody is seated and the message says so. Start-up reads only the others. */
    isAwake: boolean('is_awake').notNull(),
  },
  (row) => [
    uniqueIndex('tables_one_per_game').on(row.channelId, row.game, row.stakes).where(sql`${row.status} <> 'closed'`),
    index('tables_live').on(row.guildId, row.homeChannelId).where(sql`${row.status} <> 'closed'`),
    index('tables_awake').on(row.id).where(sql`${row.isAwake}`),
    check('tables_escrow_not_negative', sql`${row.escrow} >= 0`),
  ],
);

const tableId = () =>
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

export const rounds = pgTable('rounds', {
  id: whole('id').primaryKey(),
  tableId: tableId(),
  guildId: text('guild_id').notNull(),
  game: text('game').notNull(),
  status: text('status').$type<'playing' | 'finished' | 'void'>().notNull(),
  secret: text('secret').notNull(),
  startedAt: instant('started_at').notNull(),
  endedAt: instant('ended_at'),
});

/** What happened in each committed step of a round. */
export const roundSteps = pgTable(
  'round_steps',
  {
    roundId: whole('round_id')
      .notNull()
      .references(() => rounds.id),
    seq: whole('seq').notNull(),
    actorId: text('actor_id'),
    events: jsonb('events').$type<RoundEvent[]>().notNull(),
    at: instant('at').notNull(),
  },
  (row) => [primaryKey({ columns: [row.roundId, row.seq] })],
);

/** An interaction that has acted at a table, so that it cannot act there again. */
export const receipts = pgTable(
  'receipts',
  { interactionId: text('interaction_id').notNull(), tableId: tableId(), at: instant('at').notNull() },
  (row) => [primaryKey({ columns: [row.interactionId, row.tableId] }), index('receipts_at').on(row.at)],
);

/** How to reach a member's private panel, so that it follows play across a restart. A token dies in 15 minutes. */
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
  },
  (row) => [primaryKey({ columns: [row.tableId, row.memberId] })],
);

export const settings = pgTable(
  'settings',
  {
    guildId: text('guild_id').notNull(),
    /** Empty for the whole server. */
    channelId: text('channel_id').notNull(),
    key: text('key').notNull(),
    /** As an admin would type it. */
    value: text('value').notNull(),
  },
  (row) => [primaryKey({ columns: [row.guildId, row.channelId, row.key] })],
);
