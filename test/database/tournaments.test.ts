import { sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { eraseServer } from '../../src/casino/server-erasure.ts';
import { houseDays } from '../../src/db/schema/ledger.ts';
import { tournamentResults, tournaments } from '../../src/db/schema/tournaments.ts';
import { DAY_MS, dayOf, MINUTE_MS } from '../../src/platform/time.ts';
import { GAMES } from '../../src/registry.ts';
import { simulateTournament } from '../simulation/tournament.ts';
import { emptyDatabase, findings, SERVER_URL } from '../support/database.ts';
import { pretendTournament } from '../support/pretend-tables.ts';
import { virtualTime } from '../support/time.ts';
import { CHANNEL_ID, tournamentCasino } from '../support/tournament-casino.ts';

// These call the use cases as any door would.

let database;
let room;
let ann, bob, cat, moderator, admin;

beforeAll(async () => {
  database = await emptyDatabase();
});
afterAll(() => database.close());

async function openRoom(options) {
  room = await tournamentCasino(database.db, options).start();
}

beforeEach(async () => {
  await openRoom();
  [ann, bob, cat] = [1, 2, 3].map((id) => room.member(id));
  moderator = room.member(8, { permission: 'moderator', rank: 'moderator' });
  admin = room.member(9, { permission: 'admin', rank: 'admin' });
});

afterEach(async () => {
  await room.stop();
  expect([...room.problems, ...(await findings(room.db))]).toEqual([]);
  await eraseServer(room.db, room.guildId);
  expect(await room.db.$count(tournaments)).toBe(0);
  expect(await room.db.$count(tournamentResults)).toBe(0);
});

const create = (who, plan) => room.tournaments.create(who, { name: 'Friday night', ...plan });
const refusalOf = async (asked) => (await asked).refused;
const walletsOf = (...members) =>
  Promise.all(members.map(async ({ player }) => (await room.balance(player.id)).wallet));
const inMinutes = (minutes) => room.time.now() + minutes * MINUTE_MS;
const newcomer = () => room.member(BigInt(room.time.now() - 1_420_070_400_000) << 22n);

async function hosted(host, entrants, plan) {
  const { id } = (await create(host, plan)).tournament;
  for (const who of entrants) expect(await refusalOf(room.tournaments.register(who, id))).toBeUndefined();
  return id;
}

const untilDealt = () => room.playUntil(() => [...room.tables.values()].some(({ view }) => view.hand));

async function playing(host, entrants, plan) {
  const id = await hosted(host, entrants, plan);
  await room.tournaments.start(host, id);
  await untilDealt();
  return id;
}

/** Puts the level's clock on until the big blind is more than a stack, so that few hands are left to play. */
function raiseBlinds() {
  const late = JSON.stringify(40 * MINUTE_MS);
  return room.db.execute(
    sql`update tournaments set state = jsonb_set(state, '{clock,playedMs}', ${late}::text::jsonb)`,
  );
}

/** The bot is down until then, and its chores have run once since. */
async function downUntil(at) {
  await room.restart(at - room.time.now());
  await room.pass(5000);
}

describe('creating', () => {
  it('has the published defaults', async () => {
    expect((await create(ann, { name: '  Friday\n night ' })).tournament).toMatchObject({
      ...{ name: 'Friday night', buyIn: 1000, speed: 'turbo', variant: 'holdem', startsAt: null },
      ...{ status: 'registering', entrants: [], isOpen: true },
    });
  });

  it('refuses a bad plan, and stores nothing', async () => {
    const refused = [
      [ann, { name: ' \u200b' }, 'badName'],
      [ann, { name: 'x'.repeat(41) }, 'badName'],
      [ann, { buyIn: 20_001 }, 'buyInTooHigh'],
      [ann, { buyIn: -1 }, 'badRequest'],
      [ann, { buyIn: 0.5 }, 'badRequest'],
      [ann, { variant: 'snap' }, 'badRequest'],
      [ann, { startsAt: inMinutes(-1) }, 'startPassed'],
      [ann, { startsAt: inMinutes(31 * 24 * 60) }, 'startTooFar'],
      [moderator, { addedPrize: 1 }, 'adminOnly'],
      [moderator, { roleId: '5' }, 'adminOnly'],
      [moderator, { repeat: 'daily', startsAt: inMinutes(9) }, 'adminOnly'],
      [admin, { repeat: 'daily' }, 'repeatNeedsStart'],
      [admin, { addedPrize: 1e9 + 1 }, 'prizeTooHigh'],
      [admin, { addedPrize: 1, wantsHousePlayers: true }, 'houseWithPrize'],
      [admin, { roleId: '5', wantsHousePlayers: true }, 'houseWithPrize'],
    ];
    for (const [who, plan, code] of refused) expect([plan, await refusalOf(create(who, plan))]).toEqual([plan, code]);
    expect(await room.tournaments.list(room.guildId)).toEqual([]);
  });

  it('follows the settings', async () => {
    await room.set('tournament.hosts', 'staff');
    await room.set('tournament.max_buyin', 500);
    expect(await refusalOf(create(ann))).toBe('staffOnly');
    expect((await create(moderator)).tournament.buyIn).toBe(500);
  });

  it('lets a member host one at a time, even when they ask twice at once', async () => {
    const answers = await Promise.all([create(ann), create(ann)]);
    expect(answers.map(({ refused }) => refused).sort()).toEqual(['alreadyHosting', undefined]);
    await room.tournaments.cancel(ann, answers.find(({ tournament }) => tournament).tournament.id);
    expect(await refusalOf(create(ann))).toBeUndefined();
  });
});

describe('registering', () => {
  it('takes one fee from a member who registers twice at once, and returns it once', async () => {
    const id = await hosted(ann, []);
    const twice = (verb) => Promise.all([1, 2].map(() => refusalOf(room.tournaments[verb](bob, id))));
    expect((await twice('register')).sort()).toEqual(['alreadyEntered', undefined]);
    expect(await room.balance(2)).toEqual({ wallet: 19_000, onTables: 1000 });
    expect((await twice('unregister')).sort()).toEqual(['notEntered', undefined]);
    expect(await room.balance(2)).toEqual({ wallet: 20_000, onTables: 0 });
  });

  it('gives the sixtieth place to one of two', async () => {
    const id = await hosted(ann, [], { buyIn: 0 });
    const entrants = JSON.stringify(pretendTournament(59).state.entrants);
    await room.db.execute(sql`update tournaments set state = jsonb_set(state, '{entrants}', ${entrants}::text::jsonb)`);
    const late = [100, 101].map((memberId) => room.member(memberId));
    const answers = await Promise.all(late.map((who) => refusalOf(room.tournaments.register(who, id))));
    expect(answers.sort()).toEqual(['full', undefined]);
  });

  it('applies breaks, freezes, limits, access and account age', async () => {
    const [id, freeroll] = [await hosted(ann, []), await hosted(bob, [], { buyIn: 0 })];
    const register = (who, which = id) => refusalOf(room.tournaments.register(who, which));
    await room.casino.members.takeBreak(ann, DAY_MS);
    await room.casino.staff.wallets.setFrozen(admin, { id: '2' }, true);
    await room.casino.members.setLossLimit(cat, 999);
    expect([await register(ann, freeroll), await register(bob), await register(cat)]).toEqual([
      'onBreak',
      'frozen',
      'lossLimit',
    ]);
    expect(await register(newcomer())).toBe('newAccount');
    expect(await register(room.member(4, { isInTimeout: true }))).toBe('inTimeout');
    expect(await register(room.member(4, { guildId: '2' }))).toBe('noTournament');
    expect(await register(room.member(4), 'a\0b')).toBe('noTournament');
    await room.set('economy.starting_chips', 999);
    expect(await register(room.member(5))).toBe('noFunds');
    await room.set('access.role', '<@&800000000000000077>');
    expect(await register(room.member(4))).toBe('needsRole');
    await room.set('access.channels', '<#800000000000000078>');
    expect(await register(room.member(4))).toBe('onHold');
    expect((await room.view(id)).entrants).toEqual([]);
  });
});

describe('starting and cancelling', () => {
  it('is for the host and moderators, and during play only for a moderator who is not playing', async () => {
    const id = await hosted(ann, [moderator]);
    const { start, cancel, unregister } = room.tournaments;
    expect([await refusalOf(start(bob, id)), await refusalOf(cancel(bob, id))]).toEqual(['notHost', 'notHost']);
    expect(await refusalOf(start(ann, id))).toBe('tooFew');
    await room.tournaments.register(ann, id);
    expect((await start(moderator, id)).record).toMatchObject({ action: '/tournament start', actorId: '8' });
    await untilDealt();
    expect(await refusalOf(unregister(ann, id))).toBe('begun');
    expect(await refusalOf(cancel(ann, id))).toBe('moderatorsOnly');
    expect(await refusalOf(cancel(moderator, id))).toBe('ownTournament');
    expect(await refusalOf(cancel(admin, id, { onlyBeforePlay: true }))).toBe('begun');
    expect((await cancel(admin, id)).tournament).toMatchObject({ status: 'cancelled', cancelCause: 'staff' });
    await room.settle();
    expect([room.tables.size, await walletsOf(ann, moderator)]).toEqual([0, [20_000, 20_000]]);
  });

  it('does not send a host to a channel that has been deleted', async () => {
    const id = await hosted(ann, []);
    await room.set('access.channels', '<#800000000000000078>');
    const refusal = await room.tournaments.start({ ...ann, isDeleted: () => true }, id);
    expect(refusal).toEqual({ refused: 'onHold', hold: 'wrongChannel', channelIds: [] });
  });

  it('does one or the other when Cancel races Start', async () => {
    const id = await hosted(ann, [ann, bob]);
    const [started, cancelled] = await Promise.all([room.tournaments.start(ann, id), room.tournaments.cancel(ann, id)]);
    await room.settle();
    expect([
      [undefined, 'moderatorsOnly', 1, 19_000],
      ['over', undefined, 0, 20_000],
    ]).toContainEqual([started.refused, cancelled.refused, room.tables.size, ...(await walletsOf(bob))]);
  });

  it('starts at its time, or returns the fee of a lone entrant', async () => {
    const startsAt = inMinutes(30);
    const [id, lone] = [await hosted(ann, [ann, bob], { startsAt }), await hosted(cat, [cat], { startsAt })];
    await downUntil(startsAt - 5 * MINUTE_MS);
    const [reminder] = (await room.view(id)).notices;
    expect(reminder).toMatchObject({ kind: 'reminder', playerIds: ['1', '2'] });
    await room.tournaments.markSent(id, reminder.id);
    await downUntil(startsAt);
    expect(await room.view(id)).toMatchObject({ status: 'playing', notices: [{ kind: 'seated' }] });
    expect([(await room.view(lone)).cancelCause, await walletsOf(cat)]).toEqual(['tooFew', [20_000]]);
  });

  it('shares the pool by stacks when its channel is deleted', async () => {
    const id = await playing(ann, [ann, bob]);
    const hasPlayed = async () => (await room.view(id)).entrants[0].stack === 5050;
    await room.playUntil(hasPlayed, () => ({ type: 'fold' }));
    await room.tournaments.placeGone(room.guildId, CHANNEL_ID);
    expect((await room.view(id)).cancelCause).toBe('channelGone');
    expect((await walletsOf(ann, bob)).sort()).toEqual([19_990, 20_010]);
  });

  it.each([1, 2])('is cancelled when the rules throw at order %i', async (faulty) => {
    const broken = ({ obey, ...rules }) => ({
      ...rules,
      obey: (state, order, context) => obey(order.number >= faulty ? null : state, order, context),
    });
    await room.stop();
    await openRoom({
      games: GAMES.map((game) => ({ ...game, tournaments: game.tournaments && broken(game.tournaments) })),
    });
    const id = await hosted(ann, [ann, bob]);
    await room.tournaments.start(ann, id);
    expect((await room.playOut(id)).cancelCause).toBe('fault');
    expect(await walletsOf(ann, bob)).toEqual([20_000, 20_000]);
    expect(room.problems.splice(0)).toContainEqual(expect.stringContaining('closing a faulty table'));
  });
});

describe('play', () => {
  it('pays the fees and an added prize to the winner, and keeps the results', async () => {
    const id = await playing(admin, [ann, bob], { addedPrize: 500 });
    const { entrants } = await room.playOut(id);
    expect(await walletsOf(...entrants)).toEqual([21_500, 19_000]);
    expect(await room.db.select().from(tournamentResults).orderBy(tournamentResults.place)).toMatchObject([
      { memberId: entrants[0].player.id, place: 1, entrants: 2, fee: 1000, prize: 2500, season: 1 },
      { memberId: entrants[1].player.id, place: 2, prize: 0 },
    ]);
  });

  it('ends although everybody is absent, kicked or frozen', async () => {
    await room.set('poker.result_seconds', 60);
    const id = await playing(ann, [ann, bob]);
    const [table] = room.tables.values();
    await room.casino.staff.floor.kick(admin, { id: table.id }, { player: ann.player, requestId: 'kick' });
    await room.casino.staff.wallets.setFrozen(admin, { id: '2' }, true);
    expect(await room.view(id)).toMatchObject({ playersLeft: 2, pool: 2000 });
    await raiseBlinds();
    const { status, entrants } = await room.playOut(id, () => null);
    expect([status, await walletsOf(...entrants)]).toEqual(['finished', [21_000, 19_000]]);
  });

  it('stops the level clock for a pause, a lost gateway and a restart', async () => {
    const id = await playing(ann, [ann, bob]);
    const leftMs = async () => (await room.view(id)).level.endsAt - room.time.now();
    const before = await leftMs();
    await room.casino.staff.stoppages.pause(moderator, 'channel');
    await room.pass(40_000);
    expect(await room.view(id)).toMatchObject({ isPaused: true, level: { endsAt: null } });
    await room.casino.staff.stoppages.resume(moderator, 'channel');
    expect(await leftMs()).toBe(before);

    await room.restart(60 * MINUTE_MS);
    expect(await leftMs()).toBe(before);
    room.isReachable = false;
    await room.pass(60_000);
    room.isReachable = true;
    await room.pass(10_000);
    expect(await leftMs()).toBe(before - 10_000);
  });

  it('is paid once by two processes, although the one that started it stops', async () => {
    const members = Array.from({ length: 7 }, (_, index) => room.member(20 + index));
    const id = await hosted(ann, members);
    const old = await tournamentCasino(room.db, { seed: 2, time: room.time }).start();
    old.onTable(room.hear);
    await old.tournaments.start(ann, id);
    const bothSettled = async () => void (await Promise.all([old.settle(), room.settle()]));
    await room.playUntil(async () => (await bothSettled()) ?? (await room.view(id)).playersLeft < 7);
    await old.stop();
    const { entrants } = await room.playOut(id);
    expect([old.problems, (await walletsOf(...entrants)).reduce((a, b) => a + b)]).toEqual([[], 140_000]);
    expect(entrants[0]).toMatchObject({ place: 1, stack: 35_000 });
  });

  it('is left to a newer version, and returns the fees if that never comes back', async () => {
    const id = await playing(ann, [ann, bob]);
    await room.db.update(tournaments).set({ stateVersion: 999 });
    await downUntil(inMinutes(4));
    expect([await room.view(id), await walletsOf(ann), room.tables.size]).toEqual([null, [19_000], 1]);
    await downUntil(inMinutes(2));
    expect([await walletsOf(ann, bob), room.tables.size]).toEqual([[20_000, 20_000], 0]);
    expect(room.problems.splice(0)).toEqual([expect.stringContaining('cannot be read')]);
  });
});

describe('house players', () => {
  const plan = { wantsHousePlayers: true };

  it('fill the table of a lone newcomer, whom nobody else may join', async () => {
    const host = newcomer();
    const id = await playing(host, [host], plan);
    expect(await refusalOf(room.tournaments.register(bob, id))).toBe('soloOnly');
    await raiseBlinds();
    const { entrants, pool } = await room.playOut(id);
    const { prize } = entrants.find(({ player }) => player.id === host.player.id);
    expect([entrants.length, pool, await walletsOf(host)]).toEqual([6, 6000, [19_000 + prize]]);
    expect(await room.db.select().from(houseDays)).toMatchObject([{ net: 1000 - prize }]);
  });

  it('enter only if all their fees fit four fifths of the budget, even in two at once', async () => {
    await room.set('house.daily_budget', 12_000);
    const ids = [await hosted(ann, [ann], plan), await hosted(bob, [bob], plan)];
    const answers = await Promise.all(ids.map((id) => room.tournaments.start(admin, id)));
    expect(answers.filter(({ refused }) => refused)).toEqual([{ refused: 'tooFew', houseBar: 'overBudget' }]);
  });

  it('stay away when they are off, or from a member who has won the limit', async () => {
    const id = await hosted(ann, [ann], plan);
    await room.casino.members.setLossLimit(bob, null);
    await room.db.execute(sql`update wallets set day_house_net = 50000, counted_on = ${dayOf(room.time.now())}`);
    expect(await refusalOf(room.tournaments.register(bob, id))).toBe('houseLimit');
    expect((await room.tournaments.start(ann, id)).houseBar).toBe('memberLimit');
    await room.set('house.enabled', 'off');
    await room.tournaments.register(bob, id);
    expect((await room.tournaments.start(ann, id)).tournament).toMatchObject({ houseBar: 'off', playersLeft: 2 });
  });
});

describe('a repeating tournament', () => {
  const live = async () => (await room.tournaments.list(room.guildId)).at(0);

  it('keeps its hour across the change to summer time, and makes up no week that it missed', async () => {
    await room.stop();
    await openRoom({ time: virtualTime(Date.parse('2030-03-29T12:00Z')) });
    await room.set('casino.timezone', 'Europe/London');
    const startsAt = Date.parse('2030-03-29T20:00Z');
    const id = await hosted(admin, [ann, bob], { repeat: 'weekly', startsAt, addedPrize: 100 });
    await downUntil(startsAt);
    await room.playOut(id);
    const second = await live();
    expect(second).toMatchObject({ seriesId: id, startsAt: Date.parse('2030-04-05T19:00Z'), entrants: [], pool: 100 });

    await room.tournaments.register(cat, second.id);
    await downUntil(Date.parse('2030-05-01T00:00Z'));
    expect([(await room.view(second.id)).cancelCause, await walletsOf(cat)]).toEqual(['missed', [20_000]]);
    expect((await live()).startsAt).toBe(Date.parse('2030-05-03T19:00Z'));
  });

  it('skips the start that it was played ahead of, and ends when it is cancelled', async () => {
    const startsAt = inMinutes(600);
    await room.playOut(await playing(admin, [ann, bob], { repeat: 'daily', startsAt }));
    expect((await live()).startsAt).toBe(startsAt + DAY_MS);
    await room.tournaments.cancel(moderator, (await live()).id);
    expect(await live()).toBeUndefined();
  });

  it('does not let a moderator draw its added prize again by starting the next one at once', async () => {
    const startsAt = inMinutes(600);
    const id = await hosted(admin, [moderator, bob], { repeat: 'daily', startsAt, addedPrize: 100, buyIn: 0 });
    await room.tournaments.start(moderator, id);
    await room.playOut(id);
    const next = await live();
    for (const who of [moderator, bob]) await room.tournaments.register(who, next.id);
    expect(await room.tournaments.start(moderator, next.id)).toEqual({ refused: 'tooEarly', until: startsAt });
    await downUntil(startsAt);
    expect(await refusalOf(room.tournaments.start(moderator, next.id))).toBeUndefined();
  });
});

describe('the rest of the casino', () => {
  it("cancels those with entrants at a season's end, so that no fee is carried over", async () => {
    const startsAt = inMinutes(600);
    const ids = [await playing(ann, [ann, bob]), await hosted(admin, [cat], { repeat: 'daily', startsAt })];
    const empty = await hosted(bob, []);
    expect(await room.casino.standings.endSeason(admin, 1)).toMatchObject({ hasNextBegun: true });
    for (const id of ids) expect((await room.view(id)).cancelCause).toBe('season');
    for (const id of [1, 2, 3]) expect(await room.balance(id)).toEqual({ wallet: 20_000, onTables: 0 });
    const left = await room.tournaments.list(room.guildId);
    expect(left.map((each) => (each.id === empty ? 'empty' : each.startsAt)).sort()).toEqual([startsAt, 'empty']);
  });

  it('counts an entrant as seated, and erases them once it is over', async () => {
    const zed = room.member('800000000000000123');
    const id = await hosted(zed, [zed, bob], { buyIn: 0 });
    const csv = Buffer.from(`user_id,balance\n${zed.player.id},5\n`);
    await room.casino.importExport.previewImport(admin, 'preview', csv);
    expect(await refusalOf(room.casino.importExport.confirmImport(admin, 'preview'))).toBe('seated');
    expect(await refusalOf(room.casino.members.erase(zed))).toBe('seated');

    await room.tournaments.start(zed, id);
    await room.playOut(id);
    const hosting = await hosted(zed, []);
    let exported = '';
    await (await room.casino.members.exportData(zed)).write(async (piece) => (exported += piece));
    expect(JSON.parse(exported).tournaments).toMatchObject([{ name: 'Friday night', entrants: 2 }]);

    expect(await room.casino.members.erase(zed)).toBeNull();
    const stored = [await room.db.select().from(tournaments), await room.db.select().from(tournamentResults)];
    expect(JSON.stringify(stored)).not.toContain(zed.player.id);
    expect((await room.view(hosting)).host.name).toBe('A former member');
  });
});

// One connection fixes the order of all work, so that a seed plays the same way each time.
it.skipIf(SERVER_URL)('plays a seeded tournament through crashes, late entries and absences', async () => {
  await room.stop();
  const { problems, counts, crashes } = await simulateTournament(room.db, { seed: 2, size: 14, boldness: 0.9 });
  expect(problems).toEqual([]);
  expect(counts.entrants).toBeGreaterThan(6);
  expect(Object.keys(crashes).length).toBeGreaterThan(10);
});
