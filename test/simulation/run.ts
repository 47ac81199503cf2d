import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { withDatabase } from '../support/database.ts';
import { simulate } from './simulate.ts';
import { simulateTournament } from './tournament.ts';

const text = (standard) => ({ type: 'string', default: `${standard}` });
const { values } = parseArgs({
  options: { seed: text(Date.now() % 1e6), runs: text(1), ticks: text(2000), tournaments: { type: 'boolean' } },
});
const [first, runs, ticks] = [values.seed, values.runs, values.ticks].map(Number);
// Any 59 seeds in a row give a tournament of every size from 2 to 60.
const play = values.tournaments
  ? (db, seed) => simulateTournament(db, { seed, size: 2 + (seed % 59) })
  : (db, seed) => simulate(db, { seed, ticks });
const flags = values.tournaments ? '--tournaments' : `--ticks ${ticks}`;

const scratch = await mkdtemp(join(tmpdir(), 'baize-simulation-'));
await withDatabase({ folder: join(scratch, 'empty') }, async () => {});
for (let seed = first; seed < first + runs; seed += 1) {
  const folder = join(scratch, `${seed}`);
  await cp(join(scratch, 'empty'), folder, { recursive: true });
  const { problems, counts, rounds, crashes, freeChips } = await withDatabase({ folder }, (db) => play(db, seed));
  await rm(folder, { recursive: true });
  const figures = JSON.stringify({ ...counts, ...rounds, crashes, freeChips });
  console.log(`Seed ${seed}: ${problems.length === 0 ? 'passed' : 'FAILED'}`, figures);
  if (problems.length === 0) continue;
  console.log(`${problems.slice(0, 10).join('\n')}\nReplay it: npm run simulate -- --seed ${seed} ${flags}`);
  process.exitCode = 1;
}
await rm(scratch, { recursive: true });
