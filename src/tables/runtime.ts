import { LRUCache } from 'lru-cache';
import type { CloseReason } from '../db/schema/tables.ts';
import type { Shards } from '../db/shards.ts';
import { gameOf } from '../games/definition.ts';
import type { Refusal } from '../games/game.ts';
import type { TableOrder } from '../games/tournament-table.ts';
import { createQueues } from '../platform/queues.ts';
import { backoffMs, type Cancel, SECOND_MS, type Time } from '../platform/time.ts';
import { createTimers, type Timers } from './clocks.ts';
import type { Effects } from './commit.ts';
import { awakeTableIds } from './directory.ts';
import { TableFault } from './loaded-table.ts';
import { blankRow, findOpen, rehearseOpening, tryOpening } from './opening.ts';
import * as systemSteps from './system-steps.ts';
import type { ActionRequest, ActionResult, Asker, Place, Table, TableKind, TournamentTableSpec } from './table.ts';
import { obey, openIfNew } from './tournament-tables.ts';
import {
  applyAction,
  type Change,
  read,
  refusedWith,
  type TransactionNeeds,
  type WriteResult,
  write,
} from './transaction.ts';

export interface Runtime {
  act(tableId: string, request: ActionRequest): Promise<ActionResult>;
  /**
   * Acts at the table of that kind, opening it if need be. It is the channel's if it is shared, and otherwise the
   * member's own. A refused action opens nothing.
   */
  openAndAct(place: Place, kind: TableKind, request: ActionRequest): Promise<ActionResult>;
  /** What a new table would say to this action, for callers who must first make a thread for it. */
  rehearse(place: Place, kind: TableKind, request: ActionRequest): Promise<Refusal | null>;
  /** The table as it was last committed. It waits neither for the table's queue nor for its lock. */
  look(guildId: string, tableId: string, expects?: Asker['expects']): Promise<ActionResult>;
  /** Stakes go back if the round can still be called off. Otherwise it is played out and paid first. */
  close(tableId: string, reason: CloseReason, staffId?: string): Promise<void>;
  reconfigure(tableId: string): Promise<void>;
  /**
   * Gives a tournament's table an order, opening the table if it has never existed. The table comes back as it then
   * stands, even if it is closed. It is null if a newer version drives it, or if the rules could not open it.
   */
  order(spec: TournamentTableSpec, order: TableOrder): Promise<Table | null>;
  /** Takes up the tables that were in play, with their clocks restarted. Returns them. */
  resume(shards: Shards): Promise<Table[]>;
  /** Takes up the tables that are long overdue, because the process that drove them has died or frozen. */
  adoptOrphans(shards: Shards): Promise<Table[]>;
  counts(): { commits: number; tablesInPlay: number };
  /** Whether no step is running or waiting at any table. */
  isIdle(): boolean;
  /** The listener is called after each commit at a table that this process drives, in order, and never inside one. */
  onChange(listener: ChangeListener): void;
  /** The same, and also for tables that another process drives. */
  onAnyChange(listener: ChangeListener): void;
  /** Whether the listeners have yet to hear of this step. */
  isBehind(tableId: string, seq: number): boolean;
  /** Takes in what another process has committed, as if it had been committed here. */
  catchUp(guildId: string, tableId: string): Promise<void>;
  clocks: Pick<Timers, 'deadline' | 'shown' | 'hold'>;
  /** Stops the clocks and lets queued actions finish. */
  stop(): Promise<void>;
}

export interface RuntimeNeeds extends Omit<TransactionNeeds, 'written'> {
  /** False while a server's members cannot reach the bot. Nobody times out then. */
  isReachable?: (guildId: string) => boolean;
  /** False for a server whose clocks another process runs, and whose messages it paints. A live page may still act there. */
  drives?: (guildId: string) => boolean;
}

export type ChangeListener = (table: Table, effects: Effects) => void;

