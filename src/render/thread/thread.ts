import type { Worker } from 'node:worker_threads';
import { startWorker } from '../../platform/worker.ts';
import type { Image } from '../canvas.ts';
import type { Order } from './portable.ts';
import type { Answer } from './worker.ts';

/** Little outlives a drawing, so the default of 48 MB would hold only garbage. */
const LIMITS = { maxYoungGenerationSizeMb: 6 };

/** Draws beside the main thread. It starts at the first order, and again at the first after it has ended. */
export interface DrawingThread {
  draw(order: Order): Promise<Image>;
  /** Orders that are under way fail. */
  stop(): Promise<void>;
}

export function createDrawingThread(): DrawingThread {
  const waiting = new Map<number, (answer: Answer) => void>();
  let worker: Worker | undefined;
  let lastId = 0;

  function start(): Worker {
    let error = new Error('The drawing thread has ended');
    const started = startWorker(import.meta.url, 'worker', undefined, LIMITS)
      .on('message', (answer: Answer) => waiting.get(answer.id)?.(answer))
      .on('error', (cause) => {
        error = cause;
      })
      .on('exit', () => {
        worker = undefined;
        for (const [id, settle] of waiting) settle({ id, error });
      });
    // A late drawing could start it again after the bot has stopped, and must not keep the process alive.
    started.unref();
    return started;
  }

  return {
    async draw(order) {
      lastId += 1;
      const id = lastId;
      worker ??= start();
      worker.postMessage({ id, ...order });
      const answer = await new Promise<Answer>((resolve) => waiting.set(id, resolve));
      waiting.delete(id);
      if ('error' in answer) throw answer.error;
      const { buffer, byteOffset, byteLength } = answer.bytes;
      return { bytes: Buffer.from(buffer, byteOffset, byteLength), extension: answer.extension };
    },
    stop: async () => void (await worker?.terminate()),
  };
}
