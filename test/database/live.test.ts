import { readFileSync } from 'node:fs';
import { eq } from 'drizzle-orm';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { createPasses, LINK_LASTS_MS, PASS_LASTS_MS } from '../../src/casino/live/passes.ts';
import { eraseServer } from '../../src/casino/server-erasure.ts';
import { livePasses } from '../../src/db/schema/live.ts';
import { isServedBy } from '../../src/db/shards.ts';
import { ALERT_AFTER_MS } from '../../src/discord/painter/alerts.ts';
import { pressOf } from '../../src/fair/draw.ts';
import { ROLLING_MS } from '../../src/games/roulette/rules.ts';
import { createLog } from '../../src/platform/log.ts';
import { MINUTE_MS } from '../../src/platform/time.ts';
import { addRole, addThread, deleteChannel, removeMember, restrictMembers } from '../../src/sandbox/guilds.ts';
import { PERMISSION } from '../../src/sandbox/permissions.ts';
import { FRAME_ALLOWANCE_MS } from '../../src/tables/clocks.ts';
import { startWebServer } from '../../src/web/server.ts';
import { buttonsOf, confirm, fileOf, shows, textOf } from '../support/guest.ts';
import { enter, newId, newPass, openSocket, pressLive, useLive } from '../support/live.ts';
import { gameModules, NO_MORE_BETS_IN_TESTS_MS, riggable } from '../support/rigging.ts';
import { stackDeck } from '../support/tour/cards.ts';
import { answerTo, boardsIn, host, mentions, registerAll } from '../support/tournament-guest.ts';

// The bot polls as it would on PostgreSQL, so that a second bot can join it on the same database.
const { casino, live } = useLive(() => ({ live: { isShared: true } }));

const RED = { type: 'bet', spots: ['red'] };
const CHECK_MS = 5 * MINUTE_MS;
const seq = async () => (await casino.rows())[0].seq;
const passes = () => casino.db.select().from(livePasses).where(eq(livePasses.guildId, casino.guild.id));
const phaseOf = (page) => page.sight().view.phase.name;

async function openRoulette(who = casino.ann) {
  await who.run('/roulette');
  return casino.tableShows('Place your bets', who.visitor.channel);
}

/** Frames are handled in order, so all that the page sent before has been dealt with. It acts at no table. */
const flushed = (page) => page.act(RED, { tableId: '' });

/** The page's member is alone at the table. It returns once Discord has the frame, which would shorten the clock. */
async function startSpin(page) {
  await page.act(RED);
  await page.act({ type: 'ready' });
  await casino.tableShows('No more bets');
  casino.time.skip(NO_MORE_BETS_IN_TESTS_MS + FRAME_ALLOWANCE_MS);
  await page.sees(({ view }) => view.phase.name === 'rolling');
  await casino.tableShows('The ball is rolling');
  await casino.settled();
}

async function isRollingAfter(page, ms) {
  casino.time.skip(ms);
  await casino.settled();
  return (await casino.rows())[0].state.phase.name === 'rolling' && phaseOf(page) === 'rolling';
}

beforeEach(() => {
  casino.sandbox.rest.hasRateLimits = false;
});

