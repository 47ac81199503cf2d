import { and, asc, desc, eq, inArray } from 'drizzle-orm';
import type { Reader } from '../../db/database.ts';
import { wallets } from '../../db/schema/ledger.ts';
import { roundPlayers, roundSteps, rounds } from '../../db/schema/rounds.ts';
import type { Owner } from '../../economy/wallets.ts';
import { type Proof, prove } from '../../fair/proof.ts';
import { verify } from '../../fair/verify.ts';
import { type Games, gameOf } from '../../games/definition.ts';
import { type Chips, isHousePlayer, isRefusal, type PlayerId, type RoundEvent } from '../../games/game.ts';
import type { Flaw } from '../../games/shared/proofs.ts';

/** All that is stored of a round that has ended. It has the secret and everyone's cards, so no export returns it. */
interface RoundRecord extends Pick<typeof rounds.$inferSelect, 'game' | 'secret' | 'commitment' | 'entropy'> {
  id: number;
  isVoid: boolean;
  endedAt: number;
  events: RoundEvent[];
}

/** A round is `unknown` if it is another server's, has not begun or has been pruned. Nobody is told which. */
export type RecordRefusal = { refused: 'unknown' } | { refused: 'inPlay' };

export interface PlayedRound {
  id: number;
  game: string;
  isVoid: boolean;
  net: Chips;
  endedAt: number;
}

/** A round as one member was allowed to see it. Staff see no more than any other member. */
export interface Story {
  id: number;
  game: string;
  isVoid: boolean;
  endedAt: number;
  hasProof: boolean;
  events: RoundEvent[];
  /** The names of house players, and the present names of members. Members who have erased their data are left out. */
  names: ReadonlyMap<PlayerId, string>;
}

export interface CheckedProof {
  proof: Proof;
  /** Null if the proof holds. */
  flaw: Flaw | null;
  isVoid: boolean;
  /** False for a round that ended before its first shuffle. */
  isDrawn: boolean;
  /** True if the proof opens cards that a spectator's proof does not. */
  hasOwnCards: boolean;
}

const SPECTATOR = '';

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

export async function storyFor(
  db: Reader,
  games: Games,
  { guildId, memberId }: Owner,
  id: number,
): Promise<Story | RecordRefusal> {
  const record = await recordOf(db, guildId, id);
  if (isRefusal(record)) return record;
  const { game, isVoid, endedAt, commitment } = record;
  const events = eventsSeenBy(record, memberId);
  const players = events.flatMap(gameOf(games, game).playersIn);
  const members = await db
    .select({ playerId: wallets.memberId, name: wallets.name })
    .from(wallets)
    .where(
      and(
        eq(wallets.guildId, guildId),
        inArray(wallets.memberId, [...new Set(players.map(({ playerId }) => playerId))]),
      ),
    );
  const named = [...members, ...players.filter(({ playerId }) => isHousePlayer(playerId))];
  const names = new Map(named.flatMap(({ playerId, name }) => (name ? [[playerId, name]] : [])));
  return { id, game, isVoid, endedAt, hasProof: commitment !== null, events, names };
}

export async function latestStories(db: Reader, games: Games, owner: Owner, count: number): Promise<Story[]> {
  const stories: Story[] = [];
  for (const { id } of await playedRounds(db, owner, count)) {
    const story = await storyFor(db, games, owner, id);
    if (!isRefusal(story)) stories.push(story);
  }
  return stories;
}

export async function proofFor(
  db: Reader,
  games: Games,
  { guildId, memberId }: Owner,
  id: number,
): Promise<CheckedProof | RecordRefusal | { refused: 'noProof' }> {
  const record = await recordOf(db, guildId, id);
  if (isRefusal(record)) return record;
  const proof = proofOf(games, record, memberId);
  if (!proof) return { refused: 'noProof' };
  const verdict = verify(proof, games);
  return {
    proof,
    flaw: 'proof' in verdict ? null : verdict,
    isVoid: record.isVoid,
    isDrawn: record.entropy !== null,
    hasOwnCards: proof.checksum !== proofOf(games, record, SPECTATOR)?.checksum,
  };
}

/** The proof opens only the cards that this member saw. It is null for a round that had no commitment. */
export function proofOf(games: Games, record: RoundRecord, memberId: PlayerId): Proof | null {
  const { id, secret, commitment, entropy } = record;
  if (!commitment) return null;
  return prove(
    gameOf(games, record.game),
    { round: id, secret, commitment, ...(entropy ?? { seeds: [], presses: [] }) },
    { all: record.events, seen: eventsSeenBy(record, memberId) },
  );
}

export function eventsSeenBy({ events }: Pick<RoundRecord, 'events'>, memberId: PlayerId): RoundEvent[] {
  return events.filter(({ audience }) =>
    typeof audience === 'object' ? audience.only === memberId : audience === 'everyone',
  );
}

export async function recordOf(db: Reader, guildId: string, id: number): Promise<RoundRecord | RecordRefusal> {
  // This is one statement, so that a round which ends or is pruned meanwhile is not read in part.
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
