import type { Translator } from '../../i18n/translator.ts';
import type { Odds } from './odds.ts';
import type { Spot } from './spots.ts';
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
