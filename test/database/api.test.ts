import { once } from 'node:events';
import { connect } from 'node:net';
import Ajv from 'ajv/dist/2020.js';
import { sql } from 'drizzle-orm';
import { describe, expect, it, vi } from 'vitest';
import { CHANGE_GAP_MS } from '../../src/casino/api/wallet-changes.ts';
import { clientOf } from '../../src/db/prepared.ts';
import { WALLET_CAP } from '../../src/economy/wallet-cap.ts';
import { removeBot } from '../../src/sandbox/guilds.ts';
import { REQUESTS_A_SECOND } from '../../src/web/api/rate-limit.ts';
import { unbClient, useApi } from '../support/api.ts';
import { confirm, fileOf, shows } from '../support/guest.ts';
import { configure } from '../support/staff.ts';

const { casino, api } = useApi();

const START = 20_000;
const rowsIn = async (table) => [
  ...(await casino.db.execute(sql`select * from ${sql.identifier(table)} where guild_id = ${casino.guild.id}`)),
];
const figures = (users) => users.map(({ rank, id, total }) => [rank, id, total]);

describe('the real unb-api client', () => {
  it('reads, adds to and sets a balance, and only a write opens the wallet', async () => {
    const [{ unb }, { guild, ann }] = [api, casino];
    const balance = (cash, bank = 0) => ({ user_id: ann.id, cash, bank, total: cash + bank });
    expect((await unb.getUserBalance(guild.id, ann.id)).rawData).toEqual({ rank: '1', ...balance(START) });
    expect(await rowsIn('wallets')).toEqual([]);

    const edit = async (...change) => (await unb.editUserBalance(guild.id, ann.id, ...change)).rawData;
    const set = async (...change) => (await unb.setUserBalance(guild.id, ann.id, ...change)).rawData;
    expect(await edit({ cash: 50 }, 'Quiz')).toEqual(balance(START + 50));
    expect(await edit({ cash: '-20', bank: '5' }, null)).toEqual(balance(START + 35));
    expect(await edit({ cash: -35, bank: 35 })).toEqual(balance(START + 35));
    expect(await set({ cash: 700, bank: 0 })).toEqual(balance(700));
    expect(await set({ bank: 0 })).toEqual(balance(700));

    await ann.run('/blackjack amount:100');
    expect((await unb.getUserBalance(guild.id, ann.id)).rawData).toEqual({ rank: '1', ...balance(600, 100) });
    expect(await set({ cash: 4321 })).toEqual(balance(4321, 100));
    casino.time.skip(CHANGE_GAP_MS);
    await shows(ann.panel, '4,321');
  });

  it('gets a 400 that names the cause, and nothing changes', async () => {
    const [{ unb }, { guild, ann, bob, moderator }] = [api, casino];
    await moderator.run(`/floor freeze member:${bob.id}`);
    const before = await rowsIn('ledger_entries');
    for (const [method, who, change, cause] of [
      ['editUserBalance', ann, { cash: -START - 1 }, 'overdraft'],
      ['editUserBalance', ann, { cash: 1.5 }, 'fraction'],
      ['editUserBalance', ann, { cash: Number.POSITIVE_INFINITY }, 'Infinity'],
      ['editUserBalance', ann, { cash: Number.NEGATIVE_INFINITY }, 'Infinity'],
      ['editUserBalance', ann, { cash: WALLET_CAP - START + 1 }, 'wallet cap'],
      ['setUserBalance', ann, { cash: WALLET_CAP + 1 }, 'wallet cap'],
      ['setUserBalance', ann, { cash: -1 }, 'overdraft'],
      ['setUserBalance', ann, { cash: 5, bank: 1 }, 'bank can only be set to 0'],
      ['editUserBalance', bob, { cash: 1 }, 'frozen'],
      ['setUserBalance', bob, { cash: 0 }, 'frozen'],
    ]) {
      await expect(unb[method](guild.id, who.id, change)).rejects.toMatchObject({
        ...{ name: 'APIError', status: 400, message: expect.stringContaining(cause) },
        response: { data: { error: '400: Bad request' } },
      });
    }
    expect(await rowsIn('ledger_entries')).toEqual(before);
    expect(await rowsIn('wallets')).toMatchObject([{ member_id: bob.id }]);
    expect((await unb.setUserBalance(guild.id, ann.id, { cash: WALLET_CAP })).total).toBe(WALLET_CAP);
    expect((await unb.editUserBalance(guild.id, ann.id, { cash: -WALLET_CAP })).total).toBe(0);
  });

  it('pages the leaderboard, on which level members share a rank and frozen ones have none', async () => {
    const [{ unb }, { guild, everyone, moderator }] = [api, casino];
    const [a, b, c, d, frozen] = everyone.map(({ id }) => id).toSorted();
    for (const [id, cash] of Object.entries({ [a]: 300, [b]: 500, [c]: 300, [d]: 7, [frozen]: 900 }))
      await unb.setUserBalance(guild.id, id, { cash });
    await moderator.run(`/floor freeze member:${frozen}`);
    await everyone.find(({ id }) => id === b).run('/blackjack amount:400');
    const board = (query) => unb.getGuildLeaderboard(guild.id, query);
    const all = [
      ['1', b, 500],
      ['2', a, 300],
      ['2', c, 300],
      ['4', d, 7],
    ];

    expect(figures(await board())).toEqual(all);
    expect(figures(await board({ limit: 2147483647, offset: 0 }))).toEqual(all);
    expect(figures(await board({ limit: 2, offset: 3 }))).toEqual(all.slice(2));
    expect((await board({ sort: 'cash' })).map(({ id }) => id)).toEqual([a, c, b, d]);
    expect((await board({ sort: 'bank', limit: 1 }))[0]).toMatchObject({ id: b, cash: 100, bank: 400 });
    for (const page of [1, 2, 3]) {
      const { users, totalPages } = await board({ limit: 3, page, offset: 0 });
      expect([figures(users), totalPages]).toEqual([all.slice(page * 3 - 3, page * 3), 2]);
    }
    for (const [rank, id] of all) expect((await unb.getUserBalance(guild.id, id)).rank).toBe(rank);
  });

  it('reads the server with one request to Discord, and its permissions, and is told that there is no store', async () => {
    const { guild, admin } = casino;
    const unb = unbClient(api.origin, api.token, { version: 1 });
    await admin.run('/casino set economy.currency 🪙');
    const server = { id: guild.id, name: 'Sandbox', icon: null, owner_id: admin.id, symbol: '🪙', member_count: 8 };
    for (const client of [unb, api.unb]) expect((await client.getGuild(guild.id)).rawData).toEqual(server);
    expect(casino.requests.filter(({ path }) => path === `/guilds/${guild.id}`)).toHaveLength(1);
    expect((await unb.getApplicationPermission(guild.id)).json).toEqual({ economy: true });
    await expect(unb.getItems(guild.id)).rejects.toMatchObject({ name: 'APIError', status: 404 });
    await expect((await api.otherProcess()).unb.getGuild(guild.id)).rejects.toMatchObject({ status: 503 });
  });

  it("learns of its rate limit, which holds up no other token's requests", async () => {
    const other = await api.otherProcess();
    const path = `/applications/@me/guilds/${casino.guild.id}`;
    for (let count = 1; count < REQUESTS_A_SECOND; count += 1) await other.send('GET', path);
    await other.unb.getApplicationPermission(casino.guild.id);
    const [bucket] = Object.values(other.unb.requestHandler.ratelimits);
    expect({ ...bucket }).toMatchObject({ limit: REQUESTS_A_SECOND, remaining: 0 });

    other.time.advance(400);
    await expect(other.unb.editUserBalance(casino.guild.id, casino.ann.id, { cash: 1 })).rejects.toMatchObject({
      status: 429,
      response: { data: { retry_after: 600 } },
    });
    expect((await other.send('GET', path)).headers.get('x-ratelimit-reset')).toBe(`${other.time.now() + 600}`);
    expect(await api.using(await api.newToken('Other'), other.origin).cashOf(casino.ann)).toBe(START);
    other.time.advance(600);
    expect(await other.cashOf(casino.ann)).toBe(START);
  });
});

