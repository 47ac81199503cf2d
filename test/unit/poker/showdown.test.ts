import { Command } from 'commander';
import { expect, it, onTestFinished, vi } from 'vitest';
import { addShowdownCommand } from '../../../src/commands/poker/cli/verbs.ts';

async function showdown(line) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const program = new Command().exitOverride();
  addShowdownCommand(program);
  await program.parseAsync(['showdown', ...line.split(' ')], { from: 'user' });
  return log.mock.calls.join('\n');
}

it('names each hand, with the cards that play, and the winner', async () => {
  expect(await showdown('--variant holdem --board 7d5h9d7cQh AhKh 9c9h')).toBe(
    'AhKh  Pair of sevens (7d 7c Ah Kh Qh)\n9c9h  Full house, nines over sevens (9d 9c 9h 7d 7c)  wins',
  );
});

it('says when the pot is split', async () => {
  expect(await showdown('--variant no-peek Ah As Kd')).toMatch(/^Ah .* splits the pot\nAs .* splits the pot\nKd .*\)$/);
});

it.each([
  ['--variant holdem --board 7d5h9d7cQh AhKh 9c9h', ['pair', 'full-house'], [1]],
  ['--variant omaha --board 2h7h9hJhQd AhKc3d3s 4h5hKsKd', ['pair', 'flush'], [1]],
  ['--variant lowball 5c4c3c2cAc 6d4d3h2hAh', ['high-card', 'high-card'], [0]],
  ['--variant draw5 --wild 3c3d3h2s2c TsJsQsKsAs', ['five-of-a-kind', 'straight-flush'], [0]],
  ['--variant no-peek Ac2d3h4s5c6d Ad2c3s4h5d', ['straight', 'straight'], [0]],
  ['--variant holdem --board 10H,JH,qh ahkh', ['straight-flush'], [0]],
])('answers %s in JSON', async (line, categories, winners) => {
  expect(JSON.parse(await showdown(`--json ${line}`))).toEqual({ categories, winners });
});

it.each([
  ['--variant razz AhKh', /no variant "razz". Choose showdown5, .* no-peek/],
  ['--variant constructor AhKh', /no variant/],
  ['--variant lowball --wild 5c4c3c2cAc', /Leave out --wild/],
  ['--variant holdem AhKh', /needs a board of 3 to 5 cards/],
  ['--variant holdem --board 2c3c4c5c6c7c AhKh', /needs a board of 3 to 5 cards/],
  ['--variant stud5 --board 2c3c4c AhKhQhJhTh', /Leave out --board/],
  ['--variant omaha --board 2c3c4c AhKh', /"AhKh" has 2 cards. In omaha a hand has 4/],
  ['--variant no-peek 2c3c4c5c6c7c8c9c', /has 1 to 7/],
  ['--variant no-peek AhKx', /"Kx" in "AhKx" is not a card/],
  ['--variant no-peek AhK', /"K" in "AhK" is not a card/],
  ['--variant holdem --board 7d5h9d AhKh 9c9d', /9d is there twice/],
])('refuses %s as bad usage', async (line, message) => {
  await expect(showdown(line)).rejects.toMatchObject({ exitCode: 2, message: expect.stringMatching(message) });
});
