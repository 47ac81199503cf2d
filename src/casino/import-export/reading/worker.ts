import { parentPort, workerData } from 'node:worker_threads';
import { readBalances } from './balances.ts';

const { bytes, guildId } = workerData as { bytes: Uint8Array; guildId: string };
parentPort?.postMessage(readBalances(bytes, guildId));
