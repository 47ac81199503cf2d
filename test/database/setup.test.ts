import { describe, expect, it } from 'vitest';
import { GREET_WITHIN_MS } from '../../src/commands/setup/server-watch.ts';
import {
  addGuild,
  addRole,
  addThread,
  addVoiceChannel,
  deleteChannel,
  deleteRole,
  denyBot,
  inviteBot,
  removeBot,
  setThreadState,
} from '../../src/sandbox/guilds.ts';
import { PERMISSION } from '../../src/sandbox/permissions.ts';
import { flatten } from '../../src/sandbox/validate/components.ts';
import { channelsOf } from '../../src/sandbox/world.ts';
import { overridesIn } from '../../src/settings/values.ts';
import { useCasino } from '../support/casino.ts';
import { guest, menuOf, shows, tableMessagesIn, textOf } from '../support/guest.ts';
import { SETTING_KEYS } from '../support/settings.ts';
import { configure, postsIn, recordOf } from '../support/staff.ts';

const casino = useCasino();
const COIN = '<:coin:700000000000000021>';

async function stored(channelId = '') {
  const overrides = (await overridesIn(casino.db, casino.guild.id)).filter((set) => set.channelId === channelId);
  return Object.fromEntries(overrides.map(({ key, value }) => [key, value]));
}

const fieldsOf = ({ response }) =>
  Object.fromEntries(
    flatten(response.modal.components).flatMap((part) => (part.custom_id ? [[part.custom_id, part.value]] : [])),
  );

/** The admin's own message. Each use of it waits until it has been redrawn, and returns its text. */
async function screen(line) {
  casino.sandbox.rest.hasRateLimits = false;
  const { admin } = casino;
  const message = await admin.run(line);
  async function redrawn(use) {
    const { version } = message;
    await use();
    await expect.poll(() => message.version).toBeGreaterThan(version);
    return textOf(message);
  }
  const self = {
    message,
    press: (label) => redrawn(() => admin.press(message, label)),
    choose: (placeholder, ...values) => redrawn(() => admin.choose(message, placeholder, ...values)),
    fill: async (opening, fields) => redrawn(async () => admin.fill(await opening, fields)),
    open: (key) => admin.choose(message, 'Change', key),
    edit: (key, fields) => self.fill(self.open(key), fields),
  };
  return self;
}

