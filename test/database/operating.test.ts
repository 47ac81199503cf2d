import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { startSandbox } from '../../src/sandbox/sandbox.ts';
import { channelsOf } from '../../src/sandbox/world.ts';
import { TOKEN, unbClient } from '../support/api.ts';
import { emptyFolder, newLocation, SERVER_URL } from '../support/database.ts';
import { guest } from '../support/guest.ts';
import { baize, envFor } from '../support/process.ts';

let sandbox;
let env;

beforeEach(async () => {
  sandbox = await startSandbox();
  env = {
    cwd: await emptyFolder(),
    ...envFor(await newLocation()),
    DISCORD_TOKEN: sandbox.token,
    DISCORD_API_URL: sandbox.apiUrl,
  };
  return sandbox.close;
});

describe('baize doctor', () => {
  it('passes a good setup and prints the invite link, without logging in', async () => {
    const { code, output } = await baize(['doctor'], env).ended;
    expect(output).toMatch(/ok +Token[\s\S]*authorize\?client_id=\d+[\s\S]*ok +Database[\s\S]*ok +Fonts/);
    expect([code, sandbox.gateway.identifiesLeft()]).toEqual([0, 1000]);
  });

  it('names what is wrong, and goes on to the rest', async () => {
    const { code, output } = await baize(['doctor'], { ...env, DISCORD_TOKEN: 'wrong.token' }).ended;
    expect(output).toMatch(/FAILED Token: Discord refused DISCORD_TOKEN[\s\S]*ok +Fonts/);
    expect(output).not.toContain('wrong.token');
    expect(code).toBe(1);
  });
});

it('is unhealthy and tries again while Discord is down, then serves metrics and the API, and stops when told', async () => {
  const outage = { matches: () => true, status: 500, times: Number.POSITIVE_INFINITY };
  sandbox.rest.faults.push(outage);
  const bot = baize(['start'], { ...env, METRICS_PORT: '0', HTTP_PORT: '0' });
  const [, origin] = await bot.prints(/metrics are at (\S+)\/healthz[\s\S]*Cannot log in to Discord.*Waiting 1 s/);
  const ailing = await fetch(`${origin}/healthz`);
  expect([ailing.status, await ailing.json()]).toEqual([503, { ok: false, database: true, gateway: false }]);

  outage.times = 0;
  await bot.prints(/Baize is running/);
  expect((await fetch(`${origin}/healthz`)).status).toBe(200);
  const [channel] = channelsOf(sandbox.world, sandbox.homeGuild);
  await guest(sandbox.world, sandbox.homeGuild.members[0], channel).run('/roulette red 100');
  const metrics = await (await fetch(`${origin}/metrics`)).text();
  expect(metrics).toMatch(/^baize_commits_total 1$/m);
  expect(metrics).toMatch(/^baize_tables_in_play 1$/m);
  expect(metrics).toMatch(/^baize_interaction_seconds_count\{outcome="handled"\} 1$/m);

  const [, api] = await bot.prints(/The API is at (\S+)\/api\/v1/);
  const { id, members } = sandbox.homeGuild;
  const made = await guest(sandbox.world, members.at(-1), channel).ask('/casino api create name:Website access:write');
  const [token] = TOKEN.exec(made);
  expect((await unbClient(api, token).setUserBalance(id, members[0].id, { cash: 5 })).total).toBe(105);
  const { code, output } = await bot.kill('SIGTERM');
  expect([code, output.includes(token)]).toEqual([0, false]);
});

it('waits before it exits on a bad token in production, so that a restart loop is slow', async () => {
  const bot = baize(['start'], { ...env, DISCORD_TOKEN: 'wrong.token', NODE_ENV: 'production' });
  await bot.prints(/Discord refused DISCORD_TOKEN.*Waiting 60 s/);
  expect((await bot.kill('SIGTERM')).code).toBe(1);
});

it.runIf(SERVER_URL)('waits, longer each time, for a database that is down', async () => {
  const url = new URL(env.DATABASE_URL);
  const [port, host] = [Number(url.port), url.hostname];
  let isUp = false;
  const relay = createServer((socket) => {
    const upstream = isUp ? connect(port, host) : undefined;
    for (const end of [socket, upstream]) end?.on('error', () => {});
    return upstream ? socket.pipe(upstream).pipe(socket) : socket.destroy();
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void relay.close());
  url.host = `127.0.0.1:${relay.address().port}`;

  const bot = baize(['start'], { ...env, DATABASE_URL: url.href });
  await bot.prints(/Cannot use the database.*Waiting 1 s[\s\S]*Waiting 2 s/);
  isUp = true;
  await bot.prints(/Baize is running/);
  expect((await bot.kill('SIGTERM')).code).toBe(0);
});
