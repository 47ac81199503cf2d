import { setTimeout as sleep } from 'node:timers/promises';
import { type BotProcess, spawnBot } from '../../scripts/harness/bot-process.ts';
import { gather, keepPressing } from '../../scripts/harness/crowd.ts';
import { openDatabase } from '../../src/db/database.ts';
import { createLog } from '../../src/platform/log.ts';
import { GAMES } from '../../src/registry.ts';
import { type Sandbox, startSandbox } from '../../src/sandbox/sandbox.ts';
import { audit } from '../../src/tables/audit.ts';
import { judge } from '../targets.ts';
import { type Memory, watchMemory } from './memory.ts';
import { createStopwatch, type Lap, type Stopwatch } from './stopwatch.ts';

export const PRESS_EVERY_MS = 4000;

export interface Load {
  tables: number;
  /** Everyone sits down in this time, and the first rounds are played. It is not measured. */
  warmUpSeconds: number;
  minutes: number;
  /** More variables for the bot. */
  env?: Record<string, string>;
}

export interface Measured {
  lap: Lap;
  memory: Memory;
  cores: number;
  cpuMsAPress: number;
}

/** A bot under load, which goes on until it is ended. */
export interface Session {
  sandbox: Sandbox;
  bot: BotProcess;
  stopwatch: Stopwatch;
  /** The bot's peak memory before anyone had pressed. */
  startMb: number;
  measure(): Promise<Measured>;
  /** Stops the presses, and then the bot with SIGTERM. */
  end(): Promise<{ exitCode: number | null; drainSeconds: number }>;
}

/** `build` is the folder of another release to run in place of this one. */
export async function startSession(
  { tables, warmUpSeconds, minutes, env }: Load,
  database: Parameters<typeof spawnBot>[1],
  build?: string,
): Promise<Session> {
  const sandbox = await startSandbox();
  // The crowd dismisses what it has read, and a table whose message was forgotten would be posted again.
  sandbox.world.messagesKept = Number.POSITIVE_INFINITY;
  const parties = gather(sandbox.world, tables, 2);
  const bot = spawnBot(sandbox, database, env, build);
  await bot.ready;
  const stopwatch = createStopwatch(sandbox);
  let presses = 0;
  const stop = keepPressing(parties, PRESS_EVERY_MS, (interaction) => {
    presses += 1;
    stopwatch.start(interaction);
  });

  return {
    sandbox,
    bot,
    stopwatch,
    startMb: bot.peakMemoryMb(),
    async measure() {
      await sleep(warmUpSeconds * 1000);
      stopwatch.lap();
      const before = { presses, cpuSeconds: bot.cpuSeconds(), at: performance.now() };
      const memory = await watchMemory(bot, minutes);
      const cpuMs = (bot.cpuSeconds() - before.cpuSeconds) * 1000;
      const cores = cpuMs / (performance.now() - before.at);
      return { lap: stopwatch.lap(), memory, cores, cpuMsAPress: cpuMs / (presses - before.presses) };
    },
    async end() {
      stop();
      const askedAt = performance.now();
      bot.signal('SIGTERM');
      const exitCode = await bot.ended;
      const drainSeconds = (performance.now() - askedAt) / 1000;
      await sandbox.close();
      return { exitCode, drainSeconds };
    },
  };
}

export const percent = (share: number): string => `${(share * 100).toFixed(1)} %`;

export const isUnshed = ({ busy, framesInText }: Lap): boolean => busy === 0 && framesInText < 0.01;

export function judgeService(when: string, lap: Lap): void {
  console.log(
    `${when}: ${lap.presses} presses, ${lap.frames} table frames, ${percent(lap.framesInText)} of them in text`,
  );
  judge('Acknowledged, 99th percentile', `${lap.acknowledgedMs.toFixed(0)} ms`, '250 ms', lap.acknowledgedMs <= 250);
  judge('On screen, 99th percentile', `${lap.onScreenMs.toFixed(0)} ms`, '1,500 ms', lap.onScreenMs <= 1500);
  if (lap.onScreenMs > 1500) console.log(`       The slowest, in ms: ${lap.slowest.join(', ')}`);
  judge('Answers of 429', `${lap.rateLimited}`, 'none', lap.rateLimited === 0);
  judge('Shed', `${percent(lap.busy)} of presses`, 'none, and under 1 % of pictures', isUnshed(lap));
}

export async function judgeEnding({ bot, end }: Pick<Session, 'bot' | 'end'>, url: string): Promise<void> {
  const { exitCode, drainSeconds } = await end();
  const drained = `${drainSeconds.toFixed(1)} s, exit code ${exitCode}`;
  judge('Draining on SIGTERM', drained, 'under 10 s', drainSeconds < 10 && exitCode === 0);
  const database = await openDatabase({ url }, createLog('warn'));
  const findings = (await audit(database.db, GAMES).finally(database.close)).flatMap((check) => check.findings);
  judge('The audit', `${findings.length} findings`, 'none', findings.length === 0);
  const errors = bot
    .output()
    .split('\n')
    .filter((line) => /^\{"level":[56]0/.test(line));
  judge('Errors logged', [errors.length, ...errors.slice(0, 3)].join('\n'), 'none', errors.length === 0);
}
