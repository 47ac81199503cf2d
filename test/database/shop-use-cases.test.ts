import { eq } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { createCasino } from '../../src/casino/casino.ts';
import { CLAIM_MS, LONGEST_WAIT_MS } from '../../src/casino/shop/delivery.ts';
import { passAward } from '../../src/casino/shop/grants.ts';
import { callSeason } from '../../src/casino/standings/season.ts';
import { notices } from '../../src/db/schema/announcements.ts';
import { roleGrants } from '../../src/db/schema/shop.ts';
import { WALLET_CAP } from '../../src/economy/wallet-cap.ts';
import { createLog } from '../../src/platform/log.ts';
import { DAY_MS, MINUTE_MS } from '../../src/platform/time.ts';
import { GAMES } from '../../src/registry.ts';
import { emptyDatabase, findings } from '../support/database.ts';
import { OWNER_ID, pretendRoster } from '../support/roster.ts';
import { configure } from '../support/staff.ts';
import { supplyOf, transfer } from '../support/standings.ts';
import { virtualTime } from '../support/time.ts';

// Two casinos share one database, as two processes do in a rolling upgrade.

const [VIP, ANN, BOB] = ['700000000000000012', '11', '12'];
const time = virtualTime();
let [database, db, casino, other, roster, admin, guildId] = [];
let servers = 500;

const REFUSE = () => ({ kind: 'refused', why: 'needsTwoFactor' });
const LOSE_REQUEST = () => ({ kind: 'unknown' });
const LOSE_ANSWER = (apply) => apply() && { kind: 'unknown' };

const shopper = (id, joinedAt = 0) => ({
  ...{ guildId, channelId: '1', homeChannelId: '1', permission: null, joinedAt },
  player: { id, name: id, username: id },
  roleIds: [...roster.heldBy(id)],
});
const list = (terms) => casino.shop.add(admin, { roleId: VIP, price: 5000, days: null, stock: null, ...terms });
const look = async (id, joinedAt?) => (await casino.shop.browse(shopper(id, joinedAt))).items[0];
const offerTo = async (id) => (await look(id)).prospect.offer;
const buy = async (id) => casino.shop.buy(shopper(id), await offerTo(id));
const has = (id) => roster.heldBy(id).has(VIP);
const walletOf = async (memberId) => (await casino.members.balanceOf({ guildId, memberId })).wallet;
const rowsOf = (table) => db.select().from(table).where(eq(table.guildId, guildId));
const crown = (...memberIds) =>
  db.transaction((tx) => passAward(tx, { guildId, roleId: VIP, ground: 'champion' }, memberIds, time.now()));

async function after(waitMs) {
  time.advance(waitMs);
  await Promise.all([casino, other].map(({ roles }) => roles.chores[0].run()));
}

/** Holds the next request open. `arrived` gives the function that lets it go on. */
function holdNextRequest() {
  return new Promise((arrived) => {
    roster.answers.push((apply) => new Promise((answer) => arrived(() => answer(apply()))));
  });
}

beforeAll(async () => {
  database = await emptyDatabase();
  db = database.db;
});
beforeEach(async () => {
  guildId = `${++servers}`;
  roster = pretendRoster([VIP]);
  const needs = { db, time, roster, log: createLog('silent'), shards: { count: 1, ids: [0] }, games: GAMES };
  [casino, other] = [createCasino(needs), createCasino(needs)];
  admin = { ...shopper(OWNER_ID), permission: 'admin', rank: 'admin' };
});
afterEach(async () => {
  const { closing, sources } = await casino.standings.report(admin, 'all');
  const supply = await supplyOf(db, guildId);
  expect([closing, sources.reduce((sum, { chips }) => sum + chips, 0)]).toEqual([supply, supply]);
  await Promise.all([casino.stop(), other.stop(), db.delete(roleGrants)]);
});
afterAll(async () => {
  expect(await findings(db)).toEqual([]);
  await database.close();
});

