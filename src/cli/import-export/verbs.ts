import { type Command, InvalidArgumentError } from 'commander';
import { isDiscordId } from '../../casino/requests.ts';
import { withConfig } from '../running.ts';
import type { EraseOptions } from './erase.ts';

interface Options {
  guild?: string;
  sandbox?: boolean;
  dryRun?: boolean;
  ledger?: boolean;
}

const idOf =
  (whom: string) =>
  (typed: string): string => {
    if (isDiscordId(typed)) return typed;
    throw new InvalidArgumentError(`It must be the ${whom}'s id, which is all digits.`);
  };
const serverId = idOf('server');

export function addImportExportVerbs(program: Command): void {
  program
    .command('import')
    .description("Set members' wallets from a CSV or JSON file, all or none, and print the previous balances")
    .argument('<file>', "CSV with id and balance (or cash and bank), or another bot's data as CSV or JSON")
    .option('--guild <id>', 'the server; needed unless this is a dry run of a file with one server', serverId)
    .option('--dry-run', 'only print what was read, as id,balance lines; needs no database')
    .option('--sandbox', "use the sandbox's data")
    .action(async (file: string, { guild, sandbox = false, dryRun }: Options, command: Command) => {
      if (dryRun) return (await import('./reading.ts')).dryRun(file, guild);
      if (!guild) return command.error("error: required option '--guild <id>' not specified");
      return withConfig(async (config) => (await import('./stored.ts')).runImport(config, { guild, sandbox }, file));
    });
  program
    .command('export')
    .description("Print every member's balance as CSV that imports again")
    .requiredOption('--guild <id>', 'the server', serverId)
    .option('--ledger', 'print the ledger instead')
    .option('--sandbox', "use the sandbox's data")
    .action(({ guild = '', sandbox = false, ledger = false }: Options) =>
      withConfig(async (config) => (await import('./stored.ts')).runExport(config, { guild, sandbox }, ledger)),
    );
  program
    .command('erase')
    .description('Erase a former member, as /mydata delete does, or everything about a server')
    .requiredOption('--guild <id>', 'the server', serverId)
    .option('--member <id>', 'erase only this member', idOf('member'))
    .option('--yes', 'do not ask first')
    .option('--sandbox', "use the sandbox's data")
    .action((options: EraseOptions) =>
      withConfig(async (config) => (await import('./erase.ts')).runErase(config, options)),
    );
}
