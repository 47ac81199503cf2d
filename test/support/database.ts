import { randomUUID } from 'node:crypto';
import { cpSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import postgres from 'postgres';
import { inject } from 'vitest';
import { auditTotals } from '../../src/casino/standings/audit.ts';
import { openDatabase } from '../../src/db/database.ts';
import { createLog } from '../../src/platform/log.ts';
import { GAMES } from '../../src/registry.ts';
import { audit } from '../../src/tables/audit.ts';

/** With this set, the database tests run on that PostgreSQL server, each file in a new database. */
export const SERVER_URL = process.env.TEST_DATABASE_URL;

export const emptyFolder = () => mkdtemp(join(inject('scratch'), 'folder-'));

export async function newEmbeddedFolder(folder?: string) {
  const target = folder ?? (await emptyFolder());
  // Copying its 1,200 files one promise at a time costs three times as much.
  cpSync(join(inject('scratch'), 'template'), target, { recursive: true });
  return target;
}

export async function newLocation() {
  if (!SERVER_URL) return { folder: await newEmbeddedFolder() };
  const name = `baize_test_${randomUUID().replaceAll('-', '')}`;
  const server = postgres(SERVER_URL, { max: 1 });
  await server`create database ${server(name)}`;
  await server.end();
  return { url: Object.assign(new URL(SERVER_URL), { pathname: name }).href };
}

export const open = (location) => openDatabase(location, createLog('silent'));

export async function withDatabase(location, use) {
  const database = await open(location);
  try {
    return await use(database.db);
  } finally {
    await database.close();
  }
}

export async function findings(db, games = GAMES, further = [auditTotals]) {
  return (await audit(db, games, undefined, further)).flatMap((check) => check.findings);
}