describe('/casino setup', () => {
  it('sets each thing, records it, and posts the lobby in the chosen channel', async () => {
    const { admin, world, guild, channel, otherChannel } = casino;
    const role = addRole(world, guild, 'Pit boss');
    const flow = await screen('/casino setup');
    await flow.choose("Pick the casino's", otherChannel.id);
    await flow.press('Next');
    expect(await flow.fill(admin.press(flow.message, 'Rename'), { 'economy.currency': ':coin:' })).toContain(
      `Currency: **${COIN}**`,
    );
    expect(await flow.press('Casual')).toContain('Blackjack: 10 to 1,000');
    await flow.press('Next');
    expect(await flow.choose('Pick a moderator', role.id)).toContain('Integrations');
    await flow.choose('Pick a channel for the log', channel.id);
    await flow.choose('Pick a channel for announce', otherChannel.id);
    expect(await flow.press('Next')).toContain('has the permissions');
    expect(await flow.press('Post the lobby')).toContain('The casino is open');

    expect(tableMessagesIn(world, otherChannel)).toHaveLength(1);
    const values = await stored();
    expect(values).toMatchObject({
      'access.channels': `<#${otherChannel.id}>`,
      'economy.currency': COIN,
      'slots.max_bet': '1,000',
      'roles.moderator': `<@&${role.id}>`,
      'log.channel': `<#${channel.id}>`,
      'announce.channel': `<#${otherChannel.id}>`,
    });
    const recorded = (await recordOf(casino)).filter(({ action }) => action === '/casino setup');
    expect(recorded.map(({ target, change }) => [target, change.after]).sort()).toEqual(Object.entries(values).sort());
  });

  it('changes and records a preset once, however often it is pressed, and Standard leaves nothing behind', async () => {
    const { admin, otherChannel: log } = casino;
    await configure(casino, { 'log.channel': log.id });
    const flow = await screen('/casino setup');
    await flow.press('Next');
    await Promise.all([1, 2, 3].map(() => admin.press(flow.message, 'High rollers')));
    await casino.settled();
    expect(await recordOf(casino)).toHaveLength(Object.keys(await stored()).length - 1);
    expect(postsIn(casino, log)).toEqual([expect.stringContaining('`roulette.min_chip`: 10 → 100')]);
    await flow.press('Standard');
    expect(Object.keys(await stored())).toEqual(['log.channel']);
  });

  it('gives one channel high stakes, which a later preset for the server leaves alone', async () => {
    const { ann, bob, otherChannel } = casino;
    const flow = await screen('/casino setup');
    await flow.press('Next');
    await flow.choose('Limits for the server', otherChannel.id);
    await flow.press('High rollers');
    await flow.choose('Limits for the server');
    expect(await flow.press('Casual')).toContain(`Limits in <#${otherChannel.id}>: **High rollers**`);

    await ann.in(otherChannel).run('/poker buyin:min');
    await bob.run('/poker buyin:min');
    expect((await casino.rows()).map(({ stakes }) => stakes).sort()).toEqual(['holdem-high', 'holdem-low']);
    expect(await bob.ask('/poker stakes:high')).toContain('or pick **Low**');

    await flow.choose('Limits for the server', otherChannel.id);
    await flow.press('As the server');
    expect(await stored(otherChannel.id)).toEqual({});
    await casino.tableShows('turned these stakes off', otherChannel);
  });

  it('names each missing permission and its channel, until it is mended', async () => {
    const { world, guild, otherChannel } = casino;
    const voice = addVoiceChannel(world, guild, 'Lounge');
    denyBot(world, voice, PERMISSION.connect);
    denyBot(world, otherChannel, PERMISSION.sendMessages | PERMISSION.attachFiles);
    const flow = await screen('/casino setup');
    const words = await flow.choose("Pick the casino's", otherChannel.id, voice.id);
    expect(words).toContain(`lacks **Attach Files** and **Send Messages** in <#${otherChannel.id}>`);
    expect(words).toContain(`lacks **Connect** in <#${voice.id}>`);
    for (const _ of [2, 3, 4]) await flow.press('Next');
    expect(await flow.press('Post the lobby')).not.toContain('The casino is open');
    for (const channel of [voice, otherChannel]) denyBot(world, channel, 0n);
    expect(await flow.press('Check again')).toContain('has the permissions');
  });

  it('leaves one lobby after two presses', async () => {
    const flow = await screen('/casino setup');
    for (const _ of [2, 3, 4]) await flow.press('Next');
    await Promise.all([1, 2].map(() => casino.admin.press(flow.message, 'Post the lobby')));
    await casino.settled();
    expect(tableMessagesIn(casino.world, casino.channel)).toHaveLength(1);
  });

  it('refuses presses and open forms once their owner is no admin', async () => {
    const { world, channel, bob } = casino;
    bob.member.role = 'admin';
    const demoted = guest(world, bob.member, channel);
    const flow = await demoted.run('/casino setup');
    await demoted.press(flow, 'Next');
    const opener = await demoted.press(flow, 'Rename');
    bob.member.role = 'member';
    await demoted.fill(opener, { 'economy.currency': 'mine' });
    expect((await demoted.press(flow, 'Rename')).response.modal).toBeUndefined();
    await demoted.press(flow, 'Casual');
    await expect.poll(() => demoted.privates().filter((one) => textOf(one).includes('Manage Server'))).toHaveLength(3);
    expect(await stored()).toEqual({});
  });
});

