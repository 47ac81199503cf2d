import { readdirSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';

const LOWER_BY = 8;
const LOWEST = 19;

/**
 * Lets the main thread go before the threads that encode pictures, compile and collect garbage. There are eight of
 * those, so on two busy cores they would keep it waiting for a third of the time. Only Linux gives each thread a
 * priority of its own.
 */
export function favourMainThread(): void {
  if (process.platform !== 'linux') return;
  try {
    const others = readdirSync('/proc/self/task').filter((id) => Number(id) !== process.pid);
    for (const id of others) setPriority(Number(id), Math.min(getPriority() + LOWER_BY, LOWEST));
  } catch {
    // A confined process may be refused, and then it only carries fewer tables.
  }
}
