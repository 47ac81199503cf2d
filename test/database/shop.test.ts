import { beforeEach, describe, expect, it } from 'vitest';
import { UNSAFE_PERMISSIONS } from '../../src/discord/roster.ts';
import { DAY_MS } from '../../src/platform/time.ts';
import { addRole, changeRole, deleteRole, letBotManageRoles, rejoin, removeMember } from '../../src/sandbox/guilds.ts';
import { PERMISSION } from '../../src/sandbox/permissions.ts';
import { useCasino } from '../support/casino.ts';
import { buttonsOf, menuOf, shows, textOf } from '../support/guest.ts';
import { configure, postsIn } from '../support/staff.ts';
import { choose } from '../support/standings.ts';

const casino = useCasino();
let vip;

const add = (terms = 'price:5k', role = vip, who = casino.admin) =>
  who.ask(`/casino shop add role:${role.id} ${terms}`);
const change = (role, to) => changeRole(casino.world, casino.guild, role, to);
const has = ({ member }) => member.roleIds.includes(vip.id);
const labelsOn = (message) => buttonsOf(message).map(({ label }) => label);

async function buy(who, words, label = 'Buy') {
  const page = await who.run('/shop VIP');
  await who.press(page, label);
  return shows(() => page, words);
}

beforeEach(() => {
  casino.sandbox.rest.hasRateLimits = false;
  letBotManageRoles(casino.world, casino.guild);
  vip = addRole(casino.world, casino.guild, 'VIP');
});

it('lists a role, sells it once for a double tap, and reports and logs it', async () => {
  const { ann, admin, otherChannel } = casino;
  await configure(casino, { 'log.channel': otherChannel.id });
  expect(await ann.ask('/shop')).toContain('Nothing is for sale');
  expect(await add('price:5k days:7 stock:2')).toContain('5,000 chips for 7 days · 2 left');
  await expect.poll(() => postsIn(casino, otherChannel).join()).toMatch(`On: <@&${vip.id}>\n`);

  const page = await ann.run('/shop');
  await choose(ann, page, 'Choose a role', 'VIP', '**5,000 chips for 7 days** · 2 left');
  // The second tap is within a double tap's time, and the third is not.
  for (const gapMs of [undefined, 100, 900]) ann.tap(page, 'Buy', gapMs);
  await shows(() => page, /is yours\nYou have it until <t:\d+:f>.\nYou paid 5,000 chips.\nWallet: 15,000/);
  await shows(ann.lastPrivate, /nothing more/);
  expect([has(ann), await ann.balance()]).toEqual([true, { wallet: 15_000, onTables: 0 }]);
  expect(await ann.ask('/shop VIP')).toContain('Buying it again adds 7 days.');
  expect(await admin.read('/casino report')).toContain('Shop: −5,000');
  expect(await admin.ask(`/floor ledger ${ann.id}`)).toContain('Role bought');

  expect(await admin.ask(`/casino shop remove role:${vip.id}`)).toContain('no longer for sale');
  expect(await admin.ask(`/casino shop remove role:${vip.id}`)).toContain('is not for sale');
});

it('takes off a role that ended while the bot was down', async () => {
  await add('price:5k days:1');
  await buy(casino.ann, 'is yours');
  await casino.stop();
  casino.time.skip(2 * DAY_MS);
  expect(has(casino.ann)).toBe(true);
  await casino.start();
  await casino.playUntil(() => !has(casino.ann));
});

it('shows the new price instead of charging it', async () => {
  const { ann } = casino;
  await add();
  const page = await ann.run('/shop VIP');
  expect(await add('price:9k')).toContain('has new terms');
  await ann.press(page, 'Buy');
  await shows(() => page, /The terms changed.*\n\*\*9,000 chips.*\nWallet: 20,000/);
  await ann.press(page, 'Buy');
  await shows(() => page, 'Wallet: 11,000');
});

it('offers a member who is broke a top-up, and then Buy again', async () => {
  const { ann } = casino;
  await configure(casino, { 'economy.starting_chips': 50 });
  await add('price:500');
  await ann.press(await ann.run('/shop VIP'), 'Buy');
  const refusal = await shows(ann.lastPrivate, 'costs 500 chips, and your wallet has 50');
  await ann.press(refusal, 'Top up');
  await shows(() => refusal, 'Wallet: 550');
  await ann.press(refusal, 'Buy');
  await shows(() => refusal, /is yours[\s\S]*Wallet: 50$/);
});

