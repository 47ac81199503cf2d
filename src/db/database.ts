import { fileURLToPath } from 'node:url';
import { sql } from 'drizzle-orm';
import { drizzle, type PostgresJsDatabase } from 'drizzle-orm/postgres-js';
import { migrate } from 'drizzle-orm/postgres-js/migrator';
import postgres from 'postgres';
import { type Log, safeError } from '../platform/log.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { startEmbedded } from './embedded/embedded.ts';

export type Db = PostgresJsDatabase;
export type Tx = Parameters<Parameters<Db['transaction']>[0]>[0];
/** The embedded database has one connection: inside a transaction, using `db` instead of `tx` waits for ever. */
export type Reader = Db | Tx;

export type DatabaseLocation = { url: string } | { folder: string };

export interface Database {
  db: Db;
  /** Settles only if the embedded database dies, after which nothing more can be stored. */
  died: Promise<Error>;
  close(): Promise<void>;
}

const MIGRATIONS = { migrationsFolder: fileURLToPath(new URL('../../drizzle', import.meta.url)) };
const OLDEST_SERVER = 150_000;

/** Opens the database and brings its schema up to date. */
export function openDatabase(location: DatabaseLocation, log: Log): Promise<Database> {
  return 'url' in location ? openServer(location.url) : openEmbedded(location.folder, log);
}

/** Holds a named lock until the transaction ends, for things that have no row to lock yet. */
export async function lockName(tx: Tx, name: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtextextended(${name}, 0))`);
}

async function openEmbedded(folder: string, log: Log): Promise<Database> {
  const embedded = await startEmbedded(folder, log);
  const db = drizzle(embedded.client);
  try {
    await migrate(db, MIGRATIONS);
  } catch (error) {
    await embedded.close();
    throw error;
  }
  return { db, died: embedded.died, close: embedded.close };
}

async function openServer(url: string): Promise<Database> {
  const options = { onnotice: false, connect_timeout: 10 } as const;
  const migrator = postgres(url, { ...options, max: 1 });
  try {
    const [server] = await migrator`select current_setting('server_version_num')::int as version`;
    if (server?.version < OLDEST_SERVER) throw new Error('Baize needs PostgreSQL 15 or later');
    // Two processes may start at once. The lock goes when this connection does.
    await migrator`select pg_advisory_lock(hashtextextended('baize:migrations', 0))`;
    await migrate(drizzle(migrator), MIGRATIONS);
  } catch (error) {
    const { message, code } = safeError(error);
    throw new OperatorError(
      `Cannot use the database at ${new URL(url).host}: ${message || code}. ` +
        'Check DATABASE_URL, or remove it to use the embedded database.',
    );
  } finally {
    await migrator.end({ timeout: 1 });
  }
  const client = postgres(url, options);
  return { db: drizzle(client), died: new Promise(() => {}), close: () => client.end({ timeout: 5 }) };
}
