import { sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { runnablesFor } from '../../src/sandbox/command-line.ts';
import { addRole, letBotManageRoles } from '../../src/sandbox/guilds.ts';
import { upload } from '../../src/sandbox/visitors.ts';
import { useCasino } from '../support/casino.ts';
import { partsOf, shows, textOf } from '../support/guest.ts';
import { configure, foreignAdmin, loseAtBlackjack, postsIn, recordOf, unhidden } from '../support/staff.ts';

const casino = useCasino();

const first =
  (...lines) =>
  async () => {
    for (const line of lines) await casino.admin.run(line);
  };
const seatAnn = async () => {
  await casino.ann.run('/roulette');
  return (await casino.rows())[0].id;
};
const payAnn = async () => {
  await casino.ann.run('/daily');
};
const addVipRole = (stranger) => {
  for (const guild of [casino.guild, stranger.visitor.channel.guild]) {
    letBotManageRoles(casino.world, guild);
    addRole(casino.world, guild, 'VIP');
  }
};
const listVipRole = async (stranger) => {
  addVipRole(stranger);
  for (const admin of [casino.admin, stranger]) await admin.run('/casino shop add role:VIP price:5');
};
const attachBalances = (...others) => {
  const file = Buffer.from(`id,balance\n${casino.ann.id},7\n`);
  for (const { visitor } of [...casino.everyone, ...others]) upload(casino.world, visitor, 'old.csv', file);
};

/**
 * Every staff command: what it needs first, the options to give it, what it then says, and any button that confirms
 * it. One that `reads` changes nothing, and must not say the same of the same member in another server.
 */
const COMMANDS = {
  '/pokeradmin bots on': { given: first('/pokeradmin bots off'), says: 'on again' },
  '/pokeradmin bots off': { says: 'are off until' },
  '/floor tables': { given: seatAnn, says: '**Roulette** in', reads: true },
  '/floor pause': { options: () => 'everywhere:true', says: 'Play is paused' },
  '/floor resume': { given: first('/floor pause'), options: () => 'everywhere:true', says: 'can start again' },
  '/floor close': { given: seatAnn, options: (table) => `table:${table}`, says: 'is closed' },
  '/floor kick': { given: seatAnn, options: (table) => `Marguerite table:${table}`, says: 'has left' },
  '/floor freeze': { given: payAnn, options: () => 'Marguerite', says: 'is frozen:' },
  '/floor unfreeze': {
    given: first('/floor freeze Marguerite'),
    options: () => 'Marguerite',
    says: 'no longer frozen',
  },
  '/floor ledger': { given: payAnn, options: () => 'Marguerite', says: 'Daily chips', reads: true },
  '/floor rounds': {
    given: () => loseAtBlackjack(casino, casino.ann),
    options: () => 'Marguerite',
    says: 'lost 100',
    reads: true,
  },
  '/floor refund': {
    given: () => loseAtBlackjack(casino, casino.ann),
    options: (round) => `${round} Marguerite lag`,
    says: 'Returned the 100',
  },
  '/casino setup': { given: first('/casino set access.channels casino'), says: 'played only in', reads: true },
  '/casino settings': { given: first('/casino set tables.name Den'), says: '**Den**', reads: true },
  '/casino set': { options: () => 'tables.name Den', says: 'is now **Den**' },
  '/casino reset': {
    given: first('/casino set tables.name Den'),
    options: () => 'tables.name',
    says: 'is now **Baize**',
  },
  '/casino grant': { given: payAnn, options: () => 'Marguerite 5', says: 'Granted 5' },
  '/casino take': { given: payAnn, options: () => 'Marguerite 5', says: 'Took 5' },
  '/casino income': { options: () => 'role:Baize amount:5', says: 'now get 5' },
  '/casino lobby': { says: 'The lobby is' },
  '/casino shop add': { given: addVipRole, options: () => 'role:VIP price:5', says: 'for sale' },
  '/casino shop remove': { given: listVipRole, options: () => 'role:VIP', says: 'no longer for sale' },
  '/casino report': { given: payAnn, says: 'Money supply: **22,000', reads: true },
  '/casino season': { given: payAnn, confirm: 'Confirm', says: 'Season 2 has begun' },
  '/casino import': { given: attachBalances, options: () => 'old.csv', confirm: 'Confirm', says: 'Imported 1 wallet' },
  '/casino export': { given: payAnn, says: "every member's balance" },
  '/casino api create': { options: () => 'name:Shop access:read', says: 'The API is off here' },
  '/casino api list': { given: first('/casino api create Shop read'), says: 'never used', reads: true },
  '/casino api revoke': {
    given: first('/casino api create Shop read'),
    options: () => 'Shop',
    says: 'no longer works',
  },
};

/** All of this server that staff can change. */
async function snapshot() {
  const parts = [
    ...['wallets', 'ledger_entries', 'settings', 'orders', 'seats', 'refunds', 'staff_actions'],
    ...['role_incomes', 'shop_items', 'lobbies', 'api_tokens'],
  ];
  const rowsOf = (table) =>
    casino.db.execute(
      sql`select t::text from ${sql.identifier(table)} t where guild_id = ${casino.guild.id} order by 1`,
    );
  return JSON.stringify([...(await Promise.all(parts.map(rowsOf))), (await casino.rows()).map(({ status }) => status)]);
}

async function expectControlsRefused(staff, reply) {
  const { role } = staff.member;
  const before = await snapshot();
  const refusals = () => staff.privates().filter((message) => textOf(message).startsWith('Only members with')).length;
  staff.member.role = 'member';
  for (const control of partsOf(reply).filter((part) => part.custom_id && !part.disabled)) {
    const count = refusals();
    staff.pressId(reply, control.custom_id, control.options && [control.options[0].value]);
    await expect.poll(refusals).toBe(count + 1);
  }
  staff.member.role = role;
  expect(await snapshot()).toBe(before);
}

it('hides each of them from members, and has a case for each', () => {
  const linesFor = ({ visitor }) => runnablesFor(casino.world, visitor).map(({ line }) => line);
  const hiddenFrom = (someone) => linesFor(casino.admin).filter((line) => !linesFor(someone).includes(line));
  expect(hiddenFrom(casino.ann)).toEqual(Object.keys(COMMANDS));
  expect(hiddenFrom(casino.moderator)).toEqual(Object.keys(COMMANDS).filter((line) => line.startsWith('/casino')));
});

it.each(Object.entries(COMMANDS))(
  '%s is for staff, is recorded, and keeps to its server',
  async (command, { given, options, says, reads, confirm }) => {
    const { world, guild, bob, moderator, admin, otherChannel: log } = casino;
    const isForAdmins = command.startsWith('/casino');
    const [roleHolder, stranger] = [casino.everyone[2], foreignAdmin(casino)];
    const role = addRole(world, guild, 'Pit boss', [roleHolder.member]);
    const found = await given?.(stranger);
    const line = `${command} ${options?.(found) ?? ''}`;
    // A command is logged after its reply, so those above would otherwise find the channel that is set here.
    await casino.settled();
    await configure(casino, { 'roles.moderator': role.id, 'log.channel': log.id });
    const [before, recorded] = [await snapshot(), (await recordOf(casino)).length];

    for (const someone of isForAdmins ? [bob, roleHolder, moderator] : [bob]) {
      expect(await unhidden(casino, someone).ask(line)).toMatch(/^Only members with/);
    }
    const abroad = await stranger.run(line);
    if (confirm) await stranger.press(abroad, confirm).then(() => shows(() => abroad, says));
    if (reads) expect(textOf(abroad)).not.toMatch(says);
    expect(await snapshot()).toBe(before);
    expect(postsIn(casino, log)).toEqual([]);

    const staff = isForAdmins ? admin : moderator;
    const reply = await staff.run(line);
    await expectControlsRefused(staff, reply);
    if (confirm) await staff.press(reply, confirm);
    await shows(() => reply, says);

    const added = (await recordOf(casino)).slice(recorded);
    if (reads) expect(await snapshot()).toBe(before);
    else {
      expect(added).toMatchObject([{ actorId: staff.id, action: command }]);
      await expect.poll(() => postsIn(casino, log).join()).toContain(`<@${staff.id}> used \`${command}\``);
    }
    if (!isForAdmins) expect(await unhidden(casino, roleHolder).ask(line)).not.toMatch(/^Only members with/);
  },
);

it('suggests nothing to a member', async () => {
  await seatAnn();
  await first('/casino set tables.name Den', '/casino api create Shop read')();
  for (const line of [
    '/casino api revoke name:',
    '/floor close table:',
    '/pokeradmin bots off for:',
    '/casino set setting:',
    '/casino reset setting:',
  ]) {
    expect(await casino.admin.suggest(line)).not.toEqual([]);
    expect(await unhidden(casino, casino.bob).suggest(line)).toEqual([]);
  }
});

it("exports nothing of another server's, and takes no import that was previewed there", async () => {
  const { admin, ann } = casino;
  const stranger = foreignAdmin(casino);
  await payAnn();
  const exported = async (someone) =>
    (await someone.run('/casino export true')).attachments.map(({ bytes }) => bytes).join();
  expect(await exported(admin)).toContain(ann.id);
  expect(await exported(stranger)).not.toContain(ann.id);

  attachBalances();
  const preview = await admin.run('/casino import old.csv');
  const [before, asked] = [await snapshot(), textOf(preview)];
  await stranger.press(preview, 'Confirm');
  await expect.poll(() => textOf(preview)).not.toBe(asked);
  expect(textOf(preview)).not.toContain('Import');
  expect(await snapshot()).toBe(before);
});
