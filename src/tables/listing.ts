import type { Rules, RulesTypes } from '../games/game.ts';
import type { Settings } from '../settings/registry.ts';

/** A game, and how a server's settings reach it. */
export interface Listing {
  game: Rules;
  configFrom(settings: Settings, stakes: string): unknown;
}

export function listing<T extends RulesTypes>(
  game: Rules<T>,
  configFrom: (settings: Settings, stakes: string) => T['config'],
): Listing {
  return { game, configFrom };
}
