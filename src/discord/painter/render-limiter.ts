import pLimit from 'p-limit';
import type { Cancel, Time } from '../../platform/time.ts';

/** So many drawings may wait or be under way. The last of a longer line would be too late for its frame. */
const MOST_DRAWINGS = 160;
/** On a slow or starved host, a line is too long once it holds this many and its first has waited this long. */
const SHORT_LINE = 16;
const LONGEST_WAIT_MS = 900;
/** So many are drawn in one turn of the event loop. One that is encoded whole holds megabytes of pixels meanwhile. */
const MOST_AT_ONCE = 10;
/**
 * With so many presses waiting for an answer, no picture is drawn, because the presses matter more. At 250 tables about
 * sixteen are under way merely because Discord and the database are some way off.
 */
const MOST_PRESSES = 64;
const RETRY_EVERY_MS = 25;

/** Shares the processor between all pictures. Under strain there are none, and frames go as text. */
export interface RenderLimiter {
  /** It returns null under strain, and calls `retry` once that has passed, for one message at a time. */
  draw<T>(work: () => Promise<T>, retry: () => void): Promise<T> | null;
  counts(): { drawn: number; skipped: number };
  isIdle(): boolean;
  stop(): void;
}

export function createRenderLimiter(time: Time, pressesUnderWay: () => number): RenderLimiter {
  const waiting = new Set<() => void>();
  const inTurn = pLimit(MOST_AT_ONCE);
  const counts = { drawn: 0, skipped: 0 };
  /** The oldest comes first. Drawing takes real time, so these are not timed on the clock that tests skip. */
  const drawings = new Set<{ askedAt: number }>();
  let cancelRetry: Cancel | undefined;

  function strain(): number {
    const [oldest] = drawings;
    const waitedMs = oldest && drawings.size >= SHORT_LINE ? performance.now() - oldest.askedAt : 0;
    return Math.max(drawings.size / MOST_DRAWINGS, waitedMs / LONGEST_WAIT_MS, pressesUnderWay() / MOST_PRESSES);
  }

  function retryOne(): void {
    const [first] = waiting;
    cancelRetry = first && time.after(RETRY_EVERY_MS, retryOne);
    if (!first || strain() > 0.25) return;
    waiting.delete(first);
    first();
  }

  return {
    draw(work, retry) {
      if (strain() >= 1) {
        counts.skipped += 1;
        waiting.add(retry);
        cancelRetry ??= time.after(RETRY_EVERY_MS, retryOne);
        return null;
      }
      waiting.delete(retry);
      counts.drawn += 1;
      const drawing = { askedAt: performance.now() };
      drawings.add(drawing);
      // Each first lets the event loop turn, so that a press never waits behind the whole line.
      return inTurn(() => new Promise(setImmediate).then(work)).finally(() => drawings.delete(drawing));
    },
    counts: () => counts,
    isIdle: () => drawings.size === 0,
    stop: () => cancelRetry?.(),
  };
}