it('takes what other clients send, and refuses the rest with its reason', async () => {
  const { ann, guild } = casino;
  const [path, list] = [api.pathOf(ann), `/guilds/${guild.id}/users`];
  const inChunks = (text) => new Blob([text]).stream();
  for (const [body, headers] of [
    [Buffer.from('{"cash": 1.0, "bank": null}')],
    ['{"cash": "1.0", "total": 5}', { 'content-type': 'application/x-www-form-urlencoded' }],
    ['\ufeff{"bank": 1e0}', { authorization: `Bearer ${api.token}` }],
    [inChunks('{"cash": "+1"}')],
  ]) {
    expect((await api.send('PATCH', `${path}/`, body, headers)).status).toBe(200);
  }

  const tooLong = JSON.stringify({ cash: 1, note: 'x'.repeat(9000) });
  for (const [method, where, body, status, says] of [
    ...[
      ['', 'is empty'],
      [Buffer.from('{"cash": 1, "reason": "café"}', 'latin1'), 'UTF-8'],
      [Buffer.from('\ufeff{"cash": 1}', 'utf16le'), 'UTF-8'],
      ['cash=5', 'not valid JSON'],
      ['{"cash": 1, "cash": 2}', 'a field twice'],
      ['['.repeat(8000), 'not valid JSON'],
      ['{"cash": Infinity}', 'Infinity'],
      ['[]', 'must be a JSON object'],
      ['{"csah": 5}', 'must have cash or bank'],
      ['{"cash": 1.0000000000000001}', 'fraction'],
      ['{"cash": 9007199254740993}', 'too large'],
      ['{"cash": "9007199254740993"}', 'too large'],
      ['{"cash": 1e999}', 'too large'],
      ['{"cash": 9000000000000000, "bank": 9000000000000000}', 'wallet cap'],
      ...['""', '"0x10"', '"1,000"', 'true', '[1]', '{}'].map((cash) => [`{"cash": ${cash}}`, 'cash must be a whole']),
      [{ cash: 1, reason: 5 }, 'reason must be text'],
      [{ cash: 1, reason: 'x'.repeat(501) }, 'at most 500'],
    ].map(([text, words]) => ['PATCH', path, text, 400, words]),
    ['PATCH', path, tooLong, 413, 'at most 8192 bytes'],
    ['PATCH', path, inChunks(tooLong), 413, 'at most 8192 bytes'],
    ...['7', `0${ann.id}`, 'house-1', `${ann.id}%00`, '%ff'].map((id) => [
      'PUT',
      `${list}/${id}`,
      {},
      400,
      'Discord id',
    ]),
    ...['limit=0', 'limit=x', 'page=0', 'offset=-1', 'page=1e99', 'sort=name'].map((query) => [
      ...['GET', `${list}?${query}`, undefined],
      ...[400, `${query.split('=')[0]} must be`],
    ]),
    ['POST', path, {}, 405, 'GET, PUT, PATCH'],
  ]) {
    const answer = await api.send(method, where, body);
    expect([answer.status, answer.body.message], `${where} ${body}`).toEqual([status, expect.stringContaining(says)]);
  }
  expect((await api.patch(ann, { cash: 1 }, 'k'.repeat(256))).body.message).toContain('idempotency-key must be');
  expect(await api.cashOf(ann)).toBe(START + 4);
});

