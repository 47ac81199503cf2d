import { setTimeout as sleep } from 'node:timers/promises';
import { OperatorError } from '../platform/operator-error.ts';
import { backoffMs, SECOND_MS } from '../platform/time.ts';

/** Says what is wrong and waits. Throws the signal's reason if the process is told to stop meanwhile. */
export async function pause(why: string, waitMs: number, signal: AbortSignal): Promise<void> {
  console.error(`${why} Waiting ${Math.round(waitMs / SECOND_MS)} s.`);
  await sleep(waitMs, undefined, { signal }).catch(() => signal.throwIfAborted());
}

/** Tries again, ever more slowly, for as long as something is merely down. */
export async function retryWhileDown<T>(attempt: () => Promise<T>, signal: AbortSignal): Promise<T> {
  for (let failures = 1; ; failures += 1) {
    try {
      signal.throwIfAborted();
      return await attempt();
    } catch (error) {
      if (!(error instanceof OperatorError && error.mayPass)) throw error;
      await pause(error.message, backoffMs(failures + 2), signal);
    }
  }
}
