import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { readTotals } from '../../src/casino/standings/counting.ts';
import { readMemberStats } from '../../src/casino/standings/member-stats.ts';
import { presentPeriod } from '../../src/casino/standings/periods.ts';
import { readReport } from '../../src/casino/standings/report.ts';
import { claimDaily } from '../../src/economy/daily.ts';
import { balanceOf, openWallet } from '../../src/economy/wallets.ts';
import { isHousePlayer, total } from '../../src/games/game.ts';
import { parseAmount } from '../../src/games/shared/amount.ts';
import { DECK } from '../../src/games/shared/cards.ts';
import { createLog } from '../../src/platform/log.ts';
import { DAY_MS, MINUTE_MS } from '../../src/platform/time.ts';
import { createRuntime } from '../../src/tables/runtime.ts';
import { emptyDatabase, findings } from '../support/database.ts';
import { riggable } from '../support/rigging.ts';
import { bet, playerCalled } from '../support/roulette.ts';
import { faultsInTotals, supplyOf, transfer } from '../support/standings.ts';

const guildId = '100000000000000000';
const MEMBERS = ['1', '2', '3'];
const MIDNIGHT = Date.parse('2026-12-30');
const rigging = riggable();
let [database, db, runtime] = [];

/** Stands still until `runClock` moves it to the next deadline. */
const time = {
  at: MIDNIGHT - DAY_MS / 2,
  timers: new Set(),
  now: () => time.at,
  elapsed: () => time.at,
  after(delayMs, run) {
    const timer = { at: time.at + delayMs, run };
    time.timers.add(timer);
    return () => time.timers.delete(timer);
  },
};

async function runClock({ id }) {
  const [next] = [...time.timers].sort((a, b) => a.at - b.at);
  time.timers.delete(next);
  time.at = Math.max(time.at, next.at);
  next.run();
  // A look does not wait for the clock's step, which sets the next timer.
  await expect.poll(runtime.isIdle, { interval: 1 }).toBe(true);
  return (await runtime.look(guildId, id)).table;
}

const request = (id, action) => ({ guildId, player: playerCalled(id), action, requestId: randomUUID() });
const SITTINGS = [
  { game: 'roulette', stakes: '', opens: [bet('red', 300), bet('17', 20), { type: 'ready' }], moves: [] },
  {
    game: 'blackjack',
    stakes: '',
    opens: [
      { type: 'bet', amount: parseAmount('200') },
      { type: 'sideBet', id: 'SEVENS' },
    ],
    moves: ['stand'],
  },
  ...['holdem-low', 'omaha-low', 'dealers-choice'].map((stakes) => ({
    game: 'poker',
    stakes,
    opens: [{ type: 'sit', buyIn: parseAmount('2000') }],
    moves: ['call', 'check'],
  })),
];

/** Two members sit down, and play until a round has ended. */
async function playRound({ game, stakes, opens, moves }, memberIds) {
  const place = { guildId, channelId: randomUUID(), homeChannelId: 'casino' };
  let table;
  for (const action of opens) {
    for (const id of memberIds) {
      const outcome = await runtime.openAndAct(place, { game, stakes }, request(id, action));
      expect(outcome.refusal).toBeNull();
      table = outcome.table;
    }
  }
  const rounds = () => db.execute(sql`select from rounds where table_id = ${table.id} and status = 'finished'`);
  while ((await rounds()).length === 0) {
    for (const id of memberIds) for (const type of moves) await runtime.act(table.id, request(id, { type }));
    table = await runClock(table);
  }
  return table;
}

async function close(table) {
  await runtime.close(table.id, 'moderator');
  for (let now = (await runtime.look(guildId, table.id)).table; now.status !== 'closed'; ) now = await runClock(table);
}

