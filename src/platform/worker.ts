import { Worker } from 'node:worker_threads';

/** Starts the module `name` that lies beside `callerUrl`, whether Baize runs compiled or from source. */
export function startWorker(callerUrl: string, name: string, workerData?: unknown): Worker {
  if (!callerUrl.endsWith('.ts')) return new Worker(new URL(`${name}.js`, callerUrl), { workerData });
  const argv = [new URL(`${name}.ts`, callerUrl).href];
  return new Worker(new URL('worker-from-source.mjs', import.meta.url), { workerData, argv, execArgv: [] });
}
