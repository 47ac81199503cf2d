import { POKER } from '../../games/poker/definition.ts';
import { defineGame } from '../game-module.ts';
import { addVerbs } from './cli/verbs.ts';

export const game = defineGame({
  definition: POKER,
  loadUi: async () => (await import('./ui.ts')).pokerUi,
  addVerbs,
});
