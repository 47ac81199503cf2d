import { parentPort } from 'node:worker_threads';
import type { Pocket } from '../../games/roulette/wheel.ts';
import { encodeSpin } from './spin-gif.ts';

parentPort?.on('message', async (pocket: Pocket) => {
  const bytes = await encodeSpin(pocket);
  parentPort?.postMessage(bytes, [bytes.buffer]);
});
