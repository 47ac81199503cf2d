import { index, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant, whole } from './columns.ts';

/** What moderators and admins have done. It is never pruned. */
export const staffActions = pgTable(
  'staff_actions',
  {
    id: whole('id').primaryKey().generatedAlwaysAsIdentity(),
    guildId: text('guild_id').notNull(),
    /** Null for the operator, at the command line. */
    actorId: text('actor_id'),
    /** The command, as `/floor kick` or `baize import`. */
    action: text('action').notNull(),
    /** The member it was done to. */
    subjectId: text('subject_id'),
    /** What else it was done to: a setting's key, a table, a round. */
    target: text('target'),
    /** Null if it was not confined to a channel. */
    channelId: text('channel_id'),
    /** Each is a number of chips, or a state in plain words. */
    change: jsonb('change').$type<{ before?: string | number; after?: string | number }>().notNull(),
    note: text('note'),
    at: instant('at').notNull(),
  },
  (row) => [index('staff_actions_guild').on(row.guildId, row.id)],
);

/** Losses that have been returned. These outlast the rounds' records, so that none is ever returned twice. */
export const refunds = pgTable(
  'refunds',
  { roundId: whole('round_id').notNull(), memberId: text('member_id').notNull(), guildId: text('guild_id').notNull() },
  (row) => [primaryKey({ columns: [row.roundId, row.memberId] })],
);
