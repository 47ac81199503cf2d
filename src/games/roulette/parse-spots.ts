import { isRefusal } from '../game.ts';
import { AMOUNT_WORDS } from '../shared/amount-words.ts';
import { folded, tidied } from '../shared/typed-text.ts';
import type { Languages } from '../shared/vocabulary.ts';
import { spotWordsIn } from './spot-words.ts';
import { findSpot, SPOTS, type Spot, type SpotKind } from './spots.ts';
import { POCKETS, type Pocket } from './wheel.ts';

export interface SpotRefusal {
  refused: 'badSpot';
  typed: string;
  why: 'unreadable' | 'notOnWheel' | 'noSuchShape';
  nearest: Spot[];
}

const NICKNAMES = new Map([
  ['top line', '0-00-1-2-3'],
  ['topline', '0-00-1-2-3'],
  ['basket', '0-00-1-2-3'],
  ['zero', '0'],
  ['double zero', '00'],
]);
const SHAPE_WORDS = new Map<string, SpotKind>([
  ['straight', 'straight'],
  ['split', 'split'],
  ['street', 'street'],
  ['trio', 'trio'],
  ['corner', 'corner'],
  ['line', 'sixLine'],
  ['sixline', 'sixLine'],
  ['six line', 'sixLine'],
]);
const ORDINALS: Record<string, string> = { first: '1st', second: '2nd', third: '3rd' };
const NEAREST_SHOWN = 4;
const DASH = /[‐-―−]/g;
/** It must not follow a digit, or "1#7" would become 17. */
const NUMBER_SIGN = new RegExp(
  `(?<![\\p{L}\\d])(?:(?:${AMOUNT_WORDS.numberSigns.join('|')})[.:]? ?){1,2}(?=\\d)`,
  'gu',
);
/** "#17 #20" may be two bets that lack their comma, so it is not taken for a split. */
const SECOND_NUMBER_SIGN = new RegExp(`\\d (?:${AMOUNT_WORDS.numberSigns.join('|')})`);

/** The comma, as Latin, Chinese, Japanese and Arabic keyboards type it. */
export const SPOT_SEPARATOR = /[,，、،]/;

/** Reads a comma-separated list of spots. It returns all of them, or a refusal for the first that is wrong. */
export function parseSpots(typed: string, languages: Languages = []): Spot[] | SpotRefusal {
  const parts = typed.split(SPOT_SEPARATOR).filter((part) => part.trim() !== '');
  if (parts.length === 0) return refuse(typed, 'unreadable');
  const spots: Spot[] = [];
  for (const part of parts) {
    const spot = parseSpot(part, languages);
    if (isRefusal(spot)) return spot;
    spots.push(spot);
  }
  return spots;
}

/** A spot as it was typed, with plain digits and dashes, and without the sign before a number such as "#17". */
export function tidySpot(typed: string): string {
  return tidied(typed)
    .replace(DASH, '-')
    .replace(NUMBER_SIGN, '')
    .replace(/first|second|third/, (word) => ORDINALS[word] ?? word);
}

/** A spot can always be typed just as the member's language or the server's names it. */
export function parseSpot(typed: string, languages: Languages = []): Spot | SpotRefusal {
  const text = folded(typed).replace(DASH, '-');
  const readings = [
    ...languages.map(spotWordsIn).map(({ names, toEnglish }) => names.get(text) ?? readEnglish(toEnglish(text))),
    readEnglish(typed),
  ];
  const spot = readings.find((reading) => !isRefusal(reading));
  const refusal = readings.find((reading) => isRefusal(reading) && reading.why !== 'unreadable');
  return spot ?? (refusal ? { ...refusal, typed: typed.trim() } : refuse(typed, 'unreadable'));
}

