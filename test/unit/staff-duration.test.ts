import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseDuration } from '../../src/games/shared/duration.ts';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

it.each([
  ['30m', 30 * MINUTE],
  ['2h', 2 * HOUR],
  [' 12 H ', 12 * HOUR],
  ['7d', 7 * DAY],
  ['1h30m', 90 * MINUTE],
  ['1 hour, 30 mins', 90 * MINUTE],
  ['1 day and 2 hrs', 26 * HOUR],
  ['1.5h', 90 * MINUTE],
  ['1,5 days', 36 * HOUR],
  ['an hour', HOUR],
  ['a week', 7 * DAY],
  ['6mo', 180 * DAY],
  ['one year', 365 * DAY],
])('reads %j', (typed, ms) => {
  expect(parseDuration(typed)).toBe(ms);
});

it.each(['', '2', 'h', '0h', '-2h', '0.5m', '30s', '1h30', '1,000h', '1e3h', '2 fortnights', '2h or so', 'for ever'])(
  'refuses %j',
  (typed) => {
    expect(parseDuration(typed)).toBeUndefined();
  },
);

it('gives junk a refusal or whole milliseconds', () => {
  const junk = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.stringMatching(/^(\d{0,7}[., ]?\d{0,3}[mhdwya ]{0,2}){1,9}$/),
  );
  fc.assert(
    fc.property(junk, (typed) => Number.isSafeInteger(parseDuration(typed) ?? 0)),
    { seed: 1, numRuns: 1000 },
  );
});
