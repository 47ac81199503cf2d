import { roulette } from '../games/roulette/rules.ts';
import { rouletteConfig } from '../games/roulette/settings.ts';
import { type Listing, listing } from './listing.ts';
import { BLACKJACK_LISTINGS } from './listings/blackjack.ts';
import { POKER_LISTINGS } from './listings/poker.ts';

export type Catalogue = readonly Listing[];

export const CATALOGUE: Catalogue = [listing(roulette, rouletteConfig), ...POKER_LISTINGS, ...BLACKJACK_LISTINGS];

export function listingOf(catalogue: Catalogue, gameId: string): Listing {
  const found = catalogue.find(({ game }) => game.id === gameId);
  if (!found) throw new Error(`This version has no game called ${gameId}`);
  return found;
}
