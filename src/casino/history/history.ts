import type { Chore } from '../../platform/chores.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import type { UseCaseNeeds } from '../needs.ts';
import { pruneRounds } from './pruning.ts';

export interface History {
  chores: Chore[];
}

export function createHistory({ db, time }: UseCaseNeeds): History {
  return { chores: [{ name: 'pruning rounds', everyMs: 60 * MINUTE_MS, run: () => pruneRounds(db, time.now()) }] };
}
