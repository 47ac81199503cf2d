import type { LRUCache } from 'lru-cache';
import type { Db, Tx } from '../db/database.ts';
import { pipelinedTransaction } from '../db/prepared.ts';
import { isWalletConflict } from '../economy/ledger.ts';
import { findGame } from '../games/definition.ts';
import { isRefusal, type Refusal } from '../games/game.ts';
import type { Log } from '../platform/log.ts';
import { MINUTE_MS } from '../platform/time.ts';
import { accessRefusal, beforeFunds } from './access.ts';
import { type Committed, commitFault, commitStep, type Effects, type StepMaker } from './commit.ts';
import {
  closedTableFrom,
  type LoadedTable,
  type LoadingNeeds,
  loadTable,
  Outdated,
  openTableFrom,
  progressOf,
  runRules,
  TableFault,
} from './loaded-table.ts';
import { lockTable, readTable, type StoredTable, type WrittenRow } from './storage.ts';
import type { ActionRequest, ActionResult, Asker, RuntimeRefusal, Table, TableRow } from './table.ts';

/** This is long enough for the newer process to be restarted. */
const NEWER_PROCESS_GRACE_MS = 5 * MINUTE_MS;

export interface TransactionNeeds extends LoadingNeeds {
  db: Db;
  log: Log;
  /** The simulation replaces this to inject database faults. */
  transact?: typeof pipelinedTransaction;
  /** The last row that this process committed at each table. One is used only if the database says that it is current. */
  written: LRUCache<string, WrittenRow>;
}

/** A change to a locked table. Null means that there was nothing to do. */
export type Change = (tx: Tx, loaded: LoadedTable) => Promise<Committed | Refusal | null>;

export interface WriteResult extends ActionResult {
  /** They are there only if something was committed. */
  effects?: Effects;
}

export function refusedWith(refused: RuntimeRefusal['refused'], table: Table | null = null): ActionResult {
  return { table, refusal: { refused } };
}

export interface Writing {
  tableId: string;
  change: Change;
  asker?: Asker & Partial<ActionRequest>;
  /** Stores the row, if there is none yet. */
  open?: (tx: Tx) => Promise<void>;
}

/** The asker has no wallet, or its name is out of date. */
class WalletNotReady extends Error {}

/**
 * Makes one change to one table, in one transaction. The row lock keeps out any other writer, in this process or
 * another. The first try assumes that the asker's wallet is open, and that no wallet changes before the commit, so it
 * takes two round trips. If that is wrong it is rolled back, and the second try assumes nothing.
 */
export async function write(needs: TransactionNeeds, writing: Writing): Promise<WriteResult> {
  try {
    return await tryWriting(needs, writing, true).catch(async (error: unknown) => {
      if (error instanceof WalletNotReady) await writing.asker?.ensureWallet?.();
      else if (!(error instanceof Outdated || isWalletConflict(error))) throw error;
      return tryWriting(needs, writing, false);
    });
  } catch (error) {
    if (!(error instanceof TableFault)) throw error;
    return closeFaulty(needs, writing.tableId, error.cause);
  }
}

async function tryWriting(
  needs: TransactionNeeds,
  { tableId, change, asker, open }: Writing,
  isOptimistic: boolean,
): Promise<WriteResult> {
  const { db, written, transact = pipelinedTransaction } = needs;
  const { wrote, ...result } = await transact(db, async (tx): Promise<WriteResult & { wrote?: WrittenRow }> => {
    let stored = await lockTable(tx, tableId, asker, written.get(tableId));
    if (!stored && open) {
      await open(tx);
      stored = await lockTable(tx, tableId, asker);
    }
    const isWalletReady = stored?.members?.some(({ isActorUpToDate }) => isActorUpToDate);
    if (isOptimistic && asker?.ensureWallet && !isWalletReady) throw new WalletNotReady();
    const found = inspect(needs, stored, asker);
    if ('refusal' in found) return found;
    const made = await change(tx, { ...found, isOptimistic });
    if (!made || isRefusal(made)) return { table: openTableFrom(found), refusal: made, isRepeat: found.isRepeat };
    const { table, effects, row } = made;
    return {
      table,
      effects,
      refusal: null,
      wrote: found.nextVersion ? { version: found.nextVersion, row } : undefined,
    };
  });
  if (wrote) written.set(tableId, wrote);
  return result;
}

