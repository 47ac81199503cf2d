import type { Command } from 'commander';
import { VARIANT_IDS } from '../../../games/poker/variants.ts';
import type { ShowdownOptions } from './showdown.ts';

export function addVerbs(program: Command): void {
  program
    .command('replay')
    .description(
      "Play PHH hand histories through the tables' own engine, checking each action and the finishing stacks",
    )
    .argument('<files...>', '.phh or .phhs files, or folders of them')
    .action(async (paths: string[]) => (await import('./replay.ts')).replay(paths));
  addShowdownCommand(program);
}

export function addShowdownCommand(program: Command): void {
  program
    .command('showdown')
    .description('Name poker hands and say which win')
    .argument('<hands...>', "each player's own cards, as in AhKh 9c9d")
    .requiredOption('--variant <id>', `the game: ${VARIANT_IDS.join(', ')}`)
    .option('--wild', 'deuces are wild')
    .option('--board <cards>', "the shared cards of hold'em or Omaha, as in 7d5h9d7cQh")
    .option('--json', 'print the categories and the winners, counted from 0, as JSON')
    .action(async (hands: string[], options: ShowdownOptions) => {
      console.log((await import('./showdown.ts')).showdown(hands, options));
    });
}
