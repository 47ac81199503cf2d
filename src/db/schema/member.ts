import { pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from './columns.ts';

/** An import that waits for its Confirm, which takes the row away. */
export const importPreviews = pgTable('import_previews', {
  /** Of the interaction that asked for it. */
  id: text('id').primaryKey(),
  guildId: text('guild_id').notNull(),
  /** JSON: pairs of a member's id and a balance. */
  holdings: text('holdings').notNull(),
  at: instant('at').notNull(),
});
