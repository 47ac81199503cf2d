import { and, eq, gte, lt, sql, TransactionRollbackError } from 'drizzle-orm';
import { hasOneConnection, inTurn } from '../../db/batches.ts';
import { type Db, lockName, type Reader, type Tx } from '../../db/database.ts';
import { prepared } from '../../db/prepared.ts';
import { importPreviews } from '../../db/schema/member.ts';
import { seatedIn } from '../../economy/holdings.ts';
import { lockWallets, post } from '../../economy/ledger.ts';
import type { Transfer } from '../../economy/transfers.ts';
import { WALLET_CAP } from '../../economy/wallet-cap.ts';
import { type Chips, total } from '../../games/game.ts';
import { loadSettings, SERVER } from '../../settings/values.ts';
import { recordAction, type StaffAction, type StaffRecord, type Worded } from '../staff/record.ts';
import type { Holding } from './reading/balances.ts';

export interface Imported {
  /** What each listed member had, or the starting chips for one who had no wallet. Importing these undoes the import. */
  previous: Holding[];
  changed: number;
  before: Chips;
  after: Chips;
  record: StaffRecord;
}

export interface SeatedRefusal {
  refused: 'seated';
  memberIds: string[];
}

/** A chunk is small, so that building its statements does not hold up the tables, which share this thread. */
const CHUNK = 1000;
/** Importing this many wallets is over too soon for anyone to notice. */
const TRIAL_SIZE = 500;

const OPEN = prepared<{ memberId: string }>(`
  insert into wallets (guild_id, member_id, balance) select $1, unnest(string_to_array($2, ',')), 0
  on conflict do nothing returning member_id as "memberId"`);

const TOTAL_HELD = prepared<{ held: Chips }>(`
  select coalesce(sum(balance), 0)::float8 as held
  from wallets where guild_id = $1 and member_id = any(string_to_array($2, ','))`);

const idsOf = (holdings: readonly Holding[]): string[] => holdings.map(([memberId]) => memberId);
const totalOf = (holdings: readonly Holding[]): Chips => total(holdings.map(([, balance]) => balance));

const chunksOf = (holdings: readonly Holding[]): Holding[][] =>
  Array.from({ length: Math.ceil(holdings.length / CHUNK) }, (_, at) => holdings.slice(at * CHUNK, (at + 1) * CHUNK));

/** Ids are sorted as text, because all other code locks wallets in that order and another order could deadlock. */
const inLockOrder = (holdings: readonly Holding[]): Holding[] => holdings.toSorted(([a], [b]) => (a < b ? -1 : 1));

/** It is thrown to roll the transaction back. */
class Seated extends Error {
  readonly memberIds: string[];

  constructor(memberIds: string[]) {
    super('A listed member is seated');
    this.memberIds = memberIds;
  }
}

export async function totalHeldBy(db: Db, guildId: string, holdings: readonly Holding[]): Promise<Chips> {
  let held = 0;
  for (const chunk of chunksOf(holdings)) {
    const [found] = await inTurn(db, () => TOTAL_HELD(db, [guildId, idsOf(chunk).join()]));
    held += found?.held ?? 0;
  }
  return held;
}

/**
 * How long this import would hold up the tables of every server. It is one transaction, so on a single connection they
 * wait for all of it. Hosts differ tenfold, so the figure comes from importing a sample and rolling that back.
 */
export async function pauseMsOf(db: Db, action: StaffAction, holdings: readonly Holding[]): Promise<number> {
  if (!hasOneConnection(db) || holdings.length <= TRIAL_SIZE) return 0;
  const step = Math.ceil(holdings.length / TRIAL_SIZE);
  const sample = inLockOrder(holdings.filter((_, at) => at % step === 0));
  let trialMs = 0;
  const trial = (): Promise<void> =>
    db.transaction(async (tx) => {
      const startedAt = performance.now();
      await OPEN(tx, [action.guildId, idsOf(sample).join()]);
      await setWallets(tx, action, sample);
      trialMs = performance.now() - startedAt;
      tx.rollback();
    });
  await inTurn(db, trial).catch((error: unknown) => {
    if (!(error instanceof TransactionRollbackError)) throw error;
  });
  return (trialMs * holdings.length) / sample.length;
}