describe('paying once', () => {
  it('sells the last one to just one of many members', async () => {
    await list({ stock: 1 });
    const ids = ['11', '12', '13', '14', '15', '16'];
    const [offer] = await Promise.all(ids.map(offerTo));
    const results = await Promise.all(ids.map((id, index) => [casino, other][index % 2].shop.buy(shopper(id), offer)));
    expect(results.map(({ outcome, refused }) => outcome ?? refused).sort()).toEqual([
      'given',
      ...Array(5).fill('soldOut'),
    ]);
    for (const id of ids) expect(await walletOf(id)).toBe(has(id) ? 15_000 : 20_000);
    expect(ids.filter(has)).toHaveLength(1);
  });

  it.each([null, 7])('charges for one of many presses on one offer, at once or later (days: %s)', async (days) => {
    await list({ days });
    const [ann, offer] = [shopper(ANN), await offerTo(ANN)];
    const results = await Promise.all([casino, other, casino, other].map(({ shop }) => shop.buy(ann, offer)));
    expect(results.filter(({ outcome }) => outcome)).toMatchObject([{ outcome: 'given' }]);
    expect(await casino.shop.buy(ann, offer)).toEqual({ refused: 'boughtSince' });
    expect([await walletOf(ANN), roster.changes]).toEqual([15_000, ['sell']]);
  });

  it.each([{ price: 5001 }, { price: 1 }, { days: 1 }])('does not sell after a change to %o', async (terms) => {
    await list({});
    const offer = await offerTo(ANN);
    await list(terms);
    expect(await casino.shop.buy(shopper(ANN), offer)).toEqual({ refused: 'changed' });
    expect([await walletOf(ANN), has(ANN)]).toEqual([20_000, false]);
  });

  it('takes no offer that the member made up', async () => {
    await list({});
    const offer = await offerTo(ANN);
    const buyWith = (change) => casino.shop.buy(shopper(ANN), { ...offer, ...change });
    for (const price of [0, -5000]) expect(await buyWith({ price })).toEqual({ refused: 'changed' });
    for (const change of [{ price: 0.5 }, { roleId: 'x' }])
      expect(await buyWith(change)).toEqual({ refused: 'badRequest' });
    for (const terms of [{ price: 0 }, { days: 3651 }, { stock: 0 }])
      expect(await list(terms)).toEqual({ refused: 'badRequest' });
    await casino.shop.remove(admin, VIP);
    expect(await buyWith({})).toEqual({ refused: 'notListed' });
  });

  it('does not sell a role that staff gave, so it never takes one', async () => {
    await list({ days: 1 });
    const offer = await offerTo(ANN);
    roster.heldBy(ANN).add(VIP);
    expect(await casino.shop.buy(shopper(ANN), offer)).toEqual({ refused: 'held' });
    await after(2 * DAY_MS);
    expect([await walletOf(ANN), has(ANN)]).toEqual([20_000, true]);
  });

  it('refuses a frozen member, and one who cannot pay, and keeps the stock', async () => {
    await list({ price: 20_001, stock: 1 });
    expect(await buy(ANN)).toEqual({ refused: 'noFunds', needed: 20_001, wallet: 20_000 });
    await list({ stock: 1 });
    await casino.staff.wallets.setFrozen(admin, { id: ANN, isBot: false }, true);
    expect(await buy(ANN)).toMatchObject({ refused: 'frozen' });
    expect([(await look(BOB)).stock, await rowsOf(roleGrants)]).toEqual([1, []]);
  });

  it.each([null, 7])(
    'restores a role for nothing after a rejoin, but not after staff removed it (days: %s)',
    async (days) => {
      await list({ days, stock: 1 });
      const { until } = await buy(ANN);
      roster.heldBy(ANN).clear();
      expect((await look(ANN)).prospect).toMatchObject({ kind: 'buy', offer: { price: 5000 } });
      time.advance(DAY_MS);
      const joinedAt = time.now();
      const { offer } = (await look(ANN, joinedAt)).prospect;
      expect(await casino.shop.buy(shopper(ANN, joinedAt), offer)).toEqual({ outcome: 'given', until, wallet: 15_000 });
      expect(has(ANN)).toBe(true);
    },
  );
});