describe('/casino settings', () => {
  it("checks a game's limits together, and keeps what was typed when it refuses them", async () => {
    const list = await screen('/casino settings search:limit');
    expect(menuOf(list.message, 'Change').options.map(({ label }) => label)).toContain('Blackjack limits');
    const typed = { 'blackjack.min_bet': '20k', 'blackjack.max_bet': '15000', 'blackjack.max_side_bet': '1,000' };
    expect(await list.edit('blackjack.min_bet', typed)).toContain('`blackjack.min_bet` (20,000) above');
    expect(await stored()).toEqual({});

    const again = await casino.admin.press(list.message, 'Try again');
    expect(fieldsOf(again)).toEqual(typed);
    expect(await list.fill(again, { 'blackjack.max_bet': '50k' })).not.toContain('Side bets have');
    expect(await stored()).toEqual({ 'blackjack.min_bet': '20,000', 'blackjack.max_bet': '50,000' });

    const lowered = await list.edit('blackjack.min_bet', { 'blackjack.min_bet': '', 'blackjack.max_bet': '200' });
    expect(lowered).toContain('`blackjack.max_side_bet` is 1,000');
    expect(await stored()).toEqual({ 'blackjack.max_bet': '200' });
  });

  it('names every field that is wrong, and stores for a channel only what was changed', async () => {
    const list = await screen('/casino settings');
    await list.choose('For the whole server', casino.otherChannel.id);
    const wrong = await list.edit('roulette.min_chip', { 'roulette.min_chip': 'x', 'roulette.max_round': '-1' });
    expect(wrong).toMatch(/min_chip` cannot be “x”.*max_round` cannot be “-1”/s);
    await list.press('Back');
    await list.edit('roulette.min_chip', { 'roulette.max_inside': '5k' });
    expect([await stored(), await stored(casino.otherChannel.id)]).toEqual([{}, { 'roulette.max_inside': '5,000' }]);
  });

  it('has a form for every setting, which changes nothing if it is sent untouched', async () => {
    const { admin, otherChannel } = casino;
    await configure(casino, { 'economy.currency': `gold ${COIN}`, 'access.channels': otherChannel.id });
    const before = await stored();
    const list = await screen('/casino settings');
    const opened = new Set();
    for (const { value: area } of menuOf(list.message, 'See the settings').options.slice(1)) {
      await list.choose('See the settings', area);
      for (const { value: key } of menuOf(list.message, 'Change').options) {
        // Nobody may press as fast as this loop could.
        casino.time.skip(500);
        const opener = await list.open(key);
        for (const name of Object.keys(fieldsOf(opener))) opened.add(name);
        if (/^(access|economy.currency|tables|house.names)/.test(key)) await list.fill(opener, {});
      }
    }
    expect([...opened].sort()).toEqual(SETTING_KEYS.toSorted());
    expect([await stored(), await recordOf(casino)]).toEqual([before, []]);
    expect(await admin.ask('/casino settings')).toContain(`**gold ${COIN}**`);
  });

  it("stores nothing for a channel when the server's role is sent back untouched", async () => {
    await configure(casino, { 'access.role': addRole(casino.world, casino.guild, 'Regular').id });
    const list = await screen('/casino settings');
    await list.choose('For the whole server', casino.otherChannel.id);
    expect(await list.edit('access.role', {})).toContain('Nothing was changed');
    expect(await stored(casino.otherChannel.id)).toEqual({});
  });

  it('shows a custom emoji in the reply and the log, and takes a channel with a space in its name', async () => {
    const { admin, world, guild, channel, otherChannel } = casino;
    const voice = addVoiceChannel(world, guild, 'Game Room');
    await configure(casino, { 'log.channel': otherChannel.id });
    expect(await admin.ask('/casino set setting:economy.currency value::coin:')).toContain(`is now **${COIN}**`);
    await expect.poll(() => postsIn(casino, otherChannel)).toEqual([expect.stringContaining(`After: ${COIN}`)]);
    const [current] = await admin.suggest('/casino set setting:economy.currency value:');
    expect(current.label).toBe(':coin: ⟨now⟩');
    const [{ label }] = await admin.suggest('/casino set setting:access.channels value:#casino Game R');
    expect(label).toBe('#casino #Game Room');
    expect(await admin.ask(`/casino set setting:access.channels value:${label}`)).toContain(
      `<#${channel.id}> <#${voice.id}>`,
    );
  });
});

