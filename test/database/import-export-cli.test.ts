import { readdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { emptyFolder, newLocation } from '../support/database.ts';
import { baize, envFor } from '../support/process.ts';

const SAMPLE = resolve('test/fixtures/import/leaderboard.json');
const GUILD = ['--guild', '700000000000000001'];
const LINES = '91234567890123457,0\n412345678901234561,75\n812345678901234567,1200\n1123456789012345679,1234567\n';

it('makes a dry run with no database, and tells a bad file from bad usage', async () => {
  const cwd = await emptyFolder();
  const run = (...args) => baize(args, { cwd }).ended;
  expect(await run('import', ...GUILD, SAMPLE, '--dry-run')).toEqual({
    code: 0,
    output: expect.stringContaining(LINES),
  });
  expect(await run('import', SAMPLE)).toEqual({ code: 2, output: expect.stringContaining('--guild') });
  expect(await run('import', ...GUILD, 'no.csv')).toEqual({ code: 2, output: expect.stringContaining('no such file') });
  expect(await run('export', ...GUILD)).toEqual({ code: 2, output: expect.stringContaining('no database') });
  expect(await readdir(cwd)).toEqual([]);
  const rows = ['guild,id,cash', '700000000000000001,91234567890123457,5', '700000000000000002,91234567890123457,6'];
  await writeFile(join(cwd, 'two.csv'), rows.join('\n'));
  const [without, chosen] = await Promise.all(
    [[], GUILD].map((flag) => run('import', ...flag, 'two.csv', '--dry-run')),
  );
  expect(without).toEqual({ code: 1, output: expect.stringContaining('Choose one with --guild') });
  expect(chosen).toEqual({ code: 0, output: expect.stringContaining('91234567890123457,5\n') });
  await writeFile(join(cwd, 'bad.csv'), 'id,balance\n1.23457E+17,5');
  expect(await run('import', ...GUILD, 'bad.csv')).toEqual({
    code: 1,
    output: expect.stringContaining('Row 2: The id'),
  });
});

it('exports what it imported', async () => {
  const env = { cwd: await emptyFolder(), ...envFor(await newLocation()) };
  const run = (...args) => baize([...args, ...GUILD], env).ended;
  expect(await run('import', SAMPLE)).toEqual({ code: 0, output: expect.stringContaining('now hold 1,235,842') });
  const { code, output } = await run('export');
  expect([code, output.match(/^\d+,\d+/gm).sort()]).toEqual([0, LINES.trim().split('\n').sort()]);
});
