import { randomBytes } from 'node:crypto';
import { lockName, type Tx } from '../db/database.ts';
import { tables } from '../db/schema.ts';
import { balanceOf } from '../economy/wallets.ts';
import { isRefusal, type Refusal } from '../games/game.ts';
import { loadSettings } from '../settings/store.ts';
import { type Listed, tablesIn } from './directory.ts';
import { applyAction } from './member-action.ts';
import { reserveRound } from './round-record.ts';
import { sitDown } from './sitting.ts';
import type { ActionRequest, Place, TableKind, TableRow } from './table.ts';
import { unchanged, type WriterNeeds, type Written } from './writer.ts';

type NotOpened = { found: 'sameTable'; tableId: string } | { found: 'noRoom'; resting: Listed | undefined };

/** Carries a refusal out of the transaction, taking the new row with it. */
class FirstActionRefused extends Error {
  refusal: Refusal | null = null;
}

/** Stores the row together with its first action, or not at all. */
export async function tryOpening(
  { db, time, catalogue }: WriterNeeds,
  blank: TableRow,
  request: ActionRequest,
): Promise<Written | NotOpened> {
  try {
    return await db.transaction(async (tx) => {
      const settings = await loadSettings(tx, blank.guildId, blank.homeChannelId);
      const obstacle = await findObstacle(tx, blank, settings['tables.per_channel']);
      if (obstacle) return obstacle;

      const row = { ...blank, ...(await reserveRound(tx)) };
      await tx.insert(tables).values(row);
      const result = await applyAction(tx, sitDown(catalogue, row, settings), request, time.now());
      if (result === null || isRefusal(result)) throw Object.assign(new FirstActionRefused(), { refusal: result });
      return { ...result, refusal: null };
    });
  } catch (error) {
    if (error instanceof FirstActionRefused) return unchanged({ table: null, refusal: error.refusal });
    throw error;
  }
}

export async function rehearseOpening(
  { db, catalogue }: WriterNeeds,
  blank: TableRow,
  { guildId, player, action }: ActionRequest,
): Promise<Refusal | null> {
  const { game, state, context } = sitDown(catalogue, blank, await loadSettings(db, guildId, blank.homeChannelId));
  const balance = await balanceOf(db, { guildId, memberId: player.id });
  const result = game.act(state, { player, wallet: balance?.wallet ?? 0 }, action, context);
  return isRefusal(result) ? result : null;
}

async function findObstacle(tx: Tx, blank: TableRow, perChannel: number): Promise<NotOpened | null> {
  await lockName(tx, `channel:${blank.channelId}`);
  const here = await tablesIn(tx, blank.guildId, { channelId: blank.channelId });
  const same = here.find((table) => table.game === blank.game && table.stakes === blank.stakes);
  if (same) return { found: 'sameTable', tableId: same.id };
  if (here.length < perChannel) return null;
  return { found: 'noRoom', resting: here.find((table) => table.memberIds.length === 0) };
}

export function blankRow({ guildId, channelId, homeChannelId }: Place, { game, stakes }: TableKind): TableRow {
  return {
    // Random, so that a button left over from another database can never name a table in this one.
    id: randomBytes(8).toString('hex'),
    guildId,
    channelId,
    homeChannelId,
    game,
    stakes,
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
    messageId: null,
    isAwake: true,
  };
}
