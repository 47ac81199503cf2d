import { type Context, Hono } from 'hono';
import { timeout } from 'hono/timeout';
import type { ApiClient } from '../../casino/api/tokens.ts';
import type { Casino } from '../../casino/casino.ts';
import type { Log } from '../../platform/log.ts';
import { SECOND_MS, type Time } from '../../platform/time.ts';
import { problem } from '../problem.ts';
import { openApiDocument } from './openapi.ts';
import { createRateLimit, REQUESTS_A_SECOND } from './rate-limit.ts';
import { accepted, MAY_HAVE_APPLIED, rejection } from './refusals.ts';
import { type NodeEnv, readRequest } from './requests.ts';
import { ROUTES } from './routes.ts';

export interface ApiNeeds {
  casino: Casino;
  time: Time;
  log: Log;
}

/** A database that hangs never fails a query, and the client still needs an answer. */
const LONGEST_ANSWER_MS = 15 * SECOND_MS;

/** The balance API, without its prefix. A body is read only once its token has been accepted. */
export function createApiApp({ casino: { api }, time }: ApiNeeds): Hono<NodeEnv> {
  const countRequest = createRateLimit(time);

  async function admit(context: Context<NodeEnv>, purpose: ApiClient['access']): Promise<ApiClient> {
    // UnbelievaBoat takes the bare token, and most other tools put `Bearer` before it.
    const token = context.req.header('authorization')?.replace(/^Bearer +/i, '') ?? '';
    const client = accepted(await api.authenticate(token, purpose));
    const { remaining, resetsInMs } = countRequest(client.hash);
    // They are set on Node's response, so that an error carries them too, and Hono need not copy its own.
    const { outgoing } = context.env;
    if (!outgoing.headersSent) {
      outgoing.setHeader('x-ratelimit-limit', REQUESTS_A_SECOND);
      outgoing.setHeader('x-ratelimit-remaining', Math.max(0, remaining));
      outgoing.setHeader('x-ratelimit-reset', Math.ceil(time.now() + resetsInMs));
      outgoing.setHeader('cache-control', 'no-store');
    }
    if (remaining < 0) {
      const wait = { headers: { 'retry-after': '1' }, fields: { retry_after: resetsInMs } };
      throw rejection(
        429,
        `You are being rate limited: a token may make ${REQUESTS_A_SECOND} requests a second.`,
        wait,
      );
    }
    return client;
  }

  const app = new Hono<NodeEnv>();
  const document = openApiDocument();
  app.get('/openapi.json', (context) => context.json(document));

  const limitTime = timeout(LONGEST_ANSWER_MS, () => rejection(503, `Baize took too long. ${MAY_HAVE_APPLIED}`));
  for (const { method, path, request: schemas, handle } of ROUTES) {
    app.on(method, honoPath(path), limitTime, async (context) => {
      const client = await admit(context, method === 'get' ? 'read' : 'write');
      if (context.req.param('guild_id') !== client.guildId)
        return problem(403, `This token reaches only the server ${client.guildId}.`);
      return Response.json(await handle(await readRequest(context, schemas), api, client));
    });
  }
  for (const path of new Set(ROUTES.map((route) => route.path))) {
    const allow = ROUTES.flatMap((route) => (route.path === path ? route.method.toUpperCase() : [])).join(', ');
    app.all(honoPath(path), () => problem(405, `This route takes ${allow}.`, { headers: { allow } }));
  }
  return app;
}

const honoPath = (path: string): string => path.replace(/\{(\w+)\}/g, ':$1');