it('serves an OpenAPI file that its requests and answers fit', async () => {
  const document = await (await fetch(`${api.origin}/api/openapi.json`)).json();
  const ajv = new Ajv({ strict: false }).addSchema(document, 'api');
  const schemaAt = (...parts) =>
    ajv.getSchema(`api#/paths/${[...parts, 'content', 'application/json', 'schema'].map(pointerPart).join('/')}`);
  const pointerPart = (part) => encodeURIComponent(part.replaceAll('/', '~1'));

  const operations = Object.entries(document.paths).flatMap(([path, all]) =>
    Object.keys(all).map((how) => [path, how]),
  );
  expect(operations).toHaveLength(6);
  for (const [path, method] of operations) {
    const body = method === 'get' ? undefined : { cash: '5', reason: null };
    const filled = path.replace('{guild_id}', casino.guild.id).replace('{user_id}', casino.ann.id);
    for (const [door, status] of [
      [api, '200'],
      [api.using('baize_wrong'), '401'],
    ]) {
      const answer = await door.send(method.toUpperCase(), filled, body);
      expect(schemaAt(path, method, 'responses', status)(answer.body), `${method} ${path}`).toBe(true);
    }
    if (body)
      expect([body, { cash: 1.5 }, {}].map(schemaAt(path, method, 'requestBody'))).toEqual([true, false, false]);
  }
});

