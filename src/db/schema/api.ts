import { index, jsonb, pgTable, primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { instant, whole } from './columns.ts';

export type Access = 'read' | 'write';

/** The tokens in force. Revoking one deletes its row, and the staff record says who made it. */
export const apiTokens = pgTable(
  'api_tokens',
  {
    /** The token's SHA-256. The token itself is stored nowhere. */
    hash: text('hash').primaryKey(),
    guildId: text('guild_id').notNull(),
    name: text('name').notNull(),
    access: text('access').$type<Access>().notNull(),
    createdAt: instant('created_at').notNull(),
    /** It is kept to within a few minutes. */
    usedAt: instant('used_at'),
  },
  (row) => [unique('api_tokens_name').on(row.guildId, row.name)],
);

/** The reason that a program gave for a ledger entry. It is kept apart, so that an erasure can delete it. */
export const apiReasons = pgTable('api_reasons', {
  entryId: whole('entry_id').primaryKey(),
  guildId: text('guild_id').notNull(),
  reason: text('reason').notNull(),
});

/** The answer to each write that came with an idempotency key. An erasure leaves only that the key was used. */
export const apiAnswers = pgTable(
  'api_answers',
  {
    guildId: text('guild_id').notNull(),
    /** A hash of the token's name and the key, since a key may hold a member's id. */
    key: text('key').notNull(),
    memberId: text('member_id'),
    /** A hash of what was asked. */
    request: text('request'),
    answer: jsonb('answer'),
    at: instant('at').notNull(),
  },
  (row) => [
    primaryKey({ columns: [row.guildId, row.key] }),
    index('api_answers_member').on(row.guildId, row.memberId),
    index('api_answers_at').on(row.at),
  ],
);
