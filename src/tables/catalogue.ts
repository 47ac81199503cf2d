import type { AnyGame, Game } from '../games/game.ts';
import { roulette } from '../games/roulette/rules.ts';
import { rouletteConfig } from '../settings/game-config.ts';
import type { Settings } from '../settings/registry.ts';

export interface Listing {
  game: AnyGame;
  configFrom(settings: Settings, stakes: string): unknown;
}

export type Catalogue = readonly Listing[];

function listing<Config, State, Action, TableView, SeatView>(
  game: Game<Config, State, Action, TableView, SeatView>,
  configFrom: (settings: Settings, stakes: string) => Config,
): Listing {
  return { game, configFrom };
}

export const CATALOGUE: Catalogue = [listing(roulette, rouletteConfig)];

export function listingOf(catalogue: Catalogue, gameId: string): Listing {
  const found = catalogue.find(({ game }) => game.id === gameId);
  if (!found) throw new Error(`This version has no game called ${gameId}`);
  return found;
}
