import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import postgres from 'postgres';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { startPgBouncer } from '../../scripts/harness/postgres.ts';
import { pipelinedTransaction, prepared } from '../../src/db/prepared.ts';
import { isWalletConflict, lockWallets, post } from '../../src/economy/ledger.ts';
import { balanceOf, openWallet } from '../../src/economy/wallets.ts';
import { startSandbox } from '../../src/sandbox/sandbox.ts';
import { channelsOf } from '../../src/sandbox/world.ts';
import { emptyFolder, newLocation, open, SERVER_URL, withDatabase } from '../support/database.ts';
import { guest } from '../support/guest.ts';
import { baize } from '../support/process.ts';

let sandbox;
let env;
beforeEach(async () => {
  sandbox = await startSandbox();
  env = { cwd: await emptyFolder(), DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl };
  return sandbox.close;
});

const newName = () => `baize_test_${randomUUID().slice(0, 8)}`;
const changed = (url, parts) => Object.assign(new URL(url), parts).href;
const ending = (code, words) => ({ code, output: expect.stringMatching(words) });

async function runSql(url, text) {
  const client = postgres(url, { max: 1, onnotice: false });
  return client.unsafe(text).finally(() => client.end());
}

async function bothRefuse(more, words) {
  const results = await Promise.all(['doctor', 'start'].map((command) => baize([command], { ...env, ...more }).ended));
  expect(results).toEqual([ending(1, words), ending(1, words)]);
}

