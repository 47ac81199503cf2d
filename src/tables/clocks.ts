import type { ClockRun, StoredClock } from '../db/schema/tables.ts';
import type { Clock } from '../games/game.ts';
import { type Cancel, SECOND_MS, type Time } from '../platform/time.ts';

/** How long play waits for Discord to accept the frame that shows a new clock. */
export const FRAME_ALLOWANCE_MS = 5000;

/** A clock that was already running keeps its start, even if its duration has been extended. */
export function carryClocks(wanted: Clock[], running: StoredClock[], seq: number, now: number): StoredClock[] {
  return wanted.map((clock) => {
    const { key, durationMs } = clock;
    const same = running.find((other) => other.key === key);
    return same
      ? { startedSeq: same.startedSeq, dueAt: same.dueAt - same.durationMs + durationMs, ...clock }
      : { startedSeq: seq, dueAt: now + durationMs + FRAME_ALLOWANCE_MS, ...clock };
  });
}

export function isSameRun(a: ClockRun, b: ClockRun): boolean {
  return a.key === b.key && a.startedSeq === b.startedSeq;
}

/** The time that a clock has left if Discord showed it at once. No process ends it sooner, and all agree on it. */
export function leastLeftMs({ dueAt, durationMs }: StoredClock, now: number): number {
  return Math.max(0, Math.min(durationMs, Math.floor(dueAt - FRAME_ALLOWANCE_MS - now)));
}

export interface Timers {
  /** Replaces a table's clocks with those just committed. */
  set(tableId: string, clocks: StoredClock[]): void;
  /** The deadline to print in a frame sent now. It is never later than the one enforced. */
  deadline(tableId: string, clock: StoredClock): number;
  /** Discord has accepted a frame with these clocks, so they need not wait out the rest of the allowance. */
  shown(tableId: string, clocks: StoredClock[], sentAt: number): void;
  /**
   * A page is still showing what this clock paces. Until it is released, the clock waits out the whole allowance.
   * Undefined if the clock is not running here.
   */
  hold(tableId: string, run: ClockRun): Cancel | undefined;
  /** Whether one of the table's clocks has run out and is being dealt with. */
  isDue(tableId: string): boolean;
  count(): number;
  stop(): void;
}

/** Its times are on `time.elapsed`, so that correcting the date neither shortens nor lengthens a running clock. */
interface Running {
  clock: StoredClock;
  endsAt: number;
  frame?: { sentAt: number; acceptedAt: number };
  holds?: Set<Cancel>;
}

/** One timer for each table with a clock, and nothing for the others. */
export function createTimers(time: Time, onDue: (tableId: string, clock: StoredClock) => void): Timers {
  const tables = new Map<string, { running: Running[]; cancel: Cancel }>();
  let offsetMs = time.now() - time.elapsed();
  let isStopped = false;

  const find = (tableId: string, clock: ClockRun): Running | undefined =>
    tables.get(tableId)?.running.find((running) => isSameRun(running.clock, clock));
  const dueAt = ({ clock, endsAt, frame, holds }: Running): number =>
    frame && !holds?.size ? Math.min(endsAt, frame.acceptedAt + clock.durationMs) : endsAt;
  const toElapsed = (epochMs: number): number => epochMs - epochOffset();

  /** Two readings are never quite at once, and a printed deadline must not waver, so small changes are ignored. */
  function epochOffset(): number {
    const seenMs = time.now() - time.elapsed();
    if (Math.abs(seenMs - offsetMs) > SECOND_MS) offsetMs = seenMs;
    return offsetMs;
  }

  function runOf(tableId: string, clock: StoredClock): Running {
    const known = find(tableId, clock);
    if (known) return { ...known, clock, endsAt: known.endsAt + clock.dueAt - known.clock.dueAt };
    // A process whose date was wrong may have stored the deadline, and no clock has more than its whole time left.
    const latest = time.elapsed() + clock.durationMs + FRAME_ALLOWANCE_MS;
    return { clock, endsAt: Math.min(toElapsed(clock.dueAt), latest) };
  }

  function arm(tableId: string, running: Running[]): void {
    tables.get(tableId)?.cancel();
    tables.delete(tableId);
    const [first] = running.toSorted((a, b) => dueAt(a) - dueAt(b));
    if (!first || isStopped) return;
    tables.set(tableId, {
      running,
      cancel: time.after(dueAt(first) - time.elapsed(), () => onDue(tableId, first.clock)),
    });
  }

  return {
    set(tableId, clocks) {
      const running = clocks.map((clock) => runOf(tableId, clock));
      arm(tableId, running);
    },
    deadline(tableId, clock) {
      const { endsAt, frame } = runOf(tableId, clock);
      return epochOffset() + Math.min(endsAt, (frame?.sentAt ?? time.elapsed()) + clock.durationMs);
    },
    shown(tableId, clocks, sentAt) {
      const fresh = clocks.flatMap((clock) => find(tableId, clock) ?? []).filter((running) => !running.frame);
      for (const running of fresh) running.frame = { sentAt: toElapsed(sentAt), acceptedAt: time.elapsed() };
      if (fresh.length > 0) arm(tableId, tables.get(tableId)?.running ?? []);
    },
    hold(tableId, run) {
      const running = find(tableId, run);
      if (!running) return undefined;
      running.holds ??= new Set();
      const { holds } = running;
      const rearm = (): void => arm(tableId, tables.get(tableId)?.running ?? []);
      const release = (): void => {
        if (holds.delete(release) && holds.size === 0 && find(tableId, run)) rearm();
      };
      if (holds.add(release).size === 1) rearm();
      return release;
    },
    isDue: (tableId) => tables.get(tableId)?.running.some((running) => dueAt(running) <= time.elapsed()) ?? false,
    count: () => tables.size,
    stop() {
      isStopped = true;
      for (const tableId of [...tables.keys()]) arm(tableId, []);
    },
  };
}
