import type { AnyGame, Game } from '../games/game.ts';
import type { Settings } from '../settings/registry.ts';

/** A game, and how a server's settings reach it. */
export interface Listing {
  game: AnyGame;
  configFrom(settings: Settings, stakes: string): unknown;
}

export function listing<Config, State, Action, TableView, SeatView>(
  game: Game<Config, State, Action, TableView, SeatView>,
  configFrom: (settings: Settings, stakes: string) => Config,
): Listing {
  return { game, configFrom };
}
