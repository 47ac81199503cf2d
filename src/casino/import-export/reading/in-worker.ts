import { once } from 'node:events';
import { startWorker } from '../../../platform/worker.ts';
import type { Balances } from './balances.ts';
import type { Unreadable } from './problems.ts';

/** Reads in another thread, so that the tables are not held up and the decoder's memory is freed afterwards. */
export async function readBalancesInWorker(bytes: Uint8Array, guildId: string): Promise<Balances | Unreadable> {
  const [result] = await once(startWorker(import.meta.url, 'worker', { bytes, guildId }), 'message');
  return result as Balances | Unreadable;
}
