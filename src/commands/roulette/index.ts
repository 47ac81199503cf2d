import { ROULETTE } from '../../games/roulette/definition.ts';
import { defineGame } from '../game-module.ts';

export const game = defineGame({
  definition: ROULETTE,
  loadUi: async () => (await import('./ui.ts')).rouletteUi,
});
