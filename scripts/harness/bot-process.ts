import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Sandbox } from '../../src/sandbox/sandbox.ts';

const THIS_BUILD = fileURLToPath(new URL('../..', import.meta.url));

export interface BotProcess {
  ready: Promise<void>;
  ended: Promise<number | null>;
  signal(name: NodeJS.Signals): void;
  /** All that it has printed and logged. */
  output(): string;
  /** These three read /proc, so they need Linux. */
  memoryMb(): number;
  peakMemoryMb(): number;
  cpuSeconds(): number;
}

/** The built bot as a process of its own, which can reach only the given sandbox, and the URL or folder of its data. */
export function spawnBot(
  sandbox: Sandbox,
  database: string | { folder: string },
  more: Record<string, string> = {},
  build = THIS_BUILD,
): BotProcess {
  const data = typeof database === 'string' ? { DATABASE_URL: database } : { DATA_DIR: database.folder };
  const env = { ...more, ...data, DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl };
  // Started in dist, where there is no .env of the developer's to read.
  const cwd = join(build, 'dist');
  const child = spawn(process.execPath, [join(cwd, 'main.js'), 'start'], { env, cwd });
  const ended = once(child, 'close').then(([code]) => code as number | null);
  const proc = (file: string): string => readFileSync(`/proc/${child.pid}/${file}`, 'utf8');
  let output = '';
  const ready = new Promise<void>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk: Buffer) => {
        output += chunk;
        if (chunk.includes('Baize is running')) resolve();
      });
    }
    void ended.then(() => reject(new Error(`The bot ended before it was ready:\n${output}`)));
  });
  ready.catch(() => {});
  const reap = (): void => void child.kill('SIGKILL');
  process.once('exit', reap);
  void ended.then(() => process.off('exit', reap));

  return {
    ready,
    ended,
    signal: (name) => void child.kill(name),
    output: () => output,
    memoryMb: () => Number(/^VmRSS:\s+(\d+)/m.exec(proc('status'))?.[1]) / 1024,
    peakMemoryMb: () => Number(/^VmHWM:\s+(\d+)/m.exec(proc('status'))?.[1]) / 1024,
    cpuSeconds() {
      const [user, system] = proc('stat').split(') ')[1]?.split(' ').slice(11, 13) ?? [];
      return (Number(user) + Number(system)) / 100;
    },
  };
}
