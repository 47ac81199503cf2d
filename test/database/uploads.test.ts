import { afterEach, describe, expect, it } from 'vitest';
import { ANIMATION_LIMIT_MS } from '../../src/discord/uploads.ts';
import { addGuild } from '../../src/sandbox/guilds.ts';
import { channelsOf } from '../../src/sandbox/world.ts';
import { useCasino } from '../support/casino.ts';
import { guest, shows, textOf } from '../support/guest.ts';
import { NO_MORE_BETS_IN_TESTS_MS } from '../support/rigging.ts';

const casino = useCasino();

const says = (words) => (request) => JSON.stringify(request.json ?? '').includes(words);
const isTableFrame = says('Baize · Roulette');
const isPanelFrame = says('Your seat');
const uploadsOf = (extension = '') =>
  casino.requests.filter(({ fileNames }) => fileNames.some((name) => name.endsWith(extension)));
const kindsOn = (message) => message.attachments.map(({ filename }) => filename.split('.')[1]);
const failedFrames = () => casino.logs.filter(({ msg }) => msg === 'a frame was not delivered');

async function openTable() {
  await casino.ann.run('/roulette red 100');
  const table = await casino.tableShows('100 on Red');
  await casino.settled();
  casino.requests.length = 0;
  return table;
}

afterEach(() => {
  casino.sandbox.rest.uplink.bitsPerSecond = Number.POSITIVE_INFINITY;
});

describe('on a slow line', () => {
  it('the ball rolls on a still wheel, and the animation is given up until later', async () => {
    const { ann, time } = casino;
    const table = await openTable();
    async function roll() {
      await ann.press(table, 'Ready');
      await casino.tableShows('No more bets');
      await casino.settled();
      time.skip(NO_MORE_BETS_IN_TESTS_MS);
      return kindsOn(await casino.tableShows('rolling'));
    }
    async function betAgain() {
      await casino.playUntil(() => textOf(table).includes('Place your bets'));
      await ann.run('/roulette red 100');
      await casino.tableShows('100 on Red');
    }
    // A spin takes over four seconds at this speed.
    casino.sandbox.rest.uplink.bitsPerSecond = 1_000_000;
    expect(await roll()).toEqual(['jpg']);
    expect(failedFrames()).toEqual([]);
    await expect.poll(() => failedFrames()[0]?.error.message).toContain(`${ANIMATION_LIMIT_MS} ms`);
    await casino.settled();

    casino.sandbox.rest.uplink.bitsPerSecond = Number.POSITIVE_INFINITY;
    await betAgain();
    casino.requests.length = 0;
    await roll();
    await casino.settled();
    expect(uploadsOf('.gif')).toEqual([]);

    await betAgain();
    await ann.run('/leave');
    await casino.tableShows('Nobody is seated');
    time.skip(10 * 60_000);
    await ann.run('/roulette red 100');
    await roll();
    await expect.poll(() => kindsOn(table)).toEqual(['gif']);
  });
});

it('an edit that lands after its time-out is painted over, on a resting table and on a last panel', async () => {
  const { ann } = casino;
  const [table, panel] = [await openTable(), ann.panel()];
  for (const isFrame of [isTableFrame, isPanelFrame]) casino.fail({ matches: isFrame, delayMs: 11_000 });
  // With their pictures, these two frames time out within nine seconds.
  await ann.press(table, 'Black');
  await expect.poll(() => casino.sandbox.rest.faults.map(({ times }) => times)).toEqual([0, 0]);
  await ann.run('/leave');
  const expectBoth = async (onTable, onPanel) => {
    await shows(() => table, onTable);
    await shows(() => panel, onPanel);
  };
  await expectBoth('Nobody is seated', 'no longer at');
  await expectBoth('100 on Black', '100 on Black');
  casino.time.skip(10_000);
  await expectBoth('Nobody is seated', 'no longer at');
});

it('a kept picture that Discord refuses is uploaded again at once', async () => {
  const { ann } = casino;
  const table = await openTable();
  const keepsFile = ({ json, fileNames }) => json?.attachments?.length > fileNames.length;
  casino.fail({ matches: keepsFile, error: 'invalidForm', times: Number.POSITIVE_INFINITY });
  await ann.press(table, 'Red');
  for (const message of [table, ann.panel()])
    expect(kindsOn(await shows(() => message, '200 on Red'))).toEqual(['jpg']);
  casino.sandbox.rest.faults.length = 0;
  await casino.settled();
  // The refusals are taken off the list, because they would count as malformed requests.
  const refused = casino.requests.splice(0).filter(({ status }) => status === 400);
  expect([refused.some(isTableFrame), refused.some(isPanelFrame), failedFrames()]).toEqual([true, true, []]);
});

it('a server whose uploads Discord has limited gets text for five minutes, and other servers keep their pictures', async () => {
  const { ann, bob, guild, world } = casino;
  const table = await openTable();
  guild.areUploadsLimited = true;
  await ann.press(table, 'Black');
  expect(kindsOn(await casino.tableShows('100 on Black'))).toEqual([]);
  await casino.settled();
  expect(failedFrames()).toEqual([]);

  casino.requests.length = 0;
  expect(await bob.ask('/roulette odd 100')).toContain('100 on Odd');
  expect(await bob.ask('/leaderboard')).toContain('Jun');
  await casino.tableShows('100 on Odd');
  expect(uploadsOf()).toEqual([]);

  const other = addGuild(world);
  const stranger = guest(world, other.members[0], channelsOf(world, other)[0]);
  await stranger.run('/daily');
  expect(kindsOn(await stranger.run('/leaderboard'))).toEqual(['jpg']);

  guild.areUploadsLimited = false;
  casino.time.skip(5 * 60_000);
  expect(kindsOn(await bob.run('/leaderboard'))).toEqual(['jpg']);
});

it.each(['fileTooLarge', 'missingPermissions', 'uploadsLimited'])(
  'a reply whose upload is refused with %s comes as text, and names any file that is missing',
  async (error) => {
    const { ann } = casino;
    await ann.run('/daily');
    casino.fail({ matches: ({ fileNames }) => fileNames.length > 0, error, times: Number.POSITIVE_INFINITY });
    const board = await ann.run('/leaderboard');
    expect([kindsOn(board), textOf(board)]).toEqual([[], expect.stringContaining('Marguerite')]);
    expect(await ann.ask('/mydata export')).toMatch(/Discord would not take `\S+\.json`/);
  },
);
