import { and, desc, eq, gt, like, sql } from 'drizzle-orm';
import type { Tx } from '../db/database.ts';
import { meters, type Reason, wallets } from '../db/schema/ledger.ts';
import { exchanges, flows, supplyHours, turnover } from '../db/schema/stats.ts';
import { seats } from '../db/schema/tables.ts';
import { type Chips, HOUSE_ID_PREFIX, total } from '../games/game.ts';
import { MINUTE_MS } from '../platform/time.ts';
import type { Period } from './periods.ts';
import { type Reading, readingsUpTo } from './series.ts';

const LARGEST_EXCHANGES = 5;
const HOUR_MS = 60 * MINUTE_MS;

/** Each line of the report but the games, in its order. Only a house player's stakes and payouts are ever counted. */
const SOURCES = {
  starting: ['starting'],
  daily: ['daily'],
  grants: ['grant'],
  takes: ['take'],
  imports: ['importIn', 'importOut'],
  seasons: ['seasonIn', 'seasonOut'],
  erasures: ['erasure'],
  disputes: ['dispute'],
  jackpots: ['jackpot'],
  housePlayers: ['stake', 'buyIn', 'refund', 'payout', 'cashOut', 'void'],
} satisfies Record<string, Reason[]>;

export type Source = keyof typeof SOURCES;

export interface Party {
  memberId: string;
  /** Null if they have not been seen yet, or were erased. */
  name: string | null;
}

/** The money supply is every wallet and every chip on a table. `opening` plus the sources less the house results is `closing`. */
export interface Report {
  opening: Chips;
  closing: Chips;
  supply: Reading[];
  sources: { source: Source; chips: Chips }[];
  /** `houseResult` is what the house kept, before the jackpots that the meters paid. */
  games: { game: string; staked: Chips; houseResult: Chips }[];
  inMeters: Chips;
  housePlayers: { created: Chips; removed: Chips; seated: Chips };
  exchanges: { from: Party; to: Party; chips: Chips; gifts: Chips }[];
}

const sum = (rows: { chips: Chips }[]): Chips => total(rows.map(({ chips }) => chips));

export async function readReport(tx: Tx, guildId: string, period: Period): Promise<Report> {
  const rows = await tx
    .select()
    .from(flows)
    .where(and(eq(flows.guildId, guildId), eq(flows.period, period.key)));
  const because = (reasons: Reason[]): typeof rows => rows.filter(({ reason }) => reasons.includes(reason));
  const closing = await changeIn(tx, guildId, 'all');
  const opening = closing - (await changeIn(tx, guildId, period.key));

  const stakes = await tx
    .select()
    .from(turnover)
    .where(and(eq(turnover.guildId, guildId), eq(turnover.period, period.key)))
    .orderBy(desc(turnover.staked));
  const outcomes = because(['win', 'loss']);
  const games = [...new Set([...stakes, ...outcomes].map(({ game }) => game))].map((game) => ({
    game,
    staked: stakes.find((row) => row.game === game)?.staked ?? 0,
    houseResult: 0 - sum(outcomes.filter((row) => row.game === game)),
  }));

  const ofHousePlayers = because(SOURCES.housePlayers);
  const created = sum(ofHousePlayers.filter(({ chips }) => chips > 0));
  const houseSeats = and(eq(seats.guildId, guildId), like(seats.memberId, `${HOUSE_ID_PREFIX}%`));
  return {
    opening,
    closing,
    supply: await supplySince(tx, guildId, period.since, opening, closing),
    sources: Object.entries(SOURCES).map(([source, reasons]) => ({
      source: source as Source,
      chips: sum(because(reasons)),
    })),
    games,
    inMeters: sum(await tx.select({ chips: meters.balance }).from(meters).where(eq(meters.guildId, guildId))),
    housePlayers: {
      created,
      removed: created - sum(ofHousePlayers),
      seated: sum(await tx.select({ chips: seats.chips }).from(seats).where(houseSeats)),
    },
    exchanges: await largestExchanges(tx, guildId, period.key),
  };
}

/** Added up by the database, so that a vast import and its undoing cancel exactly. */
async function changeIn(tx: Tx, guildId: string, period: string): Promise<Chips> {
  const change = tx.select({ chips: sql`coalesce(sum(${flows.chips}), 0)`.mapWith(Number) }).from(flows);
  return sum(await change.where(and(eq(flows.guildId, guildId), eq(flows.period, period))));
}

/** By the hour for the last week, and by the day before that, so that years of play stay a few hundred readings. */
async function supplySince(
  tx: Tx,
  guildId: string,
  since: number | null,
  opening: Chips,
  closing: Chips,
): Promise<Reading[]> {
  const { hour, change } = supplyHours;
  const latest = sql`(select max(hour) from supply_hours where guild_id = ${guildId})`;
  const at = sql`case when ${hour} > ${latest} - interval '168 hours' then ${hour} else date_trunc('day', ${hour}, 'UTC') end`;
  const changes = await tx
    .select({ at: at.mapWith(hour), change: sql`sum(${change})`.mapWith(Number) })
    .from(supplyHours)
    .where(and(eq(supplyHours.guildId, guildId), since === null ? undefined : gt(hour, new Date(since - HOUR_MS))))
    .groupBy(sql`1`)
    .orderBy(sql`1 desc`);
  const readings = readingsUpTo(closing, changes);
  const start = since ?? readings[0]?.at;
  if (start === undefined) return [];
  return [{ at: start, chips: opening }, ...readings.map(({ at, chips }) => ({ at: Math.max(at, start), chips }))];
}

async function largestExchanges(tx: Tx, guildId: string, period: string): Promise<Report['exchanges']> {
  const party = (id: typeof exchanges.memberId | typeof exchanges.otherId) => ({
    memberId: id,
    name: sql<
      string | null
    >`(select name from ${wallets} where guild_id = ${guildId} and member_id = exchanges.${sql.identifier(id.name)})`,
  });
  return tx
    .select({
      from: party(exchanges.otherId),
      to: party(exchanges.memberId),
      chips: exchanges.chips,
      gifts: exchanges.gifts,
    })
    .from(exchanges)
    .where(and(eq(exchanges.guildId, guildId), eq(exchanges.period, period), gt(exchanges.chips, 0)))
    .orderBy(desc(exchanges.chips))
    .limit(LARGEST_EXCHANGES);
}
