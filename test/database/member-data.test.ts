import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../src/platform/time.ts';
import { addGuild } from '../../src/sandbox/guilds.ts';
import { channelsOf } from '../../src/sandbox/world.ts';
import { useCasino } from '../support/casino.ts';
import { confirm, fileOf, newcomer, shows } from '../support/guest.ts';
import { callToShowdown, says, sitTogether } from '../support/poker-guest.ts';
import { verify } from '../support/proofs.ts';

const casino = useCasino();
const erase = (guest) => confirm(guest, '/mydata delete', 'has been erased');
const exported = async (guest) => JSON.parse(fileOf(await guest.run('/mydata export'), 'my-data.json'));

/** Every table of the database that holds this text anywhere, so that one added later cannot be forgotten. */
async function tablesHolding(text) {
  const names = await casino.db.execute(sql`select tablename from pg_tables where schemaname = 'public' order by 1`);
  const found = [];
  for (const { tablename } of names) {
    const holding = sql`select from ${sql.identifier(tablename)} stored where stored::text ilike ${`%${text}%`}`;
    if ((await casino.db.execute(holding)).length > 0) found.push(tablename);
  }
  return found;
}

describe('/mydata export', () => {
  it('holds the wallet, the ledger and finished rounds, and nothing of a round in play', async () => {
    const { ann } = casino;
    expect(await ann.ask('/mydata export')).toContain('holds nothing about you');
    await ann.run('/roulette red 100');
    casino.rig('1');
    await ann.press(await casino.tableShows('100 on Red'), 'Ready');
    await casino.tableShows('No more bets');
    expect(await exported(ann)).toMatchObject({ wallet: { balance: 19_900 }, rounds: [], latest_rounds: [] });
    await casino.spin();
    const data = await exported(ann);
    expect(data).toMatchObject({
      wallet: { name: 'Marguerite' },
      rounds: [{ game: 'roulette', staked: 100, net: 100 }],
    });
    expect(data.ledger.map(({ amount }) => amount)).toEqual([20_000, -100, 200]);
    expect(data.latest_rounds[0].events.at(-1).pocket).toBe('1');
  });
});

describe('/mydata delete', () => {
  it('is refused while seated, even if the member sat down after being asked', async () => {
    const { ann } = casino;
    await ann.balance();
    const question = await ann.run('/mydata delete');
    await ann.run('/roulette red 100');
    expect(await ann.ask('/mydata delete')).toContain('You are seated');
    await ann.press(question, 'Confirm');
    await shows(() => question, 'You are seated');
    expect(await ann.balance()).toEqual({ wallet: 19_900, onTables: 100 });
  });

  it("leaves their id on the wallet alone, their name nowhere, and others' rounds provable", async () => {
    const { bob, otherChannel } = casino;
    const zed = newcomer(casino.world, casino.channel, 'Zebedee', 99 * DAY_MS);
    await zed.run('/seed lucky');
    await zed.run('/give Jun 50');
    await bob.run('/give Zebedee 5');
    await sitTogether(casino, [zed, bob]);
    await callToShowdown(casino, [zed, bob]);
    const dealt = (await exported(zed)).latest_rounds[0].events.filter(({ type }) => type === 'dealt');
    expect(dealt.filter(({ audience }) => audience.only).map(({ playerId }) => playerId)).toEqual([zed.id]);
    await zed.run('/leave');
    const there = [zed.in(otherChannel), bob.in(otherChannel)];
    for (const line of ['/roulette red 100', '/blackjack 100']) for (const guest of there) await guest.run(line);
    await casino.playUntil(async () => (await exported(zed)).rounds.length === 3 || casino.time.skip(10_000));
    await bob.run('/leaderboard');
    await there[0].run('/leave');

    await erase(zed);
    expect(await tablesHolding('Zebedee')).toEqual([]);
    expect(await tablesHolding(zed.id)).toEqual(['wallets']);
    expect(await exported(zed)).toMatchObject({ wallet: { balance: 0, seed: null }, ledger: [], rounds: [] });
    await expect.poll(() => says(casino.table(otherChannel), /Zebedee/)).toBe(false);
    const { rounds } = await exported(bob);
    expect(rounds.map(({ game }) => game).sort()).toEqual(['blackjack', 'poker', 'roulette']);
    for (const { round_id: id } of rounds) {
      const [proof] = (await bob.run(`/verify ${id}`)).attachments;
      expect(verify(JSON.parse(`${proof.bytes}`))).toHaveProperty('proof');
      expect(await bob.ask(`/history ${id}`)).toMatch(/former member/i);
    }
  });

  it('mints nothing when it is repeated with /daily and /give', async () => {
    const { ann, bob } = casino;
    casino.time.skip(DAY_MS - (casino.time.now() % DAY_MS) + MINUTE_MS);
    for (let lap = 0; lap < 3; lap += 1) {
      await ann.run('/daily');
      await ann.run('/give Jun all');
      await erase(ann);
    }
    expect([(await ann.balance()).wallet, (await bob.balance()).wallet]).toEqual([0, 30_000]);
    await bob.run('/give Marguerite 100');
    expect(await ann.ask('/give Jun 1')).toContain('You have given that much');
  });

  it('works once for one question, and in one server', async () => {
    const { ann } = casino;
    const abroad = ann.in(channelsOf(casino.world, addGuild(casino.world))[0]);
    await Promise.all([ann.balance(), abroad.balance()]);
    const question = await ann.run('/mydata delete');
    const [customId] = question.offered.keys();
    await ann.useId(question, customId);
    await shows(() => question, 'has been erased');
    await ann.run('/daily');
    await ann.useId(question, customId);
    // The second press gets no answer, so the test waits for the bot to have finished with it.
    await expect.poll(() => casino.vitals().interactionsUnderWay).toBe(0);
    expect([(await ann.balance()).wallet, (await abroad.balance()).wallet]).toEqual([2000, 20_000]);
    expect((await exported(abroad)).ledger).toHaveLength(1);
  });

  it.each([
    "member_id = '800000000000000002'",
    "member_id = 'erased-0', amount = amount + 1",
    "member_id = 'erased-0', reason = 'grant'",
    "other_id = 'erased-0'",
    'actor_id = null',
  ])('opens no way to set %s in the ledger', async (change) => {
    await casino.ann.balance();
    const update = casino.db.execute(
      sql`update ledger_entries set ${sql.raw(change)} where guild_id = ${casino.guild.id}`,
    );
    await expect(update).rejects.toMatchObject({ cause: { message: 'the ledger is append-only' } });
  });
});
