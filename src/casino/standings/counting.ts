import { inTurn } from '../../db/batches.ts';
import { type Db, lockName, type Tx } from '../../db/database.ts';
import { prepared, type Statement } from '../../db/prepared.ts';
import { SETTLED_LEDGER } from '../../economy/settled-ledger.ts';
import { LOSSES_TO_MEMBERS, reportNewcomerLosses } from './newcomer-losses.ts';
import { ENTRY_TALLIES, ROUND_TALLIES, type Tally } from './tallies.ts';

// The write path only queues rows. Here they leave the queue and join the totals in one statement, so each counts once.

/** A batch is small, so that the tables hardly wait for it on the embedded database's one connection. */
const BATCH = 100;

function adding({ table, keys, sums, peaks = [], rows }: Tally): string {
  const figures = [...sums.map((column) => `sum(${column})`), ...peaks.map((column) => `max(${column})`)];
  const changes = [
    ...sums.map((column) => `${column} = ${table}.${column} + excluded.${column}`),
    ...peaks.map((column) => `${column} = greatest(${table}.${column}, excluded.${column})`),
  ];
  return `added_${table} as (
    insert into ${table} (${[...keys, ...sums, ...peaks]})
    select ${keys}, ${figures} from (${rows}) each_row group by ${keys}
    on conflict (${keys}) do update set ${changes})`;
}

/** `losses` is SQL for the ids of any entries that may be a newcomer's loss. */
const counter = (
  queue: string,
  source: string,
  tallies: Tally[],
  losses = 'null',
): Statement<{ count: number; losses: string | null }> =>
  prepared(`
    with taken as (
      delete from ${queue} where ctid = any(array(select ctid from ${queue} where guild_id = $1 limit $2::int))
      returning *
    ), source as materialized (
      select *, (select 'season:' || count(*) + 1 from seasons where guild_id = $1) as season from ${source}
    ), ${tallies.map(adding)}
    select count(*)::int, ${losses} as losses from taken`);

const COUNTERS = [
  counter(
    'uncounted_entries',
    `${SETTLED_LEDGER} settled where id = any(array(select id from taken))`,
    ENTRY_TALLIES,
    LOSSES_TO_MEMBERS,
  ),
  counter('uncounted_rounds', 'taken', ROUND_TALLIES),
];

/** A query plan cached while the queue was short would scan the whole queue for each batch after a large import. */
const PLAN_AFRESH = prepared("select set_config('plan_cache_mode', 'force_custom_plan', true)");

const IS_BEHIND = prepared<{ isBehind: boolean }>(`
  select exists (select from uncounted_entries where guild_id = $1)
    or exists (select from uncounted_rounds where guild_id = $1) as "isBehind"`);

const SERVERS_BEHIND = prepared<{ guildId: string }>(
  'select guild_id as "guildId" from uncounted_entries union select guild_id from uncounted_rounds',
);

/** Take this lock after any on a table, meter or wallet. Counting takes no other lock, so it cannot deadlock. */
export const lockTotals = (tx: Tx, guildId: string): Promise<void> => lockName(tx, `totals:${guildId}`);

/** Counts up to `most` rows of each queue. True if that emptied both. */
export async function countBatch(tx: Tx, guildId: string, most = BATCH): Promise<boolean> {
  await lockTotals(tx, guildId);
  await PLAN_AFRESH(tx, []);
  let isDone = true;
  for (const count of COUNTERS) {
    const [taken] = await count(tx, [guildId, most]);
    if (taken?.count === most) isDone = false;
    if (taken?.losses) await reportNewcomerLosses(tx, guildId, taken.losses);
  }
  return isDone;
}

/** Counts everything that has been committed in the server so far. */
export async function catchUp(db: Db, guildId: string): Promise<void> {
  const [queues] = await IS_BEHIND(db, [guildId]);
  let isDone = !queues?.isBehind;
  while (!isDone) isDone = await inTurn(db, () => db.transaction((tx) => countBatch(tx, guildId)));
}

/** Reads totals that are up to date, all from one moment. */
export async function readTotals<T>(db: Db, guildId: string, read: (tx: Tx) => Promise<T>): Promise<T> {
  await catchUp(db, guildId);
  return readCounted(db, read);
}

/** The same, for a caller that has caught up already. */
export function readCounted<T>(db: Db, read: (tx: Tx) => Promise<T>): Promise<T> {
  return db.transaction(read, { isolationLevel: 'repeatable read', accessMode: 'read only' });
}

export async function serversBehind(db: Db): Promise<string[]> {
  return (await SERVERS_BEHIND(db, [])).map(({ guildId }) => guildId);
}
