import { randomBytes } from 'node:crypto';
import { type Db, lockName, type Tx } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import { tables } from '../db/schema/tables.ts';
import { gameOf } from '../games/definition.ts';
import { isRefusal, type Refusal } from '../games/game.ts';
import { loadSettings } from '../settings/values.ts';
import { tablesIn } from './directory.ts';
import { loadTable } from './loaded-table.ts';
import { ownTableLike } from './owned.ts';
import { advanceDraws } from './rounds.ts';
import { lockTable } from './storage.ts';
import type { ActionRequest, Place, TableKind, TableRow } from './table.ts';
import { applyAction, type TransactionNeeds, type WriteResult } from './transaction.ts';

type NotOpened = { found: 'sameTable'; tableId: string } | { found: 'noRoom'; restingIds: string[] };

/** Throwing this rolls the new row back, and carries the refusal out of the transaction. */
class RolledBack extends Error {
  refusal: Refusal | null = null;
}

// Each statement matches one of the unique indexes.
const SHARED = prepared<{ id: string }>(`
  select id from tables where guild_id = $1 and channel_id = $2 and game = $3 and stakes = $4
    and status <> 'closed' and owner_id is null and tournament_id is null`);
const OWNED = prepared<{ id: string }>(`
  select id from tables where guild_id = $1 and owner_id = $2 and game = $3 and stakes = $4 and status <> 'closed'`);

/** Most commands find their table open already, which takes one statement to learn. A challenge is never used again. */
export async function findOpen(db: Db, blank: TableRow): Promise<NotOpened | null> {
  const { guildId, channelId, ownerId, game, stakes, seating } = blank;
  if (seating === 'challenge') return null;
  const [same] = await (ownerId === null ? SHARED : OWNED)(db, [guildId, ownerId ?? channelId, game, stakes]);
  return same ? { found: 'sameTable', tableId: same.id } : null;
}

/** Stores the row together with its first action, or not at all. A rehearsal stores nothing either way. */
export async function tryOpening(
  needs: TransactionNeeds,
  blank: TableRow,
  request: ActionRequest,
  isRehearsal = false,
): Promise<WriteResult | NotOpened> {
  await request.ensureWallet?.();
  try {
    return await needs.db.transaction(async (tx) => {
      const settings = await loadSettings(tx, blank.guildId, blank.homeChannelId);
      const obstacle = isRehearsal ? null : await findObstacle(tx, blank, settings['tables.per_channel']);
      if (obstacle) return obstacle;

      const rounds = await advanceDraws(tx, gameOf(needs.games, blank.game), null);
      await tx.insert(tables).values({ ...blank, ...rounds });
      const locked = await lockTable(tx, blank.id, request);
      if (!locked) throw new Error('A table that was just opened is missing');
      const result = await applyAction(tx, loadTable(needs, locked), request);
      if (result && !isRefusal(result) && !isRehearsal)
        return { table: result.table, effects: result.effects, refusal: null };
      throw Object.assign(new RolledBack(), { refusal: result && isRefusal(result) ? result : null });
    });
  } catch (error) {
    if (error instanceof RolledBack) return { table: null, refusal: error.refusal };
    throw error;
  }
}

/** What a table in a thread that does not exist yet would say to the action. */
export async function rehearseOpening(
  needs: TransactionNeeds,
  blank: TableRow,
  request: ActionRequest,
): Promise<Refusal | null> {
  const tried = await tryOpening(needs, { ...blank, channelId: blank.id }, request, true);
  return 'refusal' in tried ? tried.refusal : null;
}

async function findObstacle(tx: Tx, blank: TableRow, perChannel: number): Promise<NotOpened | null> {
  if (blank.ownerId !== null) {
    const tableId = await ownTableLike(tx, blank, blank.ownerId);
    return tableId === null ? null : { found: 'sameTable', tableId };
  }
  await lockName(tx, `channel:${blank.channelId}`);
  const listed = await tablesIn(tx, blank.guildId, { channelId: blank.channelId });
  const here = listed.filter(({ seating }) => seating === 'shared');
  const same = here.find((table) => table.game === blank.game && table.stakes === blank.stakes);
  if (same) return { found: 'sameTable', tableId: same.id };
  if (here.length < perChannel) return null;
  return { found: 'noRoom', restingIds: here.filter(({ memberIds }) => memberIds.length === 0).map(({ id }) => id) };
}

export function blankRow({ guildId, channelId, homeChannelId }: Place, { game, stakes }: TableKind): TableRow {
  return {
    // It is random, so that a button left over from another database can never name a table in this one.
    id: randomBytes(8).toString('hex'),
    guildId,
    channelId,
    homeChannelId,
    game,
    stakes,
    seating: 'shared',
    ownerId: null,
    tournamentId: null,
    name: '',
    status: 'open',
    closeReason: null,
    seq: 0,
    state: {},
    stateVersion: 0,
    escrow: 0,
    clocks: [],
    roundId: 0,
    roundSecret: '',
    draws: null,
    dueAt: 0,
    messageId: null,
    departures: [],
    isAwake: true,
  };
}
