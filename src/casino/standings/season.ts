import { eq, sql } from 'drizzle-orm';
import { type Db, lockName, type Reader, type Tx } from '../../db/database.ts';
import { meters, wallets } from '../../db/schema/ledger.ts';
import { orders } from '../../db/schema/settings.ts';
import { seasons } from '../../db/schema/stats.ts';
import { post } from '../../economy/ledger.ts';
import { lockMeters } from '../../economy/meters.ts';
import type { Transfer } from '../../economy/transfers.ts';
import type { Chips } from '../../games/game.ts';
import { loadSettings, SERVER } from '../../settings/values.ts';
import { tablesIn } from '../../tables/directory.ts';
import type { Runtime } from '../../tables/runtime.ts';
import { giveOrder, liftOrder, ordersInForce } from '../staff/orders.ts';
import { recordAction, type StaffAction, type StaffRecord, type Worded } from '../staff/record.ts';
import { countBatch } from './counting.ts';
import { seasonEnds, seasonKey } from './periods.ts';

// A season ends in two steps, `callSeason` and `finishSeason`. Only the `season` order is stored between them, so any
// process can take the second.

const TRANSFERS_AT_ONCE = 5000;
const LOG_TARGET: Worded = { code: 'season', words: (t) => t('standings.season.logTarget') };

export interface Season {
  number: number;
  isEnding: boolean;
}

export async function presentSeason(db: Reader, guildId: string, at: Date): Promise<Season> {
  const isEnding = (await ordersInForce(db, guildId, 'season', at)).length > 0;
  return { number: (await seasonEnds(db, guildId)).length + 1, isEnding };
}

async function lockSeason(tx: Tx, guildId: string, at: Date): Promise<Season> {
  await lockName(tx, `season:${guildId}`);
  return presentSeason(tx, guildId, at);
}

/** Stops new rounds so that this season can end. Null if it is ending, or has ended, already. */
export function callSeason(db: Db, action: StaffAction, number: number): Promise<StaffRecord | null> {
  return db.transaction(async (tx) => {
    const present = await lockSeason(tx, action.guildId, action.at);
    if (present.isEnding || present.number !== number) return null;
    await giveOrder(tx, { guildId: action.guildId, kind: 'season' });
    return recordAction(tx, { ...action, target: LOG_TARGET, before: number, after: number + 1 });
  });
}

export async function serversEndingSeasons(db: Db): Promise<string[]> {
  const rows = await db.select().from(orders).where(eq(orders.kind, 'season'));
  return rows.map(({ guildId }) => guildId);
}

/** Closes the tables and, once none is left, begins the next season. False while a round is still being played out. */
export async function finishSeason(
  db: Db,
  runtime: Pick<Runtime, 'close'>,
  guildId: string,
  at: Date,
): Promise<boolean> {
  // The tables are listed before the order is checked, so that the new season's tables are never closed by mistake.
  const open = await tablesIn(db, guildId);
  if (!(await presentSeason(db, guildId, at)).isEnding) return true;
  await Promise.all(open.map((table) => runtime.close(table.id, 'season')));
  if ((await tablesIn(db, guildId)).length > 0) return false;
  return db.transaction((tx) => turnSeason(tx, guildId, at));
}

async function turnSeason(tx: Tx, guildId: string, at: Date): Promise<boolean> {
  // The reset needs every wallet, so it waits however long an import or an erasure holds one.
  await tx.execute(sql`set local lock_timeout = 0`);
  const { number, isEnding } = await lockSeason(tx, guildId, at);
  if (!isEnding) return true;
  await lockMeters(tx, guildId);
  const walletRows = await tx
    .select({ memberId: wallets.memberId, balance: wallets.balance, name: wallets.name, wasErased: wallets.wasErased })
    .from(wallets)
    .where(eq(wallets.guildId, guildId))
    .orderBy(wallets.memberId)
    .for('no key update');
  // A table that was opening as the order was given has either committed its stake by now, or waits for its wallet.
  if ((await tablesIn(tx, guildId)).length > 0) return false;

  while (!(await countBatch(tx, guildId)));
  await tx.execute(sql`
    insert into standings (guild_id, member_id, period, board, chips)
    select guild_id, member_id, ${seasonKey(number)}, board, chips from standings
    where guild_id = ${guildId} and period = 'all' and board = 'richest'`);
  await tx.insert(seasons).values({ guildId, number, endedAt: at });

  const startingChips = (await loadSettings(tx, guildId, SERVER))['economy.starting_chips'];
  const pots = await tx.select().from(meters).where(eq(meters.guildId, guildId));
  const transfers = [
    // An empty meter is seeded again by the next stake that feeds it.
    ...pots.map(({ tier, balance }): Transfer => ({ reason: 'meterReset', memberId: '', tier, amount: balance })),
    // Someone who erased their data and has not been back must not be given chips, which would rank them again.
    ...walletRows
      .filter(({ wasErased, name, balance }) => !wasErased || name !== null || balance > 0)
      .map((walletRow) => reset(walletRow, startingChips)),
  ].filter(({ amount }) => amount > 0);
  for (let from = 0; from < transfers.length; from += TRANSFERS_AT_ONCE) {
    const veto = await post(tx, {
      guildId,
      actorId: null,
      at,
      transfers: transfers.slice(from, from + TRANSFERS_AT_ONCE),
    });
    if (veto) throw new Error(`A season's reset was refused: ${veto.refused}`);
  }
  return liftOrder(tx, { guildId, kind: 'season' });
}

function reset({ memberId, balance }: { memberId: string; balance: Chips }, startingChips: Chips): Transfer {
  const reason = balance > startingChips ? 'seasonOut' : 'seasonIn';
  return { reason, memberId, amount: Math.abs(balance - startingChips) };
}
