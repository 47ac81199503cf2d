import type { QueryWithTypings, SQL } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';
import { drizzle, PostgresJsDatabase, PostgresJsSession } from 'drizzle-orm/postgres-js';
import type postgres from 'postgres';

/** PostgreSQL works out the type of such a parameter from the statement, as it does for a quoted literal. */
const UNKNOWN_TYPE = 705;

/**
 * Before it sends a text or a number, the driver asks the server what type is wanted, which is a second round trip.
 * Drizzle has written each value as the server reads it already, so this tells the driver not to ask.
 */
class OneTripDialect extends PgDialect {
  private readonly client: postgres.Sql;

  constructor(client: postgres.Sql) {
    super();
    this.client = client;
  }

  override sqlToQuery(statement: SQL, invokeSource?: 'indexes'): QueryWithTypings {
    const query = super.sqlToQuery(statement, invokeSource);
    const isPlain = (value: unknown): boolean =>
      value === null || typeof value === 'string' || typeof value === 'number';
    query.params = query.params.map((value) => (isPlain(value) ? this.client.typed(value, UNKNOWN_TYPE) : value));
    return query;
  }
}

const dialects = new WeakMap<postgres.Sql, PgDialect>();

export function dialectOf(client: postgres.Sql): PgDialect {
  const dialect = dialects.get(client) ?? new OneTripDialect(client);
  dialects.set(client, dialect);
  return dialect;
}

export function drizzleOn(client: postgres.Sql): PostgresJsDatabase {
  // This takes no dialect, and is called only because it sets how the client reads and writes dates and JSON.
  drizzle(client);
  return new PostgresJsDatabase(
    dialectOf(client),
    new PostgresJsSession(client, dialectOf(client), undefined),
    undefined,
  );
}
