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

/** Runs a job on the database when its turn comes. Jobs that name the same `line` run one at a time. */
export type TakeTurn = <T>(job: () => Promise<T>, line?: string) => Promise<T | Unavailable>;

export const MOST_WAITING = 1000;
export const LONGEST_WAIT_MS = 5 * SECOND_MS;

const BUSY: Unavailable = { refused: 'busy' };

/** Programs get at most half of the database's connections, so that however much they ask, the tables still get one. */
export function createTurns({ db, time, log }: Pick<UseCaseNeeds, 'db' | 'time' | 'log'>): TakeTurn {
  const connections = pLimit(Math.max(1, Math.floor(clientOf(db).options.max / 2)));
  const lines = createQueues();
  let waiting = 0;
  let warnedAt = Number.NEGATIVE_INFINITY;

  return async <T>(job: () => Promise<T>, line?: string) => {
    if (waiting >= MOST_WAITING) return BUSY;
    const askedAt = time.elapsed();
    const run = () =>
      connections<[], T | Unavailable>(() => (time.elapsed() - askedAt > LONGEST_WAIT_MS ? BUSY : job()));
    waiting += 1;
    try {
      return await (line === undefined ? run() : lines.run(line, run));
    } catch (error) {
      const { code } = safeError(error);
      if (!isOutage(code) && !WRITE_REFUSALS[`${code}`]) throw error;
      // An outage fails hundreds of requests a second, and one line says it.
      if (time.elapsed() - warnedAt >= 10 * SECOND_MS) {
        warnedAt = time.elapsed();
        log.warn({ error }, 'the database did not serve a request to the API');
      }
      return { refused: 'databaseDown' };
    } finally {
      waiting -= 1;
    }
  };
}
