import { and, eq, sql } from 'drizzle-orm';
import type { Tx } from '../db/database.ts';
import { roundSteps, rounds } from '../db/schema.ts';
import { newSecret } from '../fair/pack.ts';
import type { RoundEvent } from '../games/game.ts';
import type { TableRow } from './table.ts';

type NextRound = Pick<TableRow, 'roundId' | 'roundSecret'>;

/** A round has its id and its secret before anyone has bet on it. */
export async function reserveRound(tx: Tx): Promise<NextRound> {
  const [next] = await tx.execute<{ id: string }>(sql`select nextval('round_ids') as id`);
  return { roundId: Number(next?.id), roundSecret: newSecret() };
}

/** Adds a step's events to the row's round. Returns the round that the table plays from here on. */
export async function recordRound(
  tx: Tx,
  row: TableRow,
  step: { seq: number; actorId: string | null; events: RoundEvent[]; at: Date },
): Promise<NextRound> {
  const { roundId, roundSecret: secret, guildId, game } = row;
  const has = (type: string): boolean => step.events.some((event) => event.type === type);
  if (has('roundStarted')) {
    // A round whose chips were all taken back starts a second time.
    await tx
      .insert(rounds)
      .values({ id: roundId, tableId: row.id, guildId, game, status: 'playing', secret, startedAt: step.at })
      .onConflictDoNothing();
  }
  if (step.events.length > 0) await tx.insert(roundSteps).values({ roundId, ...step });
  if (!has('roundEnded')) return { roundId, roundSecret: secret };
  await endRound(tx, roundId, 'finished', step.at);
  return reserveRound(tx);
}

export async function endRound(tx: Tx, roundId: number, status: 'finished' | 'void', endedAt: Date): Promise<void> {
  await tx
    .update(rounds)
    .set({ status, endedAt })
    .where(and(eq(rounds.id, roundId), eq(rounds.status, 'playing')));
}
