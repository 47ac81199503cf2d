import { eq, sql } from 'drizzle-orm';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { exportBalances, exportLedger } from '../../src/casino/import-export/exporting.ts';
import { importHoldings, pauseMsOf } from '../../src/casino/import-export/importing.ts';
import { memberData } from '../../src/casino/import-export/member-data.ts';
import { catchUp } from '../../src/casino/standings/counting.ts';
import { forgetMember } from '../../src/casino/standings/forget.ts';
import { callSeason, finishSeason, presentSeason } from '../../src/casino/standings/season.ts';
import { ledgerEntries, wallets } from '../../src/db/schema/ledger.ts';
import { erasures } from '../../src/db/schema/member.ts';
import { roundPlayers } from '../../src/db/schema/rounds.ts';
import { seasonResets, standings } from '../../src/db/schema/stats.ts';
import { claims } from '../../src/db/schema/tables.ts';
import { erase, finishErasures } from '../../src/economy/erasure.ts';
import { give } from '../../src/economy/gifts.ts';
import { escrowAt } from '../../src/economy/ledger.ts';
import { prune } from '../../src/tables/pruning.ts';
import { emptyDatabase, findings, SERVER_URL } from '../support/database.ts';
import { addWallets, supplyOf, transfer } from '../support/standings.ts';

// No job is timed here. Each must let other work in between its batches, and be right whatever that work does.

const guildId = '7';
const AT = new Date('2026-06-01T12:00:00Z');
const ACTION = { guildId, actorId: null, action: 'baize import', at: AT };
const TABLE = { id: 'booked', game: 'roulette', roundId: 1, serverLossLimit: 0 };
let db;

const book = (transfers, table) => transfer(db, guildId, AT, transfers, table);
const idsOf = (count) => Array.from({ length: count }, (_, at) => `${10_000 + at}`);
const importAll = (ids, balance) =>
  importHoldings(
    db,
    ACTION,
    ids.map((id) => [id, balance]),
  );
const balanceOf = async (memberId) =>
  (await db.select().from(wallets).where(eq(wallets.memberId, memberId)))[0].balance;

/** Makes the updates of a table fail from this one on, as if the process had died there. Returns the cure. */
async function cutOff(table, condition) {
  await db.execute(sql.raw(`alter table ${table} add constraint cut check (${condition}) not valid`));
  return () => db.execute(sql.raw(`alter table ${table} drop constraint cut`));
}

/** The values that `read` sees while the job runs. */
async function seenDuring(job, read) {
  const seen = new Set();
  let isOver = false;
  const ending = job.finally(() => (isOver = true));
  while (!isOver) seen.add(await read());
  await ending;
  return seen;
}

beforeEach(async () => {
  const database = await emptyDatabase();
  db = database.db;
  return database.close;
});

afterEach(async () => expect(await findings(db)).toEqual([]));

describe('an erasure', () => {
  const eraseOne = () => erase(db, { guildId, memberId: '1' }, { forget: forgetMember, now: AT.getTime() });
  const entriesLeft = () => db.$count(ledgerEntries, sql`member_id = '1' or other_id = '1'`);

  beforeEach(async () => {
    await addWallets(db, guildId, ['1', '2']);
    await book([{ reason: 'starting', memberId: '1', amount: 5000 }]);
    await book(Array(150).fill({ reason: 'gift', memberId: '1', toId: '2', amount: 1 }));
    const bets = ['stake', 'loss'].flatMap((reason) => Array(100).fill({ reason, memberId: '1', amount: 3 }));
    await book(bets, TABLE);
  });

  it('lets others in between its batches', async () => {
    expect((await seenDuring(eraseOne(), entriesLeft)).size).toBeGreaterThan(4);
    expect(await entriesLeft()).toBe(0);
  });

  it('keeps the books right when it is cut short, and is finished later without what the member did since', async () => {
    const cure = await cutOff('ledger_entries', "id < 450 or member_id not like 'erased-%'");
    await expect(eraseOne()).rejects.toThrow();
    expect(await entriesLeft()).toBe(304);
    await book([{ reason: 'daily', memberId: '1', amount: 70 }]);
    await catchUp(db, guildId);
    expect(await findings(db)).toEqual([]);
    expect(await db.transaction((tx) => escrowAt(tx, TABLE.id))).toHaveLength(0);
    expect(await db.select().from(standings).where(eq(standings.memberId, '1'))).toMatchObject([{ chips: 70 }]);

    await cure();
    await finishErasures(db);
    expect([await entriesLeft(), await balanceOf('1'), await db.$count(erasures)]).toEqual([2, 70, 0]);
  });
});

