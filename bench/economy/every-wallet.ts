import { setTimeout as sleep } from 'node:timers/promises';
import { flatten } from '../../src/sandbox/validate/components.ts';
import { press, upload } from '../../src/sandbox/visitors.ts';
import { judge } from '../targets.ts';
import { FIRST_ID } from './fill.ts';
import { ask, msOf, type Server, saying } from './server.ts';

// These time the two commands that change every wallet at once.

const SLOWEST_IMPORT_MS = 30_000;
const SLOWEST_BET_MS = 1000;
const BET_EVERY_MS = 500;

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

async function confirmed({ world, admin }: Server, line: string, ends: RegExp): Promise<void> {
  const question = await ask(world, admin, line, /./);
  const confirm = flatten(question.components).find(({ label }) => label === 'Confirm');
  press(world, admin, question, confirm?.custom_id ?? '');
  await saying(world, () => world.messages.get(question.id), ends);
}

/** Times an import from the command to its final reply, while a member who is not in the file keeps betting. */
export async function timeImport(server: Server, rows: number): Promise<void> {
  const { world, regular, admin } = server;
  const lines = Array.from(
    { length: rows },
    (_, row) => `${FIRST_ID + BigInt(row + 1)},${1 + ((row * 7919) % 15_000)}`,
  );
  upload(world, admin, 'balances.csv', Buffer.from(`id,balance\n${lines.join('\n')}\n`));
  await ask(world, admin, '/casino set setting:roulette.betting_seconds value:300', /300/);
  await ask(world, regular, '/daily', /2,000/);
  const bet = (): Promise<number> => msOf(() => ask(world, regular, '/roulette bet:red amount:10', /Your seat/));
  await bet();

  let isOver = false;
  const waits: number[] = [];
  async function keepBetting(): Promise<void> {
    for (; !isOver; await sleep(BET_EVERY_MS)) waits.push(await bet());
  }
  const importing = msOf(() => confirmed(server, '/casino import file:balances.csv', /^Imported/m)).finally(() => {
    isOver = true;
  });
  const [importMs] = await Promise.all([importing, keepBetting()]);
  const slowest = Math.max(...waits);
  judge(`Importing ${rows} rows`, seconds(importMs), 'under 30 s', importMs < SLOWEST_IMPORT_MS);
  judge(
    `The slowest of ${waits.length} bets meanwhile`,
    `${slowest.toFixed(0)} ms`,
    'under 1000',
    slowest < SLOWEST_BET_MS,
  );
  const countingMs = await msOf(() => ask(world, regular, '/leaderboard', /Your rank/));
  console.log(`The first /leaderboard after the import, which has it all to count: ${seconds(countingMs)}`);
}

export async function timeSeason(server: Server): Promise<void> {
  console.log(`Ending the season: ${seconds(await msOf(() => confirmed(server, '/casino season', /has begun/)))}`);
}
