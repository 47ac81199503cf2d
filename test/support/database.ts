import { randomUUID } from 'node:crypto';
import { cpSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import postgres from 'postgres';
import { inject } from 'vitest';
import { auditTotals } from '../../src/casino/standings/audit.ts';
import { openDatabase } from '../../src/db/database.ts';
import { LOG_TABLE } from '../../src/db/migrations.ts';
import { createLog } from '../../src/platform/log.ts';
import { GAMES } from '../../src/registry.ts';
import { audit } from '../../src/tables/audit.ts';

/** With this set, the database tests run on that PostgreSQL server, each file in a new database. */
export const SERVER_URL = process.env.TEST_DATABASE_URL;

export const emptyFolder = () => mkdtemp(join(inject('scratch'), 'folder-'));

export async function newEmbeddedFolder(folder?: string) {
  const target = folder ?? (await emptyFolder());
  // Copying its files one promise at a time costs three times as much.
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

/** For a database that no test crashes. It then does not wait for the disk at each commit. */
export async function openUnsynced() {
  const database = await open(await newLocation());
  if (!SERVER_URL) await database.db.execute(sql`set synchronous_commit = off`);
  return database;
}

/**
 * Starting an embedded database costs more than most tests do, so `close` has it `reset` and keeps it for the next
 * borrower. On a server each borrower gets a new one, because a spare would hold on to its connections.
 */
export function lender(make, reset) {
  const spares = [];
  return async () => {
    if (SERVER_URL) return make();
    const database = spares.pop() ?? (await make());
    async function close() {
      await reset(database.db);
      spares.push(database);
    }
    return { ...database, close };
  };
}

async function removeAllRows(tx) {
  // This turns triggers off, one of which keeps the ledger from being emptied.
  await tx.execute(sql`set local session_replication_role = replica`);
  const tables = await tx.execute(sql`
    select relname as name from pg_class
    where relnamespace = 'public'::regnamespace and relkind = 'r' and relname <> ${LOG_TABLE}`);
  await tx.execute(sql.raw(`truncate ${tables.map(({ name }) => `"${name}"`)}`));
  await tx.execute(sql`select setval(seqrelid, seqstart, false) from pg_sequence`);
}

/** A migrated database with no rows. The borrower must leave its schema as it was, and stop using it before `close`. */
export const emptyDatabase = lender(openUnsynced, (db) => db.transaction(removeAllRows));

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
