import { eq } from 'drizzle-orm';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { createCasino } from '../../src/casino/casino.ts';
import { wallets } from '../../src/db/schema/ledger.ts';
import { rounds } from '../../src/db/schema/rounds.ts';
import { tables } from '../../src/db/schema/tables.ts';
import { createLog } from '../../src/platform/log.ts';
import { DAY_MS, MINUTE_MS } from '../../src/platform/time.ts';
import { GAMES } from '../../src/registry.ts';
import { useCasino } from '../support/casino.ts';
import { spun } from '../support/proof-play.ts';

// These call the use cases as another door would, with input that Discord's commands never send.

const bot = useCasino();
const BAD_REQUEST = { refused: 'badRequest' };
let casino;
let ann;
let changedWallets;

beforeEach(() => {
  const { db, time, guild, channel } = bot;
  casino = createCasino({ db, time, log: createLog('silent'), shards: { count: 1, ids: [0] }, games: GAMES });
  changedWallets = [];
  casino.onWalletChange(({ memberId }) => changedWallets.push(memberId));
  const player = { id: bot.ann.id, name: 'Ann', username: 'ann' };
  ann = { guildId: guild.id, channelId: channel.id, homeChannelId: channel.id, player, roleIds: [], permission: null };
});

afterEach(() => casino.stop());

const walletCount = () => bot.db.$count(wallets, eq(wallets.guildId, bot.guild.id));
const chips = (count) => ({ kind: 'chips', chips: count });

it('refuses a gift of a malformed amount, or to an id that is no member, and opens no wallet', async () => {
  for (const amount of [chips(0), chips(-5), chips(1.5), { kind: 'share', percent: 101 }, '100', null]) {
    expect(await casino.members.give(ann, bot.bob.id, amount)).toEqual(BAD_REQUEST);
  }
  for (const toId of ['', 'house-1', 'erased-0', `${bot.bob.id},${bot.admin.id}`]) {
    expect(await casino.members.give(ann, toId, chips(5))).toEqual(BAD_REQUEST);
  }
  expect(await walletCount()).toBe(0);
});

it('refuses a malformed break, loss limit or seed, and opens no wallet', async () => {
  for (const method of ['previewBreak', 'takeBreak']) {
    for (const durationMs of [0, -DAY_MS, MINUTE_MS - 1, DAY_MS + 0.5, Number.NaN, '60000']) {
      expect(await casino.members[method](ann, durationMs)).toEqual(BAD_REQUEST);
    }
    expect(await casino.members[method](ann, 367 * DAY_MS)).toEqual({ refused: 'tooLong' });
  }
  for (const limit of [0, -1, 2.5, 2 ** 53, undefined]) {
    expect(await casino.members.setLossLimit(ann, limit)).toEqual(BAD_REQUEST);
  }
  expect(await casino.history.setSeed(ann, ' \n\u0000')).toEqual({ refused: 'emptySeed' });
  expect(await casino.history.setSeed(ann, 'x'.repeat(65))).toEqual(BAD_REQUEST);
  expect(await walletCount()).toBe(0);
  expect(await casino.history.setSeed(ann, 'green\ntea')).toEqual({ seed: 'green tea' });
});

it('tells the doors of each wallet that it changes, and of none when it refuses', async () => {
  expect(await casino.members.collectDaily(ann)).toMatchObject({ amount: 2000, wallet: 22_000 });
  expect(await casino.members.collectDaily(ann)).toMatchObject({ refused: 'alreadyCollected' });
  expect(changedWallets.splice(0)).toEqual([bot.ann.id]);

  expect(await casino.members.give(ann, bot.bob.id, chips(1_000_000))).toMatchObject({ refused: 'overDailyMax' });
  expect(await casino.members.give(ann, bot.bob.id, chips(5))).toMatchObject({ amount: 5, wallet: 21_995 });
  expect(changedWallets.splice(0)).toEqual([bot.ann.id, bot.bob.id]);

  expect(await casino.members.erase(ann)).toBeNull();
  expect(changedWallets).toEqual([bot.ann.id]);
});

it('refuses a malformed round number, and gives the first page for one that cannot exist', async () => {
  const { id } = await spun(bot, bot.ann);
  for (const roundId of [-1, 1.5, Number.NaN, 1e30, `${id}`]) {
    expect(await casino.history.story(ann, roundId)).toEqual(BAD_REQUEST);
    expect(await casino.history.proof(ann, roundId)).toEqual(BAD_REQUEST);
  }
  for (const page of [-1, 0.5, Number.NaN, 1e30, 7]) {
    expect(await casino.history.rounds(ann, page)).toMatchObject({ page: 0, rounds: [{ id }], hasOlder: false });
  }
});

it('gives a proof with its verdict, and a story without the secret', async () => {
  const { id, secret } = await spun(bot, bot.ann);
  expect(JSON.stringify(await casino.history.story(ann, id))).not.toContain(secret);
  expect(await casino.history.proof(ann, id)).toMatchObject({ proof: { round: id, secret }, flaw: null });

  await bot.db
    .update(rounds)
    .set({ secret: '0'.repeat(64) })
    .where(eq(rounds.id, id));
  expect(await casino.history.proof(ann, id)).toMatchObject({ proof: { round: id }, flaw: { field: 'commitment' } });
});

it("stores the same stand-in's name in a table's state as earlier releases did", async () => {
  await bot.bob.run('/roulette black 100');
  const { tableId } = await spun(bot, bot.ann);
  await bot.ann.run('/leave');
  expect(await casino.members.erase(ann)).toBeNull();
  const [{ state }] = await bot.db.select().from(tables).where(eq(tables.id, tableId));
  expect(JSON.stringify(state)).toContain('"name":"A former member"');
});
