import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { gather, keepPressing } from '../scripts/harness/crowd.ts';
import { withDistantDatabase } from '../scripts/harness/distant-database.ts';
import { withScratchDatabase } from '../scripts/harness/postgres.ts';
import { removeBot } from '../src/sandbox/guilds.ts';
import {
  isUnshed,
  judgeEnding,
  judgeService,
  type Load,
  type Measured,
  PRESS_EVERY_MS,
  percent,
  type Session,
  startSession,
} from './load/session.ts';
import { builtRelease, RELEASE } from './release.ts';
import { judge } from './targets.ts';

// The built bot, PostgreSQL and the stand-in share this machine. `--only tables`, `--only cpu` or `--only distant`
// takes one part. `--tables`, `--minutes` and `--warm-up` (in seconds) replace each part's own.

const { values } = parseArgs({
  options: {
    only: { type: 'string' },
    tables: { type: 'string' },
    minutes: { type: 'string' },
    'warm-up': { type: 'string', default: '60' },
    'no-overload': { type: 'boolean', default: false },
  },
});
const MINUTE_MS = 60_000;
const FLOOD_TIMES = 4;
const MOST_OF_RELEASE = 0.35;
const DISTANCE_MS = 30;

const loadOf = (tables: number, minutes: number): Load => ({
  tables: Number(values.tables ?? tables),
  minutes: Number(values.minutes ?? minutes),
  warmUpSeconds: Number(values['warm-up']),
});

async function manyTables(url: string): Promise<void> {
  const load = loadOf(250, 10);
  const session = await startSession(load, url);
  const { lap, memory, cores, cpuMsAPress } = await session.measure();
  judgeService(`${load.tables} tables for ${load.minutes} minutes`, lap);
  console.log(`The bot used ${cores.toFixed(2)} cores, or ${cpuMsAPress.toFixed(1)} ms a press.`);
  const { mostMb, byThirds, isFlat } = memory;
  const figure = `at most ${mostMb.toFixed(0)} MB; by thirds ${byThirds}`;
  judge('Memory', figure, 'under 500 MB, the last third within 5 % of the second', mostMb < 500 && isFlat);
  if (!values['no-overload']) await flood(session, load.tables);
  await judgeEnding(session, url);
}

async function flood({ sandbox, bot, stopwatch }: Session, tables: number): Promise<void> {
  const newcomers = gather(sandbox.world, tables * (FLOOD_TIMES - 1), 1);
  const stop = keepPressing(newcomers, PRESS_EVERY_MS, stopwatch.start);
  await sleep(1.5 * MINUTE_MS);
  const lap = stopwatch.lap();
  console.log(
    `${tables * FLOOD_TIMES} tables for 90 s: ${lap.presses} presses, ${bot.memoryMb().toFixed(0)} MB, ${lap.rateLimited} answers of 429`,
  );
  const shed = `${percent(lap.framesInText)} of pictures, ${percent(lap.busy)} of presses`;
  judge('Shed', shed, 'pictures first', lap.framesInText > lap.busy);
  const answered = `${lap.acknowledgedMs.toFixed(0)} ms at the 99th percentile; ${percent(lap.unacknowledged)} never`;
  judge('Acknowledged', answered, "within Discord's 3 s", lap.acknowledgedMs < 3000);

  stop();
  for (const guild of new Set(newcomers.map(({ channel }) => channel.guild))) removeBot(sandbox.world, guild);
  await sleep(MINUTE_MS);
  stopwatch.lap();
  await sleep(MINUTE_MS);
  judgeService('The second minute after the flood', stopwatch.lap());
}

/** The two take turns, each with a database of its own, under a load that the release can carry. */
async function cpuBesideRelease(): Promise<void> {
  const load = loadOf(60, 3);
  const measure = (name: string, build?: string): Promise<Measured> =>
    withScratchDatabase(async (url) => {
      const session = await startSession(load, url, build);
      const measured = await session.measure().finally(session.end);
      const { presses, frames, framesInText } = measured.lap;
      console.log(
        `${name}, ${load.tables} tables for ${load.minutes} minutes: ${measured.cpuMsAPress.toFixed(1)} ms of CPU a ` +
          `press; ${presses} presses, ${frames} table frames, ${percent(framesInText)} of them in text`,
      );
      return measured;
    });
  const [before, now] = [await measure(RELEASE, await builtRelease()), await measure('This build')];
  const ratio = now.cpuMsAPress / before.cpuMsAPress;
  // Whatever is shed costs nothing, and would flatter the figure.
  const isMet = ratio <= MOST_OF_RELEASE && isUnshed(now.lap);
  judge('CPU a press', `${ratio.toFixed(2)}x ${RELEASE}`, `${MOST_OF_RELEASE}x, with nothing shed`, isMet);
}

async function distantDatabase(url: string): Promise<void> {
  const load = loadOf(120, 3);
  await withDistantDatabase(url, DISTANCE_MS, async (distantUrl) => {
    const session = await startSession(load, distantUrl);
    const { lap } = await session.measure();
    judgeService(`${load.tables} tables for ${load.minutes} minutes, ${DISTANCE_MS} ms from the database`, lap);
    await judgeEnding(session, url);
  });
}

const PARTS: Record<string, () => Promise<void>> = {
  cpu: cpuBesideRelease,
  distant: () => withScratchDatabase(distantDatabase),
  tables: () => withScratchDatabase(manyTables),
};
const wanted = Object.entries(PARTS).filter(([name]) => name === (values.only ?? name));
if (wanted.length === 0) throw new Error(`--only takes one of ${Object.keys(PARTS).join(', ')}.`);
for (const [, run] of wanted) await run();
