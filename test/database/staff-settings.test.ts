import { describe, expect, it } from 'vitest';
import { addRole, addThread, deleteChannel } from '../../src/sandbox/guilds.ts';
import { PERMISSION } from '../../src/sandbox/permissions.ts';
import { overridesIn } from '../../src/settings/values.ts';
import { useCasino } from '../support/casino.ts';
import { buttonsOf, menuOf, shows, textOf } from '../support/guest.ts';
import { SETTING_KEYS } from '../support/settings.ts';
import { configure, foreignAdmin, postsIn, recordOf } from '../support/staff.ts';

const casino = useCasino();
const overrides = () => overridesIn(casino.db, casino.guild.id);
const labels = async (line) => (await casino.admin.suggest(line)).map(({ label }) => label);

describe('/casino settings', () => {
  it('opens on what was changed, and its menu leads to an area', async () => {
    const { admin, otherChannel } = casino;
    expect(await admin.ask('/casino settings')).toContain('Everything is at its default');
    await admin.run('/casino set roulette.max_inside 5000 high-rollers');
    const list = await admin.run('/casino settings');
    const changed = `\`roulette.max_inside\`: **5,000** in <#${otherChannel.id}> (default 1,000)`;
    expect(textOf(list)).toContain(changed);

    const { custom_id, options } = menuOf(list, 'See the settings');
    admin.pressId(list, custom_id, [options.find(({ label }) => label === 'Roulette').value]);
    await shows(() => list, '## Settings: Roulette');
    expect(textOf(list)).toContain('`roulette.max_inside`: **1,000** (default)');
    expect(textOf(list)).toContain(changed);
  });

  it('pages through every key, however long the values', async () => {
    const names = Array.from({ length: 27 }, (_, index) => `${'*_'.repeat(8)}a${index}`).join(', ');
    await configure(casino, { 'house.names': names });
    const list = await casino.admin.run('/casino settings');
    const pages = [textOf(list)];
    while (!buttonsOf(list).at(-1).disabled) {
      casino.admin.tap(list, 'Next');
      pages.push(textOf(await shows(() => list, `Page ${pages.length + 1} of`)));
    }
    expect(SETTING_KEYS.filter((key) => !pages.join().includes(`\`${key}\``))).toEqual([]);
    expect(Math.max(...pages.map((page) => page.length))).toBeLessThan(2000);
  });
});

