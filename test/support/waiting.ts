import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = 20_000;

/** What is looked for may not be there yet, so a throw means only that. */
async function holdsNow(holds) {
  try {
    return await holds();
  } catch {
    return false;
  }
}

/**
 * Returns whether the condition came to hold in time. `expect.poll` builds an error at each look that fails, which is
 * too costly for the waits that every test makes.
 */
export async function waitUntil(holds) {
  for (const until = performance.now() + PATIENCE_MS; !(await holdsNow(holds)); await sleep(10)) {
    if (performance.now() > until) return false;
  }
  return true;
}
