import { once } from 'node:events';
import { readdir, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { startSandbox } from '../../src/sandbox/sandbox.ts';
import { emptyFolder, newEmbeddedFolder, newLocation, SERVER_URL } from '../support/database.ts';
import { baize, baizeHere, envFor } from '../support/process.ts';

let cwd;
beforeEach(async () => {
  cwd = await emptyFolder();
});

const run = (args, env = {}) => baize(args, { cwd, ...env }).ended;
const ending = (code, words) => ({ code, output: expect.stringContaining(words) });

/** A local server that hangs up on everyone. */
async function unhelpfulPort() {
  const server = createServer((socket) => socket.resetAndDestroy()).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close());
  return server.address().port;
}

describe.skipIf(SERVER_URL)('baize', () => {
  it.each(['start', 'sandbox', 'audit', 'doctor'])('%s has --help, and exits 2 on bad usage', async (command) => {
    expect(await baizeHere([command, '--help'], { cwd })).toEqual(ending(0, `Usage: baize ${command}`));
    expect(await baizeHere([command, '--nonsense'], { cwd })).toEqual(ending(2, "unknown option '--nonsense'"));
  });

  it('exits 2 on a bad environment or .env, and creates nothing', async () => {
    await writeFile(join(cwd, '.env'), 'LOG_LEVEL=loud\n');
    const { code, output } = await run(['start'], { SANDBOX_PORT: 'eighty' });
    expect(code).toBe(2);
    expect(output).toMatch(/^SANDBOX_PORT must be a port.*"eighty"\.\nLOG_LEVEL must be one of.*"loud"\.\n$/);
    expect(await readdir(cwd)).toEqual(['.env']);
  });

  it('start needs a token in production', async () => {
    expect(await run(['start'], { NODE_ENV: 'production' })).toEqual(ending(2, 'DISCORD_TOKEN is not set'));
  });

  it('audit does not pass a database that is not there', async () => {
    expect(await run(['audit'])).toEqual(ending(2, 'Baize makes one at its first start'));
    expect(await readdir(cwd)).toEqual([]);
  });

  it('start with no token runs the sandbox on its own data, which a second process cannot open', async () => {
    await newEmbeddedFolder(join(cwd, 'data', 'sandbox'));
    const first = baize(['start'], { cwd, DATABASE_URL: `postgres://127.0.0.1:${await unhelpfulPort()}/never-used` });
    const [, page] = await first.prints(/DISCORD_TOKEN is not set[\s\S]*open at (\S+)/);
    expect(await run(['sandbox'])).toEqual(ending(1, 'Another Baize process is using the data'));
    expect(await run(['audit'])).toEqual(ending(1, 'Stop it first'));
    expect(await (await fetch(page)).text()).toContain('<title>Baize sandbox');
    expect((await first.kill('SIGINT')).code).toBe(0);
    expect(await run(['audit', '--sandbox'])).toEqual(ending(0, 'The books balance'));
  });

  it('says so when the data folder cannot be made, or the port is taken', async () => {
    await writeFile(join(cwd, 'file'), '');
    expect(await run(['sandbox'], { DATA_DIR: 'file' })).toEqual(ending(1, 'DATA_DIR must be a folder'));
    await newEmbeddedFolder(join(cwd, 'data', 'sandbox'));
    expect(await run(['sandbox'], { SANDBOX_PORT: `${await unhelpfulPort()}` })).toEqual(ending(1, 'Set SANDBOX_PORT'));
  });

  it('says so, without the password, when the database does not answer', async () => {
    const result = await run(['audit'], {
      DATABASE_URL: `postgres://baize:hunter2@127.0.0.1:${await unhelpfulPort()}/baize`,
    });
    expect(result).toEqual(ending(1, 'Check DATABASE_URL'));
    expect(result.output).not.toContain('hunter2');
  });
});

it('says so, without the token, when Discord refuses it', async () => {
  const sandbox = await startSandbox();
  onTestFinished(sandbox.close);
  const env = { ...envFor(await newLocation()), DISCORD_TOKEN: 'wrong.token', DISCORD_API_URL: sandbox.apiUrl };
  const result = await run(['start'], env);
  expect(result).toEqual(ending(1, 'Discord refused DISCORD_TOKEN'));
  expect(result.output).not.toContain('wrong.token');
});

it.runIf(SERVER_URL)('migrates once when two processes start on an empty server together', async () => {
  const env = envFor(await newLocation());
  const results = await Promise.all([run(['audit'], env), run(['audit'], env)]);
  expect(results.map(({ code }) => code)).toEqual([0, 0]);
});
