import { createReadStream } from 'node:fs';
import { sql } from 'drizzle-orm';
import { linesIn } from '../../src/db/backup/reading.ts';
import { openDatabase } from '../../src/db/database.ts';
import { createLog } from '../../src/platform/log.ts';
import { lender, newLocation } from './database.ts';

async function dropAllTables(db) {
  await db.execute(sql`drop schema if exists public, drizzle cascade`);
  await db.execute(sql`create schema public`);
}

/** A database that no migration has touched. Emptying the template is far quicker than making a new one. */
export async function unused(location) {
  const database = await openDatabase(location, createLog('silent'), { asItIs: true });
  await dropAllTables(database.db);
  return database;
}

/** The same, for a test that needs no location. */
export const unusedDatabase = lender(async () => unused(await newLocation()), dropAllTables);

export const linesOf = (file) => () => linesIn(createReadStream(file));