describe('when Discord fails', () => {
  beforeEach(() => list({ days: 7, stock: 1 }));

  it('refunds a refusal, and puts the role back in stock', async () => {
    roster.answers.push(REFUSE);
    expect(await buy(ANN)).toEqual({ outcome: 'refunded', problem: { refused: 'needsTwoFactor' }, wallet: 20_000 });
    expect([(await look(BOB)).stock, await rowsOf(roleGrants)]).toEqual([1, []]);
  });

  it('keeps the time that was left when an extension is refused', async () => {
    const { until } = await buy(ANN);
    roster.heldBy(ANN).clear();
    roster.answers.push(REFUSE);
    expect(await buy(ANN)).toMatchObject({ outcome: 'refunded', wallet: 15_000 });
    await after(LONGEST_WAIT_MS);
    expect([has(ANN), (await look(ANN)).prospect.until]).toEqual([false, until]);
  });

  it.each([
    ['a lost request, then success', [LOSE_REQUEST], true],
    ['a lost answer, then success', [LOSE_ANSWER], true],
    ['a lost request, then a refusal', [LOSE_REQUEST, REFUSE], false],
    ['a lost answer, then a refusal', [LOSE_ANSWER, REFUSE], true],
    ['a rate limit, then success', [() => ({ kind: 'rateLimited', waitMs: 999.5 })], true],
  ])('charges only if the role is on after %s', async (_, answers, isOn) => {
    roster.answers.push(...answers);
    const offer = await offerTo(ANN);
    expect(await casino.shop.buy(shopper(ANN), offer)).toEqual({ outcome: 'underWay', wallet: 15_000 });
    expect(await other.shop.buy(shopper(ANN), offer)).toEqual({ refused: 'underWay' });
    await after(CLAIM_MS.give);
    expect([has(ANN), await walletOf(ANN), (await look(BOB)).stock]).toEqual(
      isOn ? [true, 15_000, 0] : [false, 20_000, 1],
    );
    expect((await look(ANN)).prospect.until).toBe(isOn ? time.now() + 7 * DAY_MS : null);
  });

  it.each([
    ['the member leaves', () => roster.leftIds.add(ANN)],
    ['the role is deleted', () => roster.byId.delete(VIP)],
    ['the role is made unsafe', () => roster.byId.get(VIP).unsafePermissions.push('BanMembers')],
    ['the bot is removed', () => Object.assign(roster, { rolesIn: () => 'botAbsent' })],
  ])('refunds a purchase under way if %s', async (_, happen) => {
    roster.answers.push(LOSE_REQUEST);
    await buy(ANN);
    happen();
    await after(CLAIM_MS.give);
    expect([has(ANN), await walletOf(ANN), await rowsOf(roleGrants)]).toEqual([false, 20_000, []]);
  });

  it('counts a sale once when a slow process answers after another has taken over', async () => {
    const request = holdNextRequest();
    const buying = buy(ANN);
    const goOn = await request;
    await after(CLAIM_MS.give);
    goOn();
    expect(await buying).toEqual({ outcome: 'given', until: time.now() + 7 * DAY_MS, wallet: 15_000 });
  });

  it('refunds no more than a wallet holds', async () => {
    roster.answers.push(LOSE_REQUEST, REFUSE);
    await buy(ANN);
    await transfer(db, guildId, time.now(), [{ reason: 'grant', memberId: ANN, amount: WALLET_CAP - 16_000 }]);
    await after(CLAIM_MS.give);
    expect(await walletOf(ANN)).toBe(WALLET_CAP);
  });

  it('carries no refund into a new season', async () => {
    roster.answers.push(LOSE_REQUEST, REFUSE);
    await buy(ANN);
    expect(await casino.standings.endSeason(admin, 1)).toMatchObject({ hasNextBegun: true });
    await after(CLAIM_MS.give);
    expect([await walletOf(ANN), (await look(ANN)).stock]).toEqual([20_000, 1]);
  });

  it('sells nothing while a season is ending', async () => {
    await callSeason(db, { guildId, actorId: OWNER_ID, action: '/casino season', at: new Date(time.now()) }, 1);
    expect(await buy(ANN)).toEqual({ refused: 'seasonEnding' });
  });
});

