import type { Db, Tx } from '../db/database.ts';
import { briskly } from '../db/prepared.ts';
import { isRefusal, type Refusal } from '../games/game.ts';
import type { Log } from '../platform/log.ts';
import { MINUTE_MS } from '../platform/time.ts';
import type { Committed } from './commit.ts';
import { commitFault } from './fault.ts';
import { type Asker, lockTable } from './lock.ts';
import { type Sitting, type SittingNeeds, sitDown, TableFault, tableAt } from './sitting.ts';
import { type Outcome, refusedWith, type TableRow, tableFrom } from './table.ts';

/** Long enough for the newer process to be restarted. */
const NEWER_PROCESS_GRACE_MS = 5 * MINUTE_MS;

export interface WriterNeeds extends SittingNeeds {
  db: Db;
  log: Log;
  /** The simulation puts its faults in here. */
  transact?: typeof briskly;
}

/** A change to a locked table. Null means that there was nothing to do. */
export type Change = (tx: Tx, sitting: Sitting) => Promise<Committed | Refusal | null>;

export interface Written extends Outcome {
  /** Null if nothing was committed. */
  walletIds: string[] | null;
}

/**
 * One transaction on one table. The row lock fences any other writer, in this process or another, and the state is
 * read under it, so nothing held in memory can be out of date.
 */
export async function write(needs: WriterNeeds, tableId: string, change: Change, asker?: Asker): Promise<Written> {
  try {
    return await (needs.transact ?? briskly)(needs.db, async (tx) => {
      const locked = await lockTable(tx, tableId, asker);
      if (!locked) return unchanged(refusedWith('tableClosed'));
      if (locked.row.status === 'closed') return unchanged(refusedWith('tableClosed', tableFrom(locked.row, null)));
      if (isInNewerHands(needs, locked.row)) return unchanged({ ...refusedWith('busy'), isRepeat: true });

      const sitting = sitDown(needs, locked);
      const result = await change(tx, sitting);
      if (result === null || isRefusal(result)) {
        return unchanged({ table: tableAt(sitting), refusal: result, isRepeat: locked.isRepeat });
      }
      return { ...result, refusal: null };
    });
  } catch (error) {
    if (!(error instanceof TableFault)) throw error;
    return closeFaulty(needs, tableId, error.cause);
  }
}

/** In a rolling upgrade the old process must not void what it cannot read, for as long as the new one drives it. */
function isInNewerHands({ catalogue, time }: WriterNeeds, { game: id, stateVersion, dueAt }: TableRow): boolean {
  const known = catalogue.find(({ game }) => game.id === id)?.game.version ?? 0;
  return stateVersion > known && time.now() < dueAt + NEWER_PROCESS_GRACE_MS;
}

function closeFaulty(
  { db, time, log, hasFeed = false }: WriterNeeds,
  tableId: string,
  error: unknown,
): Promise<Written> {
  log.error({ error, tableId }, 'closing a faulty table and returning its chips');
  return db.transaction(async (tx) => {
    const row = (await lockTable(tx, tableId))?.row;
    if (!row || row.status === 'closed') return unchanged(refusedWith('tableClosed'));
    const { table, walletIds } = await commitFault(tx, row, time.now(), hasFeed);
    return { ...refusedWith('fault', table), walletIds };
  });
}

export function unchanged(outcome: Outcome): Written {
  return { ...outcome, walletIds: null };
}
