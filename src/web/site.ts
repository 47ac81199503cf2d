import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { type ApiNeeds, createApiApp } from './api/app.ts';
import { problem } from './problem.ts';
import type { Site } from './server.ts';

/** What is left beside the live page in a sandbox that was given no `HTTP_PORT`. */
export const NO_API: Site = () => problem(404, 'Only the live page is served here. Set HTTP_PORT for the API.');

/** The API on `HTTP_PORT`. It is a door like Discord, and reaches stored data only through the casino. */
export function createSite(needs: ApiNeeds): Site {
  // Some clients end a path with a slash.
  const app = new Hono({ strict: false });
  const api = createApiApp(needs);
  for (const prefix of ['/api/v1', '/api']) app.route(prefix, api);
  app.notFound(() => problem(404, 'There is no such route. /api/openapi.json lists those that Baize serves.'));
  app.onError((error) => {
    if (error instanceof HTTPException) return error.getResponse();
    needs.log.error({ error }, 'an HTTP request failed');
    return problem(500, "Baize failed to answer. Its operator's log says why.");
  });
  return app.fetch;
}
