import { catchUp, serversBehind } from '../../casino/standings/counting.ts';
import { SECOND_MS } from '../../platform/time.ts';
import { isServedBy } from '../../tables/directory.ts';
import type { Chore, Offer } from '../command.ts';
import { leaderboard } from './leaderboard.ts';
import { finishingSeasons } from './season.ts';
import { stats } from './stats.ts';

/** Whoever asks for a total first counts what is left, so this only keeps that little. */
const counting: Chore = {
  name: 'totals',
  everyMs: 15 * SECOND_MS,
  async run({ db, shards }) {
    for (const guildId of await serversBehind(db)) if (isServedBy(shards, guildId)) await catchUp(db, guildId);
  },
};

export const standingsOffer: Offer = { commands: [leaderboard, stats], chores: [counting, finishingSeasons] };
