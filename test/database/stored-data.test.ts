import { readdirSync } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { gunzipSync, gzipSync } from 'node:zlib';
import { sql } from 'drizzle-orm';
import { describe, expect, it, onTestFinished } from 'vitest';
import { load } from '../../src/db/backup/load.ts';
import { linesIn } from '../../src/db/backup/reading.ts';
import { migrationsApplied } from '../../src/db/migrations.ts';
import { createLog } from '../../src/platform/log.ts';
import { GAMES } from '../../src/registry.ts';
import { createRuntime } from '../../src/tables/runtime.ts';
import { linesOf, unused, unusedDatabase } from '../support/backups.ts';
import { emptyFolder, findings, newEmbeddedFolder, newLocation, SERVER_URL } from '../support/database.ts';
import { baize, envFor } from '../support/process.ts';
import { virtualTime } from '../support/time.ts';

const FROZEN = 'test/fixtures/databases';
const IN_PLAY = resolve(FROZEN, 'all-games.gz');
const log = createLog('silent');

async function restored(lines) {
  const database = await unusedDatabase();
  onTestFinished(database.close);
  const restore = (source) => database.db.transaction((tx) => load(tx, source(), () => {}));
  if (lines) await restore(lines);
  return { db: database.db, restore };
}

const textOf = async (file) => gunzipSync(await readFile(file)).toString();

it.each(readdirSync(FROZEN))('the frozen database %s opens whole, and its rounds are played out', async (name) => {
  const { db } = await restored(linesOf(join(FROZEN, name)));
  const rows = (query) => db.execute(sql.raw(query));
  expect(await findings(db)).toEqual([]);
  const playing = await rows("select id from rounds where status = 'playing'");
  expect(playing.length).toBe((await rows('select from tables')).length);

  const time = virtualTime();
  const runtime = createRuntime({ db, time, log, games: GAMES });
  onTestFinished(runtime.stop);
  for (const { id } of await runtime.resume({ count: 1, ids: [0] })) await runtime.close(id, 'moderator');
  await expect
    .poll(async () => (await rows('select from seats')).length === 0 || time.advance(60_000), { timeout: 60_000 })
    .toBe(true);

  // Only a roulette round that was still taking bets may be called off.
  const unfinished = await rows(
    `select game, status from rounds where status <> 'finished' and id in (${playing.map(({ id }) => id)})`,
  );
  expect(unfinished).toEqual(name === 'all-games.gz' ? [] : [{ game: 'roulette', status: 'void' }]);
  expect(await rows("select from tables where close_reason = 'fault'")).toEqual([]);
  expect(await findings(db)).toEqual([]);
});

it('carries rounds from before there were proofs into results, and commits to the rounds after them', async () => {
  const { db } = await restored(linesOf(join(FROZEN, 'before-proofs.gz')));
  const rows = (query) => db.execute(sql.raw(query));
  expect(await rows('select staked::int, net::int from round_players order by member_id')).toEqual([
    { staked: 200, net: 0 },
    { staked: 50, net: -50 },
  ]);
  const time = virtualTime();
  const runtime = createRuntime({ db, time, log, games: GAMES });
  onTestFinished(runtime.stop);
  const [table] = await runtime.resume({ count: 1, ids: [0] });
  expect(table.commitments).toEqual([]);
  const look = async () => (await runtime.look(table.guildId, table.id)).table;
  await expect.poll(async () => (await look()).roundId !== table.roundId || time.advance(10_000)).toBe(true);
  expect((await look()).commitments).toHaveLength(2);
  expect(await rows('select status, commitment from rounds')).toEqual(
    Array(2).fill({ status: 'finished', commitment: null }),
  );
  expect(await findings(db)).toEqual([]);
});

it('restores nothing from a backup that is cut short, has lost a row, or is from a newer version', async () => {
  const { db, restore } = await restored();
  const lines = (await textOf(IN_PLAY)).trimEnd().split('\n');
  const from = (given) =>
    restore(async function* () {
      yield* given;
    });
  await expect(from(lines.slice(0, -1))).rejects.toThrow('not a whole Baize backup');
  await expect(from(lines.toSpliced(2, 1))).rejects.toThrow('not a whole Baize backup');
  await expect(from(['hello'])).rejects.toThrow('not a whole Baize backup');
  await expect(from(lines.with(0, lines[0].replace('"version":1', '"version":2')))).rejects.toThrow('A newer Baize');
  const firstRow = lines.findIndex((line) => line.startsWith('['));
  const nulls = JSON.stringify(JSON.parse(lines[firstRow]).fill(null));
  await expect(from(lines.with(firstRow, nulls))).rejects.toThrow('the database refuses a row of');
  expect(await migrationsApplied(db)).toBe(0);
  await from(lines);
  await expect(from(lines)).rejects.toThrow('already used this database');
});

it("leaves another app's sequence alone, though the backup lists it", async () => {
  const { db, restore } = await restored();
  await db.execute(sql`create sequence post_ids start 500`);
  const text = (await textOf(IN_PLAY)).replace('"sequences":{', '"sequences":{"post_ids":"7",');
  await restore(() => linesIn(Readable.from([gzipSync(text)])));
  expect(await db.execute(sql`select nextval('post_ids')::int as id`)).toEqual([{ id: 500 }]);
});

describe.runIf(SERVER_URL)('baize backup and restore', () => {
  it('move tables in play from the embedded database to PostgreSQL and back, unchanged', async () => {
    const cwd = await emptyFolder();
    const places = [{ folder: await newEmbeddedFolder() }, await newLocation(), { folder: await newEmbeddedFolder() }];
    const texts = [];
    for (const [index, place] of places.entries()) {
      await (await unused(place)).close();
      const run = (...args) => baize(args, { cwd, ...envFor(place) }).ended;
      const restoring = await run('restore', index === 0 ? IN_PLAY : `${index - 1}.gz`);
      expect(restoring).toEqual({ code: 0, output: expect.stringContaining('The books balance') });
      expect((await run('backup', `${index}.gz`)).code).toBe(0);
      const lines = (await textOf(join(cwd, `${index}.gz`))).trimEnd().split('\n');
      texts.push([JSON.parse(lines.pop()), ...lines.sort()]);
    }
    expect(texts.slice(1)).toEqual([texts[0], texts[0]]);
    expect((await stat(join(cwd, '1.gz'))).mode & 0o077).toBe(0);
  });

  it('say what is wrong with a file', async () => {
    const cwd = await emptyFolder();
    const env = { cwd, ...envFor(await newLocation()) };
    await writeFile(join(cwd, 'cut.gz'), gzipSync(await textOf(IN_PLAY)).subarray(0, -6));
    await writeFile(join(cwd, 'plain.txt'), 'not a backup');
    const says = (code, words) => ({ code, output: expect.stringContaining(words) });
    expect(await baize(['restore', 'cut.gz'], env).ended).toEqual(says(1, 'not a whole Baize backup'));
    expect(await baize(['restore', 'plain.txt'], env).ended).toEqual(says(1, 'not a whole Baize backup'));
    expect(await baize(['restore', 'missing.gz'], env).ended).toEqual(says(2, 'Cannot read missing.gz'));
    expect((await baize(['restore', IN_PLAY], env).ended).code).toBe(0);
    expect(await baize(['backup', 'no/such/folder.gz'], env).ended).toEqual(says(2, 'Cannot write no/such/folder.gz'));
  });
});
