/** Why a database takes no writes, by SQLSTATE, as the operator is told it. */
export const WRITE_REFUSALS: Record<string, string> = {
  '53100': "the database's disk is full, so nothing can be stored until space is freed",
  '25006': 'the database is read-only, which is how some hosts say that its disk is full',
};

/** Whether a prepared statement failed because it put a null in this column. */
export function isNullRefused(error: unknown, table: string, column: string): boolean {
  const { code, table_name, column_name } = Object(error) as Record<string, unknown>;
  return code === '23502' && table_name === table && column_name === column;
}
