import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { setTimeout as sleep } from 'node:timers/promises';
import postgres from 'postgres';
import { withDistantDatabase } from '../scripts/harness/distant-database.ts';
import { withScratchDatabase } from '../scripts/harness/postgres.ts';
import type { Caller } from '../src/casino/caller.ts';
import { safeError } from '../src/platform/log.ts';
import { systemTime, type Time } from '../src/platform/time.ts';
import { memberAt, presentSide, releasedSide, type Shown, type Side } from './commits/sides.ts';
import { RELEASE } from './release.ts';
import { judge } from './targets.ts';

// Fifty blackjack tables of one server, each with a stake on Sevens, all stand at once. The process is new, so its
// connections have yet to prepare their statements.

const TABLES = 50;
const ROUND_TRIP_MS = 30;
/** The driver publishes every failed query of the process here. */
const FAILED_QUERIES = 'tracing:postgres:query:error';
/** The dealer draws each card at once. Only the clocks that pace those draws are as short as this. */
const PACING_MS = 8000;
const WITHOUT_PAUSES: Time = { ...systemTime, after: (ms, run) => systemTime.after(ms < PACING_MS ? 0 : ms, run) };

interface Hand {
  who: Caller;
  table: Shown;
}

const isLockTimeOut = (error: unknown): boolean => safeError(error).code === '55P03';

async function deal(side: Side): Promise<Hand[]> {
  const hands: Hand[] = [];
  for (let channel = 0; hands.length < TABLES; channel += 1) {
    const who = memberAt(channel, channel);
    let table = await side.open(who, 'blackjack', { type: 'bet', amount: { kind: 'chips', chips: 100 } });
    for (const action of [{ type: 'sideBet', id: 'SEVENS' }, { type: 'ready' }])
      table = await side.press(who, table, action);
    // A hand that is a blackjack, or that faces an ace, cannot stand.
    if ((table.view as { phase: string }).phase === 'playing') hands.push({ who, table });
  }
  return hands;
}

/** Returns how long it takes until every hand is paid. */
async function settle(side: Side, hands: Hand[], directUrl: string): Promise<{ seconds: number; timeOuts: number }> {
  const sql = postgres(directUrl, { max: 1 });
  const timeOuts = new Set<unknown>();
  const noteFailure = (message: unknown): void => {
    if (isLockTimeOut((message as { error: unknown }).error)) timeOuts.add(message);
  };
  // A member whose press has timed out presses again.
  const stand = (hand: Hand): Promise<unknown> =>
    side
      .press(hand.who, hand.table, { type: 'stand' })
      .catch((error: unknown) => (isLockTimeOut(error) ? stand(hand) : Promise.reject(error)));
  const ids = hands.map(({ table }) => table.id);

  subscribe(FAILED_QUERIES, noteFailure);
  const startedAt = performance.now();
  await Promise.all(hands.map(stand));
  while ((await sql`select from tables where id in ${sql(ids)} and escrow > 0`).length > 0) await sleep(20);
  const seconds = (performance.now() - startedAt) / 1000;
  unsubscribe(FAILED_QUERIES, noteFailure);
  await sql.end();
  return { seconds, timeOuts: timeOuts.size };
}

function measure(sideAt: typeof presentSide) {
  return withScratchDatabase(async (url) => {
    const near = await sideAt(url);
    const hands = await deal(near);
    const settled = await withDistantDatabase(url, ROUND_TRIP_MS, async (distantUrl) => {
      const far = await sideAt(distantUrl, WITHOUT_PAUSES);
      return settle(far, hands, url).finally(far.close);
    });
    return { ...settled, findings: await near.findings().finally(near.close) };
  });
}

const [ours, theirs] = [await measure(presentSide), await measure(releasedSide)];
const words = ({ seconds, timeOuts }: typeof ours): string => `${seconds.toFixed(1)} s and ${timeOuts} lock time-outs`;
judge(
  `${TABLES} tables that feed one jackpot, ${ROUND_TRIP_MS} ms from the database`,
  `${words(ours)}; in ${RELEASE}, ${words(theirs)}`,
  'under 4 s, and none',
  ours.seconds < 4 && ours.timeOuts === 0,
);
judge('The audit', `${ours.findings.length} findings`, 'none', ours.findings.length === 0);
