import type { Translator } from '../../i18n/translator.ts';
import type { Odds } from './odds.ts';
import type { Spot, SpotKind } from './spots.ts';
import { colourOf, type Pocket } from './wheel.ts';

const nthOf = ({ id }: Spot): number => Number(id.at(-1));
const numbersOf = ({ id, kind, pockets }: Spot): string =>
  kind === 'sixLine' ? `${pockets[0]}-${pockets.at(-1)}` : id;

export function spotName(t: Translator, spot: Spot): string {
  return t(`roulette.spots.${spot.kind}`, { numbers: numbersOf(spot), nth: nthOf(spot) });
}

export const pocketName = (t: Translator, pocket: Pocket): string =>
  t(`roulette.pockets.${colourOf(pocket)}`, { pocket });

/** Gives exactly what is paid: "1.85:1", or "287:150" where a decimal would have to be rounded. */
export function oddsName(t: Translator, { win, per }: Odds): string {
  return t('roulette.odds', 10_000 % per === 0 ? { win: win / per, per: 1 } : { win, per });
}

const TYPED_KINDS: Record<SpotKind, string> = {
  straight: 'Straight',
  split: 'Split',
  street: 'Street',
  trio: 'Trio',
  corner: 'Corner',
  topLine: 'Top line',
  sixLine: 'Six line',
  column: 'column',
  dozen: '12',
  red: 'Red',
  black: 'Black',
  odd: 'Odd',
  even: 'Even',
  low: '1 to 18',
  high: '19 to 36',
};
const TYPED_ORDINALS = ['1st', '2nd', '3rd'];

/** How a member can type the spot. It is the same in every language, because `parseSpot` must be able to read it. */
export function typedName(spot: Spot): string {
  const { kind, area } = spot;
  if (kind === 'dozen' || kind === 'column') return `${TYPED_ORDINALS[nthOf(spot) - 1]} ${TYPED_KINDS[kind]}`;
  return area === 'outside' || kind === 'topLine' ? TYPED_KINDS[kind] : `${TYPED_KINDS[kind]} ${numbersOf(spot)}`;
}
