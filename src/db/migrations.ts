import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sql } from 'drizzle-orm';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import type { PostgresJsDatabase } from 'drizzle-orm/postgres-js';

type Executor = Pick<PostgresJsDatabase, 'execute'>;

export const MIGRATIONS_FOLDER = fileURLToPath(new URL('../../drizzle', import.meta.url));

export const knownMigrations = (): MigrationMeta[] => readMigrationFiles({ migrationsFolder: MIGRATIONS_FOLDER });

export interface TableShape {
  name: string;
  /** Generated columns are left out. */
  columns: string[];
}

interface Snapshot {
  tables: Record<
    string,
    {
      name: string;
      columns: Record<string, { name: string; generated?: object }>;
      foreignKeys: Record<string, { tableTo: string }>;
    }
  >;
}

/** How many migrations have run here. */
export async function migrationsApplied(db: Executor): Promise<number> {
  const [log] = await db.execute<{ name: string | null }>(
    sql`select to_regclass('drizzle.__drizzle_migrations') as name`,
  );
  if (!log?.name) return 0;
  const [applied] = await db.execute<{ count: number }>(sql`select count(*)::int from drizzle.__drizzle_migrations`);
  return applied?.count ?? 0;
}

/** Runs some of the migrations in the caller's transaction, and logs them as drizzle's own migrator would. */
export async function applyMigrations(tx: Executor, migrations: MigrationMeta[]): Promise<void> {
  await tx.execute(sql`create schema if not exists drizzle`);
  await tx.execute(
    sql`create table if not exists drizzle.__drizzle_migrations (id serial primary key, hash text not null, created_at bigint)`,
  );
  for (const { sql: statements, hash, folderMillis } of migrations) {
    for (const statement of statements) await tx.execute(sql.raw(statement));
    await tx.execute(
      sql`insert into drizzle.__drizzle_migrations (hash, created_at) values (${hash}, ${folderMillis})`,
    );
  }
}

/** The tables as they are after this many migrations, each after any that it refers to. */
export function tablesAfter(count: number): TableShape[] {
  const file = join(MIGRATIONS_FOLDER, 'meta', `${`${count - 1}`.padStart(4, '0')}_snapshot.json`);
  const all = Object.values((JSON.parse(readFileSync(file, 'utf8')) as Snapshot).tables);
  const ordered = new Map<string, TableShape>();
  function add({ name, columns, foreignKeys }: (typeof all)[number]): void {
    const referred = Object.values(foreignKeys).map(({ tableTo }) => tableTo);
    for (const other of all) if (other.name !== name && referred.includes(other.name)) add(other);
    const stored = Object.values(columns).filter(({ generated }) => !generated);
    if (!ordered.has(name)) ordered.set(name, { name, columns: stored.map((column) => column.name) });
  }
  for (const table of all) add(table);
  return [...ordered.values()];
}
