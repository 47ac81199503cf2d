import { once } from 'node:events';
import { startWorker } from '../../../platform/worker.ts';
import { type Reading, readBalances, type Unreadable } from './balances.ts';

/** A file this small is read sooner than a thread starts. */
const SMALL_BYTES = 16 * 1024;

/** Reads a file without holding up the tables, which share this thread. */
export async function readBalancesAside(bytes: Uint8Array): Promise<Reading | Unreadable> {
  if (bytes.length <= SMALL_BYTES) return readBalances(bytes);
  const [reading] = await once(startWorker(import.meta.url, 'worker', bytes), 'message');
  return reading as Reading | Unreadable;
}
