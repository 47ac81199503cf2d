import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Registry } from 'prom-client';
import { OperatorError } from '../platform/operator-error.ts';

export interface Health {
  database: boolean;
  gateway: boolean;
}

export interface Monitor {
  origin: string;
  close(): void;
}

/** Serves `/healthz` and `/metrics`. */
export async function startMonitor(
  { host, port }: { host: string; port: number },
  registry: Registry,
  health: () => Promise<Health>,
): Promise<Monitor> {
  async function answerTo(path: string): Promise<[status: number, type: string, body: string]> {
    if (path === '/metrics') return [200, registry.contentType, await registry.metrics()];
    if (path !== '/healthz') return [404, 'text/plain', 'Try /healthz or /metrics.\n'];
    const parts = await health();
    const ok = parts.database && parts.gateway;
    return [ok ? 200 : 503, 'application/json', `${JSON.stringify({ ok, ...parts })}\n`];
  }

  const server = createServer((request, response) => {
    answerTo(request.url?.split('?')[0] ?? '').then(
      ([status, type, body]) => response.writeHead(status, { 'content-type': type }).end(body),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new OperatorError(`Cannot listen on ${host}, port ${port} (${code}). Change METRICS_PORT or METRICS_HOST.`);
  });
  return {
    origin: `http://${host}:${(server.address() as AddressInfo).port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
