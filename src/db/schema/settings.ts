import { pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant } from './columns.ts';

export const settings = pgTable(
  'settings',
  {
    guildId: text('guild_id').notNull(),
    /** Empty for the whole server. */
    channelId: text('channel_id').notNull(),
    key: text('key').notNull(),
    /** The value is stored as an admin would type it. */
    value: text('value').notNull(),
  },
  (row) => [primaryKey({ columns: [row.guildId, row.channelId, row.key] })],
);

/** Clocks repaint a table when nobody has pressed anything, so its server's Discord locale must be stored. */
export const servers = pgTable('servers', {
  guildId: text('guild_id').primaryKey(),
  locale: text('locale').notNull(),
});

export type OrderKind = 'pause' | 'season' | 'housePlayersOff';

/** Staff's orders to stop something. No new round starts under a `pause` or a `season` order. */
export const orders = pgTable(
  'orders',
  {
    guildId: text('guild_id').notNull(),
    kind: text('kind').$type<OrderKind>().notNull(),
    /** Empty for the whole server. A channel's order holds in its threads too. */
    channelId: text('channel_id').notNull(),
    /** Null for an order with no end time. */
    until: instant('until'),
  },
  (row) => [primaryKey({ columns: [row.guildId, row.kind, row.channelId] })],
);
