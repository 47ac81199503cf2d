import { onTestFinished } from 'vitest';
import { startSandbox } from '../../../src/sandbox/sandbox.ts';
import { channelsOf } from '../../../src/sandbox/world.ts';
import { emptyFolder, newLocation } from '../database.ts';
import { guest } from '../guest.ts';
import { baize, envFor } from '../process.ts';
import { until } from '../tour/driver.ts';
import { fieldsOf } from './frozen.ts';

/** Lists Baize's own metrics as `name: type`, and each of their series as `name{label}`. */
function metricsIn(text) {
  const types = [...text.matchAll(/^# TYPE (baize_\w+) (\w+)/gm)].map(([, name, type]) => `${name}: ${type}`);
  const labels = [...text.matchAll(/^(baize_\w+)\{(.*)\}/gm)].flatMap(([, name, pairs]) =>
    [...pairs.matchAll(/(\w+)="/g)].map(([, label]) => `${name}{${label}}`),
  );
  return [...new Set([...types, ...labels])];
}

/** Starts the built bot against a sandbox, and reads these routes once it has handled a command. */
export async function readRoutes(paths) {
  const sandbox = await startSandbox();
  onTestFinished(sandbox.close);
  const { world, homeGuild, token, apiUrl } = sandbox;
  const env = {
    ...envFor(await newLocation()),
    DISCORD_TOKEN: token,
    DISCORD_API_URL: apiUrl,
    METRICS_PORT: '0',
    HTTP_PORT: '0',
  };
  const bot = baize(['start'], { cwd: await emptyFolder(), ...env });
  const [, origin] = await bot.prints(/(http:\/\/127\.0\.0\.1:\d+)\/health/);
  const [, apiOrigin] = await bot.prints(/The API is at (\S+)\/api/);
  await bot.prints(/authorize\?client_id/);
  await guest(world, homeGuild.members[0], channelsOf(world, homeGuild)[0]).run('/balance');
  await until('the command to be timed', async () =>
    /^baize_.*outcome=/m.test(await (await fetch(`${origin}/metrics`)).text()),
  );

  const routes = {};
  for (const path of paths) {
    const response = await fetch((path.startsWith('/api') ? apiOrigin : origin) + path);
    const [type] = response.headers.get('content-type').split(';');
    const fields = type === 'application/json' ? fieldsOf(await response.json()) : metricsIn(await response.text());
    routes[path] = { status: response.status, type, fields };
  }
  await bot.kill('SIGTERM');
  return routes;
}
