import { and, desc, eq, inArray, lte } from 'drizzle-orm';
import type { Reader } from '../../db/database.ts';
import { roundPlayers, roundSteps, rounds } from '../../db/schema/rounds.ts';
import { refunds } from '../../db/schema/staff.ts';
import type { Owner } from '../../economy/wallets.ts';
import type { GameDefinition, Games } from '../../games/definition.ts';
import { findGame } from '../../games/definition.ts';
import type { Chips, RoundEvent } from '../../games/game.ts';
import type { Stretch } from './statement.ts';

/** One thing that a member did, or that the clock did for them. There is nowhere in it for a card. */
export interface TimedMove {
  at: number;
  /** In the game's own word: `hit`, `raise`, `betsPlaced`. */
  what: string;
  timedOut: boolean;
}

export interface PlayedRound {
  id: number;
  game: string;
  isVoid: boolean;
  staked: Chips;
  net: Chips;
  startedAt: number;
  endedAt: number;
  isRefunded: boolean;
  moves: TimedMove[];
}

/** A member's rounds that have ended and are still on record. */
export async function roundsOf(
  db: Reader,
  games: Games,
  { guildId, memberId }: Owner,
  { anchor, skip, take }: Stretch,
): Promise<PlayedRound[]> {
  const { roundId: id, game, staked, net, at: endedAt } = roundPlayers;
  const played = await db
    .select({
      id,
      game,
      staked,
      net,
      endedAt,
      status: rounds.status,
      startedAt: rounds.startedAt,
      refund: refunds.roundId,
    })
    .from(roundPlayers)
    .innerJoin(rounds, eq(rounds.id, id))
    .leftJoin(refunds, and(eq(refunds.roundId, id), eq(refunds.memberId, memberId)))
    .where(and(eq(roundPlayers.guildId, guildId), eq(roundPlayers.memberId, memberId), lte(endedAt, new Date(anchor))))
    .orderBy(desc(endedAt), desc(id))
    .offset(skip)
    .limit(take);
  const steps = await db
    .select()
    .from(roundSteps)
    .where(
      inArray(
        roundSteps.roundId,
        played.map((round) => round.id),
      ),
    )
    .orderBy(roundSteps.seq);

  return played.map(({ status, startedAt, endedAt, refund, ...round }) => ({
    ...round,
    isVoid: status === 'void',
    startedAt: startedAt.getTime(),
    endedAt: endedAt.getTime(),
    isRefunded: refund !== null,
    moves: steps.flatMap((step) =>
      step.roundId === round.id ? movesIn(findGame(games, round.game), step.events, memberId, step.at.getTime()) : [],
    ),
  }));
}

function movesIn(game: GameDefinition | undefined, events: RoundEvent[], memberId: string, at: number): TimedMove[] {
  return events.flatMap((event) => {
    const made = event.audience === 'everyone' ? game?.moveIn(event) : null;
    return made?.playerId === memberId ? { at, what: made.move, timedOut: made.timedOut } : [];
  });
}
