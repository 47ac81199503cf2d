import type { Reader } from '../../db/database.ts';
import type { Owner } from '../../economy/wallets.ts';
import type { Proof } from '../../fair/proof.ts';
import { type Played, prove } from '../../fair/prove.ts';
import type { BlackjackEvent } from '../../games/blackjack/events.ts';
import { isRefusal, type PlayerId } from '../../games/game.ts';
import type { PokerEvent } from '../../games/poker/events.ts';
import { PACK_LABELS } from '../../games/poker/hand/dealing.ts';
import type { RouletteEvent } from '../../games/roulette/events.ts';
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

export async function proofFor(db: Reader, { guildId, memberId }: Owner, id: number): Promise<Proved | ProofRefusal> {
  const record = await recordOf(db, guildId, id);
  if (isRefusal(record)) return record;
  const proof = proofOf(record, memberId);
  if (!proof) return { refused: 'noProof' };
  const hasOwnCards = proof.checksum !== proofOf(record, SPECTATOR)?.checksum;
  return { proof, isVoid: record.isVoid, isDrawn: record.entropy !== null, hasOwnCards };
}

/** As this member may have it. Null for a round that had no commitment. */
export function proofOf(record: RoundRecord, memberId: PlayerId): Proof | null {
  const { id, secret, commitment, entropy } = record;
  if (!commitment) return null;
  return prove(
    { round: id, secret, commitment, ...(entropy ?? { seeds: [], presses: [] }) },
    playedIn(record, memberId),
  );
}

function playedIn(record: RoundRecord, memberId: PlayerId): Played {
  const { game, events } = record;
  switch (game) {
    case 'roulette':
      return { game, pocket: (events as RouletteEvent[]).find((event) => event.type === 'roundEnded')?.pocket ?? null };
    case 'blackjack':
      return shoeIn(events as BlackjackEvent[]);
    case 'poker': {
      const seen = (eventsSeenBy(record, memberId) as PokerEvent[]).flatMap((event) =>
        event.type !== 'roundEnded' && 'cards' in event ? event.cards : [],
      );
      return { game, labels: PACK_LABELS, seen };
    }
    default:
      throw new Error(`This version cannot prove a round of ${game}`);
  }
}

function shoeIn(events: BlackjackEvent[]): Played {
  const decks = events.find((event) => event.type === 'bettingClosed')?.config.decks ?? 0;
  // The hole card is recorded twice, and counts as it was turned over.
  const dealt = new Map(events.flatMap((event) => ('card' in event ? [[event.position, event.card]] : [])));
  return { game: 'blackjack', decks, cards: [...dealt.values()] };
}
