import type { Colour, Pocket } from '../../games/roulette/wheel.ts';
import { listOf } from '../format.ts';
import { pocketName } from '../roulette/names.ts';
import { rouletteText, type Stack } from '../roulette/play.ts';

const stacks = (bets: Stack[]): string => listOf(bets.map(rouletteText.menus.stack));

export const rouletteStoryText = {
  betsPlaced: (name: string, bets: Stack[]): string => `${name} bets ${stacks(bets)}`,
  betsTakenBack: (name: string, bets: Stack[]): string => `${name} takes back ${stacks(bets)}`,
  closed: `${rouletteText.calls.noMoreBets}.`,
  landed: (pocket: Pocket, colour: Colour): string => `### ${pocketName(pocket, colour)}`,
};
