import type postgres from 'postgres';
import type { Reader } from './database.ts';

export type Parameter = string | number | boolean | null;

/**
 * A statement that each connection parses and plans once, for the paths that every press takes: drizzle prepares
 * nothing inside a transaction. Rows come as the driver reads them, so cast a bigint or build JSON.
 */
export function prepared<Row = never>(text: string): (db: Reader, parameters: Parameter[]) => Promise<Row[]> {
  return async (db, parameters) => {
    const { client } = db._.session as unknown as { client: postgres.Sql };
    return client.unsafe<Row[]>(text, parameters, { prepare: true });
  };
}
