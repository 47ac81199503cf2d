import { and, eq, sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { ledgerEntries } from '../../src/db/schema/ledger.ts';
import { WALLET_CAP } from '../../src/economy/wallet-cap.ts';
import { useCasino } from '../support/casino.ts';
import { confirm, fileOf } from '../support/guest.ts';
import { loseAtBlackjack } from '../support/staff.ts';

const casino = useCasino();
const walletOf = async (member) => (await member.balance()).wallet;

function importFile(contents) {
  casino.admin.attach('old.csv', contents);
  return confirm(casino.admin, '/casino import file:old.csv', 'Imported');
}

const setWallets = (...pairs) => importFile(pairs.map(([{ id }, chips]) => `${id},${chips}`).join('\n'));

async function overflows() {
  const { guildId, reason, account } = ledgerEntries;
  const isOverflow = and(eq(guildId, casino.guild.id), eq(reason, 'overflow'), eq(account, 'faucet'));
  return (await casino.db.select().from(ledgerEntries).where(isOverflow)).map(({ amount }) => amount);
}

async function spinSeventeen() {
  casino.rig('17');
  casino.time.skip(36_000);
  await casino.spin();
}

it('pays everyone at a table where a win passes the cap, and books what did not fit', async () => {
  const { ann, bob, admin, moderator } = casino;
  await setWallets([ann, WALLET_CAP - 500]);
  await ann.run('/roulette 17 100');
  await bob.run('/roulette 17 100');
  await spinSeventeen();
  expect([await walletOf(ann), await walletOf(bob), await overflows()]).toEqual([WALLET_CAP, 23_500, [3000]]);
  expect(await ann.ask('/balance')).toContain('as full as a wallet can be');
  expect(await moderator.ask(`/floor ledger member:${ann.member.username}`)).toContain('Did not fit in the wallet');
  expect(await admin.read('/casino report')).toMatch(/Full wallets: .3,000/);
});

it('plays on with a wallet that an earlier release let grow to the largest exact number', async () => {
  const { ann, guild, db } = casino;
  await setWallets([ann, WALLET_CAP]);
  const more = Number.MAX_SAFE_INTEGER - WALLET_CAP;
  await db.execute(sql`
    with paid as (update wallets set balance = balance + ${more}::bigint where (guild_id, member_id) = (${guild.id}, ${ann.id}))
    insert into ledger_entries (transfer_id, guild_id, account, member_id, amount, reason, at)
    select id, ${guild.id}, account, ${ann.id}, sign * ${more}::bigint, 'daily', now()
    from gen_random_uuid() as id, (values ('wallet', 1), ('faucet', -1)) as side (account, sign)`);
  expect(await walletOf(ann)).toBe(Number.MAX_SAFE_INTEGER);
  await ann.run('/roulette 17 100');
  await spinSeventeen();
  expect([await walletOf(ann), await overflows()]).toEqual([Number.MAX_SAFE_INTEGER - 100, [3600]]);
});

it('pays the part of the daily chips that fits, and refuses a gift or a grant that does not', async () => {
  const { ann, bob, admin } = casino;
  await setWallets([ann, WALLET_CAP - 7]);
  const to = `member:${ann.member.username}`;
  expect(await bob.ask(`/give ${to} amount:8`)).toContain('has no room for that much');
  expect(await admin.ask(`/casino grant ${to} amount:8`)).toContain('room for only 7 more');
  await bob.run(`/give ${to} amount:2`);
  expect(await ann.ask('/daily')).toContain('You collected 5 chips');
  expect(await ann.ask('/daily')).toContain('as full as a wallet can be');
  expect([await walletOf(ann), await walletOf(bob), await overflows()]).toEqual([WALLET_CAP, 19_998, []]);
});

it('refunds a lost round only up to the cap', async () => {
  const { ann, bob, moderator } = casino;
  await setWallets([ann, WALLET_CAP]);
  const roundId = await loseAtBlackjack(casino, ann, 100);
  await bob.run(`/give member:${ann.member.username} amount:60`);
  await moderator.run(`/floor refund member:${ann.member.username} round:${roundId} reason:Lag`);
  expect([await walletOf(ann), await overflows()]).toEqual([WALLET_CAP, [60]]);
});

it('imports again an export of full wallets, one of them with more on a table', async () => {
  const { ann, bob, moderator, admin } = casino;
  await setWallets([ann, WALLET_CAP], [bob, WALLET_CAP]);
  await ann.run('/roulette red 100');
  await moderator.run(`/give member:${ann.member.username} amount:100`);
  const exported = fileOf(await admin.run('/casino export'), 'balances.csv');
  await ann.run('/leave');
  await importFile(exported);
  expect([await walletOf(ann), await walletOf(bob), await overflows()]).toEqual([WALLET_CAP, WALLET_CAP, [100]]);
});
