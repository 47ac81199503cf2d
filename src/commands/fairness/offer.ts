import { pruneRounds } from '../../casino/history/pruning.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import type { Offer } from '../command.ts';
import { history } from './history.ts';
import { seed } from './seed.ts';
import { verify } from './verify.ts';

export const fairnessOffer: Offer = {
  commands: [history, verify, seed],
  chores: [{ name: 'pruning rounds', everyMs: 60 * MINUTE_MS, run: ({ db, time }) => pruneRounds(db, time.now()) }],
};
