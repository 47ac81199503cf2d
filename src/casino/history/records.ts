import { and, asc, desc, eq } from 'drizzle-orm';
import type { Reader } from '../../db/database.ts';
import { roundPlayers, roundSteps, rounds } from '../../db/schema/rounds.ts';
import type { Owner } from '../../economy/wallets.ts';
import type { Chips, PlayerId, RoundEvent } from '../../games/game.ts';

/** All that is stored of a round that has ended, secrets included. It must not leave this folder. */
export interface RoundRecord extends Pick<typeof rounds.$inferSelect, 'game' | 'secret' | 'commitment' | 'entropy'> {
  id: number;
  isVoid: boolean;
  endedAt: number;
  events: RoundEvent[];
}

/** A round that is another server's, not yet begun or pruned is `unknown`, and nobody is told which. */
export type RoundRefusal = { refused: 'unknown' | 'inPlay' };

export interface PlayedRound {
  id: number;
  game: string;
  isVoid: boolean;
  net: Chips;
  endedAt: number;
}

export async function recordOf(db: Reader, guildId: string, id: number): Promise<RoundRecord | RoundRefusal> {
  // One statement, so that a round which ends or is pruned meanwhile is not read in part.
  const steps = await db
    .select({ round: rounds, events: roundSteps.events })
    .from(rounds)
    .leftJoin(roundSteps, eq(roundSteps.roundId, rounds.id))
    .where(and(eq(rounds.id, id), eq(rounds.guildId, guildId)))
    .orderBy(asc(roundSteps.seq));
  if (!steps[0]) return { refused: 'unknown' };
  const { game, status, secret, commitment, entropy, endedAt } = steps[0].round;
  if (status === 'playing' || !endedAt) return { refused: 'inPlay' };
  const events = steps.flatMap((step) => step.events ?? []);
  return { id, game, secret, commitment, entropy, isVoid: status === 'void', endedAt: endedAt.getTime(), events };
}

export function eventsSeenBy({ events }: Pick<RoundRecord, 'events'>, memberId: PlayerId): RoundEvent[] {
  return events.filter(({ audience }) =>
    typeof audience === 'object' ? audience.only === memberId : audience === 'everyone',
  );
}

/** The member's rounds that can still be retold, newest first. */
export async function playedRounds(db: Reader, owner: Owner, count: number, skip = 0): Promise<PlayedRound[]> {
  const rows = await db
    .select({ id: rounds.id, game: rounds.game, status: rounds.status, net: roundPlayers.net, at: roundPlayers.at })
    .from(roundPlayers)
    .innerJoin(rounds, eq(rounds.id, roundPlayers.roundId))
    .where(and(eq(roundPlayers.guildId, owner.guildId), eq(roundPlayers.memberId, owner.memberId)))
    .orderBy(desc(roundPlayers.at), desc(roundPlayers.roundId))
    .limit(count)
    .offset(skip);
  return rows.map(({ status, at, ...row }) => ({ ...row, isVoid: status === 'void', endedAt: at.getTime() }));
}
