import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { holdingLines } from '../../casino/import-export/csv.ts';
import { type Balances, readBalances } from '../../casino/import-export/reading/balances.ts';
import { MOST_BYTES } from '../../casino/import-export/reading/problems.ts';
import { problemLines, type Quoting, summaryOf } from '../../commands/import-export/wording.ts';
import { isRefusal } from '../../games/game.ts';
import { ENGLISH } from '../../i18n/catalogue.ts';
import { OperatorError } from '../../platform/operator-error.ts';
import { lines, printable, shortened } from '../../platform/text.ts';

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

const quote = (value: string): string => `"${printable(shortened(value, 60))}"`;
const IN_TERMINAL: Quoting = { cell: quote, name: quote, mostNames: 100 };

/** Data goes to standard output and remarks to standard error. False once nobody is reading, as after `| head`. */
export function print(text: string): Promise<boolean> {
  if (process.stdout.listenerCount('error') === 0) process.stdout.on('error', () => {});
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error) => {
      if (!error || (error as NodeJS.ErrnoException).code === 'EPIPE') resolve(!error);
      else reject(new OperatorError(`Cannot write the output: ${error.message}`));
    });
  });
}

export async function readFileOfBalances(file: string, guildId: string | undefined): Promise<Balances> {
  // This reads one byte more than is allowed, which is enough to tell that a file is too large.
  const bytes = await buffer(createReadStream(file, { end: MOST_BYTES })).catch((error: NodeJS.ErrnoException) => {
    throw new OperatorError(`Cannot read ${file}: ${FILE_ERRORS[error.code ?? ''] ?? error.message}.`, 'usage');
  });
  const balances = readBalances(bytes, guildId);
  if (isRefusal(balances))
    throw new OperatorError(lines(`Cannot import ${file}.`, ...problemLines(ENGLISH, balances, IN_TERMINAL)));
  console.error(summaryOf(ENGLISH, balances, IN_TERMINAL));
  return balances;
}

export async function dryRun(file: string, guildId: string | undefined): Promise<void> {
  await print(holdingLines((await readFileOfBalances(file, guildId)).holdings));
}
