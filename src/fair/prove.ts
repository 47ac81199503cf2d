import type { Card, DealtCard } from '../games/shared/cards.ts';
import { cardHash, type EntropyInputs, entropyOf, publicOrder, type SaltedCard, sealedPack, VERSION } from './draw.ts';
import { checksumOf, type Outcome, type Proof, type ProofPack } from './proof.ts';

export interface Drawn extends EntropyInputs {
  round: number;
  secret: string;
  commitment: string;
}

/** What the table showed. For poker, `seen` is the cards that the proof's reader may know. */
export type Played =
  Exclude<Outcome, { game: 'poker' }> | { game: 'poker'; labels: readonly string[]; seen: readonly DealtCard[] };

/** The commitment and the cards are the record's own, never worked out afresh: a wrong record gives a proof that fails. */
export function prove({ round, secret, commitment, seeds, presses }: Drawn, played: Played): Proof {
  const entropy = entropyOf(commitment, { seeds, presses });
  const head = {
    version: VERSION as Proof['version'],
    game: played.game,
    round,
    commitment,
    seeds: seeds.map(({ seat, seed }) => ({ seat, seed })),
    presses: [...presses],
    entropy,
  };
  if (played.game !== 'poker') return { ...head, secret, ...played, checksum: checksumOf(entropy, played) };

  const { game, labels, seen } = played;
  const packs = labels.map((label) => openedPack(secret, entropy, label, seen));
  return { ...head, game, packs, checksum: checksumOf(entropy, { game, packs }) };
}

function openedPack(secret: string, entropy: string, label: string, seen: readonly DealtCard[]): ProofPack {
  const sealed = sealedPack(secret, label);
  const cards = new Map<number, Card>(seen.flatMap((at) => (at.pack === label ? [[at.position, at.card]] : [])));
  const opened = publicOrder(entropy, label).flatMap((place, position) => {
    const card = cards.get(position);
    return card ? [{ position, card, salt: (sealed[place] as SaltedCard).salt }] : [];
  });
  return { label, hashes: sealed.map(cardHash), opened };
}
