import { setTimeout as sleep } from 'node:timers/promises';
import { post } from '../../src/economy/ledger.ts';
import type { Transfer } from '../../src/economy/transfers.ts';
import { judge, percentile } from '../targets.ts';
import { FIRST_ID } from './fill.ts';
import { ask, msOf, type Server } from './server.ts';

const [WARM_UPS, RUNS] = [3, 40];
const SLOWEST_MS = 300;
/** The bot turns away a member who keeps up more than four commands a second. */
const ASK_EVERY_MS = 260;

const COMMANDS: [line: string, words: RegExp][] = [
  ['/balance', /Wallet: /],
  ['/leaderboard', /Your rank/],
  ['/stats', /All games/],
  ['/casino report', /Largest flows/],
];

/** Six members lose a bet first, so that each answer has new entries to count, as it would in a busy server. */
async function timeAnswer(server: Server, line: string, words: RegExp, run: number): Promise<number> {
  const { db, world, guildId, regular, admin } = server;
  const transfers = [1, 2, 3, 4, 5, 6].flatMap((seat): Transfer[] => {
    const bet = { memberId: `${FIRST_ID + BigInt(run * 6 + seat)}`, amount: 10 };
    return [
      { ...bet, reason: 'stake' },
      { ...bet, reason: 'loss' },
    ];
  });
  const table = { id: 'roulette', game: 'roulette', roundId: run, serverLossLimit: 0 };
  await db.transaction((tx) => post(tx, { guildId, actorId: null, at: new Date(), table, transfers }));
  return msOf(() => ask(world, line.startsWith('/casino') ? admin : regular, line, words));
}

/** The two servers are asked in turn, so that whatever else the machine is doing slows both alike. */
export async function timeAnswers(full: Server, tenth: Server): Promise<void> {
  for (const [line, words] of COMMANDS) {
    const [inFull, inTenth]: [number[], number[]] = [[], []];
    for (let run = 0; run < WARM_UPS + RUNS; run += 1) {
      const pause = sleep(ASK_EVERY_MS);
      inFull.push(await timeAnswer(full, line, words, run));
      inTenth.push(await timeAnswer(tenth, line, words, run));
      await pause;
    }
    const at = (times: number[], percent: number): number => percentile(times.slice(WARM_UPS), percent);
    const [slow, median, smaller] = [at(inFull, 95), at(inFull, 50), at(inTenth, 50)];
    judge(line, `${slow.toFixed(0)} ms at the 95th percentile`, `under ${SLOWEST_MS}`, slow < SLOWEST_MS);
    const ratio = `${(median / smaller).toFixed(2)}x, from medians of ${median.toFixed(0)} and ${smaller.toFixed(0)} ms`;
    judge(`${line} against a tenth`, ratio, 'at most 2x', median <= 2 * smaller);
  }
}
