import { sql } from 'drizzle-orm';
import { boolean, check, date, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { MovementKind, Tier } from '../../games/game.ts';
import { instant, whole } from './columns.ts';

export type Reason =
  | MovementKind
  | 'void'
  | 'fee'
  | 'feeRefund'
  | 'addedPrize'
  | 'prize'
  | 'meterSeed'
  | 'starting'
  | 'daily'
  | 'streak'
  | 'roleIncome'
  | 'topUp'
  | 'gift'
  | 'purchase'
  | 'purchaseRefund'
  | 'overflow'
  | 'erasure'
  | 'grant'
  | 'take'
  | 'dispute'
  | 'importIn'
  | 'importOut'
  | 'apiIn'
  | 'apiOut'
  | 'seasonIn'
  | 'seasonOut'
  | 'meterReset';

/** `house`, `housePlayers` and `faucet` have no balance row, because every table would contend for its lock. */
export type AccountKind = 'wallet' | 'escrow' | 'meter' | 'house' | 'housePlayers' | 'faucet';

/** A member's row. Their limits are on it so that the lock which guards the balance guards them too. */
export const wallets = pgTable(
  'wallets',
  {
    guildId: text('guild_id').notNull(),
    memberId: text('member_id').notNull(),
    balance: whole('balance').notNull(),
    /** The date of their last daily, in the server's time zone at the time. */
    lastDailyOn: date('last_daily_on'),
    /** When that day ended in that zone. It is null for a daily that an earlier release paid, by the UTC day. */
    dailyPaidUntil: instant('daily_paid_until'),
    /** How many days in a row they had collected, up to `lastDailyOn`. */
    dailyStreak: integer('daily_streak').notNull().default(1),
    toppedUpAt: instant('topped_up_at'),
    /** How often they topped up on the UTC day of `toppedUpAt`. */
    dayTopUps: integer('day_top_ups').notNull().default(0),
    /** Their name at their last use. Null for a member who has not used the bot since they were imported or erased. */
    name: text('name'),
    username: text('username'),
    /** It is mixed into the entropy of their rounds. */
    seed: text('seed'),
    wantsAlerts: boolean('wants_alerts').notNull().default(true),
    /** A new season needs this to tell an erased member's empty wallet from one that was imported at zero. */
    wasErased: boolean('was_erased').notNull().default(false),
    isFrozen: boolean('is_frozen').notNull().default(false),
    /** When they asked for an erasure that has had to wait because they were frozen. */
    erasureAskedAt: instant('erasure_asked_at'),
    /** Discord has said that they are no longer in the server, and they have done nothing since. */
    hasLeft: boolean('has_left').notNull().default(false),
    /** When Discord was last asked whether they are in the server. */
    lookedUpAt: instant('looked_up_at'),
    breakUntil: instant('break_until'),
    lossLimit: whole('loss_limit'),
    /** A higher limit, or null for none, that takes over at `nextLossLimitAt`. */
    nextLossLimit: whole('next_loss_limit'),
    nextLossLimitAt: instant('next_loss_limit_at'),
    /** What they won or lost, and gave away, on the UTC day `countedOn`. */
    countedOn: date('counted_on'),
    dayNet: whole('day_net').notNull().default(0),
    dayGiven: whole('day_given').notNull().default(0),
    /** The part of `dayNet` that came from house players, or went to them. */
    dayHouseNet: whole('day_house_net').notNull().default(0),
  },
  (row) => [
    primaryKey({ columns: [row.guildId, row.memberId] }),
    index('wallets_erasure_asked').on(row.erasureAskedAt).where(sql`${row.erasureAskedAt} is not null`),
    index('wallets_hidden').on(row.guildId, row.memberId).where(sql`${row.isFrozen} or ${row.hasLeft}`),
    check('wallets_balance_range', sql`${row.balance} between 0 and 9007199254740991`),
  ],
);

/** Entries are only ever added. The two entries of a transfer add up to zero. */
export const ledgerEntries = pgTable(
  'ledger_entries',
  {
    id: whole('id').primaryKey().generatedAlwaysAsIdentity(),
    transferId: uuid('transfer_id').notNull(),
    guildId: text('guild_id').notNull(),
    account: text('account').$type<AccountKind>().notNull(),
    /** Whose chips moved. For one of the casino's accounts, it is the member on the other side, or empty if none. */
    memberId: text('member_id').notNull(),
    /** In a gift or a pot, the player on the other side. */
    otherId: text('other_id'),
    tier: text('tier').$type<Tier>(),
    amount: whole('amount').notNull(),
    reason: text('reason').$type<Reason>().notNull(),
    /** Who caused it; null for a clock or the bot itself, and `api:` and its token's name for a program. */
    actorId: text('actor_id'),
    game: text('game'),
    tableId: text('table_id'),
    roundId: whole('round_id'),
    /** Escrow with this is in that tournament's pool, and not on a table. */
    tournamentId: text('tournament_id'),
    at: instant('at').notNull(),
  },
  (row) => [
    index('ledger_entries_wallet').on(row.guildId, row.memberId, row.id).where(sql`${row.account} = 'wallet'`),
    index('ledger_entries_escrow').on(row.tableId).where(sql`${row.account} = 'escrow'`),
    check('ledger_entries_not_zero', sql`${row.amount} <> 0`),
  ],
);

/** Each entrant's share of a tournament's pool, from registration until the pool is returned or settled. */
export const fees = pgTable(
  'fees',
  {
    tournamentId: text('tournament_id').notNull(),
    guildId: text('guild_id').notNull(),
    memberId: text('member_id').notNull(),
    chips: whole('chips').notNull(),
  },
  (row) => [
    primaryKey({ columns: [row.tournamentId, row.memberId] }),
    index('fees_member').on(row.guildId, row.memberId),
    check('fees_not_negative', sql`${row.chips} >= 0`),
  ],
);

/** A server's jackpots. They are made, and seeded, when a stake first feeds them. */
export const meters = pgTable(
  'meters',
  {
    guildId: text('guild_id').notNull(),
    tier: text('tier').$type<Tier>().notNull(),
    balance: whole('balance').notNull(),
  },
  (row) => [primaryKey({ columns: [row.guildId, row.tier] }), check('meters_not_negative', sql`${row.balance} >= 0`)],
);

/** What a server's house players have won or lost on the UTC day `countedOn`, for their budget. */
export const houseDays = pgTable('house_days', {
  guildId: text('guild_id').primaryKey(),
  countedOn: date('counted_on').notNull(),
  net: whole('net').notNull(),
});

/** What a role adds to the daily of its holders. */
export const roleIncomes = pgTable(
  'role_incomes',
  { guildId: text('guild_id').notNull(), roleId: text('role_id').notNull(), chips: whole('chips').notNull() },
  (row) => [primaryKey({ columns: [row.guildId, row.roleId] }), check('role_incomes_positive', sql`${row.chips} > 0`)],
);
