import { createHmac, hash } from 'node:crypto';
import { cardAt, DECK } from '../games/shared/cards.ts';
import { shuffledPack } from './pack.ts';

// docs/members/fairness.md specifies this file byte for byte for other people's verifiers,
// so any change needs a new VERSION.

export const VERSION = 'baize-fair-1';
export const DEFAULT_SEED = 'default';
/** This many characters hold 256 bits in hex. */
export const LONGEST_SEED = 64;
/** Only the latest presses count, because the operator could least foresee those. */
export const MOST_PRESSES = 8;
/** Discord's ids have 64 bits, and so at most 20 digits. */
export const PRESS_ID = /^\d{1,20}$/;

const SALT_DIGITS = 32;

export interface RoundName {
  game: string;
  round: number;
}

export interface RoundSecret extends RoundName {
  secret: string;
  packs: { kind: 'open' } | { kind: 'sealed'; labels: readonly string[] };
}

export interface EntropyInputs {
  seeds: readonly { seat: number; seed: string }[];
  presses: readonly string[];
}

export interface SaltedCard {
  card: string;
  salt: string;
}

export interface HashedPack {
  label: string;
  hashes: readonly string[];
}

/** No line may hold a line feed. The purpose is hashed too, so that one kind of hash cannot pass for another. */
export function hashLines(purpose: string, lines: readonly (string | number)[]): string {
  return hash('sha256', `${VERSION} ${purpose}\n${lines.join('\n')}\n`);
}

/**
 * What a request adds to a round's entropy. Discord chooses its own ids, but a member chooses those of the live page.
 * So any other id is hashed with the round's secret, and its sender can neither choose nor foresee what it adds.
 */
export function pressOf(secret: string, requestId: string): string {
  return PRESS_ID.test(requestId)
    ? requestId
    : `${BigInt(`0x${hashLines('press', [secret, requestId]).slice(0, 16)}`)}`;
}

export function commitmentTo(round: RoundSecret): string {
  const { packs, secret } = round;
  if (packs.kind === 'open') return openCommitment(round, secret);
  const hashed = packs.labels.map((label) => ({ label, hashes: sealedPack(secret, label).map(cardHash) }));
  return sealedCommitment(round, hashed);
}

export function openCommitment({ game, round }: RoundName, secret: string): string {
  return hashLines('commitment', [game, round, secret]);
}

export function sealedCommitment({ game, round }: RoundName, packs: readonly HashedPack[]): string {
  return hashLines('commitment', [game, round, ...packs.flatMap(({ label, hashes }) => [label, ...hashes])]);
}

export function entropyOf(commitment: string, { seeds, presses }: EntropyInputs): string {
  const seedLines = seeds.map(({ seat, seed }) => `seed ${seat} ${seed}`);
  return hashLines('entropy', [commitment, ...seedLines, ...presses.map((id) => `press ${id}`)]);
}

/** The order in which a round deals one of its packs. */
export function packOf({ secret, packs }: RoundSecret, entropy: string, label: string, size: number): number[] {
  if (packs.kind === 'open') return openPack(secret, entropy, label, size);
  if (!packs.labels.includes(label) || size !== DECK.length) throw new Error(`No ${label} of ${size} was committed to`);
  const sealed = sealedOrder(secret, label);
  return publicOrder(entropy, label).map((place) => sealed[place] as number);
}

export function openPack(secret: string, entropy: string, label: string, size: number): number[] {
  return shuffledPack(hashLines('key', [secret, entropy]), label, size);
}

/** For each position in the deal, the place in the sealed pack that it is taken from. */
export function publicOrder(entropy: string, label: string): number[] {
  return shuffledPack(entropy, label, DECK.length);
}

/** A deck as it is committed to. Revealing one salt gives away neither the secret, the order nor another salt. */
export function sealedPack(secret: string, label: string): SaltedCard[] {
  const key = Buffer.from(secret, 'hex');
  let salts = '';
  for (let counter = 0; salts.length < DECK.length * SALT_DIGITS; counter += 1) {
    salts += createHmac('sha256', key).update(`salts ${label}:${counter}`).digest('hex');
  }
  return sealedOrder(secret, label).map((number, place) => ({
    card: cardAt(number),
    salt: salts.slice(place * SALT_DIGITS, (place + 1) * SALT_DIGITS),
  }));
}

export const cardHash = ({ card, salt }: SaltedCard): string => hashLines('card', [card, salt]);

const sealedOrder = (secret: string, label: string): number[] => shuffledPack(secret, `order ${label}`, DECK.length);
