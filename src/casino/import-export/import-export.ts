import type { Chore } from '../../platform/chores.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import type { UseCaseNeeds } from '../needs.ts';
import { prunePreviews } from './previews.ts';

export interface ImportExport {
  chores: Chore[];
}

/** This is as long as a question can be confirmed. */
const PREVIEW_KEPT_MS = 15 * MINUTE_MS;

export function createImportExport({ db, time }: UseCaseNeeds): ImportExport {
  return {
    chores: [
      { name: 'import previews', everyMs: PREVIEW_KEPT_MS, run: () => prunePreviews(db, time.now() - PREVIEW_KEPT_MS) },
    ],
  };
}
