import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

/**
 * Runs `use` with a URL for the same database, on which each round trip takes `roundTripMs` longer. The relay has a
 * thread of its own, so that a busy benchmark adds no delay.
 */
export async function withDistantDatabase<T>(
  url: string,
  roundTripMs: number,
  use: (distantUrl: string) => Promise<T>,
): Promise<T> {
  const { hostname, port } = new URL(url);
  const relay = new Worker(new URL('delay-relay.mjs', import.meta.url), {
    workerData: { host: hostname, port: Number(port || 5432), oneWayMs: roundTripMs / 2 },
    execArgv: [],
  });
  try {
    const [relayPort] = await once(relay, 'message');
    return await use(Object.assign(new URL(url), { host: `127.0.0.1:${relayPort}` }).href);
  } finally {
    await relay.terminate();
  }
}
