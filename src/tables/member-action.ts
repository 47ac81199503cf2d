import { and, eq } from 'drizzle-orm';
import type { Tx } from '../db/database.ts';
import { receipts } from '../db/schema.ts';
import { balanceOf } from '../economy/wallets.ts';
import { isRefusal, type Refusal } from '../games/game.ts';
import { type Committed, commitStep } from './commit.ts';
import { runRules, type Sitting } from './sitting.ts';
import type { ActionRequest, RuntimeRefusal } from './table.ts';

/** Runs one member's action on a locked table. Null means that this interaction has acted here already. */
export async function applyAction(
  tx: Tx,
  sitting: Sitting,
  { guildId, player, action, interactionId, moment }: ActionRequest,
  now: number,
): Promise<Committed | Refusal | null> {
  const { row, game, state, context } = sitting;
  const repeats = await tx.$count(
    receipts,
    and(eq(receipts.interactionId, interactionId), eq(receipts.tableId, row.id)),
  );
  if (repeats > 0) return null;
  if (row.status !== 'open') return { refused: 'tableClosed' } satisfies RuntimeRefusal;
  if (moment !== undefined && moment < runRules(() => game.decidingSince(state, player.id))) {
    return { refused: 'stale' } satisfies RuntimeRefusal;
  }

  // Read without a lock: the ledger locks all of a step's wallets together, in order, and checks again.
  const balance = await balanceOf(tx, { guildId, memberId: player.id });
  const step = runRules(() => game.act(state, { player, wallet: balance?.wallet ?? 0 }, action, context));
  if (isRefusal(step)) return step;

  const committed = await commitStep(tx, sitting, step, { now, actorId: player.id });
  if (!isRefusal(committed)) await tx.insert(receipts).values({ interactionId, tableId: row.id, at: new Date(now) });
  return committed;
}
