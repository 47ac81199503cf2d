import { describe, expect, it } from 'vitest';
import { tables } from '../../src/db/schema/tables.ts';
import { within } from '../../src/platform/time.ts';
import { addThread, deleteChannel, removeBot, setThreadState } from '../../src/sandbox/guilds.ts';
import { PERMISSION } from '../../src/sandbox/permissions.ts';
import { remove, runCommand } from '../../src/sandbox/visitors.ts';
import { useCasino } from '../support/casino.ts';
import { shows, tableMessagesIn, textOf } from '../support/guest.ts';

const casino = useCasino();

const isTableFrame = ({ json }) => JSON.stringify(json ?? '').includes('Baize · Roulette');
const frames = () => casino.requests.filter(isTableFrame);
const isCallback = ({ path }) => path.endsWith('/callback');
const statusOf = async () => (await casino.rows())[0].status;

async function openTable(line = '/roulette red 100') {
  await casino.ann.run(line);
  const table = await casino.tableShows('Marguerite');
  await casino.settled();
  casino.requests.length = 0;
  return table;
}

describe('frames', () => {
  it("go by the newest press's token, and else by the channel", async () => {
    const table = await openTable();
    await casino.bob.run('/roulette');
    await casino.tableShows('Jun');
    const { token } = await casino.bob.press(table, 'Odd');
    await casino.tableShows('100 on Odd');
    expect(frames().map(({ path }) => path)).toEqual([
      `/channels/${casino.channel.id}/messages/${table.id}`,
      `/webhooks/${casino.world.bot.id}/${token}/messages/@original`,
    ]);
  });

  it('do not upload an unchanged picture, and are not sent at all if nothing shows', async () => {
    const table = await openTable();
    const [picture] = table.attachments;
    await casino.bob.press(table, 'Join');
    await casino.tableShows('Jun');
    await casino.ann.more();
    await casino.settled();
    casino.requests.length = 0;
    await casino.ann.pick('Chip', '50');
    await casino.ann.press(table, 'Red');
    await casino.tableShows('150 on Red');
    expect(frames().map(({ fileNames }) => fileNames)).toEqual([[]]);
    expect(table.attachments).toEqual([picture]);
  });

  it('that were overtaken are never sent', async () => {
    const table = await openTable();
    casino.fail({ matches: isTableFrame, delayMs: 2500 });
    for (let taps = 0; taps < 10; taps += 1) casino.ann.tap(table, 'Black');
    await casino.tableShows('1,000 on Black');
    expect(frames().length).toBeLessThanOrEqual(3);
  });

  it("keep within the channel's rate limit without being told to", async () => {
    await openTable();
    for (let bets = 1; bets <= 8; bets += 1) await casino.ann.run(`/roulette ${bets} 10`);
    await casino.tableShows('180 on 9 spots');
    expect(casino.requests.filter(({ status }) => status === 429)).toEqual([]);
  });
});

describe('the spin', () => {
  async function rollingPicture() {
    await casino.tableShows('No more bets');
    casino.time.skip(7000);
    return (await casino.tableShows('rolling')).attachments.map(({ filename }) => filename.split('.')[1]);
  }

  it('is an animation, which follows a still wheel only until one has arrived in time', async () => {
    const table = await openTable();
    async function picturesOfSpin() {
      await casino.rig('8');
      await casino.ann.press(table, 'Ready');
      await rollingPicture();
      await expect.poll(() => table.attachments[0]?.filename).toMatch(/gif$/);
      const rolling = frames().filter(({ json }) => JSON.stringify(json).includes('ball is rolling'));
      casino.requests.length = 0;
      return rolling.flatMap(({ fileNames }) => fileNames.map((name) => name.split('.')[1]));
    }
    expect(await picturesOfSpin()).toEqual(['jpg', 'gif']);
    await casino.playUntil(() => textOf(table).includes('Place your bets'));
    await casino.ann.press(table, 'Red');
    expect(await picturesOfSpin()).toEqual(['gif']);
  });
});