/** So many members' actions may wait at one table. Clocks and closing are never turned away. */
export const QUEUE_LIMIT = 64;
export const ORPHANED_AFTER_MS = 5 * SECOND_MS;
const TAKEN_UP_AT_ONCE = 4;
/** A channel has at most ten tables, so this many tries can retire every one of them and still open another. */
const OPENING_TRIES = 11;
/** A row takes some tens of kilobytes. A table that has been forgotten is read from the database again. */
const ROWS_REMEMBERED = 500;
const STEPS_REMEMBERED = 10_000;
const NO_EFFECTS: Effects = { walletIds: [], hasFeedMessages: false };

export function createRuntime(given: RuntimeNeeds): Runtime {
  const { db, time, log, isReachable = () => true, drives = () => true } = given;
  const needs: TransactionNeeds = { ...given, written: new LRUCache({ max: ROWS_REMEMBERED }) };
  const queues = createQueues();
  const listeners: ChangeListener[] = [];
  const announced = new LRUCache<string, number>({ max: STEPS_REMEMBERED });
  const timers = createTimers(time, (tableId, clock) => void attempt(tableId, systemSteps.expire(clock, isReachable)));
  const recoveries = createRecoveries(time, (tableId) => void attempt(tableId, systemSteps.restartClocks));
  let commits = 0;
  let isStopped = false;

  function publish({ effects, ...result }: WriteResult, evenIfUnchanged = false): ActionResult {
    const { table } = result;
    if (!table) return result;
    setClocks(table);
    if (effects) commits += 1;
    if (effects || evenIfUnchanged || result.isRepeat) announce(table, effects ?? NO_EFFECTS);
    return result;
  }

  function setClocks({ id, guildId, clocks }: Table): void {
    if (drives(guildId) && !recoveries.isPending(id)) timers.set(id, clocks);
  }

  function announce(table: Table, effects: Effects): void {
    announced.set(table.id, table.seq);
    for (const listener of listeners) listener(table, effects);
  }

  const isBehind = (tableId: string, seq: number): boolean => (announced.get(tableId) ?? -1) < seq;

  /** The row does not say whose wallets its commits changed, so it is taken to be everyone's who is or was there. */
  async function catchUp(guildId: string, tableId: string): Promise<void> {
    const { table } = await read(needs, tableId, { guildId });
    if (!table || isStopped || !isBehind(tableId, table.seq)) return;
    const walletIds = [...table.seatViews.keys(), ...table.departures.map(({ playerId }) => playerId)];
    setClocks(table);
    announce(table, { walletIds, hasFeedMessages: needs.hasFeed ?? false });
  }

  /** Publishes inside the queue, so that listeners hear of a table's commits in order. */
  function writeInTurn(tableId: string, change: Change, asker?: Asker): Promise<ActionResult> {
    return queues.run(tableId, async () => {
      const written = await recoveringOnError(tableId, write(needs, { tableId, change, asker }));
      // A newer version drives this table, and runs its clocks.
      if (!written.table && written.isRepeat) timers.set(tableId, []);
      // What the runtime finds by itself, such as a table that closed just before a crash, may never have been shown.
      return publish(written, asker === undefined);
    });
  }

  /** For changes that nobody is waiting on, whose errors can only be logged. */
  function attempt(tableId: string, change: Change): Promise<ActionResult | undefined> {
    return writeInTurn(tableId, change).catch((error: unknown) => void log.warn({ error, tableId }, 'a step failed'));
  }

  async function recoveringOnError<T>(tableId: string, transaction: Promise<T>): Promise<T> {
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

  /** It takes a few tables at a time, so that presses are not left waiting for a connection. */
  async function attemptAll(tableIds: string[], change: Change): Promise<Table[]> {
    const taken: Table[] = [];
    const left = tableIds.values();
    async function takeUp(): Promise<void> {
      for (const tableId of left) {
        const result = isStopped ? undefined : await attempt(tableId, change);
        if (result?.table) taken.push(result.table);
      }
    }
    await Promise.all(Array.from({ length: TAKEN_UP_AT_ONCE }, takeUp));
    return taken;
  }

  const isBusy = (key: string): boolean => isStopped || queues.length(key) >= QUEUE_LIMIT;

  async function act(tableId: string, request: ActionRequest): Promise<ActionResult> {
    if (isBusy(tableId)) return refusedWith('busy');
    return writeInTurn(tableId, (tx, loaded) => applyAction(tx, loaded, request), request);
  }

  async function openAndAct(place: Place, kind: TableKind, request: ActionRequest): Promise<ActionResult> {
    const askedToRetire = new Set<string>();
    const seating = gameOf(needs.games, kind.game).seating(kind.stakes);
    const ownerId = seating === 'shared' ? null : request.player.id;
    const queue = ownerId === null ? place.channelId : `${place.guildId}:${ownerId}`;
    for (let tries = 0; tries < OPENING_TRIES && !isBusy(queue); tries += 1) {
      const blank = { ...blankRow(place, kind), seating, ownerId };
      const opening = await queues.run(queue, async () => {
        const tried =
          (await findOpen(db, blank)) ?? (await recoveringOnError(blank.id, tryOpening(needs, blank, request)));
        return 'found' in tried ? tried : publish(tried);
      });
      if (!('found' in opening)) return opening;
      if (opening.found === 'sameTable') return act(opening.tableId, request);
      if (opening.restingIds.length === 0) return refusedWith('channelFull');

      // Resting tables never go away by themselves, so one gives way. One that a newer version drives cannot yet.
      const restingId = opening.restingIds.find((id) => !askedToRetire.has(id));
      if (!restingId) break;
      askedToRetire.add(restingId);
      await writeInTurn(restingId, systemSteps.retire);
    }
    return refusedWith('busy');
  }

  return {
    act,
    openAndAct,
    rehearse: (place, kind, request) => rehearseOpening(needs, blankRow(place, kind), request),

    look: (guildId, tableId, expects) =>
      read(needs, tableId, { guildId, expects }).catch((error: unknown) => {
        if (!(error instanceof TableFault)) throw error;
        // A writer meets the same fault, and closes the table.
        return writeInTurn(tableId, async () => null, { guildId, expects });
      }),

    close: async (tableId, reason, staffId) => void (await writeInTurn(tableId, systemSteps.close(reason, staffId))),
    reconfigure: async (tableId) => void (await attempt(tableId, systemSteps.reconfigure)),

    order: (spec, order) =>
      queues.run(spec.id, async () => {
        const writing = write(needs, { tableId: spec.id, change: obey(order), open: openIfNew(needs, spec) });
        return publish(await recoveringOnError(spec.id, writing)).table;
      }),

    resume: async (shards) => attemptAll(await awakeTableIds(db, shards), systemSteps.restartClocks),

    async adoptOrphans(shards) {
      const dueBefore = time.now() - ORPHANED_AFTER_MS;
      const isDrivenHere = (id: string): boolean =>
        timers.isDue(id) || queues.length(id) > 0 || recoveries.isPending(id);
      const overdue = await awakeTableIds(db, shards, dueBefore);
      return attemptAll(
        overdue.filter((id) => !isDrivenHere(id)),
        systemSteps.adopt(dueBefore),
      );
    },

    onChange: (listener) => void listeners.push((table, effects) => drives(table.guildId) && listener(table, effects)),
    onAnyChange: (listener) => void listeners.push(listener),
    isBehind,
    catchUp: (guildId, tableId) => queues.run(tableId, () => catchUp(guildId, tableId)),
    counts: () => ({ commits, tablesInPlay: timers.count() }),
    isIdle: queues.isIdle,
    clocks: timers,

    async stop() {
      isStopped = true;
      timers.stop();
      recoveries.stop();
      await queues.drained();
    },
  };
}

/** After a database error it is unknown what was committed, and members could not act. Each such table is retried. */
interface Recoveries {
  failed(tableId: string): void;
  succeeded(tableId: string): void;
  isPending(tableId: string): boolean;
  stop(): void;
}

function createRecoveries(time: Time, recover: (tableId: string) => void): Recoveries {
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
