import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { baizeHere } from '../../support/process.ts';

const hand = (stacks) => `variant = 'NT'
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [100, 100]
actions = ['d dh p1 ????', 'd dh p2 ????', 'p2 f']
finishing_stacks = [${stacks}]
`;

const cwd = mkdtempSync(join(tmpdir(), 'baize-replay-'));
mkdirSync(join(cwd, 'hands', 'older'), { recursive: true });
writeFileSync(join(cwd, 'hands', 'windows.PHH'), `\ufeff${hand('101, 99').replaceAll('\n', '\r\n')}`, 'utf16le');
writeFileSync(join(cwd, 'hands', 'older', 'pasted.phh'), `\ufeff${hand('101, 99').replaceAll(' ', '\u00a0')}`);
writeFileSync(join(cwd, 'hands', 'notes.txt'), 'Not a hand');
writeFileSync(join(cwd, 'two.phhs'), `[1]\n${hand('101, 99')}\n[2]\n${hand('102, 99')}`);
writeFileSync(join(cwd, 'huge.phhs'), Buffer.alloc(10 * 1024 * 1024 + 1, '\n'));
writeFileSync(join(cwd, 'wide.phh'), `actions = [${'1,'.repeat(50_000)}]`);
writeFileSync(join(cwd, 'many.phhs'), Array.from({ length: 30_001 }, (_, name) => `[${name}]\n`).join(''));
afterAll(() => rmSync(cwd, { recursive: true }));

it.each([
  ['hands', 0, '2 hands: 2 match, 0 differ, 0 unsupported\n'],
  [
    'two.phhs',
    1,
    'two.phhs [2] differs: finishing_stacks: p1 ends with 101, not 102\n2 hands: 1 match, 1 differ, 0 unsupported\n',
  ],
  ['huge.phhs', 1, expect.stringMatching(/^huge.phhs differs: it is over 10 MB.*\n1 hands/)],
  ['wide.phh', 1, expect.stringMatching(/^wide.phh differs: it has a line of over 100,000.*\n1 hands/)],
  ['many.phhs', 1, expect.stringMatching(/^many.phhs differs: it holds over 30000 hands.*\n1 hands/)],
  ['missing.phh', 2, expect.stringContaining('Cannot read missing.phh: there is no such file')],
])('baize replay %s exits %i', { timeout: 60_000 }, async (path, code, output) => {
  expect(await baizeHere(['replay', path], { cwd })).toEqual({ code, output });
});
