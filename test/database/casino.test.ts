import { hash, randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { createCasino } from '../../src/casino/casino.ts';
import { recordOf } from '../../src/casino/history/records.ts';
import { tables } from '../../src/db/schema/tables.ts';
import { poker } from '../../src/games/poker/rules.ts';
import { createLog } from '../../src/platform/log.ts';
import { GAMES } from '../../src/registry.ts';
import { createRuntime } from '../../src/tables/runtime.ts';
import { emptyDatabase, findings, SERVER_URL } from '../support/database.ts';
import { proofOf, verify } from '../support/proofs.ts';
import { bet, playerCalled } from '../support/roulette.ts';
import { storeSetting } from '../support/settings.ts';
import { virtualTime } from '../support/time.ts';

// These use the casino as any door would, with no Discord at all.

const time = virtualTime();
const ROULETTE = { game: 'roulette', stakes: '' };
const JOIN = { type: 'join' };
let database;
let guildId = '100000000000000000';
let needs;
let casino;

const caller = (name, more = {}) => ({
  ...{ guildId, channelId: guildId, homeChannelId: guildId },
  ...{ player: playerCalled(name), roleIds: [], permission: null, ...more },
});
const asking = (action) => ({ action, requestId: randomUUID() });
const sit = (name, kind, action) => casino.play.openAndAct(caller(name), kind, asking(action));
const act = (name, { id, game }, action) => casino.play.act(caller(name), { id, game }, asking(action));
const view = (memberId, { id, game }) => casino.play.view({ guildId, memberId }, { id, game });
const rowOf = async ({ id }) => (await database.db.select().from(tables).where(eq(tables.id, id)))[0];
const playUntil = (isDone) => expect.poll(async () => (await isDone()) || time.advance(3000)).toBe(true);

beforeAll(async () => {
  database = await emptyDatabase();
});
beforeEach(() => {
  guildId = `${BigInt(guildId) + (1n << 22n)}`;
  needs = {
    db: database.db,
    time,
    log: createLog('silent'),
    shards: { count: 1, ids: [0] },
    games: GAMES,
    lot: () => 0,
  };
  casino = createCasino(needs);
});
afterEach(async () => {
  await casino.stop();
  expect(await findings(database.db)).toEqual([]);
});
afterAll(() => database.close());

describe('a malformed request', () => {
  const MALFORMED = [
    null,
    undefined,
    7,
    'leave',
    [],
    {},
    { type: null },
    { type: 'constructor' },
    { type: 'leave', isSure: 'yes' },
  ];
  const NEAR_MISSES = {
    roulette: [{ type: 'bet' }, { type: 'bet', spots: [] }, { type: 'bet', spots: ['37'] }, { type: 'fold' }],
    blackjack: [{ type: 'bet' }, { type: 'addChip', chip: 0.5 }, { type: 'addChip', chip: -10 }, { type: 'insure' }],
    poker: [
      { type: 'raise' },
      { type: 'pick', variant: 'faro' },
      { type: 'sit', buyIn: { kind: 'share', percent: 1e9 } },
    ],
  };

  it.each(GAMES.map(({ id, stakes }) => [id, stakes[0]]))(
    'is refused at %s, and changes nothing',
    async (game, stakes) => {
      const { table } = await sit('ann', { game, stakes }, JOIN);
      const before = await rowOf(table);
      for (const action of [...MALFORMED, ...(NEAR_MISSES[game] ?? [])]) {
        expect((await act('ann', table, action)).refusal, JSON.stringify(action)).toEqual({ refused: 'badRequest' });
        expect((await sit('bob', { game, stakes }, action)).refusal).toEqual({ refused: 'badRequest' });
      }
      expect(await rowOf(table)).toEqual(before);
    },
  );

  it('cannot void a round to get back a bet that has lost', async () => {
    const { table } = await sit('ann', ROULETTE, bet('17', 100));
    const { phase } = (await act('ann', table, { type: 'ready' })).table.view;
    expect((await act('ann', table, null)).refusal).toEqual({ refused: 'badRequest' });
    await playUntil(async () => (await rowOf(table)).escrow === 0);
    const { voidReason, events } = await recordOf(database.db, guildId, Number(table.roundId));
    expect([voidReason, events.at(-1).pocket]).toEqual([null, phase.pocket]);
  });

  it.each([
    ['a game that there is not', { game: 'faro', stakes: '' }],
    ['stakes that roulette does not have', { game: 'roulette', stakes: 'high' }],
    ['stakes that poker does not have', { game: 'poker', stakes: '' }],
  ])('opens no table of %s', async (_, kind) => {
    expect(await casino.play.rehearse(caller('ann'), kind, asking(JOIN))).toEqual({ refused: 'badRequest' });
    expect((await sit('ann', kind, JOIN)).refusal).toEqual({ refused: 'badRequest' });
    expect(await casino.play.tablesIn(guildId)).toEqual([]);
  });

  it.each([{ requestId: '' }, { requestId: 'a\0b' }, { requestId: 'x'.repeat(101) }, { moment: Number.NaN }])(
    'with %j is refused',
    async (damage) => {
      const { refusal } = await casino.play.openAndAct(caller('ann'), ROULETTE, { ...asking(JOIN), ...damage });
      expect(refusal).toEqual({ refused: 'badRequest' });
    },
  );
});

it('uses a table only if it is of the game, and in the channel, that the caller names', async () => {
  const { table } = await sit('ann', ROULETTE, bet('red', 100));
  const before = await rowOf(table);
  for (const at of [
    { id: table.id, game: 'blackjack' },
    { id: table.id, game: 'roulette', channelId: '9' },
  ]) {
    const refused = { table: null, refusal: { refused: 'wrongTable' } };
    expect(await casino.play.act(caller('ann'), at, asking({ type: 'clear' }))).toEqual(refused);
    expect(await casino.play.view({ guildId, memberId: 'ann' }, at)).toEqual(refused);
  }
  expect(await rowOf(table)).toEqual(before);
});

it('proves a round whose request ids are not digits, and lists ids that are digits unchanged', async () => {
  const { table } = await sit('ann', ROULETTE, JOIN);
  await casino.play.act(caller('ann'), table, { action: bet('red', 100), requestId: 'web-1' });
  await casino.play.act(caller('ann'), table, { action: { type: 'ready' }, requestId: '1234' });
  await playUntil(async () => (await rowOf(table)).escrow === 0);
  const proof = proofOf(await recordOf(database.db, guildId, Number(table.roundId)), 'ann');
  expect(verify(proof)).toEqual({ proof });
  const hashed = hash('sha256', `baize-fair-1 press\n${proof.secret}\nweb-1\n`, 'buffer');
  expect(proof.presses).toEqual([`${hashed.readBigUInt64BE()}`, '1234']);
});

describe('a view', () => {
  const HOLDEM = { game: 'poker', stakes: 'holdem-low' };
  const BUY_IN = { type: 'sit', buyIn: { kind: 'least' }, wantsHouse: false };

  it("has its owner's cards and nobody else's, however it is reached", async () => {
    const given = { ann: [], bob: [], spectator: [] };
    casino.play.watchAll((table) => given.spectator.push(table));
    const { table } = await sit('ann', HOLDEM, BUY_IN);
    for (const name of Object.keys(given)) casino.play.watch(name, table.id, (seen) => given[name].push(seen));
    given.bob.push(await sit('bob', HOLDEM, BUY_IN));
    await playUntil(async () => (await view('ann', table)).table.seatView.cards.length === 2);
    for (const name of Object.keys(given))
      given[name].push(await view(name, table), await act(name, table, { type: 'moreTime' }));
    given.spectator.push(...(await casino.play.resume(needs.shards)).filter(({ id }) => id === table.id));

    const cardsOf = async (name) => (await view(name, table)).table.seatView.cards.map(({ card }) => `"${card}"`);
    const cards = { ann: await cardsOf('ann'), bob: await cardsOf('bob'), spectator: [] };
    for (const [name, all] of Object.entries(given)) {
      const text = JSON.stringify(all, (_, value) => (value instanceof Map ? [...value] : value));
      expect(
        [...cards.ann, ...cards.bob].filter((card) => text.includes(card)),
        name,
      ).toEqual(cards[name]);
    }
  });

  it('is read outside any transaction', async () => {
    const { table } = await sit('ann', ROULETTE, JOIN);
    const transact = vi.fn();
    const reader = createCasino({ ...needs, transact });
    expect((await reader.play.view({ guildId, memberId: 'ann' }, table)).table).toEqual(table);
    expect(transact).not.toHaveBeenCalled();
  });

  it.runIf(SERVER_URL)('is given while a writer holds the lock', async () => {
    const { table } = await sit('ann', ROULETTE, JOIN);
    await database.db.transaction(async (tx) => {
      await tx.select().from(tables).where(eq(tables.id, table.id)).for('update');
      expect((await view('ann', table)).table).toEqual(table);
    });
  });

  it('is no older than a commit that was announced while it was being read', async () => {
    const runtime = createRuntime(needs);
    async function overtaken(...args) {
      const stale = await runtime.look(...args);
      await act('ann', stale.table, bet('red', 100));
      return stale;
    }
    casino = createCasino(needs, { ...runtime, look: overtaken });
    const { table } = await sit('ann', ROULETTE, JOIN);
    expect((await view('ann', table)).table.seatView.seat.staked).toBe(100);
  });

  it('of a state that cannot be loaded closes the table, and returns its chips', async () => {
    const { table } = await sit('ann', ROULETTE, bet('red', 100));
    await database.db.update(tables).set({ state: {} }).where(eq(tables.id, table.id));
    expect(await view('ann', table)).toMatchObject({ refusal: { refused: 'fault' }, table: { status: 'closed' } });
    expect(await casino.members.balanceOf({ guildId, memberId: 'ann' })).toEqual({ wallet: 20_000, onTables: 0 });
  });

  it('stops being announced once its watcher has gone', async () => {
    const { table } = await sit('ann', ROULETTE, JOIN);
    const heard = [];
    const stop = casino.play.watch('ann', table.id, ({ seq }) => heard.push(seq));
    await act('ann', table, bet('red', 100));
    stop();
    await act('ann', table, bet('red', 100));
    expect(heard).toEqual([table.seq + 1]);
  });
});

describe('a full channel whose resting table is driven by a newer version', () => {
  async function resting(stakes, stateVersion) {
    const { table } = await sit('ann', { game: 'poker', stakes }, JOIN);
    await act('ann', table, { type: 'leave' });
    await database.db.update(tables).set({ stateVersion }).where(eq(tables.id, table.id));
    return table;
  }
  const allow = (count) => storeSetting(database.db, { guildId, channelId: '', key: 'tables.per_channel' }, `${count}`);

  it('is asked to give way once, and then the member is told to try again', async () => {
    await allow(1);
    const table = await resting('holdem-low', poker.version + 1);
    const tries = vi.spyOn(database.db, 'transaction');
    const { refusal } = await sit('ann', ROULETTE, JOIN);
    const count = tries.mock.calls.length;
    tries.mockRestore();
    await database.db.update(tables).set({ stateVersion: poker.version }).where(eq(tables.id, table.id));
    expect([refusal, count, (await rowOf(table)).status]).toEqual([{ refused: 'busy' }, 2, 'open']);
  });

  it('lets another resting table give way instead', async () => {
    await allow(2);
    const [stuck, other] = [await resting('holdem-low', poker.version + 1), await resting('omaha-low', poker.version)];
    const { refusal } = await sit('ann', ROULETTE, JOIN);
    await database.db.update(tables).set({ stateVersion: poker.version }).where(eq(tables.id, stuck.id));
    expect([refusal, (await rowOf(stuck)).status, (await rowOf(other)).status]).toEqual([null, 'open', 'closed']);
  });
});

it('counts an admin as a moderator, and the moderator role as no admin', async () => {
  const roleId = '900000000000000001';
  await storeSetting(database.db, { guildId, channelId: '', key: 'roles.moderator' }, roleId);
  const ranksOf = async (more) =>
    (await Promise.all(['moderator', 'admin'].map((rank) => casino.authorise(caller('ann', more), rank)))).map(
      (staff) => staff?.rank ?? null,
    );
  expect(await ranksOf({})).toEqual([null, null]);
  expect(await ranksOf({ roleIds: [roleId] })).toEqual(['moderator', null]);
  expect(await ranksOf({ permission: 'moderator' })).toEqual(['moderator', null]);
  expect(await ranksOf({ permission: 'admin' })).toEqual(['admin', 'admin']);
});
