import { parseArgs } from 'node:util';
import { withScratchFolder } from '../scripts/harness/scratch-folder.ts';
import { judgeService, startSession } from './load/session.ts';
import { judge } from './targets.ts';

// The built bot on the embedded database, from an empty folder.

const { values } = parseArgs({
  options: { minutes: { type: 'string', default: '10' }, tables: { type: 'string', default: '40' } },
});
const [minutes, tables] = [Number(values.minutes), Number(values.tables)];
/** A host's 512 MB are mebibytes, as all these figures are. */
const HOST_MB = 512;

await withScratchFolder(async (folder) => {
  const session = await startSession({ tables, warmUpSeconds: 30, minutes }, { folder });
  console.log(`The first start peaked at ${session.startMb.toFixed(0)} MB.`);
  const { lap, memory } = await session.measure();
  judgeService(`${tables} tables for ${minutes} minutes`, lap);
  const peak = session.bot.peakMemoryMb();
  judge('Peak memory, first start included', `${peak.toFixed(0)} MB`, `under ${HOST_MB} MB`, peak < HOST_MB);
  judge('Growth', `by thirds ${memory.byThirds} MB`, 'the last third within 5 % of the second', memory.isFlat);
  await session.end();
});
