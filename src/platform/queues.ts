export interface Queues {
  /** Runs the job after every earlier job with the same key. */
  run<T>(key: string, job: () => Promise<T>): Promise<T>;
  length(key: string): number;
  isIdle(): boolean;
  drained(): Promise<void>;
}

export function createQueues(): Queues {
  const queues = new Map<string, { tail: Promise<void>; length: number }>();
  return {
    run(key, job) {
      const queue = queues.get(key) ?? { tail: Promise.resolve(), length: 0 };
      queues.set(key, queue);
      queue.length += 1;
      const leave = (): void => {
        queue.length -= 1;
        if (queue.length === 0) queues.delete(key);
      };
      const result = queue.tail.then(job);
      queue.tail = result.then(leave, leave);
      return result;
    },
    length: (key) => queues.get(key)?.length ?? 0,
    isIdle: () => queues.size === 0,
    async drained() {
      while (queues.size > 0) await Promise.all([...queues.values()].map((queue) => queue.tail));
    },
  };
}