/** The table as it was last committed. It takes no lock, and throws a `TableFault` if the state cannot be shown. */
export async function read(needs: TransactionNeeds, tableId: string, asker: Asker): Promise<ActionResult> {
  const found = inspect(needs, await readTable(needs.db, tableId, needs.written.get(tableId)), asker);
  return 'refusal' in found ? found : { table: openTableFrom(found), refusal: null };
}

/** Loads the table, or says why this process cannot, or may not for this asker. */
function inspect(
  needs: TransactionNeeds,
  stored: StoredTable | undefined,
  asker: Asker | undefined,
): LoadedTable | ActionResult {
  if (!stored || (asker && asker.guildId !== stored.row.guildId)) return refusedWith('tableClosed');
  const { row } = stored;
  const { game = row.game, channelId = row.channelId } = asker?.expects ?? {};
  if (game !== row.game || channelId !== row.channelId) return refusedWith('wrongTable');
  if (row.status === 'closed') return refusedWith('tableClosed', closedTable(needs, stored));
  if (isDrivenByNewerVersion(needs, row)) return { ...refusedWith('busy'), isRepeat: true };
  return loadTable(needs, stored);
}

/** A tournament may not have heard the report of a table's last hand before the table closed. */
function closedTable(needs: TransactionNeeds, stored: StoredTable): Table {
  const { row } = stored;
  const game = findGame(needs.games, row.game);
  const table = closedTableFrom(stored);
  if (!row.tournamentId || row.closeReason === 'fault' || !game || row.stateVersion > game.rules.version) return table;
  return { ...table, progress: progressOf({ row, game, state: game.rules.load(row.state, row.stateVersion) }) };
}

/** In a rolling upgrade the old process must not void what it cannot read, for as long as the new one drives it. */
function isDrivenByNewerVersion({ games, time }: TransactionNeeds, { game, stateVersion, dueAt }: TableRow): boolean {
  const known = findGame(games, game)?.rules.version ?? 0;
  return stateVersion > known && time.now() < dueAt + NEWER_PROCESS_GRACE_MS;
}

/** Runs one member's action on a locked table. Null means that this request has acted here already. */
export async function applyAction(
  tx: Tx,
  loaded: LoadedTable,
  request: ActionRequest,
): Promise<Committed | Refusal | null> {
  const { row, state, seats, members, dealer } = loaded;
  const { rules } = loaded.game;
  const { player, action, requestId, moment, staffId, isInTimeout } = request;
  const isSolo = row.seating === 'solo';
  if (isSolo && row.ownerId !== player.id) return { refused: 'wrongTable' } satisfies RuntimeRefusal;
  if (loaded.isRepeat) return null;
  if (row.status !== 'open') return { refused: 'tableClosed' } satisfies RuntimeRefusal;
  if (moment !== undefined && moment < runRules(() => rules.decidingSince(state, player.id, action))) {
    return { refused: 'stale' } satisfies RuntimeRefusal;
  }

  dealer.notePress(requestId);
  const wallet = members?.find(({ memberId }) => memberId === player.id)?.balance ?? 0;
  const isOwn = ({ playerId }: { playerId: string }): boolean => playerId === player.id;
  const makeStep: StepMaker = (context) => {
    const step = rules.act(state, { player, wallet, isInTimeout }, action, context);
    if (isRefusal(step)) return beforeFunds(loaded, request, step);
    const refusal = accessRefusal(loaded, request, {
      // A solo table gives no seat while it rests, so any use of it then counts as sitting down.
      takesSeat: !seats.some(isOwn) && (isSolo || rules.seats(step.state).some(isOwn)),
      stakes: step.movements.filter(isOwn).some(({ kind }) => kind === 'stake' || kind === 'buyIn'),
      startsRound: step.events.some(({ type }) => type === 'roundStarted'),
    });
    return refusal ?? step;
  };
  const occasion = { action: { playerId: player.id, isKick: staffId !== undefined } };
  return commitStep(tx, loaded, makeStep, { actorId: staffId ?? player.id, requestId, ...occasion });
}

function closeFaulty(needs: TransactionNeeds, tableId: string, error: unknown): Promise<WriteResult> {
  needs.log.error({ error, tableId }, 'closing a faulty table and returning its chips');
  return needs.db.transaction(async (tx) => {
    const stored = await lockTable(tx, tableId);
    if (!stored || stored.row.status === 'closed') return refusedWith('tableClosed');
    const { table, effects } = await commitFault(tx, stored, needs);
    return { ...refusedWith('fault', table), effects };
  });
}