describe('a deleted role or channel', () => {
  it('keeps the casino closed, and is named to members, to admins and once in the log', async () => {
    const { ann, admin, world, guild, otherChannel: log } = casino;
    const role = addRole(world, guild, 'Regular', [ann.member]);
    await configure(casino, { 'access.role': role.id, 'roles.moderator': role.id, 'log.channel': log.id });
    deleteRole(world, guild, role);
    expect(await ann.ask('/slots')).toContain('the role in the setting `access.role` has been deleted');
    const hopeful = guest(world, ann.member, casino.channel, { seesAllCommands: true });
    expect(await hopeful.ask('/floor tables')).toContain('The role in `roles.moderator` has been deleted');
    await casino.playUntil(() => postsIn(casino, log).length > 0);
    deleteRole(world, guild, addRole(world, guild, 'Unused'));

    const list = await screen('/casino settings');
    expect(textOf(list.message)).toMatch(/The role in `access.role` has been deleted. Nobody can play/);
    expect(await list.edit('access.role', {})).toContain('Nothing was changed');
    expect(await admin.ask('/roulette')).toContain('`access.role` has been deleted');
    casino.time.skip(60_000);
    await casino.settled();
    casino.time.skip(60_000);
    await casino.settled();
    expect(
      postsIn(casino, log)
        .join()
        .match(/`access.role`/g),
    ).toHaveLength(1);
  });

  it('is left out of the directions, and the last one opens no other channel', async () => {
    const { ann, world, guild, otherChannel } = casino;
    const voice = addVoiceChannel(world, guild, 'Lounge');
    await configure(casino, { 'access.channels': `${otherChannel.id} ${voice.id}` });
    deleteChannel(world, voice);
    expect(await ann.ask('/roulette')).toContain(`Go to <#${otherChannel.id}>.`);
    await (await screen('/casino settings')).edit('access.channels', {});
    expect(await stored()).toEqual({ 'access.channels': `<#${otherChannel.id}>` });
    deleteChannel(world, otherChannel);
    for (const line of ['/roulette', '/lobby']) expect(await ann.ask(line)).toContain('`access.channels`');
    const flow = await screen('/casino setup');
    expect(textOf(flow.message)).toContain('The channel in `access.channels` has been deleted');
    expect(await flow.press('Only this channel')).not.toContain('deleted');
  });
});

it('after a restart, reports what was deleted and greets a server that is new, but no other and not twice', async () => {
  const { world, guild, otherChannel: log, time } = casino;
  const [greeted, old, late] = [1, 2, 3].map(() => addGuild(world));
  const posts = (server) => channelsOf(world, server).map((channel) => tableMessagesIn(world, channel).length);
  old.botJoinedAt = time.now() - GREET_WITHIN_MS;
  greeted.systemChannelId = channelsOf(world, greeted)[1].id;
  for (const server of [greeted, late]) removeBot(world, server);
  inviteBot(world, greeted);
  await casino.playUntil(() => posts(greeted)[1] === 1);
  const voice = addVoiceChannel(world, guild, 'News');
  const thread = addThread(world, log, 'Back room');
  await configure(casino, { 'announce.channel': voice.id, 'log.channel': log.id, 'access.channels': thread.id });

  await casino.stop();
  deleteChannel(world, voice);
  setThreadState(world, thread, { isArchived: true });
  denyBot(world, channelsOf(world, late)[0], PERMISSION.sendMessages);
  inviteBot(world, late);
  // Discord would no longer join two posts by their nonce.
  time.skip(10 * 60_000);
  await casino.start();
  await casino.playUntil(() => postsIn(casino, log).length > 0 && posts(late)[1] === 1);
  expect(postsIn(casino, log)).toEqual([expect.stringContaining('The channel in `announce.channel` has been deleted')]);
  // Discord leaves an archived thread out of the server's channels, although it is still there.
  for (const line of ['/roulette', '/lobby']) expect(await casino.ann.ask(line)).toContain(`Go to <#${thread.id}>.`);
  const list = await screen('/casino settings');
  expect(textOf(list.message)).not.toContain('in `access.channels` has been deleted');
  expect(await list.edit('access.channels', {})).toContain('Nothing was changed');
  deleteChannel(world, thread);
  await casino.playUntil(async () => (await casino.ann.ask('/lobby')).includes('`access.channels`'));
  expect([greeted, old, late].map(posts)).toEqual([
    [0, 1],
    [0, 0],
    [0, 1],
  ]);

  const place = channelsOf(world, greeted)[1];
  const [greeting] = tableMessagesIn(world, place);
  const owner = guest(world, greeted.members.at(-1), place);
  await owner.press(greeting, 'Set up');
  await shows(owner.lastPrivate, 'Where to play');
  expect(textOf(greeting)).toContain('`/casino setup`');
});
