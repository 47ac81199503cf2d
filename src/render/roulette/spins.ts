import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import type { Pocket } from '../../games/roulette/wheel.ts';
import { startWorker } from '../../platform/worker.ts';
import type { Image } from '../canvas.ts';

export interface Spins {
  /** The animation that ends in this pocket. Each of the 38 is made once, off the main thread. */
  get(pocket: Pocket): Promise<Image>;
  stop(): Promise<void>;
}

/** An idle thread holds tens of megabytes, so it is ended. A new one starts well before the ball begins to roll. */
const IDLE_MS = 2000;

export function createSpins(): Spins {
  const cache = new Map<Pocket, Promise<Image>>();
  let worker: Worker | undefined;
  let idle: NodeJS.Timeout | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let isStopped = false;

  async function endWorker(): Promise<void> {
    clearTimeout(idle);
    const ending = worker;
    worker = undefined;
    await ending?.terminate();
  }

  async function make(pocket: Pocket): Promise<Image> {
    if (isStopped) throw new Error('The spin worker has stopped');
    clearTimeout(idle);
    worker ??= startWorker(import.meta.url, 'spin-worker').on('error', endWorker);
    worker.postMessage(pocket);
    const [bytes] = (await once(worker, 'message')) as [Uint8Array];
    idle = setTimeout(endWorker, IDLE_MS);
    return { bytes: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), extension: 'gif' };
  }

  return {
    get(pocket) {
      const spin = cache.get(pocket) ?? queue.then(() => make(pocket));
      if (!cache.has(pocket)) queue = spin.catch(() => cache.delete(pocket));
      cache.set(pocket, spin);
      return spin;
    },
    async stop() {
      isStopped = true;
      // Ending a thread in the middle of native drawing can take the whole process down.
      await queue;
      await endWorker();
    },
  };
}
