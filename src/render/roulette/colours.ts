import { colourOf, type Pocket } from '../../games/roulette/wheel.ts';
import { PALETTE } from '../theme.ts';

export const COLOUR_PAINT = { red: PALETTE.red, black: PALETTE.ink, green: PALETTE.zero };

export const paintOf = (pocket: Pocket): string => COLOUR_PAINT[colourOf(pocket)];
