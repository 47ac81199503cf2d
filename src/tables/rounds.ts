import type { Tx } from '../db/database.ts';
import { type Parameter, prepared } from '../db/prepared.ts';
import type { Draws, Entropy } from '../db/schema/tables.ts';
import { commitmentTo, entropyOf, MOST_PRESSES, packOf, pressOf, type RoundSecret } from '../fair/draw.ts';
import { newSecret, shuffledPack } from '../fair/pack.ts';
import type { GameDefinition } from '../games/definition.ts';
import { isHousePlayer, type PlayerResult, type RoundEnded, type RoundEvent, type Seat } from '../games/game.ts';
import type { TableRow } from './table.ts';

export type Rounds = Pick<TableRow, 'roundId' | 'roundSecret' | 'draws'>;

const NEXT_ID = prepared<{ id: number }>('select nextval($1::text::regclass)::float8 as id');

/** Deals one step's packs, and keeps track of what they were drawn from. */
export interface Dealer {
  /** The acting request joins the entropy of this round, unless that is fixed, and of the next. */
  notePress(requestId: string): void;
  pack(label: string, size: number): number[];
  /** What must be stored with the step. */
  draws(): Draws | null;
}

export function dealerAt(row: TableRow, game: GameDefinition, seeds: () => Entropy['seeds']): Dealer {
  let { draws } = row;
  return {
    notePress(requestId) {
      // The press that opens a table was made before there was a commitment.
      if (!draws || row.seq === 0) return;
      const next = { ...draws.next, presses: withPress(draws.next.presses, pressOf(draws.next.secret, requestId)) };
      const presses = draws.entropy ? [] : withPress(draws.presses, pressOf(row.roundSecret, requestId));
      draws = { ...draws, presses, next };
    },
    pack(label, size) {
      if (!draws) return shuffledPack(row.roundSecret, label, size);
      const entropy = draws.entropy ?? { seeds: seeds(), presses: draws.presses };
      draws = { ...draws, entropy };
      return packOf(secretOf(game, row.roundId, row.roundSecret), entropyOf(draws.commitment, entropy), label, size);
    },
    draws: () => draws,
  };
}

/** A page can use an id again once its receipt has been pruned, and a proof that listed a press twice would not hold. */
function withPress(presses: string[], press: string): string[] {
  return [...presses.filter((other) => other !== press), press].slice(-MOST_PRESSES);
}

/** The next round becomes the present one, and a new one is committed to behind it. */
export async function advanceDraws(tx: Tx, game: GameDefinition, draws: Draws | null): Promise<Rounds> {
  const { roundId, secret, commitment, presses } = draws?.next ?? (await reserveRound(tx, game));
  const next = await reserveRound(tx, game);
  return { roundId, roundSecret: secret, draws: { commitment, presses, entropy: null, next } };
}

async function reserveRound(tx: Tx, game: GameDefinition): Promise<Draws['next']> {
  const [next] = await NEXT_ID(tx, ['round_ids']);
  if (!next) throw new Error('No round id was given');
  const secret = newSecret();
  return { roundId: next.id, secret, commitment: commitmentTo(secretOf(game, next.id, secret)), presses: [] };
}

function secretOf({ id, proof }: GameDefinition, round: number, secret: string): RoundSecret {
  return { game: id, round, secret, packs: proof };
}

// A round whose chips were all taken back starts a second time.
const START = prepared(`
  insert into rounds (id, table_id, guild_id, game, status, secret, commitment, started_at)
  values ($1::bigint, $2, $3, $4, 'playing', $5, $6, $7::timestamptz) on conflict do nothing`);

const END = prepared<{ id: string }>(`
  with ended as (
    update rounds set status = $2, entropy = $3::jsonb, ended_at = $4::timestamptz
    where id = $1::bigint and status = 'playing' returning id, guild_id, game, ended_at
  ), players as (
    insert into round_players (round_id, guild_id, game, at, member_id, staked, net, stack_change)
    select * from ended, json_to_recordset($5::json)
      as result ("playerId" text, staked bigint, net bigint, "stackChange" bigint)
  )
  select id from ended`);

/** Opens and closes the round's record as the events say. Returns the rounds that the table plays from here on. */
export async function recordRound(
  tx: Tx,
  { row, game, dealer, now }: { row: TableRow; game: GameDefinition; dealer: Dealer; now: number },
  events: RoundEvent[],
): Promise<Rounds> {
  const { roundId, roundSecret } = row;
  const [draws, at] = [dealer.draws(), new Date(now)];
  if (events.some(({ type }) => type === 'roundStarted')) {
    await START.enqueue(tx, [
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
  const results = row.tournamentId
    ? end.results.map(({ playerId, net }) => ({ playerId, staked: 0, net: 0, stackChange: net }))
    : end.results;
  await END.enqueue(tx, endingOf({ roundId, draws }, 'finished', results, at));
  return advanceDraws(tx, game, draws);
}

/** Calls off the row's round. False if none was under way. */
export async function voidRound(
  tx: Tx,
  row: TableRow,
  seats: Pick<Seat, 'playerId' | 'chips'>[],
  at: Date,
): Promise<boolean> {
  const results = row.tournamentId
    ? seats.map(({ playerId }) => ({ playerId, staked: 0, net: 0, stackChange: 0 }))
    : seats.filter(({ chips }) => chips > 0).map(({ playerId }) => ({ playerId, staked: 0, net: 0 }));
  return (await END(tx, endingOf(row, 'void', results, at))).length > 0;
}

function endingOf(
  { roundId, draws }: Pick<TableRow, 'roundId' | 'draws'>,
  status: 'finished' | 'void',
  results: (PlayerResult & { stackChange?: number })[],
  at: Date,
): Parameter[] {
  const members = JSON.stringify(results.filter(({ playerId }) => !isHousePlayer(playerId)));
  const entropy = draws?.entropy ? JSON.stringify(draws.entropy) : null;
  return [roundId, status, entropy, at.toISOString(), members];
}