describe.skipIf(SERVER_URL)('on any host', () => {
  it('a .env that PowerShell saved is read, and one that it added to is refused by name', async () => {
    const lines = Buffer.from('\ufeffLOG_LEVEL=loud\r\n', 'utf16le');
    await writeFile(join(env.cwd, '.env'), lines);
    expect(await baize(['doctor'], env).ended).toEqual(ending(2, /^LOG_LEVEL must be.*"loud"/));
    const [comments, line] = [Buffer.from('# Settings\n'.repeat(40)), Buffer.from('DATA_DIR=chosen\n')];
    for (const parts of [
      [comments, lines.subarray(2)],
      [line, lines.subarray(2)],
      [lines, line],
    ]) {
      await writeFile(join(env.cwd, '.env'), Buffer.concat(parts));
      expect(await baize(['doctor'], env).ended).toEqual(ending(2, /^\.env is partly UTF-16/));
    }
  });

  it('reads the file that DOTENV_CONFIG_PATH names', async () => {
    await writeFile(join(env.cwd, 'other.env'), 'LOG_LEVEL=loud\n');
    const { ended } = baize(['doctor'], { ...env, DOTENV_CONFIG_PATH: 'other.env' });
    expect(await ended).toEqual(ending(2, /^LOG_LEVEL must be.*"loud"/));
  });

  it('doctor and start refuse a DATA_DIR that cannot be made', async () => {
    await writeFile(join(env.cwd, 'file'), '');
    await bothRefuse({ DATA_DIR: 'file/data' }, /DATA_DIR must be a folder/);
  });

  it('doctor and start refuse a METRICS_PORT or an HTTP_PORT that another program has', async () => {
    const other = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    await once(other, 'listening');
    onTestFinished(() => void other.close());
    await bothRefuse({ METRICS_PORT: `${other.address().port}` }, /Change METRICS_PORT/);
    await bothRefuse({ HTTP_PORT: `${other.address().port}` }, /Change HTTP_PORT/);
  });

  it.each([
    ['', true],
    ['?sslmode=disable', false],
  ])('the first thing said to a server at %j asks for TLS: %s', async (query, asksForTls) => {
    const SSL_REQUEST = 80_877_103;
    const codes = [];
    const server = createServer((socket) =>
      socket.once('data', (bytes) => {
        codes.push(bytes.readInt32BE(4));
        socket.resetAndDestroy();
      }),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    await expect(open({ url: `postgres://baize@127.0.0.1:${server.address().port}/baize${query}` })).rejects.toThrow();
    expect(codes[0] === SSL_REQUEST).toBe(asksForTls);
  });
});

describe.runIf(SERVER_URL)('on PostgreSQL', () => {
  async function asNewUser(url) {
    const username = newName();
    await runSql(url, `create role ${username} login password 'secret'`);
    return changed(url, { username, password: 'secret' });
  }

  const UNFIT = {
    async 'its encoding is LATIN1'() {
      const pathname = newName();
      await runSql(SERVER_URL, `create database ${pathname} encoding 'LATIN1' locale 'C' template template0`);
      return changed(SERVER_URL, { pathname });
    },
    'may not create tables.*grant usage, create on schema public': asNewUser,
    'it is read-only': (url) => changed(url, { search: 'default_transaction_read_only=on' }),
    'not first in the search path': (url) => runSql(url, 'create schema authorization current_user').then(() => url),
    'it has a table "settings" already': (url) => runSql(url, 'create table settings ()').then(() => url),
    'belongs to the user': (url) => withDatabase({ url }, () => asNewUser(url)),
    'a newer Baize has used it': (url) =>
      withDatabase({ url }, (db) => db.execute(sql`insert into baize_migrations values (1)`).then(() => url)),
    'parameter "schema".*Take that parameter out': (url) => changed(url, { search: 'schema=public' }),
  };

  it.each(Object.keys(UNFIT))('doctor and start both refuse a database with "%s"', async (words) => {
    await bothRefuse({ DATABASE_URL: await UNFIT[words]((await newLocation()).url) }, new RegExp(words));
  });

  it("needs only the right to create tables, even beside another user's Drizzle log", async () => {
    const { url } = await newLocation();
    const own = await asNewUser(url);
    await runSql(
      url,
      `grant create on schema public to ${new URL(own).username};
      create schema drizzle; create table drizzle.__drizzle_migrations (hash text, created_at bigint)`,
    );
    expect(await baize(['audit'], { ...env, DATABASE_URL: own }).ended).toEqual(ending(0, /The books balance/));
  });

  it('keeps to ?max=, and ignores pgbouncer=true', async () => {
    const url = changed((await newLocation()).url, { search: 'pgbouncer=true&max=3' });
    const processes = await withDatabase({ url }, (db) => {
      const slow = () => db.transaction((tx) => tx.execute(sql`select pg_backend_pid() as pid, pg_sleep(0.05)`));
      return Promise.all(Array.from({ length: 12 }, slow));
    });
    expect(new Set(processes.map(([{ pid }]) => pid)).size).toBe(3);
  });

  it('names the process that holds the lock on migrating, instead of hanging', async () => {
    const location = await newLocation();
    const holder = postgres(location.url, { max: 1 });
    onTestFinished(() => holder.end());
    const [{ pid }] =
      await holder`select pg_backend_pid() as pid, pg_advisory_lock(hashtextextended('baize:migrations', 0))`;
    await expect(open(location)).rejects.toMatchObject({
      mayPass: true,
      message: expect.stringContaining(`pg_terminate_backend(${pid})`),
    });
  });
});

describe.runIf(SERVER_URL && process.env.TEST_POOLER === 'pgbouncer')('through PgBouncer', () => {
  async function pooled(settings) {
    const { url: direct } = await newLocation();
    const { url, stop } = await startPgBouncer(direct, settings);
    onTestFinished(stop);
    return { url, direct };
  }

  it.each(['session', 'transaction'])('in %s mode, members play, and a backup is taken and restored', async (mode) => {
    const { url, direct } = await pooled({ pool_mode: mode });
    const through = { ...env, DATABASE_URL: `${url}?pgbouncer=true` };
    const run = (...args) => baize(args, through).ended;
    expect(await run('doctor')).toEqual(ending(0, new RegExp(`a pooler in ${mode} mode`)));

    const bot = baize(['start'], through);
    await bot.prints(/Baize is running/);
    const [channel] = channelsOf(sandbox.world, sandbox.homeGuild);
    const guests = sandbox.homeGuild.members.slice(0, 4).map((member) => guest(sandbox.world, member, channel));
    await Promise.all(guests.map((member) => member.run('/roulette red 100')));
    for (const member of guests) expect((await member.balance()).onTables).toBe(100);
    expect((await bot.kill('SIGTERM')).code).toBe(0);

    expect(await run('backup', 'out.gz')).toEqual(ending(0, /Saved/));
    const elsewhere = { ...env, DATABASE_URL: (await pooled({ pool_mode: mode })).url };
    expect(await baize(['restore', 'out.gz'], elsewhere).ended).toEqual(ending(0, /books balance.*Wallets: 4/));
    const locks = `select from pg_locks join pg_database on oid = database
      where locktype = 'advisory' and datname = current_database()`;
    expect(await runSql(direct, locks)).toHaveLength(0);
  });

  it.each([
    [{ pool_mode: 'session' }, { mode: 'session' }],
    [
      { pool_mode: 'session', default_pool_size: 3 },
      { mode: 'session', onlyFree: 3 },
    ],
    [{ pool_mode: 'transaction', default_pool_size: 2, server_round_robin: 1 }, { mode: 'transaction' }],
  ])('with %j, many transactions at once all have their time limits', async (settings, pooler) => {
    const database = await open(await pooled(settings));
    onTestFinished(database.close);
    expect(database.pooler).toEqual(pooler);
    const limits = prepared(
      "select current_setting($1) as lock, current_setting('idle_in_transaction_session_timeout') as idle",
    );
    const read = (tx) => limits(tx, ['lock_timeout']);
    const answers = await Promise.all(
      Array.from({ length: 20 }).flatMap(() => [
        database.db.transaction(read),
        pipelinedTransaction(database.db, read),
      ]),
    );
    expect(answers.map(([answer]) => answer)).toEqual(Array(40).fill({ lock: '2s', idle: '10s' }));
  });

  it('in transaction mode, more queries at once than there are connections are all answered', async () => {
    const echo = prepared('select $1::text as word, pg_sleep(0.001)');
    const words = Array.from({ length: 400 }, (_, index) => `${index}`);
    const answers = await withDatabase(await pooled({ pool_mode: 'transaction' }), async (db) => {
      const inTurn = async (start) => {
        const heard = [];
        for (const word of words.slice(start, start + 10)) heard.push((await echo(db, [word]))[0].word);
        return heard;
      };
      return Promise.all(Array.from({ length: 40 }, (_, index) => inTurn(index * 10)));
    });
    expect(answers.flat()).toEqual(words);
  });

  it('in transaction mode, a posting fails as a conflict if its wallet has changed, so that it is tried again', async () => {
    await withDatabase(await pooled({ pool_mode: 'transaction' }), async (db) => {
      const owner = { guildId: '1', memberId: 'ann' };
      await openWallet(db, owner, 100, Date.now());
      const seenWallets = [...(await db.transaction((tx) => lockWallets(tx, '1', ['ann']))).values()];
      const transfers = [{ reason: 'take', memberId: 'ann', amount: 10 }];
      const posting = { guildId: '1', actorId: null, at: new Date(), transfers, seenWallets };
      const take = () => pipelinedTransaction(db, (tx) => post(tx, posting));
      await take();
      await expect(take()).rejects.toSatisfy(isWalletConflict);
      expect((await balanceOf(db, owner)).wallet).toBe(90);
    });
  });

  it('in statement mode, doctor and start refuse by name', async () => {
    await bothRefuse({ DATABASE_URL: (await pooled({ pool_mode: 'statement' })).url }, /statement pooling mode/);
  });
});
