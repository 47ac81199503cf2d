import type { Command } from 'commander';

export function addFairnessCommands(program: Command): void {
  program
    .command('verify')
    .description("Check a round's proof, with no database or network")
    .argument('<file>', 'the .json file that /verify attached')
    .action(async (file: string) => {
      console.log(await (await import('../verify.ts')).verifyFile(file));
    });
}
