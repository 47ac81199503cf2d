import { and, eq } from 'drizzle-orm';
import type { Db } from '../../db/database.ts';
import { roundPlayers, rounds } from '../../db/schema/rounds.ts';
import { refunds } from '../../db/schema/staff.ts';
import { lockWallets, post } from '../../economy/ledger.ts';
import type { Chips } from '../../games/game.ts';
import { type ModeratorAction, recordAction } from './record.ts';
import type { WalletChange } from './wallets.ts';

export type RefundRefusal =
  | { refused: 'oneself' | 'noRound' | 'stillPlaying' | 'notInRound' | 'refundedAlready' }
  | { refused: 'noLoss'; net: Chips };

/** Returns what a member lost, net, in one round. The house pays, so no other player is any the poorer. */
export async function refundLoss(
  db: Db,
  deed: ModeratorAction,
  { roundId, memberId, note }: { roundId: number; memberId: string; note: string },
): Promise<WalletChange | RefundRefusal> {
  const { guildId } = deed;
  if (memberId === deed.actorId) return { refused: 'oneself' };
  return db.transaction(async (tx) => {
    const before = (await lockWallets(tx, guildId, [memberId])).get(memberId)?.balance;
    const [round] = await tx
      .select({ tableId: rounds.tableId, game: rounds.game, status: rounds.status, net: roundPlayers.net })
      .from(rounds)
      .leftJoin(roundPlayers, and(eq(roundPlayers.roundId, rounds.id), eq(roundPlayers.memberId, memberId)))
      .where(and(eq(rounds.id, roundId), eq(rounds.guildId, guildId)));
    if (!round) return { refused: 'noRound' };
    const { tableId, game, status, net } = round;
    if (status === 'playing') return { refused: 'stillPlaying' };
    if (net === null || before === undefined) return { refused: 'notInRound' };
    if (net >= 0) return { refused: 'noLoss', net };

    const marked = await tx.insert(refunds).values({ roundId, memberId, guildId }).onConflictDoNothing().returning();
    if (marked.length === 0) return { refused: 'refundedAlready' };
    const table = { id: tableId, game, roundId, serverLossLimit: 0 };
    const veto = await post(tx, { ...deed, table, transfers: [{ reason: 'dispute', memberId, amount: -net }] });
    if (veto) throw new Error(`The ledger refused a refund: ${veto.refused}`);
    return recordAction(tx, {
      ...deed,
      subjectId: memberId,
      target: `round ${roundId}`,
      before,
      after: before - net,
      note,
    });
  });
}
