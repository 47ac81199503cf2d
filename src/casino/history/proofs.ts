import type { Reader } from '../../db/database.ts';
import type { Owner } from '../../economy/wallets.ts';
import type { Proof } from '../../fair/proof.ts';
import { prove } from '../../fair/proof.ts';
import type { Games } from '../../games/definition.ts';
import { gameOf } from '../../games/definition.ts';
import { isRefusal, type PlayerId } from '../../games/game.ts';
import { eventsSeenBy, type RoundRecord, type RoundRefusal, recordOf } from './records.ts';

const SPECTATOR = '';

export interface Proved {
  proof: Proof;
  isVoid: boolean;
  /** False for a round that ended before its first shuffle. */
  isDrawn: boolean;
  /** It opens cards that a spectator's does not. */
  hasOwnCards: boolean;
}

export type ProofRefusal = RoundRefusal | { refused: 'noProof' };

export async function proofFor(
  db: Reader,
  games: Games,
  { guildId, memberId }: Owner,
  id: number,
): Promise<Proved | ProofRefusal> {
  const record = await recordOf(db, guildId, id);
  if (isRefusal(record)) return record;
  const proof = proofOf(games, record, memberId);
  if (!proof) return { refused: 'noProof' };
  const hasOwnCards = proof.checksum !== proofOf(games, record, SPECTATOR)?.checksum;
  return { proof, isVoid: record.isVoid, isDrawn: record.entropy !== null, hasOwnCards };
}

/** As this member may have it. Null for a round that had no commitment. */
export function proofOf(games: Games, record: RoundRecord, memberId: PlayerId): Proof | null {
  const { id, secret, commitment, entropy } = record;
  if (!commitment) return null;
  return prove(
    gameOf(games, record.game),
    { round: id, secret, commitment, ...(entropy ?? { seeds: [], presses: [] }) },
    { all: record.events, seen: eventsSeenBy(record, memberId) },
  );
}
