import { eq } from 'drizzle-orm';
import { beforeAll, expect, it } from 'vitest';
import { REFRESH_MS } from '../../src/commands/lobby/posted.ts';
import { AFTER_REFUSAL_MS } from '../../src/commands/notices/delivery.ts';
import { lobbies } from '../../src/db/schema/announcements.ts';
import { GAMES } from '../../src/registry.ts';
import { deleteChannel, denyBot } from '../../src/sandbox/guilds.ts';
import { PERMISSION } from '../../src/sandbox/permissions.ts';
import { remove } from '../../src/sandbox/visitors.ts';
import { useCasino } from '../support/casino.ts';
import { buttonsOf, confirm, shows, tableMessagesIn, textOf } from '../support/guest.ts';
import { pressOld } from '../support/releases/pressing.ts';

const casino = useCasino();

// The client counts rate limits by the real clock, which these tests leave behind.
beforeAll(() => {
  casino.sandbox.rest.hasRateLimits = false;
});

const set = (key, value) => casino.admin.run(`/casino set setting:${key} value:${value}`);
const labelsOf = (message) => buttonsOf(message).map(({ label }) => label);
const posted = (channel = casino.channel) =>
  tableMessagesIn(casino.world, channel).filter((message) => labelsOf(message).includes('Daily'));
const stored = () => casino.db.select().from(lobbies).where(eq(lobbies.guildId, casino.guild.id));
const editsOf = ({ id }) => casino.requests.filter(({ method, path }) => method === 'PATCH' && path.endsWith(id));

async function postLobby(channel = casino.channel) {
  expect(await casino.admin.in(channel).ask('/casino lobby')).toContain(`The lobby is in <#${channel.id}>`);
  return posted(channel).at(-1);
}

/** Lets lobbies be refreshed once. */
async function pass(ms = REFRESH_MS) {
  await casino.settled();
  casino.time.skip(ms);
  await casino.settled();
}

it('seats a member in a thread, with no second press, when the channel has as many tables as it may', async () => {
  const { ann, bob, world, channel } = casino;
  await set('tables.per_channel', 1);
  const lobby = await postLobby();
  await ann.run('/roulette');
  for (const who of [ann, bob]) {
    await who.press(lobby, 'Baccarat');
    await shows(who.lastPrivate, 'Your table is in <#');
  }
  expect(await casino.rows()).toHaveLength(2);

  denyBot(world, channel, PERMISSION.createPublicThreads);
  await ann.press(lobby, 'Blackjack');
  await shows(ann.lastPrivate, 'as many tables as it may');
});

it('starts every game with one press, in a private message, and leaves the lobby as it is', async () => {
  const lobby = await postLobby();
  for (const { id } of GAMES) {
    await casino.ann.useId(lobby, `run:${id}`);
    const isPanel = ({ custom_id }) => new RegExp(`^play:${id}:\\w+:panel:`).test(custom_id);
    await expect.poll(() => buttonsOf(casino.ann.lastPrivate()).some(isPanel), { message: id }).toBe(true);
  }
  await casino.ann.press(lobby, 'Daily');
  await shows(casino.ann.lastPrivate, /Wallet: /);
  expect(casino.requests.filter(({ path, body }) => path.startsWith('/webhooks/') && body?.id === lobby.id)).toEqual(
    [],
  );
});

it('is not replaced by the answer to a control that belongs on a private message', async () => {
  const { ann } = casino;
  const lobby = await postLobby();
  const before = labelsOf(lobby);
  const raise = buttonsOf(await ann.run('/slots')).find(({ label }) => label === 'Bet +').custom_id;
  for (const id of [
    'do:shop:page:0',
    'do:daily:daily:',
    'page:rules:slots:0',
    raise,
    'play:slots:new:reply:::playOn:',
  ]) {
    const count = ann.privates().length;
    // A press that came at once would be dropped as a double tap.
    casino.time.skip(1000);
    pressOld(casino.world, ann, lobby, id);
    await casino.settled();
    expect([id, labelsOf(lobby), ann.privates().length]).toEqual([id, before, count + 1]);
  }
});

