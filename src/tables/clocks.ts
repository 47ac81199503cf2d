import type { StoredClock } from '../db/schema/tables.ts';
import type { Clock } from '../games/game.ts';
import type { Cancel, Time } from '../platform/time.ts';

/** How long play waits for Discord to accept the frame that shows a new clock. */
export const FRAME_ALLOWANCE_MS = 5000;

/** A clock that was already running keeps its start, even if its duration has been extended. */
export function carryClocks(wanted: Clock[], running: StoredClock[], seq: number, now: number): StoredClock[] {
  return wanted.map((clock) => {
    const { key, durationMs } = clock;
    const same = running.find((other) => other.key === key);
    return same
      ? { ...clock, startedSeq: same.startedSeq, dueAt: same.dueAt - same.durationMs + durationMs }
      : { ...clock, startedSeq: seq, dueAt: now + durationMs + FRAME_ALLOWANCE_MS };
  });
}

export function isSameRun(a: StoredClock, b: StoredClock): boolean {
  return a.key === b.key && a.startedSeq === b.startedSeq;
}

export interface Timers {
  /** Replaces a table's clocks with those just committed. */
  set(tableId: string, clocks: StoredClock[]): void;
  /** The deadline to print in a frame sent now. It is never later than the one enforced. */
  deadline(tableId: string, clock: StoredClock): number;
  /** Discord has accepted a frame with these clocks, so they need not wait out the rest of the allowance. */
  shown(tableId: string, clocks: StoredClock[], sentAt: number): void;
  /** Whether one of the table's clocks has run out and is being dealt with. */
  isDue(tableId: string): boolean;
  count(): number;
  stop(): void;
}

interface Running {
  clock: StoredClock;
  frame?: { sentAt: number; acceptedAt: number };
}

/** One timer for each table with a clock, and nothing for the others. */
export function createTimers(time: Time, onDue: (tableId: string, clock: StoredClock) => void): Timers {
  const tables = new Map<string, { running: Running[]; cancel: Cancel }>();
  let isStopped = false;

  const find = (tableId: string, clock: StoredClock): Running | undefined =>
    tables.get(tableId)?.running.find((running) => isSameRun(running.clock, clock));
  const dueAt = ({ clock, frame }: Running): number =>
    frame ? Math.min(clock.dueAt, frame.acceptedAt + clock.durationMs) : clock.dueAt;

  function arm(tableId: string, running: Running[]): void {
    tables.get(tableId)?.cancel();
    tables.delete(tableId);
    const [first] = running.toSorted((a, b) => dueAt(a) - dueAt(b));
    if (!first || isStopped) return;
    tables.set(tableId, { running, cancel: time.after(dueAt(first) - time.now(), () => onDue(tableId, first.clock)) });
  }

  return {
    set(tableId, clocks) {
      const running = clocks.map((clock) => ({ clock, frame: find(tableId, clock)?.frame }));
      arm(tableId, running);
    },
    deadline: (tableId, clock) =>
      Math.min(clock.dueAt, (find(tableId, clock)?.frame?.sentAt ?? time.now()) + clock.durationMs),
    shown(tableId, clocks, sentAt) {
      const fresh = clocks.flatMap((clock) => find(tableId, clock) ?? []).filter((running) => !running.frame);
      for (const running of fresh) running.frame = { sentAt, acceptedAt: time.now() };
      if (fresh.length > 0) arm(tableId, tables.get(tableId)?.running ?? []);
    },
    isDue: (tableId) => tables.get(tableId)?.running.some((running) => dueAt(running) <= time.now()) ?? false,
    count: () => tables.size,
    stop() {
      isStopped = true;
      for (const tableId of [...tables.keys()]) arm(tableId, []);
    },
  };
}
