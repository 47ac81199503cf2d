import { eq, sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { MOST_TOKENS } from '../../src/casino/api/tokens.ts';
import { eraseServer } from '../../src/casino/server-erasure.ts';
import { dump } from '../../src/db/backup/dump.ts';
import { ledgerEntries } from '../../src/db/schema/ledger.ts';
import { TOKEN, useApi } from '../support/api.ts';
import { textOf } from '../support/guest.ts';
import { configure, foreignAdmin, postsIn, recordOf } from '../support/staff.ts';

const { casino, api } = useApi();

const statusOf = async (answer) => (await answer).status;

it('shows a token once and privately, and keeps it out of the log, the record and backups', async () => {
  const { admin, ann, otherChannel } = casino;
  await configure(casino, { 'log.channel': otherChannel.id });
  const line = '/casino api create name:log.channel access:write';
  const replies = await Promise.all([admin.run(line), admin.run(line)]);
  const [made, refused] = replies.toSorted((a, b) => TOKEN.test(textOf(b)) - TOKEN.test(textOf(a)));
  expect([made.viewerId, textOf(refused)]).toEqual([admin.id, expect.stringContaining('has that name already')]);
  const [token] = TOKEN.exec(textOf(made));

  expect(await admin.ask('/casino api list')).toMatch(/channel\*\* · Read and write\n-# Made by <@\d+> .* never used/);
  await api.using(token).patch(ann, { cash: 1, reason: token }, token);
  const said = [
    await admin.ask('/casino api list'),
    await admin.ask(`/casino api create name:${token} access:read`),
    await admin.ask(`/casino api revoke name:${token}x`),
    (await api.using(token).send('GET', `/guilds/${casino.guild.id}/users/${token}`)).body,
  ];
  expect(said[0]).toMatch(/channel\*\* · Read and write\n.* last used/);
  let backup = '';
  const keep = async (lines) => {
    for await (const text of lines) backup += text;
  };
  await dump(casino.db, keep, () => {});
  expect(backup).toContain('"log.channel", "write"');

  said.push(await admin.ask(`/casino api revoke name:${token}`));
  expect(said.at(-1)).toContain('no longer works');
  await expect.poll(() => postsIn(casino, otherChannel).join()).toMatch(/api create.*api revoke/s);
  const everything = [said, backup, postsIn(casino, otherChannel), await recordOf(casino), casino.logs];
  expect(JSON.stringify(everything)).not.toContain(token.slice('baize_'.length));
});

it("refuses a missing token, a read token's write, another server's token and a revoked one, in every process", async () => {
  const { admin, ann, guild } = casino;
  const reader = api.using(await api.newToken('Reader', 'read'));
  const stranger = api.using(await api.newToken('Website', 'write', foreignAdmin(casino)));
  const other = await api.otherProcess();

  for (const notAToken of ['', api.token.slice(0, -1), `"${api.token}"`]) {
    const { status, body } = await api.using(notAToken).patch(ann, { cash: 1 });
    expect([status, body.message]).toEqual([401, expect.stringContaining('a whole token')]);
  }
  for (const method of ['editUserBalance', 'setUserBalance']) {
    for (const { unb } of [reader, stranger])
      await expect(unb[method](guild.id, ann.id, { cash: 1 })).rejects.toMatchObject({ status: 403 });
  }
  for (const method of ['getGuild', 'getGuildLeaderboard', 'getApplicationPermission'])
    await expect(stranger.unb[method](guild.id)).rejects.toMatchObject({ status: 403 });
  await expect(stranger.unb.getUserBalance(guild.id, ann.id)).rejects.toMatchObject({ status: 403 });

  expect(await statusOf(other.patch(ann, { cash: 5 }, 'a'))).toBe(200);
  expect((await admin.suggest('/casino api revoke name:web')).map(({ text }) => text)).toEqual([
    expect.stringContaining('Website'),
  ]);
  await admin.run('/casino api revoke name:WEBSITE');
  for (const door of [api, other]) {
    expect(await statusOf(door.send('GET', api.pathOf(ann)))).toBe(401);
    for (const key of ['a', undefined]) expect(await statusOf(door.patch(ann, { cash: 5 }, key))).toBe(401);
  }
  expect(await reader.cashOf(ann)).toBe(20_005);
});

it('keeps to the most tokens however many are asked for at once, and erases them with their server', async () => {
  const { casino: direct, ...other } = await api.otherProcess();
  const admin = { guildId: '800000000000000001', player: { id: casino.admin.id }, rank: 'admin' };
  const create = (name) => direct.staff.apiTokens.create(admin, name, 'write');
  for (const name of ['', '-x', 'a`b', 'a'.repeat(33)]) expect(await create(name)).toEqual({ refused: 'badName' });
  const made = await Promise.all(Array.from({ length: MOST_TOKENS + 2 }, (_, index) => create(`Bot ${index}`)));
  expect(made.filter(({ refused }) => refused)).toEqual(Array(2).fill({ refused: 'tooMany' }));

  const door = api.using(made.find(({ token }) => token).token, other.origin);
  const path = `/guilds/${admin.guildId}/users/${casino.ann.id}`;
  const write = () => statusOf(door.send('PATCH', path, { cash: 1, reason: 'Quiz' }, { 'idempotency-key': 'a' }));
  expect(await write()).toBe(200);
  await eraseServer(casino.db, admin.guildId);
  expect(await write()).toBe(401);
  const left = sql`select guild_id from api_reasons union all select guild_id from api_answers`;
  expect((await casino.db.execute(left)).map((row) => row.guild_id)).not.toContain(admin.guildId);
});

it.each([
  ['revoking its token', (direct, admin) => direct.staff.apiTokens.revoke(admin, 'Flood')],
  ['erasing its server', (_direct, admin) => eraseServer(casino.db, admin.guildId)],
])('stops a program that never pauses by %s, after which no write commits', async (_how, stop) => {
  const { casino: direct } = await api.otherProcess();
  const admin = { guildId: '800000000000000002', player: { id: casino.admin.id }, rank: 'admin' };
  const { client } = await direct.staff.apiTokens.create(admin, 'Flood', 'write');
  let written = 0;
  async function keepOpeningWallets() {
    for (let result; result?.refused !== 'badToken'; ) {
      const memberId = `${900000000000000000n + BigInt(written++)}`;
      result = await direct.api.write(client, { memberId, kind: 'add', chips: 1, reason: '' });
    }
  }
  const writers = Array.from({ length: 6 }, keepOpeningWallets);
  await expect.poll(() => written).toBeGreaterThan(writers.length);
  const countEntries = () => casino.db.$count(ledgerEntries, eq(ledgerEntries.guildId, admin.guildId));

  await stop(direct, admin);
  const atStop = await countEntries();
  await Promise.all(writers);
  expect(await countEntries()).toBe(atStop);
  // The audit that follows every test finds any wallet that was half erased.
});
