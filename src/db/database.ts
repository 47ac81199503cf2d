import { sql } from 'drizzle-orm';
import { drizzle, type PostgresJsDatabase } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres from 'postgres';
import { type Log, safeError } from '../platform/log.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { SECOND_MS, within } from '../platform/time.ts';
import { startEmbedded } from './embedded/embedded.ts';
import { MIGRATIONS_FOLDER } from './migrations.ts';

export type Db = PostgresJsDatabase;
export type Tx = Parameters<Parameters<Db['transaction']>[0]>[0];
/** The embedded database has one connection, so using `db` instead of `tx` inside a transaction waits for ever. */
export type Reader = Db | Tx;

export type DatabaseLocation = { url: string } | { folder: string };

export interface Database {
  db: Db;
  /** Settles only if the embedded database dies, after which nothing more can be stored. */
  died: Promise<Error>;
  close(): Promise<void>;
}

const MIGRATIONS = { migrationsFolder: MIGRATIONS_FOLDER };
const OLDEST_SERVER = 150_000;
/** The server ends a transaction that has been idle for this long, so that a frozen process loses its locks. */
const FROZEN_AFTER_MS = 10 * SECOND_MS;
/** Whoever waits for a lock holds a connection, and enough of them would stall every other server's tables. */
const LOCK_WAIT_MS = 2 * SECOND_MS;
const CONNECTIONS = 16;

/** Opens the database and brings its schema up to date, unless it is to be left `asItIs`. */
export function openDatabase(location: DatabaseLocation, log: Log, { asItIs = false } = {}): Promise<Database> {
  return 'url' in location ? openServer(location.url, asItIs) : openEmbedded(location.folder, log, asItIs);
}

export function nameOfLocation(location: DatabaseLocation): string {
  return 'url' in location ? `the database at ${new URL(location.url).host}` : location.folder;
}

/** Holds a named lock until the transaction ends, for things that have no row to lock yet. */
export async function lockName(tx: Tx, name: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
}

/** Like `lockName`, but it returns false at once if the lock is taken, so that no connection is held waiting. */
export async function tryLockName(tx: Tx, name: string): Promise<boolean> {
  const [lock] = await tx.execute<{ got: boolean }>(
    sql`select pg_try_advisory_xact_lock(hashtextextended(${name}, 0)) as got`,
  );
  return lock?.got ?? false;
}

/** Turns off the lock and idle time-outs. Use it only for long work that holds no lock that a table needs. */
export async function liftTimeouts(tx: Tx): Promise<void> {
  await tx.execute(sql`
    select set_config('lock_timeout', '0', true), set_config('idle_in_transaction_session_timeout', '0', true)`);
}

export async function isAnswering(db: Db): Promise<boolean> {
  return Boolean(await within(2 * SECOND_MS, db.execute(sql`select 1`)).catch(() => false));
}

async function openEmbedded(folder: string, log: Log, asItIs: boolean): Promise<Database> {
  const embedded = await startEmbedded(folder, log);
  const db = drizzle(embedded.client);
  try {
    if (!asItIs) await migrate(db, MIGRATIONS);
  } catch (error) {
    await embedded.close();
    throw error;
  }
  return { db, died: embedded.died, close: embedded.close };
}

async function openServer(url: string, asItIs: boolean): Promise<Database> {
  const options = { onnotice: false, connect_timeout: 10 } as const;
  const migrator = postgres(url, { ...options, max: 1 });
  try {
    const [server] = await migrator`select current_setting('server_version_num')::int as version`;
    if (server?.version < OLDEST_SERVER) throw new Error('Baize needs PostgreSQL 15 or later');
    // Two processes may start at once. The lock is released when this connection closes.
    await migrator`select pg_advisory_lock(hashtextextended('baize:migrations', 0))`;
    if (!asItIs) await migrate(drizzle(migrator), MIGRATIONS);
  } catch (error) {
    const { message, code } = safeError(error);
    throw new OperatorError(
      `Cannot use ${nameOfLocation({ url })}: ${message || code}. ` +
        'Check DATABASE_URL, or remove it to use the embedded database.',
      isOutage(code) ? 'passing' : 'failed',
    );
  } finally {
    await migrator.end({ timeout: 1 });
  }
  const connection = { idle_in_transaction_session_timeout: FROZEN_AFTER_MS, lock_timeout: LOCK_WAIT_MS };
  const client = postgres(url, { ...options, max: CONNECTIONS, connection });
  return { db: drizzle(client), died: new Promise(() => {}), close: () => client.end({ timeout: 1 }) };
}

/** True for a network error, or a server that is starting, stopping or full. A wrong login is not an outage. */
function isOutage(code: string | number | undefined): boolean {
  return /^(E[A-Z_]+|CONNECT\w+|08\w{3}|53300|57P0\d)$/.test(`${code}`);
}
