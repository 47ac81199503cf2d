import { and, eq, inArray, sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { startBot } from '../../src/bot.ts';
import { lobbies } from '../../src/db/schema/announcements.ts';
import { settings } from '../../src/db/schema/settings.ts';
import { tables } from '../../src/db/schema/tables.ts';
import { tournaments } from '../../src/db/schema/tournaments.ts';
import { ROLLING_MS } from '../../src/games/roulette/rules.ts';
import { createLog } from '../../src/platform/log.ts';
import { DAY_MS } from '../../src/platform/time.ts';
import { GAMES } from '../../src/registry.ts';
import { addGuild, removeBot } from '../../src/sandbox/guilds.ts';
import { startSandbox } from '../../src/sandbox/sandbox.ts';
import { channelsOf } from '../../src/sandbox/world.ts';
import { FRAME_ALLOWANCE_MS } from '../../src/tables/clocks.ts';
import { tablesIn } from '../../src/tables/directory.ts';
import { coinGame } from './coin-game.ts';
import { findings, openUnsynced } from './database.ts';
import { guest, shows, tableMessagesIn } from './guest.ts';
import { checkAgainstOpenApi } from './openapi.ts';
import { gameModules, NO_MORE_BETS_IN_TESTS_MS, riggable } from './rigging.ts';
import { skippableTime } from './time.ts';
import { waitUntil } from './waiting.ts';

// A worker's files share a database, which is slow to open, and so a clock, or their ids would meet.
const time = skippableTime();
let shared;
const AUDITED_GAMES = [...GAMES, coinGame.definition];

/**
 * The whole bot, with the real discord.js client and a real database, logged in to the sandbox. Each test gets a new
 * server, and fails if an error is logged or the sandbox refuses a request as malformed. The file fails if the books do
 * not balance.
 */
export function useCasino(botOptions = () => ({})) {
  const rigging = riggable();
  let bot;

  const casino = {
    time,
    requests: [],
    logs: [],
    table: (channel = casino.channel) => tableMessagesIn(casino.world, channel).at(-1),
    tableShows: (words, channel) => shows(() => casino.table(channel), words),
    rows: () => casino.db.select().from(tables).where(eq(tables.guildId, casino.guild.id)),
    rig: rigging.rig,
    stack: rigging.stack,
    fail: (fault) => casino.sandbox.rest.faults.push({ times: 1, ...fault }),

    /** Waits until the bot has dealt with all that has happened so far, so that a test can show what it did not do. */
    async settled() {
      // The gateway keeps its order, so once this is answered, the bot has had every earlier event.
      await expect.poll(() => casino.admin.suggest('/pokeradmin bots off for:2')).not.toEqual([]);
      expect(await waitUntil(() => time.isCaughtUp() && bot.isIdle()), 'the bot comes to rest').toBe(true);
    },
    /** Skips through a spin whose betting has just closed. */
    async spin(channel) {
      await casino.tableShows('No more bets', channel);
      time.skip(NO_MORE_BETS_IN_TESTS_MS + FRAME_ALLOWANCE_MS);
      await casino.tableShows('The ball is rolling', channel);
      time.skip(ROLLING_MS + FRAME_ALLOWANCE_MS);
      return casino.tableShows(/^## \d+ (Red|Black|Green)$/m, channel);
    },
    /** Lets the clocks run, a few seconds at a time, until something holds. */
    async playUntil(isDone) {
      await expect.poll(async () => (await isDone()) || time.skip(2500), { interval: 100 }).toBe(true);
    },
    vitals: () => bot.vitals(),
    isIdle: () => bot.isIdle(),
    stop: () => bot.stop(),
    async start() {
      // Discord allows one identify in five seconds.
      time.skip(5000);
      const log = createLog('debug', { write: (line) => casino.logs.push(JSON.parse(line)) });
      const connection = { token: casino.sandbox.token, apiUrl: casino.sandbox.apiUrl };
      const { moreGames = [], ...options } = botOptions();
      bot = await startBot({
        connection,
        shards: { count: 1, ids: [0] },
        db: casino.db,
        log,
        time,
        games: [...gameModules(rigging.games), ...moreGames],
        // Whoever sits first has the button.
        lot: () => 0,
        ...options,
      });
    },
  };

  /** Waits until something holds. It skips time meanwhile, because an unfinished hand is played out on its time-outs. */
  async function windDown(isDone) {
    let looks = 0;
    expect(await waitUntil(async () => (await isDone()) || (++looks % 4 === 0 && time.skip(100_000)))).toBe(true);
  }

  beforeAll(async () => {
    shared ??= await openUnsynced();
    const sandbox = await startSandbox({ now: time.now });
    Object.assign(casino, { db: shared.db, sandbox, world: sandbox.world });
    sandbox.rest.observe((exchange) => casino.requests.push(exchange));
    await casino.start();
  });

  beforeEach(() => {
    rigging.clear();
    // A test that crossed midnight by accident would see the day's counts start afresh.
    const leftToday = DAY_MS - (time.now() % DAY_MS);
    if (leftToday < DAY_MS / 8) time.skip(leftToday);
    const guild = addGuild(casino.world);
    const [channel, otherChannel] = channelsOf(casino.world, guild);
    const everyone = guild.members.map((member) => guest(casino.world, member, channel));
    const [ann, bob] = everyone;
    const [moderator, admin] = everyone.slice(-2);
    Object.assign(casino, { guild, channel, otherChannel, everyone, ann, bob, moderator, admin });
  });

  afterEach(async () => {
    casino.sandbox.rest.faults.length = 0;
    const requests = casino.requests.splice(0);
    const logs = casino.logs.splice(0);
    // Closes this test's tables, so that they do not play on behind the next.
    removeBot(casino.world, casino.guild);
    // The next test starts with Discord's rate limits unspent.
    time.skip(2500);
    await windDown(async () => (await tablesIn(casino.db, casino.guild.id)).length === 0);
    // A tournament whose end has not been shown would be taken up by the next file's bot.
    const isShown = ({ dueAt, seq, shownSeq }) => dueAt === null && shownSeq === seq;
    const isOwn = eq(tournaments.guildId, casino.guild.id);
    await windDown(async () => (await casino.db.select().from(tournaments).where(isOwn)).every(isShown));
    // A last frame that is still on its way would meet the next test's faults.
    await windDown(() => bot.isIdle());
    // A later test would find this server's notices and lobbies among its own requests. Notices with no channel are dropped.
    const isNoticeChannel = inArray(settings.key, ['log.channel', 'announce.channel']);
    await casino.db.delete(settings).where(and(eq(settings.guildId, casino.guild.id), isNoticeChannel));
    await casino.db.delete(lobbies).where(eq(lobbies.guildId, casino.guild.id));

    expect(logs.filter((line) => line.level >= 50)).toEqual([]);
    expect(requests.filter(({ body }) => body?.code === 50035 || body?.code === 50006)).toEqual([]);
    expect(requests.flatMap(checkAgainstOpenApi)).toEqual([]);
    for (const token of casino.world.interactions.keys()) expect(JSON.stringify(logs)).not.toContain(token);
  });

  afterAll(async () => {
    await bot?.stop();
    await casino.sandbox?.close();
    // The audit is slow, and books that went wrong in any test are still wrong now.
    expect(await findings(casino.db, AUDITED_GAMES)).toEqual([]);
    // A server's id that is no number would break the chores of every later file in this worker.
    const ids = sql`select guild_id from wallets union select guild_id from round_players union select guild_id from notices`;
    expect([...(await casino.db.execute(sql`select * from (${ids}) ids where guild_id !~ '^[0-9]+$'`))]).toEqual([]);
  });

  return casino;
}
