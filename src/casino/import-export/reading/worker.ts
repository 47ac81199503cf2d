import { parentPort, workerData } from 'node:worker_threads';
import { readBalances } from './balances.ts';

parentPort?.postMessage(readBalances(workerData as Uint8Array));
