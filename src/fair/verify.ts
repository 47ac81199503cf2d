import type { z } from 'zod';
import { WHEEL } from '../games/roulette/wheel.ts';
import { cardAt, DECK } from '../games/shared/cards.ts';
import { cardHash, entropyOf, openCommitment, openPack, publicOrder, sealedCommitment, VERSION } from './draw.ts';
import { checksumOf, PROOF, type Proof, type ProofOf, type ProofPack } from './proof.ts';

/** A hash cannot tell which of its inputs was changed, so then `problem` names them all. */
export interface Flaw {
  field: string;
  problem: string;
}

const OUTCOME_FIELDS = { roulette: 'pocket', blackjack: 'decks and cards', poker: 'the opened cards of packs' };

/** Checks anything that claims to be a proof, and gives its first flaw. */
export function verify(claim: unknown): { proof: Proof } | Flaw {
  if (typeof claim !== 'object' || !claim || Array.isArray(claim)) return { field: 'proof', problem: 'is no object' };
  if (!('version' in claim) || claim.version !== VERSION) {
    return { field: 'version', problem: `must be ${VERSION}, the only one that this release knows` };
  }
  const parsed = PROOF.safeParse(claim, { reportInput: true });
  if (!parsed.success) return shapeFlaw(parsed.error.issues[0] as z.core.$ZodIssue);
  const proof = parsed.data;
  return commitmentFlaw(proof) ?? entropyFlaw(proof) ?? outcomeFlaw(proof) ?? checksumFlaw(proof) ?? { proof };
}

export function pocketOf({ secret, entropy }: ProofOf<'roulette'>): string {
  return WHEEL[openPack(secret, entropy, 'wheel', WHEEL.length)[0] as number] as string;
}

function shapeFlaw(issue: z.core.$ZodIssue): Flaw {
  const isExtra = issue.code === 'unrecognized_keys';
  const path = isExtra ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  const field = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  const shape = isExtra ? 'is no field of a proof of this game' : 'is missing, and a proof of this game needs it';
  return { field: field.slice(1), problem: isExtra || issue.input === undefined ? shape : issue.message };
}

function commitmentFlaw(proof: Proof): Flaw | undefined {
  const [expected, source] =
    proof.game === 'poker'
      ? [sealedCommitment(proof, proof.packs), 'each label and all hashes of packs']
      : [openCommitment(proof, proof.secret), 'secret'];
  return unless(expected === proof.commitment, 'commitment', `is not the hash of game, round and ${source}`);
}

function entropyFlaw(proof: Proof): Flaw | undefined {
  const isSound = entropyOf(proof.commitment, proof) === proof.entropy;
  return unless(isSound, 'entropy', 'is not the hash of commitment, seeds and presses');
}

function outcomeFlaw(proof: Proof): Flaw | undefined {
  switch (proof.game) {
    case 'roulette': {
      const drawn = pocketOf(proof);
      return unless(proof.pocket === null || proof.pocket === drawn, 'pocket', `is not the one drawn, ${drawn}`);
    }
    case 'blackjack': {
      const shoe = openPack(proof.secret, proof.entropy, 'shoe', proof.decks * DECK.length).map(cardAt);
      const wrong = proof.cards.findIndex((card, position) => card !== shoe[position]);
      return unless(wrong < 0, `cards[${wrong}]`, `is not the card at that place in a shoe of ${proof.decks} decks`);
    }
    case 'poker':
      return proof.packs.map((pack, index) => packFlaw(proof, pack, `packs[${index}]`)).find(Boolean);
  }
}

function packFlaw({ entropy, packs }: ProofOf<'poker'>, pack: ProofPack, field: string): Flaw | undefined {
  const { label, hashes, opened } = pack;
  const order = publicOrder(entropy, label);
  const wrong = opened.findIndex((open) => cardHash(open) !== hashes[order[open.position] as number]);
  const twice = opened.findIndex(({ card }, index) => opened.findIndex((other) => other.card === card) < index);
  return (
    unless(packs.find((other) => other.label === label) === pack, `${field}.label`, 'is that of an earlier pack') ??
    unless(wrong < 0, `${field}.opened[${wrong}]`, 'has a card and salt that do not give the hash at its position') ??
    unless(twice < 0, `${field}.opened[${twice}]`, 'is a card that an earlier position has too')
  );
}

function checksumFlaw(proof: Proof): Flaw | undefined {
  const isSound = checksumOf(proof.entropy, proof) === proof.checksum;
  return unless(isSound, 'checksum', `is not the hash of entropy and ${OUTCOME_FIELDS[proof.game]}`);
}

function unless(isSound: boolean, field: string, problem: string): Flaw | undefined {
  return isSound ? undefined : { field, problem };
}
