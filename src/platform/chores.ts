import type { Chore, Services } from '../commands/command.ts';
import { type Cancel, SECOND_MS } from './time.ts';

/** Start-up has better things to do. */
const FIRST_RUN_AFTER_MS = 5 * SECOND_MS;

/** Each chore waits for its own last run, and one that fails is simply due again. */
export function createChores(chores: readonly Chore[], services: Services): { start(): void; stop(): void } {
  const { time, log } = services;
  const timers = new Map<Chore, Cancel>();
  let isStopped = false;

  function plan(chore: Chore, delayMs: number): void {
    if (isStopped) return;
    const run = async (): Promise<void> => {
      await chore.run(services).catch((error: unknown) => log.warn({ error, chore: chore.name }, 'a chore failed'));
      plan(chore, chore.everyMs);
    };
    timers.set(chore, time.after(delayMs, run));
  }

  return {
    start() {
      for (const chore of chores) plan(chore, FIRST_RUN_AFTER_MS);
    },
    stop() {
      isStopped = true;
      for (const cancel of timers.values()) cancel();
    },
  };
}