it("never overdraws when a hundred debits in two processes race a member's bets", async () => {
  const { ann } = casino;
  // Their clocks stand still, so that on a slow machine no debit is turned away for having waited.
  const doors = [await api.otherProcess(), await api.otherProcess()];
  await ann.run('/roulette red 500');
  // Each bet's panel replaces the one before, so no reply is sure to be seen.
  for (const spot of ['red', 'black', 'odd', 'even']) ann.start(`/roulette ${spot} 500`);
  const debits = await Promise.all(
    Array.from({ length: 100 }, (_, index) => doors[index % 2].patch(ann, { cash: -300 })),
  );
  await casino.settled();
  const refused = debits.filter(({ status }) => status !== 200);
  expect(new Set(refused.map(({ status }) => status))).toEqual(new Set([400]));
  const { cash, bank, total } = (await api.send('GET', api.pathOf(ann))).body;
  expect(total).toBe(START - 300 * (100 - refused.length));
  expect(cash).toBeLessThan(300);
  expect([500, 1000, 1500, 2000, 2500]).toContain(bank);
});

describe('an Idempotency-Key', () => {
  it('applies simultaneous retries once, in any process, and refuses another request', async () => {
    const { ann, bob } = casino;
    const other = await api.otherProcess();
    const first = { user_id: ann.id, cash: START + 5, bank: 0, total: START + 5 };
    const retries = await Promise.all(
      [api, other, api, other, api, other].map((door) => door.patch(ann, { cash: 5 }, 'a')),
    );
    expect(retries.map(({ body }) => body)).toEqual(Array(6).fill(first));
    await api.patch(ann, { cash: 100 });
    expect((await (await api.otherProcess()).patch(ann, '{ "reason": null, "cash": "5" }', 'a')).body).toEqual(first);

    const others = await Promise.all([
      ...[{ cash: 6 }, { bank: 5 }, { cash: 5, reason: 'x' }].map((body) => api.patch(ann, body, 'a')),
      api.patch(bob, { cash: 5 }, 'a'),
      api.send('PUT', api.pathOf(ann), { cash: 5 }, { 'idempotency-key': 'a' }),
    ]);
    expect(others.map(({ status }) => status)).toEqual(Array(5).fill(422));
    const rivals = await Promise.all([api.patch(ann, { cash: 1 }, 'b'), other.patch(bob, { cash: 1 }, 'b')]);
    expect(rivals.map(({ status }) => status).sort()).toEqual([200, 422]);
    expect((await api.cashOf(ann)) + (await api.cashOf(bob))).toBe(2 * START + 106);
  });

  it("repeats a refusal, belongs to the token's name, and is forgotten after a day", async () => {
    const { ann, admin } = casino;
    const debit = async (door) => (await door.patch(ann, { cash: -START - 1 }, 'a')).status;
    expect(await debit(api)).toBe(400);
    await api.patch(ann, { cash: 3 * START });
    await admin.run('/casino api revoke name:Website');
    const replacement = api.using(await api.newToken('website'));
    expect([await debit(replacement), await debit(api.using(await api.newToken('Other')))]).toEqual([400, 200]);

    const other = await api.otherProcess();
    const pruning = other.casino.chores.find(({ name }) => name === 'pruning');
    for (const [hours, status] of [
      [23, 400],
      [2, 200],
    ]) {
      other.time.advance(hours * 3_600_000);
      await pruning.run();
      expect(await debit(replacement)).toBe(status);
    }
  });
});

it('shows each write in the ledger and the report, as text, and counts none as a win or a loss', async () => {
  const { ann, admin, moderator } = casino;
  await configure(casino, { 'economy.loss_limit': 100 });
  await api.patch(ann, { cash: 250, reason: `**Won**\0 <@1>\n@everyone \ud83d ${api.token}` });
  await api.patch(ann, { cash: -4000 });
  expect(await moderator.ask(`/floor ledger member:${ann.id}`)).toMatch(
    /−4,000\*\* API: Website\n-# .*\n\*\*\+250\*\* API: Website\n“\\\*\\\*Won\\\*\\\* \\<@\u200b1\\> @\u200beveryone +baize\\_…”\n/,
  );
  expect(await admin.read('/casino report')).toMatch(/API grants: \+250.*API takes: −4,000/s);
  expect((await rowsIn('standings')).map(({ board, chips }) => `${board} ${chips}`)).toContain(
    `richest ${START - 3750}`,
  );
  expect((await rowsIn('standings')).filter(({ board }) => board !== 'richest')).toEqual([]);
  await ann.run('/blackjack amount:100');
  expect(await api.cashOf(ann)).toBe(START - 3850);

  const wordy = api.using(await api.newToken(`a${'_'.repeat(31)}`));
  for (let count = 0; count < 10; count += 1) await wordy.patch(ann, { cash: 8e14, reason: '*'.repeat(500) });
  expect((await moderator.ask(`/floor ledger member:${ann.id}`)).match(/API: /g)).toHaveLength(10);
});

