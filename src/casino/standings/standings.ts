import { isServedBy } from '../../db/shards.ts';
import type { Chore } from '../../platform/chores.ts';
import { SECOND_MS } from '../../platform/time.ts';
import type { UseCaseNeeds } from '../needs.ts';
import { catchUp, serversBehind } from './counting.ts';
import { finishSeason, serversEndingSeasons } from './season.ts';

export interface Standings {
  tryFinishingSeason(guildId: string): Promise<boolean>;
  chores: Chore[];
}

export function createStandings({ db, time, log, shards, runtime }: UseCaseNeeds): Standings {
  /** After a failure the order still stands, and the chore tries again. */
  function tryFinishingSeason(guildId: string): Promise<boolean> {
    return finishSeason(db, runtime, guildId, new Date(time.now())).catch((error: unknown) => {
      log.warn({ error, guildId }, 'a season could not be finished yet');
      return false;
    });
  }

  /** Whoever asks for a total first counts what is left, so this chore only keeps that backlog short. */
  const counting: Chore = {
    name: 'totals',
    everyMs: 15 * SECOND_MS,
    async run() {
      for (const guildId of await serversBehind(db)) if (isServedBy(shards, guildId)) await catchUp(db, guildId);
    },
  };

  /** It finishes the seasons that were waiting for a round, or were cut short by a crash. */
  const finishingSeasons: Chore = {
    name: 'seasons',
    everyMs: 5 * SECOND_MS,
    async run() {
      for (const guildId of await serversEndingSeasons(db))
        if (isServedBy(shards, guildId)) await tryFinishingSeason(guildId);
    },
  };

  return { tryFinishingSeason, chores: [counting, finishingSeasons] };
}
