import { sql } from 'drizzle-orm';
import type { ZodType } from 'zod';
import { OperatorError } from '../../platform/operator-error.ts';
import { liftTimeouts, type Tx } from '../database.ts';
import { applyMigrations, knownMigrations, migrationsApplied, type TableShape, tablesAfter } from '../migrations.ts';
import { BATCH_ROWS, FORMAT_VERSION, header, marker, type Progress } from './format.ts';

export const damaged = (): OperatorError =>
  new OperatorError('That is not a whole Baize backup. Nothing was restored.');

/** Fills an empty database from a backup's lines, and then brings it up to date. Returns the row count. */
export async function load(tx: Tx, lines: AsyncIterator<string>, progress: Progress): Promise<number> {
  await liftTimeouts(tx);
  const { version, migrations } = parsed(header, (await lines.next()).value);
  const known = knownMigrations();
  if (version > FORMAT_VERSION || migrations > known.length) {
    throw new OperatorError('A newer Baize made this backup. Upgrade, then restore it. Nothing was restored.');
  }
  const applied = await migrationsApplied(tx);
  if (applied > migrations || (applied > 0 && (await holdsAnyWallet(tx)))) {
    throw new OperatorError(
      'Baize has already used this database. Restore into a new one, or a new DATA_DIR. Nothing was changed.',
    );
  }

  await applyMigrations(tx, known.slice(applied, migrations));
  const tables = tablesAfter(migrations);
  // Triggers are turned off, because the backup already holds the rows that they wrote.
  for (const { name } of tables) await tx.execute(sql`alter table ${sql.identifier(name)} disable trigger user`);
  for (const { name } of tables.toReversed()) await tx.execute(sql`delete from ${sql.identifier(name)}`);
  const rows = await insertAll(tx, lines, tables, progress);
  for (const { name } of tables) await tx.execute(sql`alter table ${sql.identifier(name)} enable trigger user`);
  await applyMigrations(tx, known.slice(migrations));
  return rows;
}

async function holdsAnyWallet(tx: Tx): Promise<boolean> {
  return (await tx.execute(sql`select 1 from wallets union all select 1 from settings limit 1`)).length > 0;
}

async function insertAll(
  tx: Tx,
  lines: AsyncIterator<string>,
  tables: TableShape[],
  progress: Progress,
): Promise<number> {
  let table: TableShape | undefined;
  let batch: string[] = [];
  let rows = 0;
  for (let next = await lines.next(); !next.done; next = await lines.next()) {
    const isRow = next.value.startsWith('[');
    if (isRow) batch.push(next.value);
    if (batch.length >= (isRow ? BATCH_ROWS : 1)) {
      if (!table) throw damaged();
      await insert(tx, table, batch);
      rows += batch.length;
      progress(table.name, rows);
      batch = [];
    }
    if (isRow) continue;

    const mark = parsed(marker, next.value);
    if ('table' in mark) {
      table = tables.some(({ name }) => name === mark.table) ? { name: mark.table, columns: mark.columns } : undefined;
      continue;
    }
    // The file must be read to its end, because gzip verifies its checksum only there.
    if (mark.rows !== rows || !(await lines.next()).done) throw damaged();
    for (const [name, last] of Object.entries(mark.sequences)) {
      await tx.execute(sql`select setval(to_regclass(quote_ident(${name})), ${last}::bigint)`);
    }
    return rows;
  }
  throw damaged();
}

async function insert(tx: Tx, { name, columns }: TableShape, rows: string[]): Promise<void> {
  const table = sql.identifier(name);
  const list = sql.join(
    columns.map((column) => sql.identifier(column)),
    sql`, `,
  );
  const pairs = sql.join(
    columns.map((column, index) => sql`${column}::text, given -> ${sql.raw(`${index}`)}`),
    sql`, `,
  );
  await tx.execute(sql`
    insert into ${table} (${list}) overriding system value
    select ${list} from jsonb_array_elements(${`[${rows.join()}]`}::jsonb) as batch (given),
      jsonb_populate_record(null::${table}, jsonb_build_object(${pairs}))`);
}

function parsed<T>(shape: ZodType<T>, line: string | undefined): T {
  try {
    return shape.parse(JSON.parse(line ?? ''));
  } catch {
    throw damaged();
  }
}
