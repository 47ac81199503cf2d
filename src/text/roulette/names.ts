import type { Odds } from '../../games/roulette/odds.ts';
import type { Spot, SpotKind } from '../../games/roulette/spots.ts';
import type { Colour, Pocket } from '../../games/roulette/wheel.ts';
import { chips } from '../format.ts';

export const KIND_NAMES: Record<SpotKind, string> = {
  straight: 'Straight',
  split: 'Split',
  street: 'Street',
  trio: 'Trio',
  corner: 'Corner',
  topLine: 'Top line',
  sixLine: 'Six line',
  column: 'Column',
  dozen: 'Dozen',
  red: 'Red',
  black: 'Black',
  odd: 'Odd',
  even: 'Even',
  low: '1 to 18',
  high: '19 to 36',
};
export const COLOUR_NAMES: Record<Colour, string> = { red: 'Red', black: 'Black', green: 'Green' };
const ORDINALS = ['1st', '2nd', '3rd'];

/** Every name can be typed back in as a bet. */
export function spotName({ id, kind, area, pockets }: Spot): string {
  const ordinal = ORDINALS[Number(id.at(-1)) - 1];
  if (kind === 'dozen') return `${ordinal} 12`;
  if (kind === 'column') return `${ordinal} column`;
  if (area === 'outside' || kind === 'topLine') return KIND_NAMES[kind];
  return `${KIND_NAMES[kind]} ${kind === 'sixLine' ? `${pockets[0]}-${pockets.at(-1)}` : id}`;
}

export const pocketName = (pocket: Pocket, colour: Colour): string => `${pocket} ${COLOUR_NAMES[colour]}`;

/** Exactly what is paid: "1.85:1", or "287:150" where a decimal would have to be rounded. */
export function oddsName({ win, per }: Odds): string {
  return 10_000 % per === 0 ? `${win / per}:1` : `${win}:${per}`;
}

export function spotFacts(spot: Spot, limit: number, held: number): string {
  return `${spot.area === 'inside' ? 'Inside' : 'Outside'} · limit ${chips(limit)} · you have ${chips(held)} there`;
}

export const spotWithOdds = (spot: Spot, odds: Odds): string => `${spotName(spot)} · pays ${oddsName(odds)}`;
