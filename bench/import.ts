import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { withScratchDatabase } from '../scripts/harness/postgres.ts';
import { openDatabase } from '../src/db/database.ts';
import { openWallet } from '../src/economy/wallets.ts';
import { isRefusal } from '../src/games/game.ts';
import { holdingsCsv } from '../src/moving/csv.ts';
import { importHoldings } from '../src/moving/importing.ts';
import { readBalancesAside } from '../src/moving/reading/aside.ts';
import type { Holding } from '../src/moving/reading/balances.ts';
import { createLog } from '../src/platform/log.ts';
import { CATALOGUE } from '../src/tables/catalogue.ts';
import { createRuntime } from '../src/tables/runtime.ts';
import type { ActionRequest } from '../src/tables/table.ts';
import { judge } from './targets.ts';

// A file is read and imported, into new wallets and then over them, while another member of the server plays on.

const ROWS = 100_000;
const PRESS_EVERY_MS = 50;

const fileOf = (least: number): Buffer =>
  Buffer.from(
    holdingsCsv(
      Array.from(
        { length: ROWS },
        (_, at): Holding => [`${712_345_678_901_234_567n + BigInt(at) * 7919n}`, least + at],
      ),
    ),
  );

await withScratchDatabase(async (url) => {
  const log = createLog('warn');
  const { db, close } = await openDatabase({ url }, log);
  const runtime = createRuntime({ db, time: { now: Date.now, after: () => () => {} }, log, catalogue: CATALOGUE });
  let presses = 0;
  const press = (): ActionRequest => ({
    guildId: '1',
    player: { id: '1000', name: 'Member', username: 'member' },
    action: presses % 2 === 0 ? { type: 'bet', spots: ['red'] } : { type: 'clear' },
    interactionId: `${presses++}`,
  });
  await openWallet(db, { guildId: '1', memberId: '1000' }, 20_000, Date.now());
  const place = { guildId: '1', channelId: '2', homeChannelId: '2' };
  const { table } = await runtime.openAndAct(place, { game: 'roulette', stakes: '' }, press());

  async function load(file: Buffer): Promise<number> {
    const start = performance.now();
    const reading = await readBalancesAside(file);
    if (isRefusal(reading)) throw new Error('The file was refused');
    const deed = { guildId: '1', actorId: null, action: 'baize import', at: new Date() };
    const result = await importHoldings(db, deed, reading.holdings);
    if (isRefusal(result) || result.changed !== ROWS) throw new Error('Not every wallet was set');
    return (performance.now() - start) / 1000;
  }

  async function slowestPressUntil(done: Promise<unknown>): Promise<number> {
    let slowest = 0;
    while (await Promise.race([done.then(() => false), sleep(PRESS_EVERY_MS, true)])) {
      const start = performance.now();
      const { refusal } = await runtime.act(table?.id ?? '', press());
      if (refusal) throw new Error(`A press was refused: ${refusal.refused}`);
      slowest = Math.max(slowest, performance.now() - start);
    }
    return slowest;
  }

  for (const [what, file] of Object.entries({ new: fileOf(1), existing: fileOf(500) })) {
    const stalls = monitorEventLoopDelay();
    stalls.enable();
    const loading = load(file);
    const [seconds, slowest] = await Promise.all([loading, slowestPressUntil(loading)]);
    const waitMs = Math.max(slowest, stalls.max / 1e6);
    stalls.disable();
    judge(`Importing 100,000 ${what} wallets`, `${seconds.toFixed(1)} s`, 'under 30 s', seconds < 30);
    judge('The longest that a table waited meanwhile', `${waitMs.toFixed(0)} ms`, 'under 1,000 ms', waitMs < 1000);
  }
  await runtime.stop();
  await close();
});
