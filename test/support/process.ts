import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
import { runCli } from '../../src/cli/program.ts';

const MAIN = process.env.BAIZE_BIN ?? fileURLToPath(new URL('../../dist/main.js', import.meta.url));

/** It ends too soon to gain from the optimising compiler or from collecting often, which would take a third of its time. */
const SHORT_LIVED = ['--no-opt', '--single-threaded-gc', '--min-semi-space-size=16', '--initial-old-space-size=128'];

/** The built command line, with only the given environment, in a folder with no .env of the developer's. */
export function baize(args, { cwd, ...env }) {
  if (args[0] === 'start' && env.DISCORD_TOKEN && !env.DISCORD_API_URL?.startsWith('http://127.0.0.1:')) {
    throw new Error('A test may start the bot only against the sandbox');
  }
  const child = spawn(process.execPath, [...SHORT_LIVED, MAIN, ...args], { cwd, env: { SANDBOX_PORT: '0', ...env } });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  const kill = (signal) => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => kill('SIGKILL'));
  return {
    ended,
    kill,
    async prints(pattern) {
      await expect.poll(() => output, { timeout: 60_000 }).toMatch(pattern);
      return pattern.exec(output);
    },
  };
}

/** The same command line in this process, which saves starting one. It suits only a command that reads no environment. */
export async function baizeHere(args, { cwd }) {
  let output = '';
  function write(text) {
    output += text;
    return true;
  }
  const spies = [
    ...['log', 'error'].map((name) => vi.spyOn(console, name).mockImplementation((line) => write(`${line}\n`))),
    ...[process.stdout, process.stderr].map((stream) => vi.spyOn(stream, 'write').mockImplementation(write)),
  ];
  const home = process.cwd();
  process.chdir(cwd);
  try {
    const code = await runCli([process.execPath, MAIN, ...args]);
    return { code, output };
  } finally {
    process.chdir(home);
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

export const envFor = (location) =>
  'url' in location ? { DATABASE_URL: location.url } : { DATA_DIR: location.folder };
