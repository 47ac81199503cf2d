import { parseArgs } from 'node:util';
import { withScratchFolder } from '../scripts/harness/scratch-folder.ts';
import { judgeService, startSession } from './load/session.ts';
import { judge } from './targets.ts';

// The built bot on the embedded database, each time from an empty folder. `--only 6` or `--only 40` takes one run.

const { values } = parseArgs({ options: { minutes: { type: 'string', default: '10' }, only: { type: 'string' } } });
const minutes = Number(values.minutes);
const MOST_TABLES = 40;
/** A host's 512 MB are mebibytes, as all these figures are. */
const HOST_MB = 512;

for (const tables of [6, MOST_TABLES]) {
  if (values.only && Number(values.only) !== tables) continue;
  await withScratchFolder(async (folder) => {
    const session = await startSession({ tables, warmUpSeconds: 30, minutes }, { folder });
    console.log(`The first start peaked at ${session.startMb.toFixed(0)} MB.`);
    const { lap, memory } = await session.measure();
    judgeService(`${tables} tables for ${minutes} minutes`, lap);
    const peak = session.bot.peakMemoryMb();
    const figure = `${peak.toFixed(0)} MB; by thirds ${memory.byThirds}`;
    judge('Peak memory, first start included', figure, `under ${HOST_MB} MB`, peak < HOST_MB);
    if (tables === MOST_TABLES)
      judge('Growth', `by thirds ${memory.byThirds} MB`, 'the last third within 5 % of the second', memory.isFlat);
    await session.end();
  });
}
