import { createHash } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { pipelinedTransaction } from '../../src/db/prepared.ts';
import { openWallet } from '../../src/economy/wallets.ts';
import { createLog } from '../../src/platform/log.ts';
import { seeded } from '../support/context.ts';
import { findings } from '../support/database.ts';
import { storeSetting } from '../support/settings.ts';
import { virtualTime } from '../support/time.ts';
import { createAuditor } from './auditor.ts';
import { pretendDiscord } from './discord.ts';
import { createMembers, MEMBER_IDS } from './members.ts';
import { startProcess } from './process.ts';

const TICK_MS = 1000;
const AUDIT_EVERY_TICKS = 100;
const WINDING_DOWN_MS = 60 * 60 * 1000;

class InjectedFault extends Error {}

/**
 * Plays every game at once on an empty embedded database, whose one connection puts all work in order. The same
 * seed plays a short run the same way, but long runs drift apart. `problems` is empty if all was well.
 */
export async function simulate(db, { seed, ticks, startingChips = 200_000 }) {
  const time = virtualTime();
  const [random, faultRandom, chance] = [1, 2, 3].map((stream) => seeded(seed * 4 + stream));
  const counts = {
    transactions: 0,
    databaseFaults: 0,
    discordFaults: 0,
    restarts: 0,
    repeats: 0,
    stale: 0,
    accepted: 0,
  };
  const presses = new Map();
  const problems = [];
  let hasFaults = true;

  // By place and time rather than by count, so that it does not matter which frame is ready first.
  const discord = pretendDiscord(time, (where) => {
    const [roll] = createHash('sha256').update(`${seed}:${time.now()}:${where}`).digest();
    if (!hasFaults || roll >= 12) return null;
    counts.discordFaults += 1;
    return roll % 2 === 0 ? 'lost' : 'unanswered';
  });

  async function transact(_, work) {
    counts.transactions += 1;
    const roll = hasFaults ? faultRandom() : 1;
    if (roll >= 0.02) return pipelinedTransaction(db, work);
    counts.databaseFaults += 1;
    // Half are rolled back at the last moment. The others commit, and the connection breaks before it says so.
    await pipelinedTransaction(db, async (tx) => {
      await work(tx);
      if (roll < 0.01) throw new InjectedFault();
    });
    throw new InjectedFault();
  }

  function onOutcome({ requestId }, outcome) {
    const press = presses.get(requestId) ?? { acted: 0, failed: 0 };
    presses.set(requestId, press);
    if (!outcome) press.failed += 1;
    else if (outcome.isRepeat) counts.repeats += 1;
    else if (outcome.refusal?.refused === 'stale') counts.stale += 1;
    else if (!outcome.refusal) [press.acted, counts.accepted] = [press.acted + 1, counts.accepted + 1];
  }

  async function settle() {
    for (let seen = '', calm = 0; calm < 2; ) {
      await db.execute(sql`select 1`);
      await new Promise(setImmediate);
      const now = `${counts.transactions}:${discord.calls()}`;
      [seen, calm] = [now, now === seen ? calm + 1 : 0];
    }
  }

  const log = createLog('error', { write: (line) => problems.push(line) });
  const start = () => startProcess({ seed, db, transact, api: discord.api, time, log, chance, onOutcome });
  const members = createMembers(discord, random);
  const auditor = createAuditor(db, time);

  await db.execute(sql`set synchronous_commit = off`);
  await storeSetting(db, { guildId: '1', channelId: '', key: 'roulette.betting_seconds' }, '10');
  for (const memberId of MEMBER_IDS) await openWallet(db, { guildId: '1', memberId }, startingChips, time.now());
  let bot = await start();

  for (let tick = 1; tick <= ticks && problems.length === 0; tick += 1) {
    const tries = await Promise.allSettled(members.next().map(async (press) => members.perform(press, bot)));
    for (const { reason } of tries) if (reason && !(reason instanceof InjectedFault)) problems.push(`${reason.stack}`);
    await settle();
    time.advance(TICK_MS);
    await settle();
    if (random() < 0.01 || tick === Math.floor(ticks / 2)) {
      counts.restarts += 1;
      await bot.stop();
      await settle();
      time.advance(Math.floor(random() * 120_000));
      bot = await start();
      await settle();
    }
    if (tick % AUDIT_EVERY_TICKS === 0) problems.push(...(await auditor.check()));
  }

  // Left alone, every table must finish its round and send everyone home.
  hasFaults = false;
  for (const until = time.now() + WINDING_DOWN_MS; problems.length === 0 && !(await auditor.isAtRest()); ) {
    time.advance(30 * TICK_MS);
    await settle();
    if (time.now() > until) problems.push('some tables never came to rest');
  }
  await bot.stop();
  const end = await auditor.close(startingChips, presses);
  if (problems.length === 0) problems.push(...end.problems, ...(await auditor.check()), ...(await findings(db)));
  return { ...end, counts, problems: [...problems, ...discord.complaints] };
}
