import { Client } from 'unb-api';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished } from 'vitest';
import { createCasino } from '../../src/casino/casino.ts';
import { createLog } from '../../src/platform/log.ts';
import { GAMES } from '../../src/registry.ts';
import { startWebServer } from '../../src/web/server.ts';
import { createSite } from '../../src/web/site.ts';
import { useCasino } from './casino.ts';
import { virtualTime } from './time.ts';

// Axios would send its requests to any proxy that the environment names.
process.env.no_proxy = process.env.npm_config_no_proxy = '*';

const LOCAL = { host: '127.0.0.1', port: 0 };

export const TOKEN = /baize_\w{32,}/;

/** The real client. Its own default is UnbelievaBoat's address, so this is the only way that a test makes one. */
export function unbClient(origin, token, options = {}) {
  expect(origin).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
  return new Client(token, { ...options, baseURL: `${origin}/api` });
}

/** Sends a request below `/api/v1`. A body that is a plain object goes as JSON. */
export async function send(origin, token, method, path, body?, headers = {}) {
  const response = await fetch(`${origin}/api/v1${path}`, {
    method,
    headers: { ...(token && { authorization: token }), ...headers },
    body: body?.constructor === Object ? JSON.stringify(body) : body,
    duplex: 'half',
  });
  return { status: response.status, body: await response.json(), headers: response.headers };
}

/** The whole bot with its API on. Each test's server has a write token named Website. */
export function useApi() {
  let web;
  beforeAll(async () => {
    web = await startWebServer(LOCAL);
  });
  const casino = useCasino(() => ({ web }));
  afterAll(() => web.close());

  /** Requests to one process, with this test's token unless another is given. */
  const doorAt = (origin, token = api.token) => ({
    origin,
    unb: unbClient(origin, token),
    send: (...request) => send(origin, token, ...request),
    patch: (who, body, key?) =>
      send(origin, token, 'PATCH', api.pathOf(who), body, key === undefined ? {} : { 'idempotency-key': key }),
    cashOf: async (who) => (await send(origin, token, 'GET', api.pathOf(who))).body.cash,
  });

  const api = {
    pathOf: ({ id }) => `/guilds/${casino.guild.id}/users/${id}`,
    newToken: async (name, access = 'write', admin = casino.admin) =>
      TOKEN.exec(await admin.ask(`/casino api create name:${name} access:${access}`))[0],
    using: (token, origin = web.origin) => doorAt(origin, token),

    /** Another process on the same database, with no Discord, whose clock stands still until it is advanced. */
    async otherProcess(db = casino.db) {
      const [time, logs] = [virtualTime(casino.time.now()), []];
      const log = createLog('debug', { write: (line) => logs.push(JSON.parse(line)) });
      const own = createCasino({ db, time, log, shards: { count: 2, ids: [] }, games: GAMES });
      const server = await startWebServer(LOCAL);
      server.serve(createSite({ casino: own, time, log }));
      onTestFinished(() => Promise.all([server.close(), own.stop()]));
      return { ...doorAt(server.origin), server, time, logs, casino: own };
    },
  };

  beforeEach(async () => {
    api.token = await api.newToken('Website');
    Object.assign(api, doorAt(web.origin));
  });
  return { casino, api };
}
