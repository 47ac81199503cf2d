import type { Db, Tx } from '../db/database.ts';
import { pipelinedTransaction } from '../db/prepared.ts';
import { stopOn } from '../economy/limits.ts';
import { isRefusal, type Refusal, type Step } from '../games/game.ts';
import type { Log } from '../platform/log.ts';
import { MINUTE_MS } from '../platform/time.ts';
import { type Committed, commitFault, commitStep, type StepMaker } from './commit.ts';
import { type LoadedTable, type LoadingNeeds, loadTable, runRules, TableFault, tableAt } from './loaded-table.ts';
import { type Asker, lockTable } from './storage.ts';
import {
  type ActionRequest,
  type ActionResult,
  type Hold,
  type RuntimeRefusal,
  refusedWith,
  type TableRow,
  tableFrom,
} from './table.ts';

/** Long enough for the newer process to be restarted. */
const NEWER_PROCESS_GRACE_MS = 5 * MINUTE_MS;

export interface WriterNeeds extends LoadingNeeds {
  db: Db;
  log: Log;
  /** The simulation puts its faults in here. */
  transact?: typeof pipelinedTransaction;
}

/** A change to a locked table. Null means that there was nothing to do. */
export type Change = (tx: Tx, loaded: LoadedTable) => Promise<Committed | Refusal | null>;

export interface Written extends ActionResult {
  /** Null if nothing was committed. */
  walletIds: string[] | null;
}

/**
 * One transaction on one table. The row lock fences any other writer, in this process or another, and the state is
 * read under it, so nothing held in memory can be out of date.
 */
export async function write(needs: WriterNeeds, tableId: string, change: Change, asker?: Asker): Promise<Written> {
  try {
    return await (needs.transact ?? pipelinedTransaction)(needs.db, async (tx) => {
      const locked = await lockTable(tx, tableId, asker);
      if (!locked) return unchanged(refusedWith('tableClosed'));
      if (locked.row.status === 'closed') return unchanged(refusedWith('tableClosed', tableFrom(locked.row, null)));
      if (isInNewerHands(needs, locked.row)) return unchanged({ ...refusedWith('busy'), isRepeat: true });

      const loaded = loadTable(needs, locked);
      const result = await change(tx, loaded);
      if (result === null || isRefusal(result)) {
        return unchanged({ table: tableAt(loaded), refusal: result, isRepeat: locked.isRepeat });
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

export function unchanged(outcome: ActionResult): Written {
  return { ...outcome, walletIds: null };
}

export type AccessRefusal =
  { refused: 'onHold'; hold: Hold; channelIds: readonly string[] } | { refused: 'needsRole'; roleId: string };

/** Runs one member's action on a locked table. Null means that this interaction has acted here already. */
export async function applyAction(
  tx: Tx,
  loaded: LoadedTable,
  request: ActionRequest,
): Promise<Committed | Refusal | null> {
  const { row, game, state, members, dealer } = loaded;
  const { player, action, interactionId, moment, staffId } = request;
  if (loaded.isRepeat) return null;
  if (row.status !== 'open') return { refused: 'tableClosed' } satisfies RuntimeRefusal;
  if (moment !== undefined && moment < runRules(() => game.decidingSince(state, player.id, action))) {
    return { refused: 'stale' } satisfies RuntimeRefusal;
  }

  dealer.notePress(interactionId);
  const wallet = members?.find(({ memberId }) => memberId === player.id)?.balance ?? 0;
  const rules: StepMaker = (context) => {
    const step = game.act(state, { player, wallet }, action, context);
    return isRefusal(step) ? step : (denial(loaded, request, step) ?? step);
  };
  return commitStep(tx, loaded, rules, { actorId: staffId ?? player.id, interactionId });
}

/** Judged by what the step does, so that no game has a way in that was forgotten. Leaving is always allowed. */
function denial(
  { game, state, settings, hold, members, now }: LoadedTable,
  { player, guildId, roleIds = [] }: ActionRequest,
  step: Step<unknown>,
): Refusal | null {
  const isSeatedIn = (at: unknown): boolean => game.seats(at).some(({ playerId }) => playerId === player.id);
  const sitsDown = !isSeatedIn(state) && isSeatedIn(step.state);
  const stakes = step.movements.some(
    ({ kind, playerId }) => playerId === player.id && (kind === 'stake' || kind === 'buyIn'),
  );
  if (hold && (sitsDown || step.events.some(({ type }) => type === 'roundStarted'))) {
    return { refused: 'onHold', hold, channelIds: settings['access.channels'] } satisfies AccessRefusal as Refusal;
  }
  // The role that everyone has is not listed, and has the server's own id.
  const roleId = settings['access.role'];
  if ((sitsDown || stakes) && roleId && roleId !== guildId && !roleIds.includes(roleId)) {
    return { refused: 'needsRole', roleId } satisfies AccessRefusal as Refusal;
  }
  // The ledger would refuse their chips; they need not take up a seat to find that out.
  const member = members?.find(({ memberId }) => memberId === player.id);
  return sitsDown && member ? stopOn(member, now) : null;
}
