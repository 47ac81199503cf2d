import { pgTable, text } from 'drizzle-orm/pg-core';
import { instant } from './columns.ts';

/** An import that is waiting to be confirmed. Confirming it deletes the row. */
export const importPreviews = pgTable('import_previews', {
  /** The id of the interaction that asked for the import. */
  id: text('id').primaryKey(),
  guildId: text('guild_id').notNull(),
  /** JSON: pairs of a member's id and a balance. */
  holdings: text('holdings').notNull(),
  at: instant('at').notNull(),
});
