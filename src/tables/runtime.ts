import type { CloseReason } from '../db/schema/tables.ts';
import type { Refusal } from '../games/game.ts';
import { createQueues } from '../platform/queues.ts';
import { backoffMs, type Cancel, SECOND_MS, type Time } from '../platform/time.ts';
import { createTimers, type Timers } from './clocks.ts';
import { awakeTableIds, type Shards } from './directory.ts';
import { blankRow, rehearseOpening, tryOpening } from './opening.ts';
import type { Asker } from './storage.ts';
import * as changes from './system-steps.ts';
import { type ActionRequest, type ActionResult, type Place, refusedWith, type Table, type TableKind } from './table.ts';
import { applyAction, type Change, type WriterNeeds, type Written, write } from './transaction.ts';

export interface Runtime {
  /** Acts at a table. The member's wallet must be open. */
  act(tableId: string, request: ActionRequest): Promise<ActionResult>;
  /** Acts at this channel's table of that kind, opening it if need be. A refused action opens nothing. */
  openAndAct(place: Place, kind: TableKind, request: ActionRequest): Promise<ActionResult>;
  /** What a new table would say to this action, for callers who must first make a thread for it. */
  rehearse(place: Place, kind: TableKind, request: ActionRequest): Promise<Refusal | null>;
  look(guildId: string, tableId: string): Promise<ActionResult>;
  /** Stakes go back if the round can still be called off. Otherwise it is played out and paid first. */
  close(tableId: string, reason: CloseReason, staffId?: string): Promise<void>;
  reconfigure(tableId: string): Promise<void>;
  /** Takes up the tables that were in play, with their clocks restarted. Returns them. */
  resume(shards: Shards): Promise<Table[]>;
  /** Takes up the tables that are long overdue, because the process that drove them has died or frozen. */
  adoptOrphans(shards: Shards): Promise<Table[]>;
  counts(): { commits: number; tablesInPlay: number };
  /** Called after each commit, and never inside one. */
  onChange(listener: ChangeListener): void;
  clocks: Pick<Timers, 'deadline' | 'shown'>;
  /** Stops the clocks and lets queued actions finish. */
  stop(): Promise<void>;
}

export type ChangeListener = (table: Table, walletIds: string[]) => void;

/** Members' actions waiting at one table. Clocks and closing are never turned away. */
export const QUEUE_LIMIT = 64;
export const ORPHANED_AFTER_MS = 5 * SECOND_MS;
const TAKEN_UP_AT_ONCE = 4;

