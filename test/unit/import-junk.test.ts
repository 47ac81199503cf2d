import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { csvRows } from '../../src/casino/import-export/csv.ts';
import { readBalances } from '../../src/casino/import-export/reading/balances.ts';
import { problemLines } from '../../src/commands/import-export/wording.ts';
import { ENGLISH } from '../../src/i18n/catalogue.ts';
import { runs } from '../support/runs.ts';

const SAMPLES = ['balances.csv', 'cash-and-bank.csv', 'leaderboard.json'].map((name) =>
  readFileSync(`test/fixtures/import/${name}`, 'utf8'),
);
const piece = fc.oneof(
  fc.constantFrom(...',;\t\n\r"\'[]{}:.-e0 =@', 'id', 'balance', 'null', '1e999', '__proto__', '812345678901234567'),
  fc.string({ unit: 'binary', maxLength: 3 }),
);
const scrap = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
const damaged = fc
  .tuple(fc.constantFrom(...SAMPLES), fc.nat(450), fc.nat(8), scrap)
  .map(([text, at, cut, added]) => text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut));

it('reads junk as whole balances for distinct ids, or says why not', () => {
  const junk = fc.oneof(fc.uint8Array({ maxLength: 200 }), scrap, fc.json(), { arbitrary: damaged, weight: 5 });
  fc.assert(
    fc.property(junk, (contents) => {
      const { holdings, ...reading } = readBalances(Buffer.from(contents));
      if (!holdings) return void expect(problemLines(ENGLISH, reading).join('\n')).toMatch(/^.{10,3900}$/s);
      expect(new Set(holdings.map(([id]) => id)).size).toBe(holdings.length);
      for (const [id, balance] of holdings) expect(`${id},${balance}`).toMatch(/^\d{17,20},\d{1,16}$/);
    }),
    { numRuns: runs(400) },
  );
});

it.each([
  ['nesting', '['.repeat(100_000)],
  ['one long cell', `id,balance\n${'1'.repeat(300_000)},${'1,'.repeat(100_000)}`],
  ['spaces', `${' '.repeat(300_000)}x`],
  ['a prototype', '[{"__proto__":{"user_id":"812345678901234567","cash":5}}]'],
])('refuses %s', (_, contents) => expect(readBalances(Buffer.from(contents)).refused).toBe('unreadable'));

it('writes any names so that they import again and never run as a formula', () => {
  const id = fc.bigInt(10n ** 14n, 10n ** 16n).map((number) => `${number}001`);
  const members = fc.uniqueArray(
    fc.tuple(
      id,
      fc.nat(),
      scrap.map((name) => name.replace(/\p{Cc}/gu, '')),
    ),
    {
      minLength: 1,
      maxLength: 4,
      selector: ([first]) => first,
    },
  );
  fc.assert(
    fc.property(members, (rows) => {
      const csv = `id,balance,name\n${csvRows(rows)}`;
      const { holdings } = readBalances(Buffer.from(csv));
      expect(new Map(holdings)).toEqual(new Map(rows.map(([memberId, balance]) => [memberId, balance])));
      const cells = [...parse(csv).flat(), ...csv.split(/[;\n]/)];
      expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
    }),
    { numRuns: runs(200) },
  );
});
