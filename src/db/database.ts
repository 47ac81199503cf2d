import { sql } from 'drizzle-orm';
import type { PostgresJsDatabase } from 'drizzle-orm/postgres-js';
import type { Log } from '../platform/log.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { drizzleOn } from './dialect.ts';
import { startEmbedded } from './embedded/embedded.ts';
import { checkFitness } from './fitness.ts';
import { migrate } from './migrations.ts';
import { connectToServer, type Pooler, serverProblem } from './server.ts';

export type Db = PostgresJsDatabase;
export type Tx = Parameters<Parameters<Db['transaction']>[0]>[0];
/** The embedded database has one connection, so using `db` instead of `tx` inside a transaction waits for ever. */
export type Reader = Db | Tx;

export type DatabaseLocation = { url: string } | { folder: string };

export interface Database {
  db: Db;
  pooler?: Pooler;
  /** Settles only if the embedded database dies, after which nothing more can be stored. */
  died: Promise<Error>;
  close(): Promise<void>;
}

/** Opens the database. Unless it is to be left `asItIs`, it must be fit for Baize, and is brought up to date. */
export async function openDatabase(location: DatabaseLocation, log: Log, { asItIs = false } = {}): Promise<Database> {
  const database = await ('url' in location ? openServer(location.url, log) : openEmbedded(location.folder, log));
  if (asItIs) return database;
  try {
    await checkFitness(database.db);
    await migrate(database.db);
    return database;
  } catch (error) {
    await database.close();
    throw problemAt(location, error);
  }
}

/** The checks that `openDatabase` makes, for a database that was opened as it is. Returns the migrations to run. */
export function checkDatabase(location: DatabaseLocation, db: Db): Promise<number> {
  return checkFitness(db).catch((error: unknown) => Promise.reject(problemAt(location, error)));
}

function problemAt(location: DatabaseLocation, error: unknown): unknown {
  if ('url' in location) return serverProblem(location.url, error);
  return error instanceof OperatorError ? new OperatorError(`Cannot use ${location.folder}: ${error.message}`) : error;
}

export function nameOfLocation(location: DatabaseLocation): string {
  return 'url' in location ? `the database at ${new URL(location.url).host}` : location.folder;
}

/** Holds a named lock until the transaction ends, for things that have no row to lock yet. */
export async function lockName(tx: Tx, name: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
}

/** Turns off the lock and idle time-outs. Use it only for long work that holds no lock that a table needs. */
export async function liftTimeouts(tx: Tx): Promise<void> {
  await tx.execute(sql`
    select set_config('lock_timeout', '0', true), set_config('idle_in_transaction_session_timeout', '0', true)`);
}

async function openEmbedded(folder: string, log: Log): Promise<Database> {
  const embedded = await startEmbedded(folder, log);
  return { db: drizzleOn(embedded.client), died: embedded.died, close: embedded.close };
}

async function openServer(url: string, log: Log): Promise<Database> {
  const { client, pooler } = await connectToServer(url).catch((error) => Promise.reject(serverProblem(url, error)));
  if (pooler?.onlyFree) log.warn(pooler, 'the pooler has few sessions free; enlarge its pool, or set ?max=');
  return { db: drizzleOn(client), pooler, died: new Promise(() => {}), close: () => client.end({ timeout: 1 }) };
}
