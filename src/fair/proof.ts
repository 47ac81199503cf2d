import { z } from 'zod';
import { SEAT_COUNT } from '../games/game.ts';
import { type Card, DECK, isCard } from '../games/shared/cards.ts';
import { hashLines, VERSION } from './draw.ts';

/** Far more than any table uses. It bounds the work that a file can ask of the verifier. */
const MOST_DECKS = 100;

const hex = (digits: number): z.ZodString =>
  z.string().regex(new RegExp(`^[0-9a-f]{${digits}}$`), `must be ${digits} lower-case hex digits`);
const below = (bound: number): z.ZodInt => z.int().nonnegative().lt(bound);
const digest = hex(64);
const card = z.custom<Card>((value) => typeof value === 'string' && isCard(value), 'must be a card, such as Ah or Td');
// A line feed would let one seed pose as two, and half a surrogate pair has no UTF-8.
const seed = z.string().regex(/^[^\p{Cc}\p{Cs}]+$/u, 'must be one line of text');

const shared = {
  version: z.literal(VERSION),
  round: z.int().positive(),
  commitment: digest,
  seeds: z.array(z.strictObject({ seat: below(SEAT_COUNT), seed })),
  presses: z.array(z.string().regex(/^\d+$/, 'must be a string of digits')),
  entropy: digest,
  checksum: digest,
};

const pack = z.strictObject({
  label: z.string().regex(/^(deck|reshuffle-\d+)$/, 'must be deck, or reshuffle- and a number'),
  hashes: z.array(digest).length(DECK.length),
  opened: z.array(z.strictObject({ position: below(DECK.length), card, salt: hex(32) })),
});

/** The file that `/verify` attaches. It is a public format, and names no member. */
export const PROOF = z.discriminatedUnion('game', [
  z.strictObject({ ...shared, game: z.literal('roulette'), secret: digest, pocket: z.string().nullable() }),
  z.strictObject({
    ...shared,
    game: z.literal('blackjack'),
    secret: digest,
    decks: below(MOST_DECKS + 1),
    cards: z.array(card),
  }),
  z.strictObject({ ...shared, game: z.literal('poker'), packs: z.array(pack).min(1) }),
]);

export type Proof = z.infer<typeof PROOF>;
export type ProofOf<Game extends Proof['game']> = Extract<Proof, { game: Game }>;
export type ProofPack = z.infer<typeof pack>;

/** What a proof says came of the draw. */
export type Outcome =
  | Pick<ProofOf<'roulette'>, 'game' | 'pocket'>
  | Pick<ProofOf<'blackjack'>, 'game' | 'decks' | 'cards'>
  | Pick<ProofOf<'poker'>, 'game' | 'packs'>;

/** The commitment cannot say how far play would go, so without this a card could be dropped from a proof unnoticed. */
export function checksumOf(entropy: string, outcome: Outcome): string {
  return hashLines('checksum', [entropy, ...linesOf(outcome)]);
}

function linesOf(outcome: Outcome): (string | number)[] {
  switch (outcome.game) {
    case 'roulette':
      return outcome.pocket === null ? [] : [outcome.pocket];
    case 'blackjack':
      return [outcome.decks, ...outcome.cards];
    case 'poker':
      return outcome.packs.flatMap(({ label, opened }) => opened.map(({ position }) => `${label} ${position}`));
  }
}
