import { and, desc, eq, gt, notInArray, type SQL, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Tx } from '../../db/database.ts';
import { meters, type Reason, wallets } from '../../db/schema/ledger.ts';
import { exchanges, flows, supplyHours, turnover } from '../../db/schema/stats.ts';
import { heldByHousePlayers } from '../../economy/holdings.ts';
import type { GameDefinition } from '../../games/definition.ts';
import { type Chips, total } from '../../games/game.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import { type Override, SERVER, valuesIn } from '../../settings/values.ts';
import { type Activity, readActivity } from './people.ts';
import { isSeasonKey, type Period, type Reading, readingsUpTo } from './periods.ts';

const HOUR_MS = 60 * MINUTE_MS;
const EXCHANGES_LISTED = 5;

/** The ledger reasons behind each source of chips. Stakes and payouts are counted only for house players. */
const SOURCES = {
  starting: ['starting'],
  daily: ['daily'],
  streaks: ['streak'],
  roleIncome: ['roleIncome'],
  topUps: ['topUp'],
  grants: ['grant'],
  takes: ['take'],
  apiIn: ['apiIn'],
  apiOut: ['apiOut'],
  shop: ['purchase', 'purchaseRefund'],
  imports: ['importIn', 'importOut'],
  seasons: ['seasonIn', 'seasonOut'],
  overflows: ['overflow'],
  erasures: ['erasure'],
  disputes: ['dispute'],
  jackpots: ['jackpot'],
  addedPrizes: ['addedPrize'],
  housePlayers: ['stake', 'buyIn', 'refund', 'payout', 'cashOut', 'void', 'fee', 'feeRefund', 'prize'],
} satisfies Record<string, Reason[]>;

type Source = keyof typeof SOURCES;

/** Every wallet and every chip on a table, through a period that is under way. */
interface Supply {
  opening: Chips;
  closing: Chips;
  readings: Reading[];
}

interface Party {
  memberId: string;
  /** Null if they have not been seen yet, or were erased. */
  name: string | null;
}

/** What went from one member to another in gifts and pots, less what came back. */
export interface Exchange {
  from: Party;
  to: Party;
  chips: Chips;
  gifts: Chips;
}

export interface GameResult {
  game: string;
  staked: Chips;
  /** What the house kept, before the jackpots that the meters paid. */
  houseResult: Chips;
}

export interface ExpectedEdge {
  percent: number;
  isExact: boolean;
}

/** `opening`, plus the sources, less the house's results, is `closing`. */
export interface Report extends Supply {
  sources: { source: Source; chips: Chips }[];
  games: GameResult[];
  inMeters: Chips;
  housePlayers: { created: Chips; removed: Chips; seated: Chips };
  exchanges: Exchange[];
  activity: Activity;
}

/** The reset that began a season is counted as part of its opening supply, and not as one of its flows. */
function flowsIn(guildId: string, period: string): SQL | undefined {
  const isAfterReset = isSeasonKey(period) ? notInArray(flows.reason, SOURCES.seasons) : undefined;
  return and(eq(flows.guildId, guildId), eq(flows.period, period), isAfterReset);
}

const sum = (rows: { chips: Chips }[]): Chips => total(rows.map(({ chips }) => chips));

export async function readReport(tx: Tx, guildId: string, period: Period): Promise<Report> {
  const rows = await tx.select().from(flows).where(flowsIn(guildId, period.key));
  const because = (reasons: Reason[]): typeof rows => rows.filter(({ reason }) => reasons.includes(reason));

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
  return {
    ...(await readSupply(tx, guildId, period)),
    sources: Object.entries(SOURCES).map(([source, reasons]) => ({
      source: source as Source,
      chips: sum(because(reasons)),
    })),
    games,
    inMeters: sum(await tx.select({ chips: meters.balance }).from(meters).where(eq(meters.guildId, guildId))),
    housePlayers: {
      created,
      removed: created - sum(ofHousePlayers),
      seated: await heldByHousePlayers(tx, guildId),
    },
    exchanges: await largestExchanges(tx, guildId, period.key),
    activity: await readActivity(tx, guildId, period),
  };
}

/** It goes by the server's settings, since totals are not kept by channel. Null for a game with no edge. */
export function expectedEdgeOf(game: GameDefinition, overrides: readonly Override[]): ExpectedEdge | null {
  const { settings, stakes, expectedEdge, isEdgeExact } = game;
  const percent = expectedEdge(settings.configFor(valuesIn(settings, overrides, SERVER), stakes[0] ?? ''));
  return percent === null ? null : { percent, isExact: isEdgeExact };
}

async function readSupply(tx: Tx, guildId: string, { key, since }: Period): Promise<Supply> {
  const closing = await changeIn(tx, guildId, 'all');
  const opening = closing - (await changeIn(tx, guildId, key));
  const readings = readingsUpTo(closing, await changesSince(tx, guildId, since));
  const start = since ?? readings[0]?.at;
  if (start === undefined) return { opening, closing, readings };
  // A season begins part of the way through an hour.
  const later = readings.map(({ at, chips }) => ({ at: Math.max(at, start), chips }));
  return { opening, closing, readings: [{ at: start, chips: opening }, ...later] };
}

/** The database adds these up, because a vast import and its undoing would not cancel exactly in floating point. */
async function changeIn(tx: Tx, guildId: string, period: string): Promise<Chips> {
  const [change] = await tx
    .select({ chips: sql`sum(${flows.chips})`.mapWith(Number) })
    .from(flows)
    .where(flowsIn(guildId, period));
  return change?.chips ?? 0;
}

/** Changes are grouped by hour for the last week and by day before that, so that years of play give few readings. */
function changesSince(tx: Tx, guildId: string, since: number | null): Promise<{ at: Date; change: Chips }[]> {
  const { hour, change } = supplyHours;
  const weekBack = sql`(select max(hour) - interval '168 hours' from supply_hours where guild_id = ${guildId})`;
  const at = sql`case when ${hour} > ${weekBack} then ${hour} else date_trunc('day', ${hour}, 'UTC') end`;
  return tx
    .select({ at: at.mapWith(hour), change: sql`sum(${change})`.mapWith(Number) })
    .from(supplyHours)
    .where(and(eq(supplyHours.guildId, guildId), since === null ? undefined : gt(hour, new Date(since - HOUR_MS))))
    .groupBy(sql`1`)
    .orderBy(sql`1 desc`);
}

function largestExchanges(tx: Tx, guildId: string, period: string): Promise<Exchange[]> {
  const [giver, taker] = [alias(wallets, 'giver'), alias(wallets, 'taker')];
  return tx
    .select({
      from: { memberId: exchanges.otherId, name: giver.name },
      to: { memberId: exchanges.memberId, name: taker.name },
      chips: exchanges.chips,
      gifts: exchanges.gifts,
    })
    .from(exchanges)
    .leftJoin(giver, and(eq(giver.guildId, guildId), eq(giver.memberId, exchanges.otherId)))
    .leftJoin(taker, and(eq(taker.guildId, guildId), eq(taker.memberId, exchanges.memberId)))
    .where(and(eq(exchanges.guildId, guildId), eq(exchanges.period, period), gt(exchanges.chips, 0)))
    .orderBy(desc(exchanges.chips))
    .limit(EXCHANGES_LISTED);
}
