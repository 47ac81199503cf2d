import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { GAME_MODULES } from '../registry.ts';
import { addImportExportVerbs } from './import-export/verbs.ts';
import { addOddsVerb } from './odds.ts';
import { reportFailure, withConfig } from './running.ts';

const { version, description } = createRequire(import.meta.url)('../../package.json') as Record<string, string>;

export function createProgram(): Command {
  const program = new Command('baize')
    .description(description ?? '')
    .version(version ?? '')
    .showHelpAfterError('Run "baize --help" for usage.')
    .exitOverride();

  // Each command is imported when it runs, so that --help and a bad environment answer at once.
  program
    .command('start')
    .description('Run the bot. With no DISCORD_TOKEN, run the sandbox instead, unless NODE_ENV is production')
    .action(() => withConfig(async (config) => (await import('./start.ts')).start(config)));
  program
    .command('sandbox')
    .description('Run the bot against a local stand-in for Discord, with data of its own, and play in a browser')
    .action(() => withConfig(async (config) => (await import('./sandbox.ts')).sandbox(config)));
  program
    .command('audit')
    .description('Prove the books: entries add up to zero, and wallets and tables equal their entries')
    .option('--sandbox', "audit the sandbox's data")
    .action(({ sandbox = false }: { sandbox?: boolean }) =>
      withConfig(async (config) => (await import('./audit.ts')).runAudit(config, sandbox)),
    );
  program
    .command('doctor')
    .description('Check the token, the database and the fonts, and print the invite link')
    .action(() => withConfig(async (config) => (await import('./doctor.ts')).doctor(config)));
  program
    .command('backup <file>')
    .description('Save all data to a file, tables in play included')
    .option('--sandbox', "save the sandbox's data")
    .action((file: string, { sandbox = false }: { sandbox?: boolean }) =>
      withConfig(async (config) => (await import('./backup.ts')).backup(config, file, sandbox)),
    );
  program
    .command('restore <file>')
    .description('Fill a new database, embedded or PostgreSQL, from a backup, and audit it')
    .option('--sandbox', "restore into the sandbox's data")
    .action((file: string, { sandbox = false }: { sandbox?: boolean }) =>
      withConfig(async (config) => (await import('./backup.ts')).restore(config, file, sandbox)),
    );
  addOddsVerb(program, GAME_MODULES);
  for (const game of GAME_MODULES) game.addVerbs?.(program);
  program
    .command('verify')
    .description("Check a round's proof, with no database or network")
    .argument('<file>', 'the .json file that /verify attached')
    .action(async (file: string) => console.log(await (await import('./verify.ts')).verifyFile(file)));
  addImportExportVerbs(program);
  return program;
}

/** Returns 0 on success, 1 when the command's check or work fails, and 2 on bad usage. */
export async function runCli(argv: string[]): Promise<number> {
  try {
    await createProgram().parseAsync(argv);
    return Number(process.exitCode ?? 0);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    return reportFailure(error);
  }
}
