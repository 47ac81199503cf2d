import { PostgresJsSession, PostgresJsTransaction } from 'drizzle-orm/postgres-js';
import type postgres from 'postgres';
import type { Db, Reader, Tx } from './database.ts';
import { dialectOf } from './dialect.ts';
import { statementsAfterBegin } from './server.ts';

export type Parameter = string | number | boolean | null;

export interface Statement<Row> {
  (db: Reader, parameters: Parameter[]): Promise<Row[]>;
  /** Use it for a write whose result is not read. A pipelined transaction sends it with its next statement. */
  enqueue(tx: Tx, parameters: Parameter[]): Promise<unknown>;
  /**
   * The same, for a row that many transactions write. A pipelined transaction sends it just ahead of COMMIT, so the
   * row is never locked while an answer crosses the network. That transaction's own reads do not see the write.
   */
  enqueueLast(tx: Tx, parameters: Parameter[]): Promise<unknown>;
}

type Query = postgres.PendingQuery<postgres.Row[]>;

const PREPARE = { prepare: true, simple: false };
/** For each pipelined transaction, the statements that it has not sent yet. */
const unsent = new WeakMap<Reader, { next: Query[]; last: Query[] }>();

export const clientOf = (db: Reader): postgres.Sql => (db._.session as unknown as { client: postgres.Sql }).client;

async function send(db: Reader, query: Query): Promise<postgres.RowList<postgres.Row[]>> {
  const earlier = unsent.get(db)?.next.splice(0) ?? [];
  if (earlier.length === 0) return query;
  return (await clientOf(db).batch([...earlier, query])).at(-1) as postgres.RowList<postgres.Row[]>;
}

/**
 * A statement that each connection parses and plans once. Frequent queries need it, because drizzle prepares nothing
 * inside a transaction. Rows are not converted, so the SQL must cast a bigint or build JSON to give a number.
 */
export function prepared<Row = never>(text: string): Statement<Row> {
  const queryFor = (db: Reader, parameters: Parameter[]): Query => clientOf(db).unsafe(text, parameters, PREPARE);
  const run = (db: Reader, parameters: Parameter[]): Promise<Row[]> =>
    send(db, queryFor(db, parameters)) as Promise<unknown> as Promise<Row[]>;
  const enqueueAs =
    (place: 'next' | 'last') =>
    async (tx: Tx, parameters: Parameter[]): Promise<unknown> =>
      unsent.get(tx)?.[place].push(queryFor(tx, parameters)) ?? run(tx, parameters);
  return Object.assign(run, { enqueue: enqueueAs('next'), enqueueLast: enqueueAs('last') });
}

/**
 * Runs a transaction in as few round trips as possible, because they cost more than a bet's statements do. BEGIN is
 * sent with the first statement and COMMIT with the last writes, so a later statement throws an enqueued write's error.
 */
export async function pipelinedTransaction<T>(db: Db, work: (tx: Tx) => Promise<T>): Promise<T> {
  const connection = await clientOf(db).reserve();
  const control = (command: string): Query => connection.unsafe(command, [], PREPARE);
  const held = ['begin', ...statementsAfterBegin(clientOf(db))].map(control);
  let firstError: unknown;
  const client = {
    batch: connection.batch,
    // Drizzle's own statements come through here, unprepared, and must not overtake those held back.
    unsafe(text: string, parameters: Parameter[], options?: postgres.UnsafeQueryOptions): Query {
      if (options !== PREPARE && held.length > 0) {
        // An error aborts the transaction, so the next statement fails too, but without saying why.
        connection.batch(held.splice(0)).catch((error: unknown) => {
          firstError ??= error;
        });
      }
      return connection.unsafe(text, parameters, options);
    },
  } as postgres.Sql & postgres.TransactionSql;
  const dialect = dialectOf(clientOf(db));
  const tx = new PostgresJsTransaction(dialect, new PostgresJsSession(client, dialect, undefined), undefined) as Tx;
  const last: Query[] = [];
  unsent.set(tx, { next: held, last });
  try {
    const result = await work(tx);
    held.push(...last);
    if ((await send(tx, control('commit'))).command !== 'COMMIT') throw new Error('The transaction was rolled back');
    return result;
  } catch (error) {
    await control('rollback').catch(() => {});
    throw firstError ?? error;
  } finally {
    connection.release();
  }
}
