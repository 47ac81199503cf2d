import { index, jsonb, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Player } from '../../games/game.ts';
import { instant } from './columns.ts';
import { type ClockRun, tableId } from './tables.ts';

/** A member's way onto the live page. They have one in each server, and pressing Live replaces it. */
export const livePasses = pgTable(
  'live_passes',
  {
    guildId: text('guild_id').notNull(),
    memberId: text('member_id').notNull(),
    tableId: tableId(),
    /** The SHA-256 of the link's secret. Neither secret is stored. */
    linkHash: text('link_hash').notNull().unique(),
    /** The SHA-256 of the page's own secret. It is null until the link has been used. */
    passHash: text('pass_hash').unique(),
    /** The member's Discord locale when they pressed Live. */
    locale: text('locale'),
    /** What Discord last said of the member. It is used while Discord cannot be reached. */
    member: jsonb('member').$type<{ player: Player; roleIds: readonly string[] }>().notNull(),
    issuedAt: instant('issued_at').notNull(),
    /** The process that serves the page keeps this in the future, so it lapses if that process dies. */
    openUntil: instant('open_until'),
    /** The clocks that wait for the page. It is written only if another process runs them. */
    showing: jsonb('showing').$type<ClockRun[]>().notNull().default([]),
  },
  (row) => [
    primaryKey({ columns: [row.guildId, row.memberId] }),
    index('live_passes_issued').on(row.issuedAt),
    index('live_passes_open').on(row.openUntil),
  ],
);