async function expectToAddUp(span, opening) {
  const report = await readTotals(db, guildId, (tx) => readReport(tx, guildId, presentPeriod(span, time.at, [])));
  const closing = await supplyOf(db, guildId);
  const flows = total(report.sources.map(({ chips }) => chips)) - total(report.games.map((game) => game.houseResult));
  expect([report.opening, flows, report.closing]).toEqual([opening, closing - opening, closing]);
  expect([report.readings[0].chips, report.readings.at(-1).chips]).toEqual([opening, closing]);
  return { ...report, from: Object.fromEntries(report.sources.map(({ source, chips }) => [source, chips])) };
}

beforeAll(async () => {
  database = await emptyDatabase();
  db = database.db;
  runtime = createRuntime({ db, time, log: createLog('silent'), games: rigging.games, lot: () => 0 });
});
afterAll(async () => {
  await runtime.stop();
  await database.close();
});

it('adds up to the change in the money supply, to the chip, through a day of every game', async () => {
  for (const memberId of MEMBERS) await openWallet(db, { guildId, memberId }, 50_000, time.at);
  await close(await playRound(SITTINGS[0], ['1', '2']));
  const atMidnight = await supplyOf(db, guildId);

  time.at = MIDNIGHT;
  const daily = { chips: 2000, streakPercent: 10, streakDays: 7, zone: 'UTC' };
  for (const memberId of MEMBERS) await claimDaily(db, { guildId, memberId, roleIds: [] }, daily, time.at);
  const byStaff = ['grant', 'take', 'dispute', 'importIn', 'importOut', 'erasure', 'seasonIn', 'seasonOut', 'overflow'];
  await transfer(db, guildId, time.at, [
    ...byStaff.map((reason, index) => ({ reason, memberId: '3', amount: 2 ** index })),
    { reason: 'apiIn', memberId: '3', amount: 1000 },
    { reason: 'apiOut', memberId: '3', amount: 300 },
    { reason: 'gift', memberId: '3', toId: '1', amount: 777 },
  ]);

  for (const [index, sitting] of [...SITTINGS, ...SITTINGS].entries()) {
    time.at += 100 * MINUTE_MS;
    rigging.clear();
    // The first member and the dealer get three sevens between them.
    if (index === 1)
      rigging.stack(
        'shoe',
        ['7c', 'Th', '7d', '7s', '9h', 'Td'].map((card) => DECK.indexOf(card)),
      );
    const table = await playRound(sitting, [MEMBERS[index % 3], MEMBERS[(index + 1) % 3]]);
    const { housePlayers } = await expectToAddUp('day', atMidnight);
    const houseSeats = table.seats.filter(({ playerId }) => isHousePlayer(playerId));
    expect(housePlayers.seated).toBe(total(houseSeats.map(({ chips }) => chips)));
    await close(table);
  }

  const { from, games, housePlayers } = await expectToAddUp('day', atMidnight);
  expect(from).toMatchObject({
    starting: 0,
    daily: 6000,
    grants: 1,
    takes: -2,
    apiIn: 1000,
    apiOut: -300,
    disputes: 4,
    imports: -8,
    erasures: -32,
  });
  expect(from.jackpots).toBeGreaterThan(25_000);
  expect(housePlayers.removed).toBeGreaterThan(0);
  expect(from.housePlayers).toBe(housePlayers.created - housePlayers.removed);
  const staked = Object.fromEntries(games.map((game) => [game.game, game.staked]));
  expect(staked).toMatchObject({ roulette: 4 * 320, blackjack: 4 * 300, poker: expect.any(Number) });
  await expectToAddUp('all', 0);

  for (const memberId of MEMBERS) {
    const stats = await readTotals(db, guildId, (tx) => readMemberStats(tx, { guildId, memberId }));
    const played = await db.execute(sql`
      select game, count(*)::int as rounds, sum(staked)::int as staked, sum(net)::int as net,
        greatest(max(net), 0)::int as "biggestWin"
      from round_players
      where member_id = ${memberId} and round_id in (select id from rounds where status = 'finished')
      group by game order by rounds desc, game`);
    expect(stats.games).toEqual([...played]);
    expect(stats.worth).toBe((await balanceOf(db, { guildId, memberId })).wallet);
  }
  expect([...(await findings(db)), ...(await faultsInTotals(db))]).toEqual([]);
});
