import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { withDatabase } from '../support/database.ts';
import { simulate } from './simulate.ts';

const text = (standard) => ({ type: 'string', default: `${standard}` });
const { values } = parseArgs({ options: { seed: text(Date.now() % 1e6), runs: text(1), ticks: text(2000) } });
const [first, runs, ticks] = [values.seed, values.runs, values.ticks].map(Number);

const scratch = await mkdtemp(join(tmpdir(), 'baize-simulation-'));
await withDatabase({ folder: join(scratch, 'empty') }, async () => {});
for (let seed = first; seed < first + runs; seed += 1) {
  const folder = join(scratch, `${seed}`);
  await cp(join(scratch, 'empty'), folder, { recursive: true });
  const { problems, counts, rounds } = await withDatabase({ folder }, (db) => simulate(db, { seed, ticks }));
  await rm(folder, { recursive: true });
  console.log(`Seed ${seed}: ${problems.length === 0 ? 'passed' : 'FAILED'}`, JSON.stringify({ ...counts, ...rounds }));
  if (problems.length === 0) continue;
  console.log(`${problems.slice(0, 10).join('\n')}\nReplay it: npm run simulate -- --seed ${seed} --ticks ${ticks}`);
  process.exitCode = 1;
}
await rm(scratch, { recursive: true });
