import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { migrate as drizzleMigrate } from 'drizzle-orm/postgres-js/migrator';
import { beforeEach, expect, it } from 'vitest';
import { knownMigrations, migrate, migrationsApplied } from '../../src/db/migrations.ts';
import { unusedDatabase } from '../support/backups.ts';
import { emptyFolder, findings } from '../support/database.ts';

const RELEASED = 8;
const ALL = knownMigrations().length;

let db;
beforeEach(async () => {
  const database = await unusedDatabase();
  db = database.db;
  return database.close;
});

/** Runs drizzle's own migrator, as release 0.1 and any other Drizzle app do when they start. */
async function startApp(migrations) {
  const migrationsFolder = await emptyFolder();
  await mkdir(join(migrationsFolder, 'meta'));
  await writeFile(join(migrationsFolder, 'meta/_journal.json'), JSON.stringify({ entries: migrations }));
  for (const { tag, text } of migrations) await writeFile(join(migrationsFolder, `${tag}.sql`), text);
  await drizzleMigrate(db, { migrationsFolder });
}

async function startRelease() {
  const { entries } = JSON.parse(await readFile('drizzle/meta/_journal.json', 'utf8'));
  const withText = async (entry) => ({ ...entry, text: await readFile(`drizzle/${entry.tag}.sql`, 'utf8') });
  await startApp(await Promise.all(entries.slice(0, RELEASED).map(withText)));
}

const blog = (tag, year) => ({ tag, when: Date.UTC(year), text: `create table ${tag} ()` });
const sharedLog = async () =>
  (await db.execute(sql`select created_at from drizzle.__drizzle_migrations`)).map((row) => Number(row.created_at));

it("neither skips its migrations for another app's newer one, nor makes that app skip any", async () => {
  await startApp([blog('posts', 2020)]);
  await migrate(db);
  await startApp([blog('posts', 2020), blog('comments', 2021), blog('likes', 2099)]);
  expect(await sharedLog()).toEqual([2020, 2021, 2099].map((year) => Date.UTC(year)));

  await db.execute(sql`drop schema public cascade`);
  await db.execute(sql`create schema public`);
  await migrate(db);
  expect([await migrationsApplied(db), await findings(db)]).toEqual([ALL, []]);
});

it("carries the released log out from among another app's rows, and leaves those", async () => {
  await startApp([blog('posts', 2020)]);
  await startRelease();
  await startApp([blog('likes', 2099)]);
  expect(await migrationsApplied(db)).toBe(RELEASED);
  await migrate(db);
  expect([await migrationsApplied(db), await findings(db)]).toEqual([ALL, []]);
  expect(await sharedLog()).toEqual([Date.UTC(2020), Date.UTC(2099)]);
});

it('lets the released version restart for a week after an upgrade, and then leaves the shared log', async () => {
  await startRelease();
  await migrate(db);
  await migrate(db);
  await startRelease();
  // With more rows than it has migrations, the release refuses to take a backup.
  expect(await sharedLog()).toHaveLength(RELEASED + 1);

  await db.execute(sql`update baize_migrations set logged_at = now() - interval '8 days'`);
  await migrate(db);
  expect([await migrationsApplied(db), await sharedLog()]).toEqual([ALL, []]);
});
