import { Readable } from 'node:stream';
import { eq, sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { createCasino } from '../../src/casino/casino.ts';
import { exportBalances, exportLedger } from '../../src/casino/import-export/exporting.ts';
import { dump } from '../../src/db/backup/dump.ts';
import { load } from '../../src/db/backup/load.ts';
import { fees } from '../../src/db/schema/ledger.ts';
import { houseBudgetLeft, payFee, refundFees, settlePool } from '../../src/economy/pools.ts';
import { balanceOf } from '../../src/economy/wallets.ts';
import { total } from '../../src/games/game.ts';
import { createLog } from '../../src/platform/log.ts';
import { GAMES } from '../../src/registry.ts';
import { unusedDatabase } from '../support/backups.ts';
import { emptyDatabase, findings } from '../support/database.ts';
import { storeSetting } from '../support/settings.ts';
import { supplyOf } from '../support/standings.ts';
import { virtualTime } from '../support/time.ts';

const time = virtualTime();
const [ANN, BOB, CAT] = ['11', '12', '13'];
let [database, db, casino] = [];
let guildId = '100';

const member = (id, permission = null) => ({
  ...{ guildId, channelId: '1', homeChannelId: '1' },
  ...{ player: { id, name: `M${id}`, username: `m${id}` }, roleIds: [], permission },
});
const pool = (name = 'first') => ({
  ...{ guildId, tournamentId: `${name}-${guildId}` },
  ...{ game: 'poker', actorId: null, at: new Date(time.now()) },
});
const pay = (playerId, fee, name) =>
  db.transaction((tx) => payFee(tx, pool(name), { playerId, fee, serverLossLimit: 0 }));
const refund = (playerId) => db.transaction((tx) => refundFees(tx, pool(), playerId));
const settle = (prizes, added = 0) =>
  db.transaction((tx) => settlePool(tx, pool(), new Map(Object.entries(prizes)), added));
const balance = (memberId) => casino.members.balanceOf({ guildId, memberId });
const wallets = async () => (await Promise.all([ANN, BOB, CAT].map(balance))).map(({ wallet }) => wallet);
const board = (id, name) => casino.standings.leaderboard(member(id), { board: name, when: 'season', page: 0 });

async function exported(write) {
  const pieces = [];
  await write(db, guildId, (piece) => pieces.push(piece) > 0);
  return pieces.join('');
}

/** The report's lines that are not zero. It fails unless they add up to the chips that exist. */
async function report() {
  const admin = await casino.authorise(member(ANN, 'admin'), 'admin');
  const { opening, closing, sources, games, housePlayers } = await casino.standings.report(admin, 'all');
  expect(opening + total(sources.map(({ chips }) => chips)) - total(games.map((game) => game.houseResult))).toBe(
    closing,
  );
  expect(closing).toBe(await supplyOf(db, guildId));
  const lines = sources.filter(({ chips }) => chips !== 0).map(({ source, chips }) => [source, chips]);
  return { ...Object.fromEntries(lines), house: housePlayers };
}

beforeAll(async () => {
  database = await emptyDatabase();
  db = database.db;
});
beforeEach(async () => {
  guildId = `${Number(guildId) + 1}`;
  casino = createCasino({ db, time, log: createLog('silent'), shards: { count: 1, ids: [0] }, games: GAMES });
  await storeSetting(db, { guildId, channelId: '', key: 'economy.starting_chips' }, '10000');
  for (const id of [ANN, BOB, CAT]) await casino.members.ensureWallet(member(id));
});
afterEach(async () => {
  await casino.stop();
  expect(await findings(db)).toEqual([]);
});
afterAll(() => database.close());

describe('a fee', () => {
  it('is on the tables until it is returned, which happens once', async () => {
    await pay(ANN, 1000);
    await pay(BOB, 1000);
    expect(await balance(ANN)).toEqual({ wallet: 9000, onTables: 1000 });
    await Promise.all([refund(ANN), refund(ANN)]);
    expect([await balance(ANN), await wallets()]).toEqual([{ wallet: 10_000, onTables: 0 }, [10_000, 9000, 10_000]]);
    await refund();
    expect(await wallets()).toEqual([10_000, 10_000, 10_000]);
  });

  it('enters nobody who cannot pay it or is on a break, even when it is 0', async () => {
    await casino.members.takeBreak(member(BOB), 3_600_000);
    expect(await pay(ANN, 10_001)).toEqual({ refused: 'noFunds', needed: 10_001, wallet: 10_000 });
    expect(await pay(BOB, 0)).toMatchObject({ refused: 'onBreak' });
    expect(await db.$count(fees, eq(fees.guildId, guildId))).toBe(0);
  });

  it('keeps its member from a top-up until it is lost', async () => {
    await pay(ANN, 10_000);
    await pay(BOB, 10_000);
    expect(await casino.members.topUp(member(ANN))).toMatchObject({ refused: 'notBroke', wallet: 0 });
    await settle({ [BOB]: 20_000 });
    expect((await casino.members.topUp(member(ANN))).wallet).toBeGreaterThan(0);
  });

  it('counts against the loss limit while it is in the pool, at any game, and once it is lost', async () => {
    await casino.members.setLossLimit(member(ANN), 1500);
    await pay(ANN, 1000);
    await pay(BOB, 1000);
    const overLimit = { refused: 'lossLimit', limit: 1500, allowance: 500 };
    const request = { action: { type: 'sit', buyIn: { kind: 'chips', chips: 1000 } }, requestId: '1' };
    const seated = await casino.play.openAndAct(member(ANN), { game: 'poker', stakes: 'holdem-low' }, request);
    expect(seated.refusal).toMatchObject({ refused: 'overAllowance', allowance: 500 });
    expect(await pay(ANN, 501, 'second')).toEqual(overLimit);
    await settle({ [BOB]: 2000 });
    expect(await pay(ANN, 501, 'second')).toEqual(overLimit);
  });

  it('cannot pass the loss limit by being paid to two tournaments at once', async () => {
    await casino.members.setLossLimit(member(ANN), 1500);
    const vetoes = await Promise.all([pay(ANN, 1000, 'first'), pay(ANN, 1000, 'second')]);
    expect(vetoes.filter(Boolean)).toMatchObject([{ refused: 'lossLimit' }]);
  });

  it('keeps its member where they were among the richest, and in the export', async () => {
    await casino.members.give(member(CAT), ANN, { kind: 'chips', chips: 500 });
    await pay(ANN, 5000);
    expect((await board(BOB, 'richest')).placings[0]).toMatchObject({ memberId: ANN, chips: 10_500 });
    expect((await casino.standings.stats(member(BOB), BOB)).rank).toBe(2);
    expect(await exported(exportBalances)).toContain(`${ANN},10500,`);
    expect(await exported(exportLedger)).toContain(`,fee,,poker,first-${guildId},`);
  });
});

describe('a pool', () => {
  it("pays its prizes with the house's addition, and only then counts as won and lost", async () => {
    for (const id of [ANN, BOB, CAT]) await pay(id, 1000);
    expect((await board(ANN, 'poker')).placings).toEqual([]);
    await settle({ [ANN]: 2901, [BOB]: 600 }, 501);
    expect(await wallets()).toEqual([11_901, 9600, 9000]);
    expect((await board(ANN, 'poker')).placings.map(({ chips }) => chips)).toEqual([1901, -400, -1000]);
    expect(await report()).toEqual({
      starting: 30_000,
      addedPrizes: 501,
      house: { created: 0, removed: 0, seated: 0 },
    });
  });

  it('pays a freeroll from the house alone', async () => {
    for (const id of [ANN, BOB]) await pay(id, 0);
    await settle({ [ANN]: 650, [BOB]: 350 }, 1000);
    expect(await wallets()).toEqual([10_650, 10_350, 10_000]);
  });

  it.each([{ [ANN]: 1999 }, { [ANN]: 2001 }, { [ANN]: 1000, [CAT]: 1000 }])(
    'is left whole by the prizes %o',
    async (prizes) => {
      for (const id of [ANN, BOB]) await pay(id, 1000);
      await expect(settle(prizes)).rejects.toThrow('do not add up');
      expect(await balance(ANN)).toEqual({ wallet: 9000, onTables: 1000 });
    },
  );

  it("takes house players' fees from their account and their budget, and returns their prizes", async () => {
    for (const id of [ANN, 'house-1', 'house-2', 'house-3']) await pay(id, 1000);
    const budgetLeft = () => houseBudgetLeft(db, guildId, 5000, time.now());
    expect(await budgetLeft()).toBe(2000);
    expect(await report()).toMatchObject({ housePlayers: 3000, house: { created: 3000, removed: 0, seated: 3000 } });
    await settle({ [ANN]: 2600, 'house-2': 1400 });
    expect(await budgetLeft()).toBe(3400);
    expect(await report()).toMatchObject({ housePlayers: 1600, house: { created: 3000, removed: 1400, seated: 0 } });
    const [{ net }] = await db.execute(
      sql`select sum(amount)::int as net from ledger_entries where guild_id = ${guildId} and account = 'housePlayers'`,
    );
    expect(net).toBe(-1600);
  });

  it('fails the audit if it differs from the ledger', async () => {
    await pay(ANN, 1000);
    const setFee = (chips) => db.update(fees).set({ chips }).where(eq(fees.guildId, guildId));
    await setFee(999);
    expect(await findings(db)).toEqual([
      `member ${ANN} has 999 in the pool of tournament first-${guildId} but 1000 in the ledger`,
    ]);
    await setFee(1000);
  });

  it('comes through a backup, and can then be paid', async () => {
    for (const id of [ANN, BOB]) await pay(id, 1000);
    let text = '';
    await dump(
      db,
      async (pieces) => {
        for await (const piece of pieces) text += piece;
      },
      () => {},
    );
    const copy = await unusedDatabase();
    await copy.db.transaction((tx) =>
      load(tx, Readable.from(text.trimEnd().split('\n'))[Symbol.asyncIterator](), () => {}),
    );
    await copy.db.transaction((tx) => settlePool(tx, pool(), new Map([[BOB, 2000]]), 0));
    expect([await balanceOf(copy.db, { guildId, memberId: BOB }), await findings(copy.db)]).toEqual([
      { wallet: 11_000, onTables: 0 },
      [],
    ]);
    await copy.close();
  });
});
