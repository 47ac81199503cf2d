import { and, desc, eq, like } from 'drizzle-orm';
import type { Tx } from '../../db/database.ts';
import { meters, type Reason } from '../../db/schema/ledger.ts';
import { flows, turnover } from '../../db/schema/stats.ts';
import { seats } from '../../db/schema/tables.ts';
import { type Chips, HOUSE_ID_PREFIX, total } from '../../games/game.ts';
import { type Exchange, largestExchanges } from './exchanges.ts';
import type { Period } from './periods.ts';
import { readSupply, type Supply } from './supply.ts';

/** Each line of the report but the games. Only a house player's stakes and payouts are ever counted. */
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

type Source = keyof typeof SOURCES;

/** `opening`, plus the sources, less the house's results, is `closing`. */
export interface Report extends Supply {
  sources: { source: Source; chips: Chips }[];
  /** `houseResult` is what the house kept, before the jackpots that the meters paid. */
  games: { game: string; staked: Chips; houseResult: Chips }[];
  inMeters: Chips;
  housePlayers: { created: Chips; removed: Chips; seated: Chips };
  exchanges: Exchange[];
}

const sum = (rows: { chips: Chips }[]): Chips => total(rows.map(({ chips }) => chips));

export async function readReport(tx: Tx, guildId: string, period: Period): Promise<Report> {
  const rows = await tx
    .select()
    .from(flows)
    .where(and(eq(flows.guildId, guildId), eq(flows.period, period.key)));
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
  const houseSeats = and(eq(seats.guildId, guildId), like(seats.memberId, `${HOUSE_ID_PREFIX}%`));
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
      seated: sum(await tx.select({ chips: seats.chips }).from(seats).where(houseSeats)),
    },
    exchanges: await largestExchanges(tx, guildId, period.key),
  };
}
