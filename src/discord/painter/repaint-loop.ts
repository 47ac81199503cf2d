import type { Log } from '../../platform/log.ts';
import { backoffMs, type Cancel, SECOND_MS, type Time } from '../../platform/time.ts';
import { failureOf } from '../failures.ts';

export interface RepaintLoop {
  /** Asks for a paint. Any number of requests during one paint lead to a single further one. */
  request(): void;
  /** Resolves once the paint in flight, if any, is over. */
  stop(): Promise<void>;
}

export interface Attempt {
  /** So many paints in a row have failed that a message which can be spared should be given up on. */
  isHopeless: boolean;
  /** It may be the upload that fails, so the frame should go without its picture. */
  isTextOnly: boolean;
}

const TEXT_ONLY_AFTER_FAILURES = 2;
const HOPELESS_AFTER_FAILURES = 8;
const PICTURE_RETRY_MS = 10 * SECOND_MS;

/** Runs one `paint` at a time, and again after a pause if it throws. */
export function repaintLoop(time: Time, log: Log, paint: (attempt: Attempt) => Promise<void>): RepaintLoop {
  let isWanted = false;
  let isStopped = false;
  let failures = 0;
  let running: Promise<void> | undefined;
  let cancelPause: Cancel | undefined;
  let cancelPictureRetry: Cancel | undefined;

  async function run(): Promise<void> {
    // The handler that caused this gets to hand over its token first.
    await new Promise(setImmediate);
    while (isWanted && !isStopped && !cancelPause) {
      isWanted = false;
      cancelPictureRetry?.();
      try {
        const isTextOnly = failures >= TEXT_ONLY_AFTER_FAILURES;
        await paint({ isHopeless: failures >= HOPELESS_AFTER_FAILURES, isTextOnly });
        failures = 0;
        if (isTextOnly && !isStopped) cancelPictureRetry = time.after(PICTURE_RETRY_MS, request);
      } catch (error) {
        pause(error);
      }
    }
    running = undefined;
  }

  function pause(error: unknown): void {
    if (isStopped) return;
    const failure = failureOf(error);
    if (failure.kind !== 'rateLimited') {
      failures += 1;
      log.warn({ error, failures }, 'a frame was not delivered');
    }
    cancelPause = time.after(failure.kind === 'rateLimited' ? failure.waitMs : backoffMs(failures), () => {
      cancelPause = undefined;
      request();
    });
  }

  function request(): void {
    isWanted = true;
    if (!isStopped && !cancelPause) running ??= run();
  }

  return {
    request,
    async stop() {
      isStopped = true;
      cancelPause?.();
      cancelPictureRetry?.();
      await running;
    },
  };
}