describe('the table message', () => {
  const onlyTable = async (old) => {
    await expect
      .poll(() => tableMessagesIn(casino.world, casino.channel).map((message) => message === old))
      .toEqual([false]);
    return casino.table();
  };

  it('comes back silently when it is deleted, and the round goes on', async () => {
    const old = await openTable();
    await casino.rig('1');
    remove(casino.world, casino.moderator.visitor, old);
    const fresh = await onlyTable(old);
    expect(fresh.flags & 4096).toBe(4096);
    expect(fresh.attachments).toHaveLength(1);
    await casino.ann.press(fresh, 'Ready');
    expect(textOf(await casino.spin())).toContain('won 100');
  });

  it('comes back when it was deleted and the event was lost', async () => {
    const old = await openTable();
    casino.world.messages.delete(old.id);
    await casino.ann.press(old, 'Black');
    await onlyTable(old);
    await casino.tableShows('100 on Red and 100 on Black');
  });

  it('moves down under five later messages, at most every 30 seconds', async () => {
    const old = await openTable('/roulette');
    for (let count = 0; count < 4; count += 1) casino.bob.say('chatter');
    casino.time.skip(31_000);
    await casino.settled();
    expect(casino.table()).toBe(old);
    casino.bob.say('chatter');
    const second = await onlyTable(old);

    for (let count = 0; count < 5; count += 1) casino.bob.say('chatter');
    await casino.settled();
    expect(casino.table()).toBe(second);
    casino.time.skip(30_000);
    await onlyTable(second);
  });

  it('is left alone while it rests, and posted afresh when it wakes near an hour old', async () => {
    const old = await openTable();
    await casino.ann.run('/leave');
    await casino.tableShows('Nobody is seated');
    await casino.settled();
    const { version } = old;
    casino.time.skip(56 * 60_000);
    await casino.settled();
    expect([casino.table(), old.version]).toEqual([old, version]);
    await casino.bob.press(old, 'Join');
    await onlyTable(old);
  });

  it('is posted once when the answer to its post is lost', async () => {
    casino.fail({ matches: isTableFrame, status: 500, isAppliedAnyway: true });
    await casino.ann.run('/roulette red 100');
    await casino.ann.run('/roulette black 100');
    await casino.tableShows('100 on Red and 100 on Black');
    expect(frames().filter(({ method }) => method === 'POST').length).toBeGreaterThan(1);
    expect(tableMessagesIn(casino.world, casino.channel)).toHaveLength(1);
  });

  it('reopens an archived thread', async () => {
    const thread = addThread(casino.world, casino.channel, 'side room');
    await casino.ann.in(thread).run('/roulette red 100');
    await casino.tableShows('100 on Red', thread);
    setThreadState(casino.world, thread, { isArchived: true });
    casino.time.skip(35_000);
    await casino.spin(thread);
    expect(thread.isArchived).toBe(false);
  });
});

describe('when Discord fails', () => {
  it('a missed 3 s deadline changes nothing, and the next press works', async () => {
    const table = await openTable();
    casino.fail({ matches: isCallback, delayMs: 3100 });
    casino.ann.tap(table, 'Black');
    await expect.poll(() => casino.requests.some(({ body }) => body?.code === 10062)).toBe(true);
    expect(await casino.ann.balance()).toEqual({ wallet: 19_900, onTables: 100 });
    await casino.ann.press(table, 'Odd');
    await casino.tableShows('100 on Red and 100 on Odd');
  });

  it.each([429, 500])('a %i on each kind of request loses nothing', async (status) => {
    const table = await openTable();
    await casino.rig('17');
    casino.fail({ matches: isCallback, status });
    casino.fail({ matches: isTableFrame, status, times: 3 });
    casino.fail({ matches: ({ json }) => JSON.stringify(json ?? '').includes('Your seat'), status });
    await casino.bob.press(table, 'Black');
    await casino.tableShows('100 on Black');
    await shows(casino.bob.panel, 'Wallet: 19,900');
    expect(casino.sandbox.rest.faults.map(({ times }) => times)).toEqual([0, 0, 0]);

    casino.time.skip(35_000);
    expect((await casino.spin()).attachments).toHaveLength(1);
    casino.fail({ matches: ({ method }) => method === 'PATCH', status });
    expect(await casino.bob.balance()).toEqual({ wallet: 20_100, onTables: 0 });
  });

  it('a reply that is gone before its answer is ready is no error, and is not tried again', async () => {
    const { token } = runCommand(casino.world, casino.ann.visitor, '/balance');
    const isAnswer = ({ path }) => path.startsWith('/webhooks/') && path.includes(token);
    casino.fail({ matches: isAnswer, error: 'unknownMessage' });
    await expect.poll(() => casino.sandbox.rest.faults[0].times).toBe(0);
    await casino.settled();
    expect(casino.requests.filter(isAnswer)).toHaveLength(1);
  });

  it('a press acts once when only the answer to its acknowledgement is lost', async () => {
    const table = await openTable();
    casino.fail({ matches: isCallback, status: 500, isAppliedAnyway: true });
    await casino.ann.press(table, 'Red');
    await casino.tableShows('200 on Red');
  });

  it('the round is played and paid even if no frame gets through', async () => {
    await openTable();
    await casino.rig('1');
    casino.fail({ matches: isTableFrame, status: 500, times: Number.POSITIVE_INFINITY });
    await casino.playUntil(async () => (await casino.rows())[0].escrow === 0);
    expect(await casino.ann.balance()).toEqual({ wallet: 20_100, onTables: 0 });
    casino.sandbox.rest.faults.length = 0;
    await casino.playUntil(() => textOf(casino.table()).includes('## 1 Red'));
    await expect.poll(() => casino.table().attachments).toHaveLength(1);
  });

  it('play goes on in text while uploads fail, with no stale picture', async () => {
    const table = await openTable();
    casino.fail({
      matches: (request) => isTableFrame(request) && request.fileNames.length > 0,
      status: 500,
      times: 99,
    });
    await casino.ann.press(table, 'Black');
    await casino.tableShows('100 on Black');
    expect(table.attachments).toEqual([]);
  });

  it('a dropped gateway connection is resumed, with the press that it missed', async () => {
    const table = await openTable();
    casino.sandbox.gateway.drop();
    casino.ann.tap(table, 'Black');
    await casino.tableShows('100 on Black');
  });
});

