import { isServedBy } from '../../db/shards.ts';
import type { Cancel } from '../../platform/time.ts';
import { createHolds } from './holds.ts';
import type { LiveNeeds } from './interface.ts';
import type { OpenVisit } from './visit.ts';

export const POLL_EVERY_MS = 250;

/**
 * Finds out what nobody has told this process: other processes' commits, their pages' holds, changed wallets and
 * ended passes. It is one query however many pages are open. LISTEN would not work through PgBouncer.
 */
export interface Polling {
  /** Polls soon. If the database is shared, it then goes on for as long as there are passes. */
  wake(): void;
  stop(): void;
}

export function createPolling(needs: LiveNeeds, isShared: boolean, visits: ReadonlySet<OpenVisit>): Polling {
  const { time, log, shards, runtime, passes, background } = needs;
  const holds = createHolds<string>(runtime.clocks);
  const noticing = new Set<string>();
  let cancel: Cancel | undefined;
  let isWanted = false;
  let hasFailed = false;
  let isStopped = false;

  async function poll(): Promise<boolean> {
    const here = [...visits];
    const { open, hasPasses } = await passes.survey(shards, [...new Set(here.map(({ pass }) => pass.guildId))]);
    const byLink = new Map(open.map((found) => [found.linkHash, found]));
    for (const visit of here) {
      const [found, wallet] = [byLink.get(visit.pass.linkHash), visit.wallet()];
      // The survey may be older than what the visit has read, so it only makes the visit read again.
      if (wallet !== undefined && found?.wallet !== wallet) visit.doubt();
    }
    if (!isShared) return false;

    for (const { linkHash, guildId, tableId, seq, showing } of open) {
      if (runtime.isBehind(tableId, seq) && !noticing.has(tableId)) notice(guildId, tableId);
      if (isServedBy(shards, guildId)) holds.set(linkHash, tableId, showing);
    }
    holds.releaseAllBut(new Set(byLink.keys()));
    return hasPasses;
  }

  /** Nothing waits for it, so that a table whose queue is slow does not hold up the others. */
  function notice(guildId: string, tableId: string): void {
    noticing.add(tableId);
    void background
      .track(runtime.catchUp(guildId, tableId))
      .catch((error: unknown) => log.debug({ error, tableId }, "another process's commit could not be read"))
      .finally(() => noticing.delete(tableId));
  }

  async function runChore(): Promise<void> {
    isWanted = false;
    try {
      if (await background.track(poll())) isWanted = true;
      hasFailed = false;
    } catch (error) {
      if (!hasFailed) log.warn({ error }, 'live pages could not be brought up to date');
      [hasFailed, isWanted] = [true, true];
    }
    cancel = undefined;
    if (isWanted) wake();
  }

  function wake(): void {
    isWanted = true;
    if (!isStopped) cancel ??= time.after(POLL_EVERY_MS, runChore);
  }

  return {
    wake,
    stop() {
      isStopped = true;
      cancel?.();
    },
  };
}
