import pLimit from 'p-limit';
import { clientOf } from '../../db/prepared.ts';
import { WRITE_REFUSALS } from '../../db/refusals.ts';
import { isOutage } from '../../db/server.ts';
import { safeError } from '../../platform/log.ts';
import { createQueues } from '../../platform/queues.ts';
import { SECOND_MS } from '../../platform/time.ts';
import type { UseCaseNeeds } from '../needs.ts';

/** After `busy` nothing has changed. After `databaseDown` a write may have been committed without an answer. */
export type Unavailable = { refused: 'busy' } | { refused: 'databaseDown' };

/**
 * Runs a job on the database when its turn comes. `asker` is usually a server. The job goes through each of the `lines`
 * in order, and a line lets one job through at a time.
 */
export type TakeTurn = <T>(asker: string, job: () => Promise<T>, lines?: string[]) => Promise<T | Unavailable>;

/** It is for each asker, so that one server's programs cannot have another's turned away. */
export const MOST_WAITING = 1000;
export const LONGEST_WAIT_MS = 5 * SECOND_MS;
/** An outage fails hundreds of requests a second, and one line says it. */
const WARNING_GAP_MS = 10 * SECOND_MS;

const BUSY: Unavailable = { refused: 'busy' };

/** Programs get at most half of the database's connections, so that however much they ask, the tables still get one. */
export function createTurns({ db, time, log }: Pick<UseCaseNeeds, 'db' | 'time' | 'log'>): TakeTurn {
  const connections = pLimit(Math.max(1, Math.floor(clientOf(db).options.max / 2)));
  const queues = createQueues();
  const waiting = new Map<string, number>();
  let warnedAt = Number.NEGATIVE_INFINITY;

  const waitingOf = (asker: string): number => waiting.get(asker) ?? 0;
  const through = <T>([line, ...later]: string[], job: () => Promise<T>): Promise<T> =>
    line === undefined ? job() : queues.run(line, () => through(later, job));

  return async <T>(asker: string, job: () => Promise<T>, lines: string[] = []) => {
    if (waitingOf(asker) >= MOST_WAITING) return BUSY;
    const askedAt = time.elapsed();
    const unlessLate = () => (time.elapsed() - askedAt > LONGEST_WAIT_MS ? BUSY : job());
    waiting.set(asker, waitingOf(asker) + 1);
    try {
      return await through(lines, () => connections<[], T | Unavailable>(unlessLate));
    } catch (error) {
      const { code } = safeError(error);
      if (!isOutage(code) && !WRITE_REFUSALS[`${code}`]) throw error;
      if (time.elapsed() - warnedAt >= WARNING_GAP_MS) {
        warnedAt = time.elapsed();
        log.warn({ error }, 'the database did not serve a request to the API');
      }
      return { refused: 'databaseDown' };
    } finally {
      if (waitingOf(asker) === 1) waiting.delete(asker);
      else waiting.set(asker, waitingOf(asker) - 1);
    }
  };
}