describe('a timed role', () => {
  beforeEach(() => list({ days: 7, stock: 1 }));

  it('is extended even when sold out, outlasts its listing and a season, and is taken off once', async () => {
    const start = time.now();
    await buy(ANN);
    await after(DAY_MS);
    expect(await buy(ANN)).toEqual({ outcome: 'given', until: start + 14 * DAY_MS, wallet: 10_000 });
    await casino.shop.remove(admin, VIP);
    await casino.standings.endSeason(admin, 1);
    await after(13 * DAY_MS - 1);
    expect(has(ANN)).toBe(true);
    await after(1);
    expect([has(ANN), roster.changes, await rowsOf(roleGrants)]).toEqual([false, ['sell', 'sell', 'take'], []]);
  });

  it('stays on when it is bought again while it is being taken off', async () => {
    await list({ days: 7 });
    await buy(ANN);
    const request = holdNextRequest();
    const expiring = after(7 * DAY_MS);
    const goOn = await request;
    expect(await buy(ANN)).toMatchObject({ outcome: 'underWay' });
    goOn();
    await expiring;
    expect([has(ANN), (await look(ANN)).prospect.until]).toEqual([true, time.now() + 7 * DAY_MS]);
  });

  it('is tried again, and the log is told once, while it is above the bot', async () => {
    await configure({ db, guild: { id: guildId } }, { 'log.channel': '700000000000000001' });
    await buy(ANN);
    roster.byId.get(VIP).rank = 2000;
    for (const waitMs of [7 * DAY_MS, MINUTE_MS, LONGEST_WAIT_MS]) await after(waitMs);
    expect([has(ANN), roster.changes]).toEqual([true, ['sell']]);
    expect(await rowsOf(notices)).toMatchObject([{ facts: { change: 'take', refusal: { refused: 'roleAboveBot' } } }]);
    roster.byId.get(VIP).rank = 1;
    await after(LONGEST_WAIT_MS);
    expect(has(ANN)).toBe(false);
  });

  it('is forgotten at its end if the member has left', async () => {
    await buy(ANN);
    roster.leftIds.add(ANN);
    await after(7 * DAY_MS);
    expect(await rowsOf(roleGrants)).toEqual([]);
  });
});

describe('an erasure', () => {
  it.each([
    ['leaves on a role that was bought for good', null, [], true],
    ['takes off a timed role', 7, [], false],
    ['calls off a purchase under way, and refunds nothing', 7, [LOSE_ANSWER], false],
  ])('%s', async (_, days, answers, isOn) => {
    await list({ days });
    roster.answers.push(...answers);
    await buy(ANN);
    let exported = '';
    await (await casino.members.exportData(shopper(ANN))).write((piece) => (exported += piece));
    expect(JSON.parse(exported).roles).toMatchObject([{ role_id: VIP }]);
    expect(await casino.members.erase(shopper(ANN))).toBeNull();
    await after(CLAIM_MS.give);
    expect([has(ANN), await walletOf(ANN), await rowsOf(roleGrants)]).toEqual([isOn, 0, []]);
  });
});

describe('an award', () => {
  it('passes from one member to the next, however often it is repeated', async () => {
    for (const winner of [ANN, ANN, BOB, BOB]) {
      await crown(winner, 'house-1');
      await after(0);
      expect([ANN, BOB].filter(has)).toEqual([winner]);
    }
    expect(roster.changes.sort()).toEqual(['award', 'award', 'take']);
  });

  it('leaves the role with a member who had it from staff, or who has bought it', async () => {
    await list({ days: 7 });
    roster.heldBy(ANN).add(VIP);
    await crown(ANN, BOB);
    await after(0);
    await buy(BOB);
    await crown();
    await after(DAY_MS);
    expect([ANN, BOB].filter(has)).toEqual([ANN, BOB]);
    await after(6 * DAY_MS);
    expect([ANN, BOB].filter(has)).toEqual([ANN]);
  });

  it('does not cost a winner who has left the role that they had bought', async () => {
    await list({});
    await buy(ANN);
    roster.heldBy(ANN).clear();
    roster.leftIds.add(ANN);
    await crown(ANN);
    await after(DAY_MS);
    expect((await look(ANN, time.now())).prospect.kind).toBe('restore');
  });

  it('waits while the role is unsafe', async () => {
    roster.byId.get(VIP).unsafePermissions.push('Administrator');
    await crown(ANN);
    await after(0);
    expect(has(ANN)).toBe(false);
    roster.byId.get(VIP).unsafePermissions.length = 0;
    // Each casino may have tried once, and a second refusal doubles the wait.
    await after(2 * MINUTE_MS);
    expect(has(ANN)).toBe(true);
  });
});
