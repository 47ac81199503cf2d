import { BLACKJACK } from '../../games/blackjack/definition.ts';
import { defineGame } from '../game-module.ts';
import { addVerbs } from './cli/verbs.ts';

export const game = defineGame({
  definition: BLACKJACK,
  loadUi: async () => (await import('./ui.ts')).blackjackUi,
  addVerbs,
});
