import { backoffMs, type Cancel, type Time } from '../platform/time.ts';

/** After a database error it is unknown what was committed, and members could not act. Each such table is retried. */
export interface Recoveries {
  failed(tableId: string): void;
  succeeded(tableId: string): void;
  isPending(tableId: string): boolean;
  stop(): void;
}

export function createRecoveries(time: Time, recover: (tableId: string) => void): Recoveries {
  const pending = new Map<string, Cancel>();
  const failures = new Map<string, number>();
  let isStopped = false;

  return {
    failed(tableId) {
      if (isStopped || pending.has(tableId)) return;
      const count = (failures.get(tableId) ?? 0) + 1;
      const retry = (): void => {
        pending.delete(tableId);
        recover(tableId);
      };
      failures.set(tableId, count);
      pending.set(tableId, time.after(backoffMs(count), retry));
    },
    succeeded: (tableId) => void failures.delete(tableId),
    isPending: (tableId) => pending.has(tableId),
    stop() {
      isStopped = true;
      for (const cancel of pending.values()) cancel();
    },
  };
}