function readEnglish(typed: string): Spot | SpotRefusal {
  const text = tidySpot(typed);
  const named = findSpot(NICKNAMES.get(text) ?? thirdId(text) ?? text);
  if (named) return named;

  const [, word = '', numbers = ''] = /^([a-z ]*)(\d.*)$/.exec(text) ?? [];
  const kind = SHAPE_WORDS.get(word.trim());
  const pockets = numbers.split(/ ?(?:to|[-/]) ?| /);
  if ((word !== '' && !kind) || !pockets.every((pocket) => /^\d+$/.test(pocket))) return refuse(typed, 'unreadable');
  if (!kind && SECOND_NUMBER_SIGN.test(tidied(typed))) return refuse(typed, 'unreadable');
  if (!pockets.every((pocket) => POCKETS.includes(pocket))) return refuse(typed, 'notOnWheel');

  const candidates = SPOTS.filter((spot) => !kind || spot.kind === kind);
  const found =
    (numbers.includes('to') ? undefined : candidates.find((spot) => coversExactly(spot, pockets))) ??
    (/to|-/.test(numbers) ? candidates.find((spot) => spans(spot, pockets)) : undefined) ??
    (kind ? candidates.find((spot) => isNamedBy(spot, pockets)) : undefined);
  return found ?? refuse(typed, 'noSuchShape', nearest(candidates, pockets));
}

/** Reads the name of a column or a dozen, such as "column 2", "2nd column", "dozen 2" or "2nd 12". */
function thirdId(text: string): string | undefined {
  const [, nthBefore, wordAfter] = /^(1st|2nd|3rd) ?(column|col|dozen|12)$/.exec(text) ?? [];
  const [, wordBefore, nthAfter] = /^(column|col|dozen) ?([123])$/.exec(text) ?? [];
  const word = wordAfter ?? wordBefore;
  return word && `${word.startsWith('col') ? 'column' : 'dozen'}${nthBefore?.[0] ?? nthAfter}`;
}

function coversExactly(spot: Spot, pockets: Pocket[]): boolean {
  return spot.pockets.length === pockets.length && spot.pockets.every((pocket) => pockets.includes(pocket));
}

/** Whether the spot covers exactly the numbers from one end to the other, as in "13-18". */
function spans(spot: Spot, ends: Pocket[]): boolean {
  const [low = 0, high = 0] = ends.map(Number).sort((a, b) => a - b);
  const isInRange = (pocket: Pocket): boolean => Number(pocket) >= low && Number(pocket) <= high;
  const isRange = ends.length === 2 && low > 0 && high > low;
  return isRange && spot.pockets.length === high - low + 1 && spot.pockets.every(isInRange);
}

/** A corner or a six line can be named by its lowest number. A street can be named by any of its numbers. */
function isNamedBy(spot: Spot, [only, ...others]: Pocket[]): boolean {
  if (only === undefined || others.length > 0) return false;
  if (spot.kind === 'street') return spot.pockets.includes(only);
  return (spot.kind === 'corner' || spot.kind === 'sixLine') && spot.pockets[0] === only;
}

/**
 * Suggests spots, ranked by how many typed numbers they cover, then by size, then by distance from the numbers missed.
 */
function nearest(candidates: Spot[], pockets: Pocket[]): Spot[] {
  const gap = (spot: Spot, typed: Pocket): number =>
    Math.min(...spot.pockets.map((pocket) => Math.abs(Number(pocket) - Number(typed))));
  return candidates
    .filter((spot) => spot.area === 'inside')
    .map((spot) => ({
      spot,
      shared: spot.pockets.filter((pocket) => pockets.includes(pocket)).length,
      sizeGap: Math.abs(spot.pockets.length - pockets.length),
      distance: pockets.reduce((sum, typed) => sum + gap(spot, typed), 0),
    }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared || a.sizeGap - b.sizeGap || a.distance - b.distance)
    .slice(0, NEAREST_SHOWN)
    .map(({ spot }) => spot);
}

function refuse(typed: string, why: SpotRefusal['why'], nearest: Spot[] = []): SpotRefusal {
  return { refused: 'badSpot', typed: typed.trim(), why, nearest };
}
