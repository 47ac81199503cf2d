import type { Command } from 'commander';
import { addShowdownCommand } from './showdown-command.ts';

export function addPokerCommands(program: Command): void {
  program
    .command('replay')
    .description(
      "Play PHH hand histories through the tables' own engine, checking each action and the finishing stacks",
    )
    .argument('<files...>', '.phh or .phhs files, or folders of them')
    .action(async (paths: string[]) => (await import('./replay.ts')).replay(paths));
  addShowdownCommand(program);
}
