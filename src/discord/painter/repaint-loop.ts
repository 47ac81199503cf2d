import type { Log } from '../../platform/log.ts';
import { backoffMs, type Cancel, type Time } from '../../platform/time.ts';
import { failureOf } from '../failures.ts';

export interface RepaintLoop {
  /** Asks for a paint. Any number of requests during one paint lead to a single further one. */
  request(): void;
  /** Resolves once the paint in flight, if any, is over. */
  stop(): Promise<void>;
}

/** Runs one `paint` at a time, and again after a pause if it throws. `paint` is told how often it has just failed. */
export function repaintLoop(time: Time, log: Log, paint: (failures: number) => Promise<void>): RepaintLoop {
  let isWanted = false;
  let isStopped = false;
  let failures = 0;
  let running: Promise<void> | undefined;
  let cancelPause: Cancel | undefined;

  async function run(): Promise<void> {
    // The handler that caused this gets to hand over its token first.
    await new Promise(setImmediate);
    while (isWanted && !isStopped && !cancelPause) {
      isWanted = false;
      try {
        await paint(failures);
        failures = 0;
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
      await running;
    },
  };
}
