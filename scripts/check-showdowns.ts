import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { showdown } from '../src/commands/poker/cli/showdown.ts';

const caseSchema = z.object({
  variant: z.string(),
  wild: z.boolean(),
  board: z.string(),
  hands: z.array(z.string()),
  categories: z.array(z.string()),
  winners: z.array(z.int()),
});

/** How `baize showdown --json` differs from the case on this line, if it does. */
function differenceIn(line: string): string | undefined {
  try {
    const { hands, categories, winners, ...options } = caseSchema.parse(JSON.parse(line));
    const expected = JSON.stringify({ categories, winners });
    const found = showdown(hands, { ...options, json: true });
    return found === expected ? undefined : `expected ${expected}, found ${found}`;
  } catch (error) {
    return error instanceof z.ZodError ? z.prettifyError(error) : String(error);
  }
}

const [file] = process.argv.slice(2);
if (!file) {
  console.error('Usage: tsx scripts/check-showdowns.ts FILE.jsonl');
  process.exit(2);
}

const cases = readFileSync(file, 'utf8')
  .split('\n')
  .flatMap((line, index) => (line.trim() ? [{ number: index + 1, difference: differenceIn(line) }] : []));
const differing = cases.filter(({ difference }) => difference);
for (const { number, difference } of differing) console.log(`${file}:${number}: ${difference}`);
console.log(`${cases.length} showdowns: ${cases.length - differing.length} match, ${differing.length} differ`);
if (differing.length > 0 || cases.length === 0) process.exitCode = 1;
