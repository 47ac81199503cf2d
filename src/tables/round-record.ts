import type { Tx } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import { isHousePlayer, type RoundEnded, type RoundEvent, type Seat } from '../games/game.ts';
import type { PlayerResult } from '../games/movements.ts';
import { advanceDraws, type Rounds } from './draws.ts';
import type { Sitting } from './sitting.ts';
import type { TableRow } from './table.ts';

// A round whose chips were all taken back starts a second time.
const START = prepared(`
  insert into rounds (id, table_id, guild_id, game, status, secret, commitment, started_at)
  values ($1::bigint, $2, $3, $4, 'playing', $5, $6, $7::timestamptz) on conflict do nothing`);

const END = prepared<{ id: string }>(`
  with ended as (
    update rounds set status = $2, entropy = $3::jsonb, ended_at = $4::timestamptz
    where id = $1::bigint and status = 'playing' returning id, guild_id, game, ended_at
  ), players as (
    insert into round_players (round_id, guild_id, game, at, member_id, staked, net)
    select * from ended, json_to_recordset($5::json) as result ("playerId" text, staked bigint, net bigint)
  )
  select id from ended`);

/** Opens and closes the round's record as the events say. Returns the rounds that the table plays from here on. */
export async function recordRound(tx: Tx, { row, game, dealer, now }: Sitting, events: RoundEvent[]): Promise<Rounds> {
  const { roundId, roundSecret } = row;
  const [draws, at] = [dealer.draws(), new Date(now)];
  if (events.some(({ type }) => type === 'roundStarted')) {
    await START.inPassing(tx, [
      roundId,
      row.id,
      row.guildId,
      row.game,
      roundSecret,
      draws?.commitment ?? null,
      at.toISOString(),
    ]);
  }
  const end = events.find((event): event is RoundEnded => event.type === 'roundEnded');
  if (!end) return { roundId, roundSecret, draws };
  await endRound(tx, { roundId, draws }, 'finished', end.results, at);
  return advanceDraws(tx, game, draws);
}

/** Calls off the row's round. False if none was under way. */
export function voidRound(
  tx: Tx,
  row: TableRow,
  seats: Pick<Seat, 'playerId' | 'chips'>[],
  at: Date,
): Promise<boolean> {
  const results = seats.filter(({ chips }) => chips > 0).map(({ playerId }) => ({ playerId, staked: 0, net: 0 }));
  return endRound(tx, row, 'void', results, at);
}

async function endRound(
  tx: Tx,
  { roundId, draws }: Pick<TableRow, 'roundId' | 'draws'>,
  status: 'finished' | 'void',
  results: PlayerResult[],
  at: Date,
): Promise<boolean> {
  const members = JSON.stringify(results.filter(({ playerId }) => !isHousePlayer(playerId)));
  const entropy = draws?.entropy ? JSON.stringify(draws.entropy) : null;
  return (await END(tx, [roundId, status, entropy, at.toISOString(), members])).length > 0;
}