describe('a table that can no longer be shown', () => {
  const walletOfAnn = async () => (await casino.ann.in(casino.otherChannel).balance()).wallet;

  it.each([
    ['its channel is deleted', () => deleteChannel(casino.world, casino.channel)],
    ['the bot is removed', () => removeBot(casino.world, casino.guild)],
  ])('closes with refunds when %s', async (_, happen) => {
    await openTable();
    happen();
    await expect.poll(statusOf).toBe('closed');
    casino.guild.hasBot = true;
    expect((await casino.rows())[0].escrow).toBe(0);
    expect(await walletOfAnn()).toBe(20_000);
  });

  it('closes with refunds when a frame is refused for lack of permission', async () => {
    await openTable();
    casino.channel.botDenied = PERMISSION.viewChannel;
    await casino.ann.press(casino.ann.panel(), 'Black');
    await shows(casino.ann.panel, /could no longer post here.*\nWallet: 20,000/s);
  });

  it('says why on its message if a press still can', async () => {
    const table = await openTable();
    casino.channel.botDenied = PERMISSION.sendMessages;
    await casino.ann.press(table, 'Red');
    await casino.tableShows('could no longer post here');
    expect(await walletOfAnn()).toBe(20_000);
  });

  it('cannot be used to cancel a losing spin', async () => {
    const table = await openTable();
    await casino.rig('0');
    await casino.ann.press(table, 'Ready');
    await casino.tableShows('No more bets');
    deleteChannel(casino.world, casino.channel);
    await expect.poll(statusOf).toBe('closing');
    await casino.playUntil(async () => (await statusOf()) === 'closed');
    expect(await walletOfAnn()).toBe(19_900);
  });
});

describe('after a restart', () => {
  it('the same message and panel carry on, with a full clock, and commands are not registered again', async () => {
    const table = await openTable();
    const panel = casino.ann.panel();
    await casino.stop();
    casino.time.skip(5 * 60_000);
    await casino.start();
    const secondsLeft = () => Number(/<t:(\d+)/.exec(textOf(table))[1]) - casino.time.now() / 1000;
    await expect.poll(secondsLeft).toBeGreaterThan(20);
    expect(casino.requests.filter(({ method }) => method === 'PUT')).toEqual([]);

    casino.time.skip(35_000);
    expect(await casino.spin()).toBe(table);
    expect(await shows(casino.ann.panel, /You (won|lost) 100/)).toBe(panel);
  });

  it('play goes on if the commands cannot be registered', async () => {
    const table = await openTable();
    await casino.stop();
    casino.fail({ matches: ({ path }) => path.endsWith('/commands'), status: 500, times: 99 });
    await casino.start();
    await casino.ann.press(table, 'Red');
    await casino.tableShows('200 on Red');
  });

  it('a step that was stuck on the database, and did not hold up stopping, is carried on from', async () => {
    await openTable();
    await casino.rig('1');
    const didStop = await casino.db.transaction(async (tx) => {
      await tx.select().from(tables).for('update');
      casino.time.skip(35_000);
      await expect.poll(() => casino.time.isCaughtUp() && !casino.isIdle()).toBe(true);
      return within(
        15_000,
        casino.stop().then(() => true),
      );
    });
    await casino.start();
    expect(didStop).toBe(true);
    await casino.playUntil(() => textOf(casino.table()).includes('won 100'));
  });

  it('changed commands are registered', async () => {
    await casino.stop();
    casino.world.commands[0].description = 'from an older release';
    await casino.start();
    expect(casino.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
  });
});
