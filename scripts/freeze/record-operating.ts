import { expect, it } from 'vitest';
import { readConfig } from '../../src/config.ts';
import { readCommandLine, runBaize } from '../../test/support/releases/command-line.ts';
import { effectOf } from '../../test/support/releases/environment.ts';
import { fieldsOf, withoutImplied } from '../../test/support/releases/frozen.ts';
import { readRoutes } from '../../test/support/releases/http.ts';
import { save } from './save.ts';

const JSON_USES = [
  ['odds', '--decks', '8', '--hit-soft-17', '--json'],
  ['odds', '--game', 'slots', '--json'],
  ['odds', '--game', 'videopoker', '--json'],
  ['odds', '--game', 'flip', '--json'],
  ['odds', '--game', 'baccarat', '--json'],
  ['showdown', '--variant', 'holdem', '--board', '7d5h9d7cQh', '--json', 'AhKh', '9c9s'],
  ['showdown', '--variant', 'draw5', '--wild', '--json', 'AhAdAcAs2c', 'KhQhJhTh9h'],
];

/** These are only parsed. Nothing connects to the addresses. */
const VARIABLES = {
  DISCORD_TOKEN: { value: 'Bot sample.token' },
  DISCORD_API_URL: { value: 'http://127.0.0.1:8080/api/v10' },
  DATABASE_URL: { value: 'postgres://baize@localhost/baize' },
  DATA_DIR: { value: '/srv/baize' },
  SANDBOX_PORT: { value: '4848' },
  METRICS_PORT: { value: '9464' },
  METRICS_HOST: { value: '0.0.0.0', beside: { METRICS_PORT: '9464' } },
  HTTP_PORT: { value: '8080' },
  HTTP_HOST: { value: '0.0.0.0', beside: { HTTP_PORT: '8080' } },
  LOG_LEVEL: { value: 'debug' },
  SHARD_COUNT: { value: '4' },
  SHARD_IDS: { value: '1,3', beside: { SHARD_COUNT: '4' } },
  MQTT_URL: { value: 'mqtt://localhost:1883' },
  MQTT_TOPIC_PREFIX: { value: 'casino/{guild}/{table}/', beside: { MQTT_URL: 'mqtt://localhost:1883' } },
  PRIVACY_URL: { value: 'https://example.com/privacy' },
  SUPPORT_URL: { value: 'https://example.com/help' },
  AGE_RESTRICTED: { value: 'true' },
  NODE_ENV: { value: 'production' },
};

/** A server cannot be asked for its routes, so add each new one here. */
const ROUTES = ['/healthz', '/metrics', '/api/openapi.json'];

it('records the command line', async () => {
  const { flags, commands } = readCommandLine();
  const withJson = Object.keys(commands).filter((name) => commands[name].flags.includes('--json'));
  expect(new Set(JSON_USES.map(([name]) => name)), 'Each command with --json needs a use').toEqual(new Set(withJson));
  const json = [];
  for (const args of JSON_USES) {
    json.push({ args, fields: withoutImplied(fieldsOf(JSON.parse((await runBaize(args)).output))) });
  }
  save('command-line', { flags, commands, json });
});

it('records the environment variables', () => {
  const read = new Set();
  readConfig(new Proxy({}, { get: (_, name) => void read.add(name) }));
  expect(new Set(Object.keys(VARIABLES)), 'Each variable needs a sample').toEqual(read);
  const recorded = Object.entries(VARIABLES).map(([name, sample]) => ({
    name,
    ...sample,
    gives: effectOf(name, sample),
  }));
  expect(recorded.filter(({ gives }) => gives.length === 0)).toEqual([]);
  save('environment', recorded);
});

it('records the HTTP routes', async () => {
  const routes = await readRoutes(ROUTES);
  for (const route of Object.values(routes)) {
    expect(route.status).toBe(200);
    route.fields = withoutImplied(route.fields);
  }
  save('http', routes);
});