export async function seatedAmong(db: Reader, guildId: string, holdings: readonly Holding[]): Promise<string[]> {
  const seated = await seatedIn(db, guildId);
  return idsOf(holdings).filter((memberId) => seated.has(memberId));
}

/** Sets every listed wallet, or none. A wallet that it opens gets no starting chips, unless the import is undone. */
export async function importHoldings(
  db: Db,
  action: StaffAction,
  holdings: readonly Holding[],
  onProgress: (done: number) => void = () => {},
): Promise<Imported | SeatedRefusal> {
  const { guildId } = action;
  const chunks = chunksOf(inLockOrder(holdings));
  const refuseSeated = async (tx: Tx, listed: readonly Holding[]): Promise<void> => {
    const memberIds = await seatedAmong(tx, guildId, listed);
    if (memberIds.length > 0) throw new Seated(memberIds);
  };

  try {
    return await db.transaction(async (tx) => {
      await tx.execute(sql`set local lock_timeout = 0`);
      await lockName(tx, `import:${guildId}`);
      await refuseSeated(tx, holdings);
      const opened = new Set<string>();
      for (const chunk of chunks) {
        for (const { memberId } of await OPEN(tx, [guildId, idsOf(chunk).join()])) opened.add(memberId);
      }
      // Without new statistics the planner may think that the table is tiny, and scan all of it for every chunk.
      if (chunks.length > 1) await tx.execute(sql`analyze wallets`);
      const previous: Holding[] = [];
      let changed = 0;
      for (const chunk of chunks) {
        const set = await setWallets(tx, action, chunk);
        // Someone may have sat down since the first check. With their wallets locked, none of these can stake now.
        await refuseSeated(tx, chunk);
        previous.push(...set.previous);
        changed += set.changed;
        onProgress(previous.length);
      }
      const [before, after] = [totalOf(previous), totalOf(holdings)];
      const record = await recordAction(tx, { ...action, target: walletCount(holdings.length), before, after });
      const startingChips = (await loadSettings(tx, guildId, SERVER))['economy.starting_chips'];
      const undoing = previous.map(([id, balance]): Holding => [id, opened.has(id) ? startingChips : balance]);
      return { previous: undoing, changed, before, after, record };
    });
  } catch (error) {
    if (error instanceof Seated) return { refused: 'seated', memberIds: error.memberIds };
    throw error;
  }
}

async function setWallets(
  tx: Tx,
  action: StaffAction,
  holdings: readonly Holding[],
): Promise<Pick<Imported, 'previous' | 'changed'>> {
  const walletRows = await lockWallets(tx, action.guildId, idsOf(holdings));
  const had = (memberId: string): Chips => walletRows.get(memberId)?.balance ?? 0;
  const transfers = holdings.flatMap(([memberId, balance]) => adjustment(memberId, balance - had(memberId)));
  const veto = await post(tx, { ...action, transfers });
  if (veto) throw new Error(`The ledger refused an import: ${veto.refused}`);
  return {
    previous: idsOf(holdings).map((memberId) => [memberId, Math.min(had(memberId), WALLET_CAP)]),
    changed: transfers.length,
  };
}

function walletCount(count: number): Worded {
  return { code: `${count} wallets`, words: (t) => t('import-export.import.logTarget', { count }) };
}

function adjustment(memberId: string, change: Chips): Transfer[] {
  return change === 0 ? [] : [{ reason: change > 0 ? 'importIn' : 'importOut', memberId, amount: Math.abs(change) }];
}

/** A preview is stored, so that Confirm imports exactly what was shown, whichever process gets the press. */
export async function storePreview(
  db: Db,
  about: { id: string; guildId: string; at: Date },
  holdings: readonly Holding[],
): Promise<void> {
  await db.insert(importPreviews).values({ ...about, holdings: JSON.stringify(holdings) });
}

/** Removes a preview and returns its balances. One stored before `since` has expired, even if it is not yet pruned. */
export async function takePreview(db: Db, guildId: string, id: string, since: Date): Promise<Holding[] | undefined> {
  const [preview] = await db
    .delete(importPreviews)
    .where(and(eq(importPreviews.guildId, guildId), eq(importPreviews.id, id), gte(importPreviews.at, since)))
    .returning();
  return preview && (JSON.parse(preview.holdings) as Holding[]);
}

export async function prunePreviews(db: Db, before: Date): Promise<void> {
  await db.delete(importPreviews).where(lt(importPreviews.at, before));
}
