/** Keeps track of work that nobody awaits, so that it can be told when all of it is over. */
export interface PendingWork {
  track<T>(work: Promise<T>): Promise<T>;
  isIdle(): boolean;
  /** Waits for the work that is under way now, whether it succeeds or fails. */
  settled(): Promise<void>;
}

export function createPendingWork(): PendingWork {
  const underWay = new Set<Promise<unknown>>();
  return {
    track(work) {
      underWay.add(work);
      const forget = (): void => void underWay.delete(work);
      work.then(forget, forget);
      return work;
    },
    isIdle: () => underWay.size === 0,
    settled: async () => void (await Promise.allSettled(underWay)),
  };
}