export function createRuntime(needs: WriterNeeds & { isReachable?: (guildId: string) => boolean }): Runtime {
  const { db, time, log, isReachable = () => true } = needs;
  const queues = createQueues();
  const listeners: ChangeListener[] = [];
  const timers = createTimers(time, (tableId, clock) => void attempt(tableId, changes.expire(clock, isReachable)));
  const recoveries = createRecoveries(time, (tableId) => void attempt(tableId, changes.restartClocks));
  let commits = 0;
  let isStopped = false;

  function publish({ walletIds, ...outcome }: Written, evenIfUnchanged = false): ActionResult {
    const { table } = outcome;
    if (!table) return outcome;
    if (!recoveries.isPending(table.id)) timers.set(table.id, table.clocks);
    if (walletIds) commits += 1;
    if (walletIds || evenIfUnchanged || outcome.isRepeat)
      for (const listener of listeners) listener(table, walletIds ?? []);
    return outcome;
  }

  /** Publishes inside the queue, so that listeners hear of a table's commits in order. */
  function enqueue(tableId: string, change: Change, asker?: Asker): Promise<ActionResult> {
    return queues.run(tableId, async () => {
      const written = await watched(tableId, write(needs, tableId, change, asker));
      if (!written.table && written.isRepeat) timers.set(tableId, []);
      // What the runtime finds by itself, such as a table that closed just before a crash, may never have been shown.
      return publish(written, asker === undefined);
    });
  }

  /** For changes that nobody is waiting on. */
  function attempt(tableId: string, change: Change): Promise<ActionResult | undefined> {
    return enqueue(tableId, change).catch((error: unknown) => void log.warn({ error, tableId }, 'a step failed'));
  }

  async function watched<T>(tableId: string, transaction: Promise<T>): Promise<T> {
    try {
      const result = await transaction;
      recoveries.succeeded(tableId);
      return result;
    } catch (error) {
      timers.set(tableId, []);
      recoveries.failed(tableId);
      throw error;
    }
  }

  /** A few at a time, so that presses are not left waiting for a connection. */
  async function attemptAll(tableIds: string[], change: Change): Promise<Table[]> {
    const taken: Table[] = [];
    const left = tableIds.values();
    async function work(): Promise<void> {
      for (const tableId of left) {
        const outcome = isStopped ? undefined : await attempt(tableId, change);
        if (outcome?.table) taken.push(outcome.table);
      }
    }
    await Promise.all(Array.from({ length: TAKEN_UP_AT_ONCE }, work));
    return taken;
  }

  const isBusy = (key: string): boolean => isStopped || queues.length(key) >= QUEUE_LIMIT;

  const runtime: Runtime = {
    async act(tableId, request) {
      if (isBusy(tableId)) return refusedWith('busy');
      return enqueue(tableId, (tx, loaded) => applyAction(tx, loaded, request), request);
    },

    async openAndAct(place, kind, request) {
      if (isBusy(place.channelId)) return refusedWith('busy');
      const blank = blankRow(place, kind);
      const opening = await queues.run(place.channelId, async () => {
        const tried = await watched(blank.id, tryOpening(needs, blank, request));
        return 'found' in tried ? tried : publish(tried);
      });
      if (!('found' in opening)) return opening;
      if (opening.found === 'sameTable') return runtime.act(opening.tableId, request);
      if (!opening.resting) return refusedWith('channelFull');
      // Resting tables never go away by themselves, so one of them gives way.
      await enqueue(opening.resting.id, changes.retire);
      return runtime.openAndAct(place, kind, request);
    },

    rehearse: (place, kind, request) => rehearseOpening(needs, blankRow(place, kind), request),

    async look(guildId, tableId) {
      return isBusy(tableId) ? refusedWith('busy') : enqueue(tableId, async () => null, { guildId });
    },

    close: async (tableId, reason, staffId) => void (await enqueue(tableId, changes.close(reason, staffId))),
    reconfigure: async (tableId) => void (await attempt(tableId, changes.reconfigure)),

    resume: async (shards) => attemptAll(await awakeTableIds(db, shards), changes.restartClocks),

    async adoptOrphans(shards) {
      const dueBefore = time.now() - ORPHANED_AFTER_MS;
      const isInHand = (id: string): boolean => timers.isDue(id) || queues.length(id) > 0 || recoveries.isPending(id);
      const overdue = await awakeTableIds(db, shards, dueBefore);
      return attemptAll(
        overdue.filter((id) => !isInHand(id)),
        changes.adopt(dueBefore),
      );
    },

    onChange: (listener) => void listeners.push(listener),
    counts: () => ({ commits, tablesInPlay: timers.count() }),
    clocks: timers,

    async stop() {
      isStopped = true;
      timers.stop();
      recoveries.stop();
      await queues.drained();
    },
  };
  return runtime;
}

/** After a database error it is unknown what was committed, and members could not act. Each such table is retried. */
export interface Recoveries {
  failed(tableId: string): void;
  succeeded(tableId: string): void;
  isPending(tableId: string): boolean;
  stop(): void;
}

export function createRecoveries(time: Time, recover: (tableId: string) => void): Recoveries {
  const pending = new Map<string, Cancel>();
  const failures = new Map<string, number>();
  let isStopped = false;

  return {
    failed(tableId) {
      if (isStopped || pending.has(tableId)) return;
      const count = (failures.get(tableId) ?? 0) + 1;
      const retry = (): void => {
        pending.delete(tableId);
        recover(tableId);
      };
      failures.set(tableId, count);
      pending.set(tableId, time.after(backoffMs(count), retry));
    },
    succeeded: (tableId) => void failures.delete(tableId),
    isPending: (tableId) => pending.has(tableId),
    stop() {
      isStopped = true;
      for (const cancel of pending.values()) cancel();
    },
  };
}