describe('a link', () => {
  it('lets a member watch, sit down and bet, and stores no secret', async () => {
    await openRoulette();
    const url = await live.link(casino.bob);
    expect(url).toMatch(new RegExp(`^${live.url}#[\\w-]{43}$`));
    const page = await enter(url);
    expect(page.messages[0]).toEqual({
      type: 'welcome',
      you: { id: casino.bob.id, name: 'Jun', username: 'jun' },
      language: 'en',
    });
    expect(page.sight()).toMatchObject({ game: 'roulette', seatView: null, wallet: 20_000, volume: 0.7 });

    expect(await page.act(RED)).toMatchObject({ refusal: null, words: null });
    expect(page.sight()).toMatchObject({ wallet: 19_900, seatView: { seat: { staked: 100 } } });
    // No sight shows the chip both on the felt and in the wallet.
    for (const { wallet, seatView } of page.sights()) expect(wallet + (seatView?.seat.staked ?? 0)).toBe(20_000);
    await casino.tableShows('100 on Red');
    const kept = JSON.stringify([await passes(), casino.logs]);
    for (const secret of [url.split('#')[1], page.pass]) expect(kept).not.toContain(secret);
  });

  it('is refused once used, expired or altered, and the pass outlives it', async () => {
    await openRoulette();
    const [url, late, before] = [await live.link(casino.ann), await live.link(casino.bob), await seq()];
    async function tryWith(link, pass = newPass()) {
      const page = await openSocket(url);
      page.send({ type: 'enter', pass, link: link?.split('#')[1] });
      page.send({ type: 'act', id: newId(), tableId: (await casino.rows())[0].id, action: RED });
      return [await page.closed(), page.messages.length];
    }
    expect(await tryWith(url.slice(0, -1))).toEqual(['badLink', 1]);
    expect(await tryWith(url.replace(/#./, (start) => (start === '#A' ? '#B' : '#A')))).toEqual(['badLink', 1]);
    const page = await enter(url);
    expect(await tryWith(url)).toEqual(['badLink', 1]);
    expect(await tryWith(late, page.pass)).toEqual(['badLink', 1]);
    expect(await tryWith(undefined)).toEqual(['passOver', 1]);
    expect(await seq()).toBe(before);

    casino.time.skip(LINK_LASTS_MS);
    expect(await tryWith(late)).toEqual(['badLink', 1]);
    // A page whose welcome was lost sends the link again.
    expect((await enter(url, { pass: page.pass })).sight().game).toBe('roulette');
    expect((await page.again()).sight().game).toBe('roulette');
  });

  it('gives a pass for three pages, which ends at the next Live or after twelve hours', async () => {
    await openRoulette();
    const first = await live.open(casino.bob);
    const others = [await first.again(), await first.again(), await first.again()];
    expect(await first.closed()).toBe('openedElsewhere');
    const next = await live.open(casino.bob);
    for (const page of [...others, await first.again()]) expect(await page.closed()).toBe('passOver');

    casino.time.skip(PASS_LASTS_MS - MINUTE_MS);
    expect((await next.again()).sight()).toBeDefined();
    casino.time.skip(MINUTE_MS);
    expect([await next.closed(), await (await next.again()).closed()]).toEqual(['passOver', 'passOver']);
    await createPasses(casino.db, casino.time).prune();
    expect(await passes()).toEqual([]);
  });

  it("is on every shared game's table and panel", async () => {
    const { admin, ann } = casino;
    await admin.run('/casino set tables.per_channel 4');
    for (const game of ['roulette', 'blackjack', 'baccarat', 'poker']) {
      const panel = await ann.run(game === 'poker' ? '/poker buyin:2000 house:false' : `/${game}`);
      const hasLive = (message) =>
        buttonsOf(message).some(({ custom_id }) => custom_id?.match(`^play:${game}:.*:live:`));
      await expect.poll(() => hasLive(casino.table())).toBe(true);
      expect((await live.open(ann, panel)).sight()).toMatchObject({ game, seatView: expect.any(Object) });
    }
  });

  it('is in the export, and is erased with the member or the server', async () => {
    const { bob } = casino;
    await openRoulette();
    const page = await live.open(bob);
    const file = (await bob.run('/mydata export')).attachments[0].filename;
    const { live_pass } = JSON.parse(fileOf(bob.lastPrivate(), file));
    expect(Object.keys(live_pass).sort()).toEqual(['issued_at', 'locale', 'member', 'open_until', 'table_id']);
    await confirm(bob, '/mydata delete', /erased/i);
    expect([await page.closed(), await passes()]).toEqual(['passOver', []]);

    const watcher = await live.open(casino.moderator);
    await casino.ann.press(casino.table(), 'Leave');
    await casino.tableShows('Nobody is seated');
    await eraseServer(casino.db, casino.guild.id);
    expect([await watcher.closed(), await passes()]).toEqual(['passOver', []]);
  });
});

describe('a socket', () => {
  it('is refused from another origin, and closed by a malformed frame, and neither touches the round', async () => {
    await openRoulette();
    const url = await live.link(casino.ann);
    for (const origin of ['http://127.0.0.1:1', 'null', ''])
      await expect(openSocket(url, { origin })).rejects.toThrow('403');
    const [page, before] = [await enter(url), await seq()];
    const act = { type: 'act', id: newId(), tableId: page.sight().tableId, action: RED };
    const malformed = [
      ...['{', 'null', Buffer.from(JSON.stringify(act))],
      ...[{ id: '1453000000000000001' }, { moment: -1 }, { type: 'enter', pass: page.pass }].map((fields) =>
        JSON.stringify({ ...act, ...fields }),
      ),
    ];
    for (const frame of malformed) {
      const other = await page.again();
      other.socket.send(frame);
      other.send(act);
      expect(await other.closed()).toBe(1008);
    }
    for (const action of [null, { type: 'bet', spots: ['37'] }, { ...RED, amount: { kind: 'chips', chips: -5 } }])
      expect((await page.act(action)).refusal).toEqual({ refused: 'badRequest' });
    expect((await page.act(RED, { tableId: 'another' })).refusal).toEqual({ refused: 'stale' });
    expect(await seq()).toBe(before);
  });

  it("acts once for an id, apart from other members' ids, and adds a press that its sender cannot choose", async () => {
    await openRoulette();
    const [ann, bob, id] = [await live.open(casino.ann), await live.open(casino.bob), '1'.repeat(32)];
    await Promise.all([ann.act(RED, { id }), ann.act(RED, { id })]);
    const again = await ann.again();
    expect((await again.act(RED, { id })).refusal).toBeNull();
    await bob.act(RED, { id });
    expect(bob.sight().view.seats.map(({ staked }) => staked)).toEqual([100, 100]);

    const [{ roundSecret, draws }] = await casino.rows();
    const pressesWith = (secret) => [casino.ann, casino.bob].map((who) => pressOf(secret, `live:${who.id}:${id}`));
    expect([draws.presses, draws.next.presses]).toEqual([roundSecret, draws.next.secret].map(pressesWith));
    expect(new Set([...draws.presses, ...draws.next.presses]).size).toBe(4);
    expect(readFileSync('docs/members/fairness.md', 'utf8')).toContain(`H("press", [secret, "live:<member's id>:`);
  });

  it('gets no pocket before betting has closed, and no sight that shows nothing new', async () => {
    await openRoulette();
    casino.rig('23');
    const [ann, bob] = [await live.open(casino.ann), await live.open(casino.bob)];
    const count = bob.sights().length;
    await ann.act({ type: 'pickChip', chip: 500 });
    await flushed(bob);
    expect([ann.sight().seatView.chipInHand, bob.sights().length]).toEqual([500, count]);

    await startSpin(ann);
    const [{ roundSecret }] = await casino.rows();
    for (const page of [ann, bob]) {
      await page.sees(({ view }) => view.phase.pocket === '23');
      const whileBetting = page.sights().filter(({ view }) => view.phase.name === 'betting');
      expect(page.sights().map(({ seq }) => seq)).toEqual(page.sights().map((_, index) => index + 1));
      expect(JSON.stringify(whileBetting)).not.toMatch(/pocket/);
      expect(JSON.stringify(page.messages)).not.toContain(roundSecret);
    }
  });

  it("gets no other member's cards, and spares its member the mention for their turn", async () => {
    const { ann, bob, moderator, admin } = casino;
    await admin.run('/casino set poker.action_seconds 300');
    for (const who of [ann, bob]) await who.run('/poker buyin:2000 house:false');
    await casino.tableShows(/./);
    const [annPage, bobPage, watcher] = [await live.open(ann), await live.open(bob), await live.open(moderator)];
    await casino.playUntil(() => [annPage, bobPage].every((page) => page.sight().seatView.cards.length === 2));
    const turnOf = () => watcher.sight().clocks.find((clock) => clock.turnOf)?.turnOf;
    const isAnnFirst = (await watcher.until(turnOf)) === ann.id;
    const [first, second] = isAnnFirst ? [annPage, bobPage] : [bobPage, annPage];
    casino.time.skip(ALERT_AFTER_MS + FRAME_ALLOWANCE_MS);
    await casino.settled();
    expect(mentions(casino, /your turn/)).toEqual([]);

    const cardsOf = (page) => page.sight().seatView.cards.map(({ card }) => JSON.stringify(card));
    const [own, other] = [cardsOf(first), cardsOf(second)];
    second.socket.close();
    await second.closed();
    expect((await first.act({ type: 'call' })).refusal).toBeNull();
    await casino.playUntil(() => mentions(casino, /your turn/).length > 0);
    const heard = (page) => [...own, ...other].filter((card) => JSON.stringify(page.messages).includes(card));
    expect([first, second, watcher].map(heard)).toEqual([own, other, []]);
  });

  it("shares the member's rate limit with Discord", async () => {
    const table = await openRoulette();
    const page = await live.open(casino.bob);
    const answers = await Promise.all(Array.from({ length: 20 }, () => flushed(page)));
    for (let batch = 0; batch < 3; batch += 1)
      answers.push(...(await Promise.all(Array.from({ length: 20 }, () => flushed(page)))));
    expect(answers.slice(0, 40).map(({ refusal }) => refusal.refused)).toEqual(Array(40).fill('stale'));
    expect(answers.at(-1)).toMatchObject({
      refusal: { refused: 'tooFast' },
      words: expect.stringMatching(/^Slow down/),
    });
    // Without the page's share, a member has 50 presses in hand.
    for (let presses = 0; presses < 20; presses += 1) casino.bob.tap(table, 'Rules');
    await expect
      .poll(() => casino.bob.privates().some((reply) => /Slow down/.test(reply.content + textOf(reply))))
      .toBe(true);
  });
});

describe('a sight', () => {
  it('follows the wallet, the settings and a pause, and offers free chips after a refusal', async () => {
    const { admin, bob, moderator } = casino;
    await openRoulette();
    await admin.run('/casino set economy.currency gold_coins');
    const page = await live.open(bob);
    await admin.run('/casino set sound.volume 20');
    await admin.run(`/casino take member:${bob.id} amount:19950`);
    await page.sees(({ wallet, volume, currency }) => wallet === 50 && volume === 0.2 && currency === 'gold_coins');

    const { refusal, words } = await page.act(RED);
    expect([refusal.refused, words]).toEqual(['noFunds', 'That takes 100, and you have 50. Bet less, or `all`.']);
    expect(page.sight().freeChips.map(({ source }) => source)).toEqual(['topUp', 'daily']);
    const collect = { type: 'collect', id: newId(), source: 'daily' };
    expect((await page.ask(collect)).words).toMatch(/2,000 gold_coins.*<t:\d+:R>/);
    expect(await page.ask(collect)).toMatchObject({ refusal: null, words: null });
    expect(page.sight()).toMatchObject({ wallet: 2050, freeChips: [] });

    await moderator.run(`/floor freeze member:${bob.id}`);
    expect((await page.act(RED)).words).toMatch(/^A moderator has frozen your gold_coins/);
    await moderator.run('/floor pause');
    await page.sees(({ notice }) => notice?.startsWith('A moderator has paused'));
  });

  it('says why a seat was lost, names channels, and ends with the table', async () => {
    const { admin, ann, moderator, otherChannel, channel, world } = casino;
    await openRoulette();
    const page = await live.open(ann);
    casino.time.skip(60 * MINUTE_MS);
    expect((await page.sees(({ seatView }) => !seatView)).departure).toMatch(/away for too long/);
    await admin.run(`/casino set access.channels ${otherChannel.id}`);
    expect((await page.act(RED)).words).toBe('Games are not played in this channel. Go to #high-rollers.');
    const watcher = await live.open(moderator);
    deleteChannel(world, channel);
    expect(await watcher.closed()).toBe('tableClosed');
    expect(watcher.messages.at(-1).words).toMatch(/^This table closed because/);
    expect(await (await page.again()).closed()).toBe('tableClosed');
  });
});

describe('access', () => {
  it('is checked at connection and every five minutes, and failing ends the pass', async () => {
    const { world, guild, channel, admin, everyone, time } = casino;
    const members = everyone.slice(0, 4);
    const role = addRole(world, guild, 'Players', guild.members);
    await admin.run(`/casino set access.role ${role.id}`);
    await openRoulette();
    const losses = [
      ({ member }) => removeMember(world, guild, member),
      ({ member }) => Object.assign(member, { timeoutEndsAt: time.now() + 60 * MINUTE_MS }),
      ({ member }) => Object.assign(member, { roleIds: [] }),
      () => restrictMembers(world, channel, { membersDenied: PERMISSION.viewChannel }),
    ];
    const [pages, owner] = [await Promise.all(members.map((who) => live.open(who))), await live.open(admin)];
    const unused = await live.link(casino.moderator);
    for (const [index, lose] of losses.entries()) {
      expect(pages.filter(({ closeCode }) => !closeCode)).toHaveLength(4 - index);
      lose(members[index]);
      await casino.settled();
      if (index === 0) {
        removeMember(world, guild, casino.moderator.member);
        const refused = await enter(unused);
        expect([await refused.closed(), refused.messages.length]).toEqual(['noAccess', 1]);
      }
      time.skip(CHECK_MS);
      expect(await pages[index].closed()).toBe('noAccess');
      await casino.settled();
    }
    expect((await passes()).map(({ memberId }) => memberId)).toEqual([admin.id]);
    expect(owner.closeCode).toBeUndefined();
    const replies = await Promise.all(members.slice(1, 3).map((who) => answerTo(casino, who, casino.table(), 'Live')));
    expect(replies.map(textOf)).toEqual([
      expect.stringMatching(/in a timeout/),
      expect.stringMatching(/need the role/),
    ]);
  });

  it('to a private thread is only for its members', async () => {
    const { world, channel, ann, bob } = casino;
    const thread = Object.assign(addThread(world, channel, 'Back room', { isPrivate: true }), { isBotShutOut: false });
    thread.threadMemberIds.push(ann.id);
    const table = await openRoulette(ann.in(thread));
    const page = await live.open(ann.in(thread), table);
    expect(page.sight().seatView).not.toBeNull();
    expect(await (await live.open(bob.in(thread), table)).closed()).toBe('noAccess');

    // A panel can be in another channel than its table, so a press there proves nothing.
    const elsewhere = await bob.run('/baccarat');
    const forged = `play:roulette:${page.sight().tableId}:panel:::live:`;
    elsewhere.offered.set(forged, { type: 2, custom_id: forged });
    await bob.useId(elsewhere, forged);
    await shows(bob.lastPrivate, 'You cannot see');
  });

  it('is not lost while Discord fails, and is checked again soon', async () => {
    const { world, guild, bob, time } = casino;
    await openRoulette();
    const page = await live.open(bob);
    casino.fail({ matches: ({ path }) => path.includes('/members/'), error: 'notFound', times: 2 });
    time.skip(CHECK_MS);
    await casino.settled();
    const reloaded = await page.again();
    expect([casino.sandbox.rest.faults.filter(({ times }) => times > 0), page.closeCode]).toEqual([[], undefined]);
    expect((await reloaded.act(RED)).refusal).toBeNull();
    removeMember(world, guild, bob.member);
    time.skip(30_000);
    expect([await page.closed(), await reloaded.closed()]).toEqual(['noAccess', 'noAccess']);
  });
});

describe('the table', () => {
  const tell = (page, type) => {
    page.send({ type, clockKey: 'rolling' });
    return flushed(page);
  };

  it("waits for a seated member's page until it has shown the spin, or closes, but not for a watcher's", async () => {
    await openRoulette();
    const [ann, watcher] = [await live.open(casino.ann), await live.open(casino.bob)];
    const other = await ann.again();
    await startSpin(ann);
    const { leftMs, awaitsPages } = ann.sight().clocks.find(({ key }) => key === 'rolling');
    expect([awaitsPages, leftMs > 0 && leftMs <= ROLLING_MS]).toEqual([true, true]);
    for (const page of [ann, other, watcher]) await tell(page, 'showing');
    expect(await isRollingAfter(ann, ROLLING_MS)).toBe(true);
    await tell(ann, 'shown');
    expect(await isRollingAfter(ann, 0)).toBe(true);
    other.socket.close();
    await other.closed();
    expect(await isRollingAfter(ann, 0)).toBe(false);
  });

  it('goes on without a page that does not answer, and waits for it again only once it has', async () => {
    await openRoulette();
    const page = await live.open(casino.ann);
    for (const isAwaited of [true, false, true]) {
      await startSpin(page);
      await tell(page, 'showing');
      expect(await isRollingAfter(page, ROLLING_MS)).toBe(isAwaited);
      expect(await isRollingAfter(page, FRAME_ALLOWANCE_MS)).toBe(false);
      if (!isAwaited) await tell(page, 'shown');
    }
  });

  it('can be served by a process that does not have its shard', async () => {
    const { ann, bob, admin, guild, time, sandbox } = casino;
    const web = await startWebServer({ host: '127.0.0.1', port: 0 });
    const shards = [0, 1].map((id) => ({ count: 2, ids: [id] })).find((some) => !isServedBy(some, guild.id));
    time.skip(5000);
    const other = await startBot({
      ...{ web, shards, time, db: casino.db, games: gameModules(riggable().games) },
      connection: { token: sandbox.token, apiUrl: sandbox.apiUrl },
      log: createLog('error', { write: (line) => casino.logs.push(JSON.parse(line)) }),
      live: { publicUrl: live.web.origin, isShared: true },
    });
    onTestFinished(() => other.stop().then(web.close));
    const enterThere = async (who) =>
      enter((await live.link(who)).replace(live.web.origin, web.origin), { origin: live.web.origin });

    await openRoulette();
    const [page, near] = [await enterThere(ann), await live.open(bob)];
    await ann.press(casino.table(), 'Black');
    await page.sees(({ wallet, seatView }) => wallet === 19_900 && seatView.seat.staked === 100);
    await admin.run(`/casino grant member:${ann.id} amount:1000`);
    await page.sees(({ wallet }) => wallet === 20_900);

    await page.act({ type: 'bet', spots: ['odd'] });
    await near.sees(({ view }) => view.seats[0].staked === 200);
    await Promise.all([casino.tableShows('100 on Odd'), shows(ann.panel, /100 on Odd[\s\S]*20,800/)]);

    await startSpin(page);
    await tell(page, 'showing');
    await expect.poll(async () => (await passes()).flatMap(({ showing }) => showing)).toHaveLength(1);
    time.skip(250);
    await casino.settled();
    expect(await isRollingAfter(page, ROLLING_MS - 250)).toBe(true);
    await tell(page, 'shown');
    await page.sees(({ view }) => view.lastResult);
    expect(other.vitals()).toMatchObject({ commits: 3, tablesInPlay: 0, picturesDrawn: 0 });

    await live.link(ann);
    expect(await page.closed()).toBe('passOver');
  });

  it("follows a tournament's move", async () => {
    const { ann, everyone, world, time } = casino;
    await casino.admin.run('/casino set poker.action_seconds 300');
    stackDeck(casino);
    await host(casino, ann);
    await registerAll(casino, everyone);
    await answerTo(casino, ann, boardsIn(casino).at(-1), 'Start now');
    const tablesOpen = async () => (await casino.rows()).filter((row) => row.status === 'open' && row.messageId);
    await casino.playUntil(async () => (await tablesOpen()).length === 2);
    const pages = [];
    for (const { state, messageId } of await tablesOpen()) {
      const message = world.messages.get(messageId);
      for (const who of everyone.filter(({ id }) => state.seats.some(({ player }) => player.id === id)))
        pages.push(await enter(await pressLive(who.in(message.channel), message)));
    }

    // Two members of one table go all in until one is out, and the six who are left then share a table.
    const isAtTwo = (page) => new Set(page.sights().map(({ tableId }) => tableId)).size > 1;
    const moved = () => pages.find((page) => isAtTwo(page) && page.sight().seatView);
    async function play(page, index) {
      const options = !page.closeCode && page.sight().seatView?.options;
      if (options) await page.act({ type: index > 1 ? 'fold' : options.allIn ? 'allIn' : 'call', isSure: true });
    }
    await expect
      .poll(async () => moved() ?? void time.skip((await Promise.all(pages.map(play))) && 3000), { timeout: 60_000 })
      .toBeDefined();
    const page = moved();
    const { tableId } = page.sight();
    expect(page.sight().isTournament).toBe(true);
    expect((await passes()).find(({ memberId }) => memberId === page.messages[0].you.id).tableId).toBe(tableId);
    expect((await page.act({ type: 'fold' }, { tableId: page.sights()[0].tableId })).refusal.refused).toBe('stale');
    expect((await page.again()).sight().tableId).toBe(tableId);
  });
});
