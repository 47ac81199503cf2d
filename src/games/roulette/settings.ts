import { type Checks, houseEdge, setting, someChips, toggle, type ValuesOf, wholeNumber } from '../shared/settings.ts';
import type { RouletteConfig } from './views.ts';

export const ROULETTE_KEYS = {
  'roulette.enabled': setting(toggle, true, 'Whether roulette can be played'),
  'roulette.min_chip': setting(someChips(1, 10, 100), 10, 'The smallest bet'),
  'roulette.max_inside': setting(someChips(500, 1000, 5000), 1000, "A member's most on one inside spot"),
  'roulette.max_outside': setting(someChips(5000, 10_000, 50_000), 10_000, "A member's most on one outside spot"),
  'roulette.max_round': setting(someChips(10_000, 20_000, 100_000), 20_000, "A member's most on one spin"),
  'roulette.betting_seconds': setting(wholeNumber(5, 300, [15, 30, 60]), 30, 'Time to bet after the first chip'),
  'roulette.house_edge': setting(houseEdge, 'standard', 'In percent; a higher edge shortens the odds'),
  'roulette.history': setting(wholeNumber(12, 1000, [50, 100, 500]), 100, 'Spins kept for the statistics'),
};

type RouletteSettings = ValuesOf<typeof ROULETTE_KEYS>;

export const ROULETTE_CHECKS: Checks<RouletteSettings> = {
  neighbours: [
    ['roulette.min_chip', 'roulette.max_inside'],
    ['roulette.min_chip', 'roulette.max_outside'],
    ['roulette.min_chip', 'roulette.max_round'],
  ],
};

export function rouletteConfig(settings: RouletteSettings): RouletteConfig {
  return {
    minChip: settings['roulette.min_chip'],
    maxInside: settings['roulette.max_inside'],
    maxOutside: settings['roulette.max_outside'],
    maxRound: settings['roulette.max_round'],
    bettingSeconds: settings['roulette.betting_seconds'],
    houseEdge: settings['roulette.house_edge'],
    historyLength: settings['roulette.history'],
  };
}
