import { once } from 'node:events';
import type { Worker } from 'node:worker_threads';
import { POCKETS, type Pocket } from '../../games/roulette/wheel.ts';
import { startWorker } from '../../platform/worker.ts';
import type { Image } from '../canvas.ts';

export interface Spins {
  /** The animation that ends in this pocket. Each of the 38 is made once, off the main thread. */
  get(pocket: Pocket): Promise<Image>;
  stop(): Promise<void>;
}

export function createSpins(): Spins {
  const cache = new Map<Pocket, Promise<Image>>();
  let worker: Worker | undefined = start();
  let queue: Promise<unknown> = Promise.resolve();
  let made = 0;
  let isStopped = false;

  function start(): Worker {
    const started = startWorker(import.meta.url, 'spin-worker');
    started.on('error', () => {
      worker = undefined;
    });
    return started;
  }

  async function make(pocket: Pocket): Promise<Image> {
    if (isStopped) throw new Error('The spin worker has stopped');
    worker ??= start();
    worker.postMessage(pocket);
    const [bytes] = (await once(worker, 'message')) as [Uint8Array];
    made += 1;
    // There will never be another to make, and its thread holds a good deal of memory.
    if (made === POCKETS.length) await worker.terminate();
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
      await worker?.terminate();
    },
  };
}
