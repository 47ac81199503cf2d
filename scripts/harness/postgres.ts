import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import postgres from 'postgres';

const run = promisify(execFile);
const DEBIAN = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the path. */
export function postgresProgram(name: string): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ];
  const found = folders.map((folder) => join(folder, name)).find(existsSync);
  if (!found) throw new Error(`This needs PostgreSQL 15 or later installed, and found no ${name}.`);
  return found;
}

export interface Cluster {
  url: string;
  /** As a crash would: no checkpoint, and every connection cut. */
  crash(): Promise<void>;
  start(): Promise<void>;
  remove(): Promise<void>;
}

/** A throw-away PostgreSQL server on a free local port, with the default durability. */
export async function startCluster(): Promise<Cluster> {
  const folder = join(tmpdir(), `baize-postgres-${randomUUID().slice(0, 8)}`);
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');

  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--'] : [];
  async function control(program: string, ...args: string[]): Promise<void> {
    const [file = '', ...rest] = [...owner, postgresProgram(program), '--pgdata', folder, ...args];
    await run(file, rest, { cwd: tmpdir() });
  }
  const options = `-c listen_addresses=127.0.0.1 -p ${port} -k ${folder}`;
  const start = (): Promise<void> =>
    control('pg_ctl', '--wait', '--log', join(folder, 'log'), '--options', options, 'start');
  const crash = (): Promise<void> => control('pg_ctl', '--wait', '--mode', 'immediate', 'stop');

  await control('initdb', '--username', 'baize', '--auth', 'trust', '--encoding', 'UTF8', '--locale', 'C');
  await start();
  return {
    url: `postgres://baize@127.0.0.1:${port}/postgres`,
    crash,
    start,
    remove: () => crash().finally(() => rm(folder, { recursive: true, force: true })),
  };
}

/** Runs `use` on a new database of the server that BENCH_DATABASE_URL names, and drops it afterwards. */
export async function withScratchDatabase<T>(use: (url: string) => Promise<T>): Promise<T> {
  const serverUrl = process.env.BENCH_DATABASE_URL;
  if (!serverUrl) throw new Error('Run this through "npm run bench", or set BENCH_DATABASE_URL.');
  const name = `baize_bench_${randomUUID().slice(0, 8)}`;
  const server = postgres(serverUrl, { max: 1 });
  await server`create database ${server(name)}`;
  try {
    return await use(Object.assign(new URL(serverUrl), { pathname: name }).href);
  } finally {
    await server`drop database ${server(name)} with (force)`;
    await server.end();
  }
}
