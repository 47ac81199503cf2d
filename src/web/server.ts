import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { OperatorError } from '../platform/operator-error.ts';
import { createPendingWork } from '../platform/pending-work.ts';
import { SECOND_MS } from '../platform/time.ts';
import { problem } from './problem.ts';

export type Site = (request: Request, node: HttpBindings) => Response | Promise<Response>;

/** It takes the port before the casino exists, so that a port in use stops Baize before it logs in. */
export interface WebServer {
  origin: string;
  /** Until this is called, every request gets a 503. */
  serve(site: Site): void;
  /** Gives later requests a 503, and waits for the answers to those under way. */
  drain(): Promise<void>;
  close(): void;
}

const MOST_CONNECTIONS = 2000;
const TIME_LIMITS = {
  // A request must arrive whole within this time, or a slow client could hold a connection for ever.
  requestTimeout: 10 * SECOND_MS,
  connectionsCheckingInterval: SECOND_MS,
  // A proxy keeps an idle connection for up to two minutes, and fails a write if it is closed just as it is used.
  keepAliveTimeout: 125 * SECOND_MS,
};

const NOT_SERVING: Site = () =>
  problem(503, 'Baize is starting or stopping. Nothing was changed.', { headers: { connection: 'close' } });

export async function startWebServer({ host, port }: { host: string; port: number }): Promise<WebServer> {
  let site = NOT_SERVING;
  const underWay = createPendingWork();
  // By default the adapter replaces the global Request and Response, which discord.js uses too.
  const answer = getRequestListener((request, node) => site(request, node as HttpBindings), {
    overrideGlobalObjects: false,
  });
  const server = createServer(TIME_LIMITS, (request, response) => {
    underWay.track(Promise.all([answer(request, response), once(response, 'close')]));
  });
  server.maxConnections = MOST_CONNECTIONS;
  await once(server.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new OperatorError(`Cannot listen on ${host}, port ${port} (${code}). Change HTTP_PORT or HTTP_HOST.`);
  });

  return {
    origin: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    serve(next) {
      site = next;
    },
    drain() {
      site = NOT_SERVING;
      return underWay.settled();
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
