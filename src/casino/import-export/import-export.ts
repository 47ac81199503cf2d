import { type Chips, isRefusal } from '../../games/game.ts';
import type { Chore } from '../../platform/chores.ts';
import { MINUTE_MS } from '../../platform/time.ts';
import type { Admin } from '../caller.ts';
import type { UseCaseNeeds } from '../needs.ts';
import { BAD_REQUEST, type BadRequest } from '../requests.ts';
import { actionBy, recordAction, type StaffRecord } from '../staff/record.ts';
import { exportBalances, exportLedger, type Writer } from './exporting.ts';
import {
  type Imported,
  importHoldings,
  pauseMsOf,
  prunePreviews,
  type SeatedRefusal,
  seatedAmong,
  storePreview,
  takePreview,
  totalHeldBy,
} from './importing.ts';
import type { Balances } from './reading/balances.ts';
import { readBalancesInWorker } from './reading/in-worker.ts';
import type { Unreadable } from './reading/problems.ts';

export interface ImportPreview extends Balances {
  /** What the listed members' wallets hold now. */
  held: Chips;
  /** The import is refused until these listed members have left their tables. */
  seatedIds: string[];
  /** About how long the tables of every server will wait for it. */
  pauseMs: number;
}

/** A door's way to make a file of what `write` gives it. It returns null for a file that is too large for the door. */
export type MakeFile<File> = (name: string, write: Writer) => Promise<File | null>;

export interface Exported<File> {
  balances: File | null;
  ledger: File | null;
  record: StaffRecord;
}

/** Brings members' balances into a server from a file, and takes them out as one. */
export interface ImportExport {
  /** Reads a file and keeps its balances under `previewId`, which must be new. It changes no wallet. */
  previewImport(admin: Admin, previewId: string, bytes: Uint8Array): Promise<ImportPreview | Unreadable | BadRequest>;
  /** A preview can be confirmed once. A large import takes many seconds, so `onStart` is told first of its size. */
  confirmImport(
    admin: Admin,
    previewId: string,
    onStart?: (walletCount: number) => Promise<void>,
  ): Promise<Imported | SeatedRefusal | { refused: 'expired' }>;
  /** The record names the files that the door was able to make. */
  exportFiles<File extends { name: string }>(
    admin: Admin,
    wantsLedger: boolean,
    makeFile: MakeFile<File>,
  ): Promise<Exported<File>>;
  chores: Chore[];
}

/** This is as long as a question can be confirmed. */
const PREVIEW_KEPT_MS = 15 * MINUTE_MS;
const PREVIEW_ID = /^[\w-]{1,64}$/;

export function createImportExport({ db, time, serverChanged }: UseCaseNeeds): ImportExport {
  const expiredBefore = (): Date => new Date(time.now() - PREVIEW_KEPT_MS);

  return {
    async previewImport(admin, id, bytes) {
      const { guildId } = admin;
      if (!PREVIEW_ID.test(id)) return BAD_REQUEST;
      const balances = await readBalancesInWorker(bytes, guildId);
      if (isRefusal(balances)) return balances;
      const { holdings } = balances;
      const [seatedIds, held] = [await seatedAmong(db, guildId, holdings), await totalHeldBy(db, guildId, holdings)];
      await storePreview(db, { id, guildId, at: new Date(time.now()) }, holdings);
      const pauseMs = await pauseMsOf(db, actionBy(admin, '/casino import', time), holdings);
      return { ...balances, held, seatedIds, pauseMs };
    },
    async confirmImport(admin, id, onStart) {
      const holdings = PREVIEW_ID.test(id) && (await takePreview(db, admin.guildId, id, expiredBefore()));
      if (!holdings) return { refused: 'expired' };
      await onStart?.(holdings.length);
      // An import goes ahead only if no listed member is seated, so no panel shows a wallet that it changes.
      const result = await importHoldings(db, actionBy(admin, '/casino import', time), holdings);
      if (!isRefusal(result)) serverChanged(admin.guildId);
      return result;
    },
    async exportFiles(admin, wantsLedger, makeFile) {
      const { guildId } = admin;
      const balances = await makeFile('balances.csv', (sink) => exportBalances(db, guildId, sink));
      const ledger = wantsLedger ? await makeFile('ledger.csv', (sink) => exportLedger(db, guildId, sink)) : null;
      const note = [balances, ledger].flatMap((file) => file?.name ?? []).join(', ');
      const record = await recordAction(db, { ...actionBy(admin, '/casino export', time), note });
      return { balances, ledger, record };
    },
    chores: [{ name: 'import previews', everyMs: PREVIEW_KEPT_MS, run: () => prunePreviews(db, expiredBefore()) }],
  };
}
