import type { Worker } from 'node:worker_threads';
import { createPendingWork } from '../../platform/pending-work.ts';
import { startWorker } from '../../platform/worker.ts';
import type { Image } from '../canvas.ts';
import type { Order } from './portable.ts';
import type { Answer } from './worker.ts';

/** Little outlives a drawing, so the default of 48 MB would hold only garbage. */
const LIMITS = { maxYoungGenerationSizeMb: 6 };

/** Draws beside the main thread. It starts at the first order, and again at the first after it has ended. */
export interface DrawingThread {
  draw(order: Order): Promise<Image>;
  /** It finishes its orders first, because the encoder aborts the whole process if its thread ends under it. */
  stop(): Promise<void>;
}

export function createDrawingThread(): DrawingThread {
  const waiting = new Map<number, (answer: Answer) => void>();
  const underWay = createPendingWork();
  let worker: Worker | undefined;
  let lastId = 0;

  function start(): Worker {
    let error = new Error('The drawing thread has ended');
    return startWorker(import.meta.url, 'worker', undefined, LIMITS)
      .on('message', (answer: Answer) => waiting.get(answer.id)?.(answer))
      .on('error', (cause) => {
        error = cause;
      })
      .on('exit', () => {
        worker = undefined;
        for (const [id, settle] of waiting) settle({ id, error });
      });
  }

  async function draw(order: Order): Promise<Image> {
    lastId += 1;
    const id = lastId;
    worker ??= start();
    worker.postMessage({ id, ...order });
    const answer = await new Promise<Answer>((resolve) => waiting.set(id, resolve));
    waiting.delete(id);
    if ('error' in answer) throw answer.error;
    const { buffer, byteOffset, byteLength } = answer.bytes;
    return { bytes: Buffer.from(buffer, byteOffset, byteLength), extension: answer.extension };
  }

  return {
    draw: (order) => underWay.track(draw(order)),
    async stop() {
      while (!underWay.isIdle()) await underWay.settled();
      await worker?.terminate();
    },
  };
}