it('refunds a refusal from Discord, and tells the member and the log why', async () => {
  await add();
  await configure(casino, { 'log.channel': casino.otherChannel.id });
  casino.guild.demandsTwoFactor = true;
  await buy(casino.ann, /5,000 chips back.*\n.*two-factor.*\nWallet: 20,000/);
  await casino.playUntil(() => /was called off.*\n.*two-factor/.test(postsIn(casino, casino.otherChannel).join()));
});

it("finishes a purchase by itself when Discord's answer is lost", async () => {
  const { ann } = casino;
  await add();
  casino.fail({ matches: ({ method }) => method === 'PUT', status: 500 });
  await buy(ann, 'is on its way');
  await casino.playUntil(() => has(ann));
  expect(await ann.balance()).toMatchObject({ wallet: 15_000 });
});

it('restores the role of a member who left and came back', async () => {
  const { ann, world, guild } = casino;
  await add();
  await buy(ann, 'is yours');
  expect(labelsOn(await ann.run('/shop VIP'))).toEqual(['Shop']);
  removeMember(world, guild, ann.member);
  casino.time.skip(DAY_MS);
  rejoin(world, guild, ann.member);
  await buy(ann, /is yours\nWallet: 15,000/, 'Restore');
  expect(has(ann)).toBe(true);
});

it('pages through many roles, finds one by name, and drops one that is deleted', async () => {
  const { ann, world, guild, time } = casino;
  const roles = [...'ABCDEFG', 'Twin', 'Twin', '*'.repeat(100)].map((name) => addRole(world, guild, name));
  for (const [index, role] of roles.entries()) {
    time.skip(500);
    await add(`price:${index + 1}`, role);
  }
  const page = await ann.run('/shop');
  await ann.press(page, 'Next');
  await shows(() => page, 'Page 2 of 2');
  expect(menuOf(page, 'Choose').options.map(({ value }) => value)).toEqual([roles[8].id, roles[9].id]);
  expect(await ann.ask('/shop item:@g')).toContain('**7 chips');
  expect(await ann.ask('/shop item:twin')).toContain('More than one role fits');
  expect(await ann.ask('/shop item:**zebra')).toContain('called “\\*\\*zebra”');
  const [, second] = await ann.suggest('/shop item:tw');
  expect(await ann.ask(second.text)).toContain('**9 chips');

  for (const role of roles.slice(0, 2)) deleteRole(world, guild, role);
  expect(await ann.ask('/shop')).not.toContain('Page');
});

describe('role checks', () => {
  const SPOILERS = [
    ['managed', () => change(vip, { isManaged: true }), 'lets nobody hand out'],
    ['above the bot', () => change(vip, { position: 11 }), "drag the bot's role above it"],
    ['unsafe', () => change(vip, { permissions: 6n }), 'it has **Kick Members** and **Ban Members**'],
    ["the moderators'", () => configure(casino, { 'roles.moderator': vip.id }), '`roles.moderator`'],
    ['out of reach', () => change(casino.guild.botRole, { permissions: 0n }), 'turn on **Manage Roles**'],
  ];

  it.each(SPOILERS)('neither sells nor lists a role that has become %s', async (_, spoil, words) => {
    const { ann } = casino;
    await add();
    const page = await ann.run('/shop VIP');
    await spoil();
    await ann.press(page, 'Buy');
    expect(textOf(await shows(ann.lastPrivate, 'nothing was charged'))).toContain(words);
    expect(labelsOn(await ann.run('/shop VIP'))).toEqual(['Shop']);
    expect(await add()).toContain(words);
    expect(casino.requests.filter(({ path }) => path.includes('/roles/'))).toEqual([]);
  });

  it('calls exactly the dangerous permissions unsafe', () => {
    const bits = [1, 2, 3, 4, 5, 7, 13, 17, 19, 22, 23, 24, 27, 28, 29, 30, 33, 34, 40, 41, 51];
    expect(Object.values(UNSAFE_PERMISSIONS).map(Number)).toEqual(bits);
  });

  it('lets an admin who is not the owner list only what they could give themselves', async () => {
    const { bob, world, guild } = casino;
    bob.member.role = 'admin';
    change(vip, { position: 5 });
    expect(await add('price:5', vip, bob)).toContain('You need **Manage Roles**');
    const staff = addRole(world, guild, 'Staff', [bob.member]);
    change(staff, { permissions: PERMISSION.manageRoles });
    expect(await add('price:5', vip, bob)).toContain('not below your own highest role');
    change(staff, { position: 6 });
    expect(await add('price:5', vip, bob)).toContain('is now for sale');
  });

  it('refuses what is not a price', async () => {
    for (const price of ['0', '-5', 'all', '1.5', '1001m'])
      expect(await add(`price:${price}`)).toContain('is not a price');
  });
});
