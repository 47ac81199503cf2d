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

/** An idle thread holds tens of megabytes, and a new one starts well within the call of no more bets. */
const IDLE_MS = 2000;

export function createSpins(): Spins {
  const cache = new Map<Pocket, Promise<Image>>();
  let worker: Worker | undefined;
  let idle: NodeJS.Timeout | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let isStopped = false;

  async function dismiss(): Promise<void> {
    clearTimeout(idle);
    const leaving = worker;
    worker = undefined;
    await leaving?.terminate();
  }

  async function make(pocket: Pocket): Promise<Image> {
    if (isStopped) throw new Error('The spin worker has stopped');
    clearTimeout(idle);
    worker ??= startWorker(import.meta.url, 'spin-worker').on('error', dismiss);
    worker.postMessage(pocket);
    const [bytes] = (await once(worker, 'message')) as [Uint8Array];
    idle = setTimeout(dismiss, IDLE_MS);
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
      await dismiss();
    },
  };
}