describe('an export', () => {
  async function linesOf(exporter, afterFirstPage) {
    const pieces = [];
    await exporter(db, guildId, async (piece) => {
      if (pieces.push(piece) === 2) await afterFirstPage();
      return true;
    });
    return pieces.join('').trimEnd().split('\n').slice(1);
  }

  it.each([
    ['balances', exportBalances, 1500],
    ['ledger', exportLedger, 3000],
  ])('of the %s shows one moment, while chips move between its pages', async (_, exporter, length) => {
    const ids = idsOf(1500);
    await importAll(ids, 100);
    const atRest = await linesOf(exporter, () => {});
    const inPlay = await linesOf(exporter, async () => {
      await addWallets(db, guildId, ['9']);
      await book([
        { reason: 'gift', memberId: ids[0], toId: ids.at(-1), amount: 40 },
        { reason: 'starting', memberId: '9', amount: 5 },
      ]);
    });
    expect(atRest).toHaveLength(length);
    expect(inPlay).toEqual(atRest);
  });

  it("of a member's data has every row once, though many share one time", async () => {
    await addWallets(db, guildId, ['1']);
    await book(Array(2000).fill({ reason: 'grant', memberId: '1', amount: 1 }));
    const roundIds = idsOf(2100).map(Number);
    const result = { guildId, memberId: '1', game: 'roulette', staked: 1, net: 0, at: AT };
    await db.insert(roundPlayers).values(roundIds.map((roundId) => ({ ...result, roundId })));
    const pieces = [];
    await (await memberData(db, { guildId, memberId: '1' }, []))((piece) => pieces.push(piece) > 0);
    const { wallet, ledger, rounds } = JSON.parse(pieces.join(''));
    expect([wallet.balance, new Set(ledger.map(({ id }) => id)).size, ledger.length]).toEqual([2000, 2000, 2000]);
    expect(rounds.map((round) => round.round_id)).toEqual(roundIds);
  });
});

describe("a season's end", () => {
  const ids = idsOf(450);
  const finish = () => finishSeason(db, {}, guildId, AT);

  beforeEach(async () => {
    await importAll(ids, 50_000);
    await callSeason(db, ACTION, 1);
  });

  it('lets others in between its batches', async () => {
    expect((await seenDuring(finish(), () => supplyOf(db, guildId))).size).toBeGreaterThan(3);
    expect(await supplyOf(db, guildId)).toBe(450 * 20_000);
  });

  it('carries on after it was cut short, as if every wallet had been reset at one moment', async () => {
    const cure = await cutOff('season_resets', `done_up_to < '${ids[150]}'`);
    await expect(finish()).rejects.toThrow();
    expect(await presentSeason(db, guildId, AT)).toEqual({ number: 1, isEnding: true });
    const [reset, waiting, imported] = [ids[0], ids[400], ids[401]];
    expect([await balanceOf(reset), await balanceOf(waiting)]).toEqual([20_000, 50_000]);
    await book([{ reason: 'gift', memberId: waiting, toId: reset, amount: 3000 }]);
    await importAll([imported], 7);
    const rules = { dailyMax: 50_000, minAccountDays: 0, startingChips: 20_000 };
    const giveSome = () =>
      give(db, { guildId, memberId: ids[402] }, { toId: ids[1], amount: { kind: 'chips', chips: 20_000 } }, rules, +AT);
    expect(await giveSome()).toEqual({ refused: 'seasonStarting' });

    await cure();
    expect([await finish(), await db.$count(seasonResets)]).toEqual([true, 0]);
    expect(await Promise.all([reset, waiting, imported].map(balanceOf))).toEqual([23_000, 17_000, 7]);
    expect(await presentSeason(db, guildId, AT)).toEqual({ number: 2, isEnding: false });
    expect(await db.$count(standings, sql`period = 'season:1' and board = 'richest' and chips = 50000`)).toBe(450);
    expect(await giveSome()).toMatchObject({ amount: 20_000 });
  });
});

it('prunes in batches, to the end', async () => {
  await db.execute(sql`insert into claims select n::text, '2026-01-01' from generate_series(1, 9000) n`);
  const seen = await seenDuring(prune(db, AT.getTime()), () => db.$count(claims));
  expect([...seen].filter((count) => count > 0 && count < 9000)).not.toEqual([]);
  expect(await db.$count(claims)).toBe(0);
});

it("tries a large import's pause only where tables would wait for it, and keeps nothing of the trial", async () => {
  const holdings = idsOf(3000).map((id) => [id, 5]);
  expect(await pauseMsOf(db, ACTION, holdings.slice(0, 500))).toBe(0);
  expect((await pauseMsOf(db, ACTION, holdings)) > 0).toBe(!SERVER_URL);
  expect([await db.$count(wallets), await db.$count(ledgerEntries)]).toEqual([0, 0]);
});
