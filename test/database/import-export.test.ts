import { parse } from 'csv-parse/sync';
import { eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { importHoldings, totalHeldBy } from '../../src/casino/import-export/importing.ts';
import { staffActions } from '../../src/db/schema/staff.ts';
import { give } from '../../src/economy/gifts.ts';
import { balanceOf } from '../../src/economy/wallets.ts';
import { MINUTE_MS } from '../../src/platform/time.ts';
import { addGuild } from '../../src/sandbox/guilds.ts';
import { channelsOf } from '../../src/sandbox/world.ts';
import { useCasino } from '../support/casino.ts';
import { SERVER_URL } from '../support/database.ts';
import { confirm, fileOf, guest, newcomer, shows, textOf } from '../support/guest.ts';

const casino = useCasino();
const strangers = (count) => Array.from({ length: count }, (_, at) => [`${712_345_678_901_234_567n + BigInt(at)}`, at]);
const csvOf = (holdings) => `id,balance\n${holdings.map((row) => `${row}\n`).join('')}`;
const records = () => casino.db.select().from(staffActions).where(eq(staffActions.guildId, casino.guild.id));

function preview(contents, admin = casino.admin) {
  admin.attach('old.csv', contents);
  return admin.run('/casino import file:old.csv');
}

async function imported(contents, admin = casino.admin) {
  admin.attach('old.csv', contents);
  return confirm(admin, '/casino import file:old.csv', 'Imported');
}

describe('/casino import', () => {
  it('previews, sets the listed wallets on Confirm, is recorded, and can be undone', async () => {
    const { ann, bob, admin, moderator, otherChannel } = casino;
    await admin.run(`/casino set log.channel <#${otherChannel.id}>`);
    await Promise.all([ann.balance(), moderator.balance()]);
    const file = csvOf([[ann.id, 1500], [bob.id, -40], ...strangers(10)]);
    const question = await preview(file);
    expect(textOf(question)).toMatch(/12 members, with 1,545 chips in all.\n1 debt will be imported as zero/);
    expect(textOf(question).match(/^- <@/gm)).toHaveLength(10);
    expect(fileOf(question, 'preview.csv')).toContain(`${ann.id},1500\n${bob.id},0\n`);
    expect((await ann.balance()).wallet).toBe(20_000);

    await Promise.all([admin.press(question, 'Confirm'), admin.press(question, 'Confirm')]);
    await shows(() => question, 'Together they held 20,000, and now hold 1,545');
    const wallets = () => Promise.all([ann, bob, moderator].map(async (one) => (await one.balance()).wallet));
    expect(await wallets()).toEqual([1500, 0, 20_000]);
    expect((await records()).filter(({ action }) => action === '/casino import')).toMatchObject([
      { actorId: admin.id, change: { before: 20_000, after: 1545 } },
    ]);
    await casino.tableShows('used `/casino import`', otherChannel);

    expect(textOf(await imported(file))).toContain('of which 0 changed');
    await imported(fileOf(question, 'previous-balances.csv'));
    expect(await wallets()).toEqual([20_000, 20_000, 20_000]);
  });

  it("takes this server's part of another bot's data, and says what it read", async () => {
    const { ann, bob, guild } = casino;
    const members = { [ann.id]: { money: 700, bank: 50, '@everyone': 1 } };
    const file = JSON.stringify({ '998877665544332211': { [bob.id]: { money: 9 } }, [guild.id]: members });
    const words = textOf(await preview(file));
    expect(words).toContain('1 row of another server was skipped.');
    expect(words).toContain('Balances: `money` and `bank`, added up\nNot used: `@everyone`');
    await imported(file);
    expect([(await ann.balance()).wallet, (await bob.balance()).wallet]).toEqual([750, 20_000]);
  });

  it('says how long tables will pause, where they will', async () => {
    const pause = /All tables will pause for about \d+ seconds?/;
    expect(textOf(await preview(csvOf(strangers(20))))).not.toMatch(pause);
    expect(pause.test(textOf(await preview(csvOf(strangers(30_000)))))).toBe(!SERVER_URL);
  });

  it('sets no wallet if a row is bad, the file too large, or a listed member seated', async () => {
    const { ann, bob, admin } = casino;
    const refusal = textOf(await preview(`id,balance\n${bob.id},5\n1.23457E+17,5\n${ann.id},@everyone`));
    expect(refusal).toMatch(/Row 3: The id .* rounded by a spreadsheet.*\n- Row 4: “@\u200beveryone” is not a number/);
    expect(textOf(await preview(Buffer.alloc(10 * 1024 * 1024 + 1)))).toContain('over 10 MB');

    await ann.run('/roulette');
    const question = await preview(
      csvOf([
        [ann.id, 1],
        [bob.id, 2],
      ]),
    );
    expect(textOf(question)).toContain(`before you confirm:** <@${ann.id}>`);
    await admin.press(question, 'Confirm');
    await shows(() => question, 'listed members are seated');
    expect(await admin.ask('/balance Jun')).toContain('has not played');
    expect(await records()).toEqual([]);
  });

  it('can be confirmed after a restart, but not after a quarter of an hour', async () => {
    const { ann, admin } = casino;
    const [first, second] = [await preview(csvOf([[ann.id, 1]])), await preview(csvOf([[ann.id, 2]]))];
    await casino.stop();
    await casino.start();
    await admin.press(first, 'Confirm');
    await shows(() => first, 'Imported 1 wallet');
    casino.time.skip(16 * MINUTE_MS);
    await admin.press(second, 'Confirm');
    await shows(() => second, 'Use `/casino import` again');
    expect((await ann.balance()).wallet).toBe(1);
  });

  it('is for admins, its button too, and reaches no other server', async () => {
    const { ann, admin, moderator, world, channel } = casino;
    const shown = guest(world, moderator.member, channel, { seesAllCommands: true });
    expect(textOf(await preview(csvOf([[ann.id, 1]]), shown))).toContain('**Manage Server**');
    expect(await shown.ask('/casino export')).toContain('**Manage Server**');

    const question = await preview(csvOf([[ann.id, 1]]));
    const abroad = admin.in(channelsOf(world, addGuild(world))[0]);
    const theirs = await preview(csvOf([[ann.id, 2]]), abroad);
    const [[customId, button]] = question.offered;
    theirs.offered.set(customId, button);
    await abroad.useId(theirs, customId);
    await shows(() => theirs, 'expired');

    admin.member.role = 'member';
    await admin.press(question, 'Confirm');
    await shows(admin.lastPrivate, '**Manage Server**');
    expect((await ann.balance()).wallet).toBe(20_000);
  });

  it('spans many statements as one change, and does not deadlock with gifts or another import', async () => {
    const { ann, bob, db, guild } = casino;
    await Promise.all([ann.balance(), bob.balance()]);
    const action = { guildId: guild.id, actorId: null, action: 'baize import', at: new Date() };
    const holdings = [[bob.id, 1000], ...strangers(1200), ['91234567890123457', 1], [ann.id, 1000]];
    const crash = (done) => done > 1000 && expect.unreachable('the power is cut');
    await expect(importHoldings(db, action, holdings, crash)).rejects.toThrow('power');
    expect(await totalHeldBy(db, guild.id, holdings)).toBe(40_000);

    const rules = { dailyMax: 1e6, minAccountDays: 0, startingChips: 0 };
    const gift = (from, toId) =>
      give(db, { guildId: guild.id, memberId: from.id }, { toId, amount: { kind: 'least' } }, rules, Date.now());
    await Promise.all([
      importHoldings(db, action, holdings),
      ...holdings.slice(-4, -1).flatMap(([id]) => [gift(ann, id), gift(bob, ann.id)]),
      importHoldings(db, action, holdings.toReversed()),
    ]);
    expect(await totalHeldBy(db, guild.id, holdings)).toBe(2001 + (1199 * 1200) / 2);
  });
});

describe('/casino export', () => {
  it('writes balances that import again unchanged, and a ledger, with no cell that could be a formula', async () => {
    const { ann, admin, world, channel, db } = casino;
    await newcomer(world, channel, '=SUM(1,"2")', 1e9).run('/daily');
    await ann.run('/roulette red 100');
    const elsewhere = addGuild(world);
    const abroad = admin.in(channelsOf(world, elsewhere)[0]);

    const reply = await admin.run('/casino export ledger:true');
    const [balances, ledger] = [fileOf(reply, 'balances.csv'), fileOf(reply, 'ledger.csv')];
    expect(
      parse(balances, { columns: true })
        .map(({ balance, name }) => [balance, name])
        .sort(),
    ).toEqual([
      ['20000', 'Marguerite'],
      ['22000', `'=SUM(1,"2")`],
    ]);
    const entries = parse(ledger, { columns: true });
    expect(entries).toHaveLength(8);
    expect(entries.at(-2)).toMatchObject({ account: 'wallet', member: ann.id, in: '', out: '100', reason: 'stake' });
    expect(
      parse(ledger)
        .flat()
        .filter((cell) => /^[=+\-@]/.test(cell)),
    ).toEqual([]);
    expect(await records()).toMatchObject([{ action: '/casino export', actorId: admin.id }]);

    expect(fileOf(await abroad.run('/casino export'), 'balances.csv')).toBe('id,balance,name\n');
    await imported(balances, abroad);
    expect(await balanceOf(db, { guildId: elsewhere.id, memberId: ann.id })).toEqual({ wallet: 20_000, onTables: 0 });
    expect(fileOf(await abroad.run('/casino export'), 'balances.csv')).toBe(balances.replace(/(?<=^\d+,\d+,).*/gm, ''));
  });
});