it('refuses a press as it would the command, and offers only the games that are on', async () => {
  const { ann, channel, otherChannel, world } = casino;
  const lobby = await ann.run('/lobby');
  async function refusesAlike(label, command, words) {
    const typed = await ann.run(command);
    expect(textOf(typed)).toContain(words);
    await ann.press(lobby, label);
    await shows(() => ann.lastPrivate() !== typed && ann.lastPrivate(), textOf(typed));
  }
  await set('slots.enabled', 'off');
  await refusesAlike('Slots', '/slots', 'turned this game off');
  expect(labelsOf(await ann.run('/lobby'))).toEqual(labelsOf(lobby).filter((label) => label !== 'Slots'));

  denyBot(world, channel, PERMISSION.attachFiles);
  await refusesAlike('Roulette', '/roulette', 'Attach Files');
  await set('access.channels', `<#${otherChannel.id}>`);
  await refusesAlike('Coin flip', '/flip 100', `Go to <#${otherChannel.id}>`);
  expect(await ann.ask('/lobby')).toContain(`Go to <#${otherChannel.id}>`);
  expect(await casino.admin.ask('/casino lobby')).toContain(`Post it in <#${otherChannel.id}>`);
  expect(posted()).toEqual([]);
});

it('follows the tables and the top five, and is not edited while they stay the same', async () => {
  const { ann, bob, everyone, otherChannel } = casino;
  const lobby = await postLobby();
  for (const who of everyone) await who.run('/balance');
  await casino.admin.run(`/casino grant member:${bob.id} amount:500`);
  for (const who of [ann, everyone[2]]) await who.in(otherChannel).run('/blackjack');
  await pass();
  expect(textOf(lobby)).toMatch(new RegExp(`Top five\n\`1\` .?${bob.member.nick}.?: 20,500\n(\`2\` .*: 20,000\n){4}#`));
  expect(textOf(lobby)).toContain(`Blackjack in <#${otherChannel.id}>: 2 players`);

  const edits = editsOf(lobby).length;
  await bob.run('/help');
  await pass();
  expect(editsOf(lobby)).toHaveLength(edits);

  await confirm(bob, '/mydata delete', /erased/i);
  await pass();
  expect(textOf(lobby)).not.toContain(bob.member.nick);
  await set('flip.enabled', 'off');
  await pass();
  expect(labelsOf(lobby)).not.toContain('Coin flip');
});

it('shows a first wallet, a freeze and a new season, none of which touches a table', async () => {
  const { admin, ann } = casino;
  const lobby = await postLobby();
  const shownAfter = async (change) => {
    await change;
    await pass();
    return textOf(lobby);
  };
  await pass();
  expect(await shownAfter(ann.run('/balance'))).toContain(ann.member.nick);
  expect(await shownAfter(admin.run(`/casino grant member:${ann.id} amount:500`))).toContain('20,500');
  expect(await shownAfter(confirm(admin, '/casino season', /season 2/i))).not.toContain('20,500');
  expect(await shownAfter(admin.run(`/floor freeze member:${ann.id}`))).not.toContain(ann.member.nick);
});

it('lists open tournaments, which a member can enter from it', async () => {
  const { ann, everyone } = casino;
  const lobby = await postLobby();
  for (const [index, name] of ['Monday', 'Tuesday', 'Friday', 'Sunday'].entries())
    await everyone[index + 1].run(`/tournament create name:${name}`);
  await pass();
  expect(textOf(lobby).match(/\w+day|one more/g)).toEqual(['Monday', 'Tuesday', 'Friday', 'one more']);
  await ann.press(lobby, 'Register');
  await pass();
  expect(textOf(lobby)).toContain('1 registered');
});

it('catches up after a restart, and edits only the lobby that is out of date', async () => {
  const [here, there] = [await postLobby(), await postLobby(casino.otherChannel)];
  await pass();
  await casino.admin.run(`/casino set setting:slots.enabled value:off channel:${casino.otherChannel.id}`);
  await casino.stop();
  await casino.start();
  await pass();
  expect(labelsOf(there)).not.toContain('Slots');
  expect(editsOf(here)).toEqual([]);
});

it('keeps one lobby in a channel, and forgets one whose message or channel is deleted', async () => {
  const { admin, ann, otherChannel, world } = casino;
  await Promise.all([postLobby(), postLobby()]);
  expect(posted().map(({ id }) => id)).toEqual((await stored()).map(({ messageId }) => messageId));
  expect(posted()).toHaveLength(1);

  await postLobby(otherChannel);
  remove(world, admin.visitor, posted()[0]);
  deleteChannel(world, otherChannel);
  await ann.run('/balance');
  await pass();
  expect([await stored(), posted()]).toEqual([[], []]);
});

it('seldom tries a channel that is closed to the bot, and carries on once it is open', async () => {
  const { ann, bob, otherChannel, world } = casino;
  const lobby = await postLobby(otherChannel);
  denyBot(world, otherChannel, PERMISSION.viewChannel);
  for (const who of [ann, bob]) {
    await who.run('/balance');
    await pass();
  }
  expect(editsOf(lobby)).toHaveLength(1);
  denyBot(world, otherChannel, 0n);
  await pass(AFTER_REFUSAL_MS);
  expect(textOf(lobby)).toContain(bob.member.nick);
});
