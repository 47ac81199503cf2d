import { type Card, isCard } from '../../shared/cards.ts';
import { differs, type Failure, quoted } from './verdict.ts';

/** A card that the history writes as `??` is null. */
export type WrittenCard = Card | null;

/** `place` counts from 0 for `p1`. */
type WrittenAction =
  | { verb: 'dh'; place: number; cards: WrittenCard[] }
  | { verb: 'db'; cards: WrittenCard[] }
  | { verb: 'pb' | 'cc' | 'f' | 'muck'; place: number }
  | { verb: 'cbr'; place: number; to: number }
  /** If `cards` is empty, the player shows the cards that they were dealt. */
  | { verb: 'show'; place: number; cards: WrittenCard[] };

/** `label` identifies the action in an error message. */
export type Action = WrittenAction & { label: string };

const FORMS = "'d dh p1 AhKd', 'd db 7d5h9d', or p1 and one of pb, cbr 600, cc, f, sm";

/** Reads one action of a history. It returns null for a comment or a blank line. */
export function readAction(text: string, number: number, playerCount: number): Action | Failure | null {
  const words = (text.split('#')[0] ?? '').split(/\s+/).filter((word) => word !== '');
  if (words.length === 0) return null;
  const label = `action ${number} ${quoted(words.join(' '))}`;
  const written = parseWords(words);
  if (!written) return differs(`${label}: it cannot be read; expected ${FORMS}`);
  if ('place' in written && written.place >= playerCount) return differs(`${label}: there are ${playerCount} players`);
  return { ...written, label };
}

function parseWords([actor, verb, ...rest]: string[]): WrittenAction | undefined {
  if (actor === 'd') {
    const place = verb === 'dh' ? placeOf(rest.shift()) : undefined;
    const cards = cardsOf(rest);
    if (verb === 'db') return cards && { verb, cards };
    return cards && place !== undefined ? { verb: 'dh', place, cards } : undefined;
  }

  const place = placeOf(actor);
  const argument = rest.join(' ');
  if (place === undefined) return undefined;
  if (verb === 'cbr')
    return /^\d+(\.\d+)?(e[+-]?\d{1,2})?$/i.test(argument) ? { verb, place, to: Number(argument) } : undefined;
  if (verb === 'sm') {
    const cards = argument === '-' ? [] : cardsOf(rest);
    return argument === '' ? { verb: 'muck', place } : cards && { verb: 'show', place, cards };
  }
  return (verb === 'pb' || verb === 'cc' || verb === 'f') && argument === '' ? { verb, place } : undefined;
}

function placeOf(word = ''): number | undefined {
  return /^p[1-9]\d?$/.test(word) ? Number(word.slice(1)) - 1 : undefined;
}

/** A card of which only the rank or the suit is known counts as unknown. */
function cardsOf(words: string[]): WrittenCard[] | undefined {
  const pairs = words.join('').replaceAll('10', 'T').match(/..?/g);
  if (!pairs?.every((pair) => /^[2-9TJQKA?][cdhs?]$/.test(pair))) return undefined;
  return pairs.map((pair) => (isCard(pair) ? pair : null));
}
