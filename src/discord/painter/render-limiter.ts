import type { Cancel, Time } from '../../platform/time.ts';

/** Drawings that have been started and not yet encoded. More would only make each of them later. */
const MOST_DRAWINGS = 16;
/** Presses waiting for an answer come before pictures. */
const MOST_PRESSES = 32;
const RECALL_EVERY_MS = 100;

/** Shares the processor between all pictures. Under strain there are none, and frames go as text. */
export interface RenderLimiter {
  /** Null under strain. `onCalm` is then called once that has passed, for one message at a time. */
  draw<T>(work: () => Promise<T>, onCalm: () => void): Promise<T> | null;
  counts(): { drawn: number; skipped: number };
  stop(): void;
}

export function createRenderLimiter(time: Time, pressesUnderWay: () => number): RenderLimiter {
  const waiting = new Set<() => void>();
  const counts = { drawn: 0, skipped: 0 };
  let drawings = 0;
  let cancelRecall: Cancel | undefined;

  const strain = (): number => Math.max(drawings / MOST_DRAWINGS, pressesUnderWay() / MOST_PRESSES);

  function recall(): void {
    const [first] = waiting;
    cancelRecall = first && time.after(RECALL_EVERY_MS, recall);
    if (!first || strain() > 0.25) return;
    waiting.delete(first);
    first();
  }

  return {
    draw(work, onCalm) {
      if (strain() >= 1) {
        counts.skipped += 1;
        waiting.add(onCalm);
        cancelRecall ??= time.after(RECALL_EVERY_MS, recall);
        return null;
      }
      waiting.delete(onCalm);
      counts.drawn += 1;
      drawings += 1;
      return work().finally(() => {
        drawings -= 1;
      });
    },
    counts: () => counts,
    stop: () => cancelRecall?.(),
  };
}
