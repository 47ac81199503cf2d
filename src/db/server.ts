import postgres from 'postgres';
import { safeError } from '../platform/log.ts';
import { OperatorError } from '../platform/operator-error.ts';
import { SECOND_MS, within } from '../platform/time.ts';

/** A connection pooler, such as PgBouncer, between Baize and PostgreSQL. */
export interface Pooler {
  mode: 'session' | 'transaction';
  /** Set if it had fewer sessions free than Baize asked for. */
  onlyFree?: number;
}

const CONNECTIONS = 16;
const TIME_LIMITS = {
  // The server ends a transaction that has been idle for this long, so that a frozen process loses its locks.
  idle_in_transaction_session_timeout: 10 * SECOND_MS,
  // Whoever waits for a lock holds a connection, and enough of them would stall every other server's tables.
  lock_timeout: 2 * SECOND_MS,
};
/**
 * A prepared statement belongs to a session. PgBouncer also takes the session away as soon as one query ends, and then
 * never answers a query that was pipelined behind it.
 */
const WITHOUT_SESSION = { prepare: false, max_pipeline: 1 };
const CONNECT_SECONDS = 10;
/** A pooler with no session free does not refuse. It keeps the client waiting, for two minutes by default. */
const SESSION_WAIT_MS = 3 * SECOND_MS;

/** Connects to a PostgreSQL server, in the way that suits whatever lies between. */
export async function connectToServer(given: string): Promise<{ client: postgres.Sql; pooler: Pooler | undefined }> {
  const url = new URL(given);
  // Hosts add this for Prisma. The driver would pass it to the server, which refuses it.
  url.searchParams.delete('pgbouncer');
  const wanted = Number(url.searchParams.get('max') ?? CONNECTIONS);
  const connect = (options: postgres.Options<Record<string, never>>): postgres.Sql =>
    postgres(url.href, { onnotice: false, connect_timeout: CONNECT_SECONDS, ssl: defaultSsl(url), ...options });

  // It takes two connections to tell a pooler's mode.
  const probe = connect({ max: Math.max(wanted, 2), prepare: false, fetch_types: false });
  const pooler = await findPooler(probe, wanted).finally(() => probe.end({ timeout: 0 }));
  if (!pooler) return { client: connect({ max: wanted, connection: TIME_LIMITS }), pooler };

  // A pooler refuses or drops settings that are sent on connecting.
  const client = connect({ max: pooler.onlyFree ?? wanted, ...(pooler.mode === 'transaction' && WITHOUT_SESSION) });
  limitEachTransaction(client);
  return { client, pooler };
}

const SET_LIMITS = Object.entries(TIME_LIMITS).map(([name, ms]) => `set local ${name} = ${ms}`);
const pooledClients = new WeakSet<postgres.Sql>();

/** What a transaction that sends its own BEGIN must run next. */
export const statementsAfterBegin = (client: postgres.Sql): string[] => (pooledClients.has(client) ? SET_LIMITS : []);

function limitEachTransaction(client: postgres.Sql): void {
  pooledClients.add(client);
  const { begin } = client;
  client.begin = ((work: (tx: postgres.TransactionSql) => unknown) =>
    begin(async (tx) => {
      await tx.unsafe(SET_LIMITS.join(';'));
      return work(tx);
    })) as typeof begin;
}

/** The driver's own default is no encryption, which most hosts refuse. */
function defaultSsl({ searchParams }: URL): 'prefer' | undefined {
  const isChosen = [...searchParams.keys()].some((key) => key.startsWith('ssl'));
  return isChosen || process.env.PGSSLMODE || process.env.PGSSL ? undefined : 'prefer';
}

const processOf = (client: postgres.Sql | postgres.ReservedSql) =>
  client<{ pid: number }[]>`select pg_backend_pid() as pid`.simple();

async function findPooler(probe: postgres.Sql, wanted: number): Promise<Pooler | undefined> {
  const first = await within((CONNECT_SECONDS + 1) * SECOND_MS, processOf(probe));
  if (!first) {
    // The driver keeps reconnecting to a port that hangs up politely, and never reports it.
    const silence = new Error('it does not answer, as when it is not PostgreSQL or a pooler has no session free');
    throw Object.assign(silence, { code: 'CONNECT_TIMEOUT' });
  }
  // A pooler greets each client with a process id of its own making.
  if (first.state.pid === first[0]?.pid) return undefined;

  const sessions: postgres.ReservedSql[] = [];
  async function openSession(): Promise<void> {
    const session = await probe.reserve();
    await processOf(session);
    sessions.push(session);
  }
  await within(SESSION_WAIT_MS, Promise.allSettled(Array.from({ length: probe.options.max }, openSession)));
  const [one, other] = sessions;
  if (one && other && !(await areSeparate(one, other))) return { mode: 'transaction' };
  return { mode: 'session', onlyFree: sessions.length < wanted ? Math.max(1, sessions.length) : undefined };
}

/** Whether each connection keeps a server process to itself. The order is uneven, because a pooler may go round. */
async function areSeparate(one: postgres.ReservedSql, other: postgres.ReservedSql): Promise<boolean> {
  const owners = new Map<number | undefined, postgres.ReservedSql>();
  for (const session of [one, one, other, one, other, other, other, one]) {
    const [answer] = await processOf(session);
    if ((owners.get(answer?.pid) ?? session) !== session) return false;
    owners.set(answer?.pid, session);
  }
  return owners.size === 2;
}

/** Puts a failure to use the server into words, with what to do about it. */
export function serverProblem(url: string, error: unknown): OperatorError {
  const cannot = `Cannot use the database at ${new URL(url).host}`;
  if (error instanceof OperatorError)
    return new OperatorError(`${cannot}: ${error.message}`, error.mayPass ? 'passing' : 'failed');
  const { message, code } = safeError(error);
  const said = `${cannot}: ${message || code}.`;
  // PgBouncer gives one code to every refusal, so these go by the words.
  if (/authentication failed/.test(message)) {
    const hasPercent = new URL(url).password.includes('%');
    return new OperatorError(
      `${said} Check the user and password in DATABASE_URL.` +
        (hasPercent ? ' A % that is part of the password must be percent-encoded, as %25.' : ''),
    );
  }
  if (/(unrecognized configuration|unsupported startup) parameter/.test(message))
    return new OperatorError(`${said} Take that parameter out of DATABASE_URL.`);
  return new OperatorError(
    `${said} Check DATABASE_URL, or remove it to use the embedded database.`,
    isOutage(code) && !/^no such (database|user)|pooling mode/.test(message) ? 'passing' : 'failed',
  );
}

/** True for a network error, a lock that is held, or a server that is starting, stopping or full. */
export function isOutage(code: string | number | undefined): boolean {
  return /^(E(?!RR_TLS)[A-Z_]+|CONNECT\w+|08\w{3}|53300|57P0\d|55P03|40P01)$/.test(`${code}`);
}
