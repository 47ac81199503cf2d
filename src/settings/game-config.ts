import type { RouletteConfig } from '../games/roulette/views.ts';
import type { Settings } from './registry.ts';

export function rouletteConfig(settings: Settings): RouletteConfig {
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