it("exports a member's reasons, and erases them and their answers, without applying a retry again", async () => {
  const { ann, bob } = casino;
  await api.patch(ann, { cash: 5, reason: 'Birthday' }, `order-${ann.id}`);
  await api.patch(bob, { cash: 5, reason: 'Quiz' }, 'b');
  const { ledger } = JSON.parse(fileOf(await ann.run('/mydata export'), 'my-data.json'));
  expect(ledger.at(-1)).toMatchObject({ amount: 5, reason: 'apiIn', actor: 'api:Website', note: 'Birthday' });

  await confirm(ann, '/mydata delete', 'has been erased');
  const stored = JSON.stringify(await Promise.all(['api_reasons', 'api_answers', 'ledger_entries'].map(rowsIn)));
  expect([ann.id, 'Birthday', bob.id, 'Quiz'].filter((text) => stored.includes(text))).toEqual([bob.id, 'Quiz']);
  expect((await api.patch(ann, { cash: 5, reason: 'Birthday' }, `order-${ann.id}`)).status).toBe(409);
  expect(await api.cashOf(ann)).toBe(0);
  expect(figures(await api.unb.getGuildLeaderboard(casino.guild.id))).toEqual([['1', bob.id, START + 5]]);
});

it('reads the wallets of a new season, and still reaches them once the bot has left the server', async () => {
  const { world, guild, admin, ann } = casino;
  await api.patch(ann, { cash: 5 }, 'a');
  await confirm(admin, '/casino season', /Season 2/);
  await api.patch(ann, { cash: 5 }, 'a');
  expect(await api.cashOf(ann)).toBe(START);

  removeBot(world, guild);
  await expect(api.unb.getGuild(guild.id)).rejects.toMatchObject({ status: 404, message: 'Unknown guild' });
  expect((await api.patch(ann, { cash: 1 })).body.cash).toBe(START + 1);
});

describe('a 503', () => {
  it("answers a write during a season's reset, and leaves its key unused", async () => {
    const { db, guild, ann } = casino;
    await db.execute(sql`insert into season_resets values (${guild.id}, 0, '')`);
    const { status, headers } = await api.patch(ann, { cash: 5 }, 'a');
    await db.execute(sql`delete from season_resets where guild_id = ${guild.id}`);
    expect([status, headers.get('retry-after')]).toEqual([503, '1']);
    expect((await api.patch(ann, { cash: 5 }, 'a')).body.cash).toBe(START + 5);
  });

  it('answers while the database is down, with one warning, and any other failure is a 500', async () => {
    const client = clientOf(casino.db);
    const unsafe = vi.fn();
    const other = await api.otherProcess({ _: { session: { client: { options: client.options, unsafe } } } });
    const statusOnceFailing = async (code) => {
      unsafe.mockRejectedValue(Object.assign(new Error('It failed'), { code }));
      return (await other.patch(casino.ann, { cash: 1 })).status;
    };
    for (const code of ['ECONNREFUSED', '57P03', '53100']) expect(await statusOnceFailing(code)).toBe(503);
    expect(await statusOnceFailing('42601')).toBe(500);
    expect(other.logs.map(({ level }) => level)).toEqual([40, 50]);
    expect(JSON.stringify(other.logs)).not.toContain(api.token);
  });

  it('answers new requests at shutdown, while those under way are finished and one that hangs up is no error', async () => {
    const { ann } = casino;
    const other = await api.otherProcess();
    const authenticate = vi.spyOn(other.casino.api, 'authenticate');
    const [slow, quitter] = [0, 1].map(() => connect(new URL(other.origin).port, '127.0.0.1'));
    const head = `PATCH /api${api.pathOf(ann)} HTTP/1.1\r\nhost: x\r\nauthorization: ${api.token}\r\ncontent-length: 10`;
    for (const socket of [slow, quitter]) socket.write(`${head}\r\n\r\n{"cash"`);
    await expect
      .poll(() => authenticate.mock.settledResults.filter(({ type }) => type === 'fulfilled'))
      .toHaveLength(2);

    const drained = other.server.drain();
    expect((await other.patch(ann, { cash: 100 })).status).toBe(503);
    quitter.destroy();
    const reply = once(slow, 'data');
    slow.write(':7}');
    await drained;
    other.server.close();
    expect(`${await reply}`).toContain('200 OK');
    expect([await api.cashOf(ann), other.logs]).toEqual([START + 7, []]);
  });
});
