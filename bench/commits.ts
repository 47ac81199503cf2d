import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { postgresProgram, withScratchDatabase } from '../scripts/harness/postgres.ts';
import { memberAt, presentSide, releasedSide, type Shown, type Side } from './commits/sides.ts';
import { RELEASE } from './release.ts';
import { cpuMsOf, judge, percentile } from './targets.ts';

// Sixteen clients, each at a roulette table of its own in one server, in turns with the release's and pgbench's sixteen.

const { values } = parseArgs({
  options: { seconds: { type: 'string', default: '5' }, turns: { type: 'string', default: '5' } },
});
const [seconds, turns] = [Number(values.seconds), Number(values.turns)];
const CLIENTS = 16;
const WARM_UP_SECONDS = 3;
const MEMBERS_EACH = 3;
const SPOTS = ['red', 'odd', 'low'];

interface Lap {
  perSecond: number;
  /** Node's CPU for one action. */
  cpuMs: number;
}

function pgbench(url: string, ...args: string[]): number {
  const report = execFileSync(postgresProgram('pgbench'), [...args, url], { encoding: 'utf8', stdio: 'pipe' });
  return Number(/^tps = ([\d.]+)/m.exec(report)?.[1]);
}

/** Each member bets on three spots and takes them back. Every action moves chips, and is recorded and receipted. */
function actionAt(turn: number): unknown {
  const spot = SPOTS[Math.floor(turn / MEMBERS_EACH) % (SPOTS.length + 1)];
  return spot ? { type: 'bet', spots: [spot], amount: { kind: 'chips', chips: 10 } } : { type: 'clear' };
}

/** Seats the clients, and returns what makes them press for some seconds. */
async function seated(side: Side): Promise<(forSeconds: number) => Promise<Lap>> {
  const memberOf = (client: number, turn: number) => memberAt(client, client * MEMBERS_EACH + (turn % MEMBERS_EACH));
  const seats: { table: Shown; turn: number }[] = [];
  for (let client = 0; client < CLIENTS; client += 1)
    seats.push({ table: await side.open(memberOf(client, 0), 'roulette', actionAt(0)), turn: 1 });

  return async (forSeconds) => {
    const until = performance.now() + forSeconds * 1000;
    let actions = 0;
    const pressing = seats.map((seat, client) => async () => {
      for (; performance.now() < until; seat.turn += 1, actions += 1)
        await side.press(memberOf(client, seat.turn), seat.table, actionAt(seat.turn));
    });
    const cpuMs = await cpuMsOf(() => Promise.all(pressing.map((press) => press())));
    return { perSecond: actions / forSeconds, cpuMs: cpuMs / actions };
  };
}

async function compare(url: string, releaseUrl: string): Promise<void> {
  const [present, released] = [await presentSide(url), await releasedSide(releaseUrl)];
  const [pressPresent, pressReleased] = [await seated(present), await seated(released)];
  // A scale of one for each client, as pgbench's manual asks, so that its clients do not queue for one row.
  pgbench(url, '--initialize', '--scale', `${CLIENTS}`);
  for (const press of [pressPresent, pressReleased]) await press(WARM_UP_SECONDS);
  const laps: { ours: Lap; theirs: Lap; tpcB: number }[] = [];
  for (let turn = 0; turn < turns; turn += 1) {
    const tpcB = pgbench(url, '--client', `${CLIENTS}`, '--jobs', '2', '--time', `${seconds}`);
    laps.push({ tpcB, theirs: await pressReleased(seconds), ours: await pressPresent(seconds) });
  }
  const findings = await present.findings();
  await Promise.all([present.close(), released.close()]);

  const median = (of: (lap: (typeof laps)[number]) => number): number => percentile(laps.map(of), 50);
  const [ours, theirs] = [median((lap) => lap.ours.perSecond), median((lap) => lap.theirs.perSecond)];
  const [ratio, tpcB] = [ours / theirs, median((lap) => lap.tpcB)];
  const figure = `${ours.toFixed(0)} a second, ${ratio.toFixed(2)}x the ${theirs.toFixed(0)} of ${RELEASE}`;
  judge(`Committed actions, median of ${turns} turns of ${seconds} s`, figure, 'at least 1.25x', ratio >= 1.25);
  console.log(`       That is ${(ours / tpcB).toFixed(2)}x pgbench's TPC-B, at ${tpcB.toFixed(0)} a second.`);
  const [ourCpu, theirCpu] = [median((lap) => lap.ours.cpuMs), median((lap) => lap.theirs.cpuMs)];
  console.log(`       Node spends ${ourCpu.toFixed(2)} ms of CPU on one, and ${theirCpu.toFixed(2)} in ${RELEASE}.`);
  judge('The audit', `${findings.length} findings`, 'none', findings.length === 0);
}

await withScratchDatabase((url) => withScratchDatabase((releaseUrl) => compare(url, releaseUrl)));
