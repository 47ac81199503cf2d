import { between } from './easing.ts';

/** How far a motion has got: 0 until it starts, and 1 once it has ended. */
export type Progress = () => number;

/** A scene's motions and pauses. The felt is drawn at every frame while one of its motions runs, and otherwise rests. */
export interface Timeline {
  /** The member has asked for reduced motion. Every motion then jumps to its end as it starts, and pauses still run. */
  readonly isCalm: boolean;
  /** A negative delay joins a motion that is already under way. */
  move(durationMs: number, delayMs?: number): Progress;
  /** Runs this later, and then refreshes the page. */
  after(delayMs: number, run?: () => void): void;
  /** Drops what `after` has yet to run. */
  clear(): void;
  isMoving(): boolean;
}

const CALM = matchMedia('(prefers-reduced-motion: reduce)');

export function createTimeline(refresh: () => void): Timeline {
  const timers = new Set<number>();
  let restsAt = 0;

  function after(delayMs: number, run?: () => void): void {
    const timer = setTimeout(() => {
      timers.delete(timer);
      run?.();
      refresh();
    }, delayMs);
    timers.add(timer);
  }

  return {
    get isCalm() {
      return CALM.matches;
    },
    move(durationMs, delayMs = 0) {
      const startsAt = performance.now() + delayMs;
      if (CALM.matches) {
        // A timer can run a little before the clock says that it is due.
        after(delayMs + 2);
        return () => (performance.now() >= startsAt ? 1 : 0);
      }
      restsAt = Math.max(restsAt, startsAt + durationMs);
      return () => between(performance.now(), startsAt, startsAt + durationMs);
    },
    after,
    clear() {
      for (const timer of timers) clearTimeout(timer);
      timers.clear();
    },
    isMoving: () => performance.now() < restsAt,
  };
}