describe('/casino set', () => {
  it.each(['*', '🂡'])('takes as many house names as it says, at their longest, made of %s', async (sign) => {
    const names = Array.from({ length: 32 }, (_, index) => `${sign.repeat(18)}${10 + index}`);
    for (const value of [names, names.toReversed()].map((list) => list.join(', '))) {
      await casino.admin.run(`/casino set setting:house.names value:${value}`);
      expect((await recordOf(casino)).at(-1).change.after).toBe(value);
    }
    expect(await casino.admin.ask('/casino settings')).toContain('house.names');
  });

  it('records the value before and after, and nothing for a refusal', async () => {
    const { admin, otherChannel } = casino;
    await admin.run('/casino set roulette.min_chip 2000');
    expect(await admin.ask('/casino reset roulette.min_chip')).toContain('nothing to reset');
    await admin.run('/casino set roulette.min_chip 50 high-rollers');
    expect(await recordOf(casino)).toMatchObject([
      { target: 'roulette.min_chip', channelId: otherChannel.id, change: { before: '10', after: '50' } },
    ]);
  });

  it('takes a key in any letter case', async () => {
    expect(await casino.admin.ask('/casino set setting:Blackjack.pays.pp value:20, 10, 5')).toContain(
      '`blackjack.pays.PP` is now **20, 10, 5**',
    );
  });

  it('takes channels and roles by name, mention or id, and shows them as mentions', async () => {
    const { admin, world, guild, channel, otherChannel } = casino;
    const role = addRole(world, guild, 'Pit Boss');
    for (const typed of ['@pit boss', 'Pit Boss', `<@&${role.id}>`, role.id]) {
      const reply = await admin.ask(`/casino set roles.moderator value:${typed}`);
      expect(reply).toContain(`is now **<@&${role.id}>**`);
      expect(reply).toContain('Integrations');
    }
    expect(await admin.ask('/casino set roles.moderator None')).not.toContain('Integrations');
    expect(await admin.ask(`/casino set access.channels value:#casino, <#${otherChannel.id}>`)).toContain(
      `**<#${channel.id}> <#${otherChannel.id}>**`,
    );
  });

  it("refuses another server's channels and roles, everyone, and a name that two share", async () => {
    const { admin, world, guild, channel } = casino;
    const abroad = foreignAdmin(casino).visitor.channel;
    const foreignRole = addRole(world, abroad.guild, 'Pit boss');
    const lines = [
      `log.channel <#${abroad.id}>`,
      `access.channels value:${channel.id} ${abroad.id}`,
      `access.role ${foreignRole.id}`,
      `roles.moderator ${guild.id}`,
      'roles.moderator @everyone',
    ];
    for (const line of lines) expect(await admin.ask(`/casino set ${line}`)).toContain('This server has no');
    addThread(world, channel, 'casino');
    expect(await admin.ask('/casino set log.channel casino')).toContain('More than one is called');
    expect(await overrides()).toEqual([]);
  });

  it("is not held back by a deleted channel's values", async () => {
    const { admin } = casino;
    await admin.run('/casino set roulette.min_chip 500 high-rollers');
    deleteChannel(casino.world, casino.otherChannel);
    expect(await admin.ask('/casino set roulette.max_inside 100')).toContain('is now **100**');
    expect(await admin.ask('/casino settings')).not.toContain('min_chip');
  });

  it('suggests keys from every area, by their help too, and only changed ones to reset', async () => {
    const areas = (await labels('/casino set setting:')).map((label) => label.split('.')[0]);
    expect(areas).toEqual(
      expect.arrayContaining(['tables', 'economy', 'roulette', 'poker', 'choice', 'house', 'blackjack']),
    );
    expect((await labels('/casino set setting:blackjack shoe'))[0]).toMatch(/^blackjack\.decks ⟨/);
    const [label] = await labels('/casino set setting:poker.high.big');
    expect(await casino.admin.ask(`/casino set setting:${label} value:600`)).toContain('`poker.high.big_blind` is now');
    expect(await labels('/casino reset setting:')).toEqual([label]);
    expect(await labels('/casino set setting:poker.high.big_blind value:')).toEqual([
      '600 ⟨now⟩',
      '1,000 ⟨default⟩',
      '2,000',
    ]);
  });

  it('suggests channels and roles by name', async () => {
    addRole(casino.world, casino.guild, 'Pit boss');
    expect(await labels('/casino set setting:access.role value:')).toEqual(['none ⟨default⟩', '@Baize', '@Pit boss']);
    expect(await labels('/casino set setting:log.channel value:roll')).toEqual(['#high-rollers']);
    expect(await labels('/casino set setting:access.channels value:#casino h')).toEqual(['#casino #high-rollers']);
  });
});

describe('log.channel', () => {
  it('shows words as text, and its own turning off', async () => {
    const { admin, otherChannel: log } = casino;
    await admin.run('/casino set log.channel high-rollers');
    await admin.run(`/casino set tables.name <#${log.id}>`);
    await admin.run('/casino reset log.channel');
    await expect
      .poll(() => postsIn(casino, log).toSorted())
      .toEqual([
        `<@${admin.id}> used \`/casino reset\`\nOn: \`log.channel\`\nBefore: <#${log.id}>\nAfter: none`,
        `<@${admin.id}> used \`/casino set\`\nOn: \`log.channel\`\nBefore: none\nAfter: <#${log.id}>`,
        `<@${admin.id}> used \`/casino set\`\nOn: \`tables.name\`\nBefore: Baize\nAfter: \\<\\#${log.id}\\>`,
      ]);
  });

  it('neither undoes nor hides an action that it cannot take', async () => {
    await configure(casino, { 'log.channel': casino.otherChannel.id });
    casino.otherChannel.botDenied = PERMISSION.sendMessages;
    const reply = await casino.admin.run('/casino grant Jun 500');
    await shows(() => reply, /^Granted 500 chips.*could not be posted/s);
    expect((await casino.bob.balance()).wallet).toBe(20_500);
    expect(await recordOf(casino)).toHaveLength(1);
  });

  it('has an action once, although the answer to its post was lost', async () => {
    const { admin, ann, otherChannel } = casino;
    await configure(casino, { 'log.channel': otherChannel.id });
    const isPost = ({ method, path }) => method === 'POST' && path === `/channels/${otherChannel.id}/messages`;
    casino.fail({ matches: isPost, status: 500, isAppliedAnyway: true });
    await admin.ask(`/casino grant member:${ann.id} amount:500`);
    await expect.poll(() => casino.requests.filter(isPost).map(({ status }) => status)).toEqual([500, 200]);
    expect(postsIn(casino, otherChannel).filter((post) => post.includes('grant'))).toHaveLength(1);
  });
});
