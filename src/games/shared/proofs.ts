import * as z from 'zod';
import type { Translator } from '../../i18n/translator.ts';
import { type Card, type DealtCard, isCard } from './cards.ts';

/** What is wrong with a proof. A hash cannot tell which of its inputs was changed, so then `problem` names them all. */
export interface Flaw {
  field: string;
  /** A sentence about the field, which the caller has marked up for where it will be shown. */
  problem(t: Translator, field: string): string;
}

/** Gives the order in which the round dealt a pack, as `Context.pack` gave it to the rules. */
export type Shuffle = (label: string, size: number) => number[];

/** The proof of a game that hides nothing once a round is over, and so can reveal the round's secret. */
export interface OpenProofSpec<Event, Outcome> {
  kind: 'open';
  /** The fields that say what came of the draw. They are a public format, so they never change. */
  fields: { [Field in keyof Outcome]: z.ZodType<Outcome[Field]> };
  /** It reads the round's whole record, and must not work anything out afresh. */
  outcomeOf(events: Event[]): Outcome;
  checksumLines(outcome: Outcome): (string | number)[];
  flawIn(outcome: Outcome, shuffle: Shuffle): Flaw | undefined;
  /** The lines that `baize verify` prints. */
  summary(outcome: Outcome): string[];
}

/** The proof of a game whose secret is never revealed. Each pack is a deck of 52 whose cards are opened one by one. */
export interface SealedProofSpec<Event> {
  kind: 'sealed';
  /** Every pack that a round could need, since all must be committed to before it starts. */
  labels: readonly string[];
  label: z.ZodType<string>;
  /** The cards that an event shows to its audience. */
  cardsIn(event: Event): DealtCard[];
}

export interface SealedPack {
  label: string;
  hashes: string[];
  opened: { position: number; card: Card; salt: string }[];
}

export interface SealedOutcome {
  packs: SealedPack[];
}

/** A field of text with a form of its own, and the sentence that explains that form. */
export function textField<Text extends string = string>(
  isWellFormed: (text: string) => boolean,
  problem: Flaw['problem'],
): z.ZodType<Text> {
  return z.custom<Text>((value) => typeof value === 'string' && isWellFormed(value), { params: { problem } });
}

export const cardField = textField<Card>(isCard, (t, field) => t('proofs.notCard', { field }));
