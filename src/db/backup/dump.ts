import { type SQL, sql } from 'drizzle-orm';
import { OperatorError } from '../../platform/operator-error.ts';
import { type Db, liftTimeouts, type Tx } from '../database.ts';
import { knownMigrations, migrationsApplied, tablesAfter } from '../migrations.ts';
import { BATCH_ROWS, FORMAT, FORMAT_VERSION, type Progress } from './format.ts';

/** Hands `write` the lines of a backup, all from one snapshot, so that play can go on. Returns the row count. */
export async function dump(
  db: Db,
  write: (lines: AsyncIterable<string>) => Promise<void>,
  progress: Progress,
): Promise<number> {
  let rows = 0;
  async function* lines(tx: Tx, migrations: number): AsyncGenerator<string> {
    const line = (value: object): string => `${JSON.stringify(value)}\n`;
    yield line({ format: FORMAT, version: FORMAT_VERSION, migrations });
    for (const { name, columns } of tablesAfter(migrations)) {
      yield line({ table: name, columns });
      const list = sql.join(
        columns.map((column) => sql.identifier(column)),
        sql`, `,
      );
      for await (const batch of batchesOf(
        tx,
        sql`select jsonb_build_array(${list})::text as row from ${sql.identifier(name)}`,
      )) {
        rows += batch.length;
        progress(name, rows);
        yield `${batch.join('\n')}\n`;
      }
    }
    const sequences = await tx.execute<{ name: string; last: string }>(sql`
      select sequencename as name, last_value::text as last from pg_sequences
      where schemaname = 'public' and last_value is not null`);
    yield line({ rows, sequences: Object.fromEntries(sequences.map(({ name, last }) => [name, last])) });
  }

  await db.transaction(
    async (tx) => {
      await liftTimeouts(tx);
      const migrations = await migrationsApplied(tx);
      if (migrations === 0) throw new OperatorError('There is nothing to back up: Baize has never used this database.');
      if (migrations > knownMigrations().length)
        throw new OperatorError('A newer Baize has used this database. Back it up with that one.');
      await write(lines(tx, migrations));
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
  return rows;
}

async function* batchesOf(tx: Tx, query: SQL): AsyncGenerator<string[]> {
  await tx.execute(sql`declare backup no scroll cursor for ${query}`);
  for (;;) {
    const batch = await tx.execute<{ row: string }>(sql.raw(`fetch ${BATCH_ROWS} from backup`));
    if (batch.length === 0) break;
    yield batch.map(({ row }) => row);
  }
  await tx.execute(sql`close backup`);
}
