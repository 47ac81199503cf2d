import { and, desc, eq, inArray, lte } from 'drizzle-orm';
import type { Reader } from '../../db/database.ts';
import { prepared } from '../../db/prepared.ts';
import type { Reason } from '../../db/schema/ledger.ts';
import { roundPlayers, roundSteps, rounds } from '../../db/schema/rounds.ts';
import { refunds } from '../../db/schema/staff.ts';
import type { CloseReason, Imposed } from '../../db/schema/tables.ts';
import type { Owner } from '../../economy/wallets.ts';
import { findGame, type GameDefinition, type Games } from '../../games/definition.ts';
import type { Chips, RoundEvent } from '../../games/game.ts';
import { imposedMoveIn } from '../history/imposed.ts';
import { REFUND_OF_RESULT, VOID_REASON } from '../history/records.ts';

// These queries read the two lists that staff consult in a dispute: a member's ledger, and their rounds.

/** Part of a list, newest first. Rows newer than `anchor` are left out, so that pages do not shift as it grows. */
export interface Rows {
  anchor: number;
  skip: number;
  take: number;
}

export interface LedgerLine {
  id: number;
  at: number;
  reason: Reason;
  amount: Chips;
  /** The wallet held this just after the entry. */
  balance: Chips;
  actorId: string | null;
  otherId: string | null;
  game: string | null;
  roundId: number | null;
  /** The reason that a program gave through the API. */
  note: string | null;
}

/** One thing that a member did, or that the table did for them. It has no field that could hold a card. */
export interface TimedMove {
  at: number;
  /** This is the game's own code for the move, such as `hit` or `raise`. */
  move: string;
  timedOut: boolean;
  /** It is null unless a kick or a closing made the move. */
  imposed: Imposed | null;
}

export interface PlayedRound {
  id: number;
  game: string;
  /** Null unless the round was void. */
  voidReason: CloseReason | null;
  staked: Chips;
  net: Chips;
  /** It is null unless the round was a tournament's. */
  stackChange: number | null;
  startedAt: number;
  endedAt: number;
  isRefunded: boolean;
  moves: TimedMove[];
}

// Balances are worked back from the wallet, so the cost grows with the page number and not with the ledger.
const LEDGER = prepared<LedgerLine>(`
  select *, (select reason from api_reasons where entry_id = line.id::bigint) as note from (
    select id::float8, date_part('epoch', at) * 1000 as at, reason, amount::float8, actor_id as "actorId",
      other_id as "otherId", game, round_id::float8 as "roundId",
      ((select balance from wallets where guild_id = $1 and member_id = $2)
        + amount - sum(amount) over (order by entry.id desc rows unbounded preceding))::float8 as balance
    from ledger_entries entry where guild_id = $1 and member_id = $2 and account = 'wallet' order by entry.id desc
  ) line where id <= $3::float8 offset $4::bigint limit $5::bigint`);

/** Lists what went into and out of a member's wallet. The anchor is an entry's id. */
export function ledgerOf(
  db: Reader,
  { guildId, memberId }: Owner,
  { anchor, skip, take }: Rows,
): Promise<LedgerLine[]> {
  return LEDGER(db, [guildId, memberId, anchor, skip, take]);
}

/** Lists a member's rounds that have ended and are still on record. The anchor is the time at which one ended. */
export async function roundsOf(
  db: Reader,
  games: Games,
  { guildId, memberId }: Owner,
  { anchor, skip, take }: Rows,
): Promise<PlayedRound[]> {
  const { roundId: id, game, staked, net, stackChange, at: endedAt } = roundPlayers;
  const played = await db
    .select({
      id,
      game,
      staked,
      net,
      stackChange,
      endedAt,
      voidReason: VOID_REASON,
      startedAt: rounds.startedAt,
      refund: refunds.roundId,
    })
    .from(roundPlayers)
    .innerJoin(rounds, eq(rounds.id, id))
    .leftJoin(refunds, REFUND_OF_RESULT)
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

  return played.map(({ startedAt, endedAt, refund, ...round }) => ({
    ...round,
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
    if (!game || made?.playerId !== memberId) return [];
    const imposed = imposedMoveIn(game, event);
    // A closing table takes no presses, so a clock that runs out there is not the member's time-out.
    return { at, move: made.move, timedOut: made.timedOut && !imposed, imposed };
  });
}
