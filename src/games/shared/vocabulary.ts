import type { Translator } from '../../i18n/translator.ts';
import { folded } from './typed-text.ts';

/**
 * The languages in which a member may type: their own, and then the server's if that is another. The parsers read
 * English without being given it.
 */
export type Languages = readonly Translator[];

/** A message that lists the ways to type something separates them with commas. */
export const spellings = (message: string): string[] => message.split(',').map(folded).filter(Boolean);

/** Pairs each spelling in a message with what it means. */
export const meaning = <Meant>(message: string, meant: Meant): [string, Meant][] =>
  spellings(message).map((spelling) => [spelling, meant]);

/** Builds something from a language's words when it is first needed, and keeps it. */
export function perLanguage<Built>(build: (t: Translator) => Built): (t: Translator) => Built {
  const built = new WeakMap<Translator, Built>();
  return (t) => {
    const found = built.get(t) ?? build(t);
    built.set(t, found);
    return found;
  };
}

/**
 * Returns a function that replaces whole words and phrases in folded text, the longest first. A spelling may touch a
 * number, as in `2дня`, but one that begins or ends with a digit never takes part of a longer number.
 */
export function rewording(pairs: [spelling: string, english: string][]): (text: string) => string {
  const table = new Map(pairs);
  const patterns = [...table.keys()]
    .sort((a, b) => b.length - a.length)
    .map((spelling) => {
      const guard = /\d/.test(spelling) ? '[\\p{L}\\d]' : '\\p{L}';
      const after = spelling.endsWith('.') ? '(?!\\d)' : `(?!${guard})`;
      return `(?<!${guard})${spelling.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')}${after}`;
    });
  const pattern = new RegExp(patterns.join('|') || '(?!)', 'gu');
  return (text) => text.replace(pattern, (spelling) => table.get(spelling) ?? spelling);
}
