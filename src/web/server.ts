import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { Duplex } from 'node:stream';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { OperatorError } from '../platform/operator-error.ts';
import { createPendingWork } from '../platform/pending-work.ts';
import { SECOND_MS } from '../platform/time.ts';
import { problem } from './problem.ts';

export type Site = (request: Request, node: HttpBindings) => Response | Promise<Response>;

export interface Sockets {
  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  /** Closes them all, and waits for the work that they began. */
  close(): Promise<void>;
}

/** It takes the port before the casino exists, so that a port in use stops Baize before it logs in. */
export interface WebServer {
  origin: string;
  /** Until this is called, every request gets a 503. */
  serve(site: Site, sockets?: Sockets): void;
  /** Gives later requests a 503, closes the sockets, and waits for the answers to those under way. */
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
  let sockets: Sockets | undefined;
  const underWay = createPendingWork();
  // By default the adapter replaces the global Request and Response, which discord.js uses too.
  const answer = getRequestListener((request, node) => site(request, node as HttpBindings), {
    overrideGlobalObjects: false,
  });
  const server = createServer(TIME_LIMITS, (request, response) => {
    underWay.track(Promise.all([answer(request, response), once(response, 'close')]));
  });
  /** Some clients offer HTTP/2 with every request. Node has stopped reading such a request, so it is given it again. */
  function readAgain(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const fields = Object.entries(request.headersDistinct)
      .filter(([name]) => name !== 'upgrade')
      .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`));
    const again = `${request.method} ${request.url} HTTP/${request.httpVersion}\r\n${fields.join('')}\r\n`;
    socket.unshift(Buffer.concat([Buffer.from(again, 'latin1'), head]));
    server.emit('connection', socket);
  }
  function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    if (sockets && request.headers.upgrade?.toLowerCase() === 'websocket') sockets.upgrade(request, socket, head);
    else readAgain(request, socket, head);
  }
  server.maxConnections = MOST_CONNECTIONS;
  await once(server.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new OperatorError(`Cannot listen on ${host}, port ${port} (${code}). Change HTTP_PORT or HTTP_HOST.`);
  });

  return {
    origin: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    serve(nextSite, nextSockets) {
      [site, sockets] = [nextSite, nextSockets];
      server.off('upgrade', upgrade);
      if (sockets) server.on('upgrade', upgrade);
    },
    async drain() {
      const closing = sockets?.close();
      [site, sockets] = [NOT_SERVING, undefined];
      await Promise.all([underWay.settled(), closing]);
    },
    close() {
      void sockets?.close();
      server.close();
      server.closeAllConnections();
    },
  };
}
