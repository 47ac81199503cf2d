import fc from 'fast-check';
import { expect, it } from 'vitest';
import { presentPeriod, readingsUpTo } from '../../src/casino/standings/periods.ts';
import { decodeChoice } from '../../src/commands/standings/leaderboard.ts';
import { gameOf } from '../../src/games/definition.ts';
import { edgePercentOf } from '../../src/games/roulette/odds.ts';
import { spotById } from '../../src/games/roulette/spots.ts';
import { ENGLISH } from '../../src/i18n/catalogue.ts';
import { GAMES } from '../../src/registry.ts';
import { ticksFor } from '../../src/render/standings/chart.ts';
import { compact } from '../../src/render/standings/figures.ts';
import { resolveSettings } from '../support/settings.ts';

it.each([
  ['2027-01-03T23:59Z', 'week', 'week:2026-12-28'],
  ['2027-01-04T00:00Z', 'week', 'week:2027-01-04'],
  ['2028-02-29T12:00Z', 'month', 'month:2028-02-01'],
  ['2027-01-01T00:00Z', 'day', 'day:2027-01-01'],
])('at %s the %s is %s', (now, span, key) => {
  expect(presentPeriod(span, Date.parse(now), [])).toEqual({ key, since: Date.parse(key.slice(-10)) });
});

it('begins a season where the last one ended', () => {
  expect(presentPeriod('season', 900, [100, 500])).toEqual({ key: 'season:3', since: 500 });
});

it('takes one reading for changes made together, and none that goes back in time', () => {
  const changes = [
    [3, 50],
    [3, -20],
    [4, 7],
    [1, 100],
  ].map(([at, change]) => ({ at: new Date(at), change }));
  expect(readingsUpTo(137, changes)).toEqual([
    { at: 1, chips: 100 },
    { at: 3, chips: 137 },
  ]);
});

it('gives any range a few ticks that take it in, with labels that differ', () => {
  const size = fc.oneof(fc.nat(20), fc.nat(1_000_000), fc.integer({ min: 0, max: 1e15 }));
  fc.assert(
    fc.property(size, size, (low, span) => {
      const ticks = ticksFor(low, low + span);
      expect([ticks[0] <= low, ticks.at(-1) >= low + span, ticks.length >= 2, ticks.length <= 6]).not.toContain(false);
      expect(new Set(ticks.map((tick) => compact(ENGLISH, tick))).size).toBe(ticks.length);
    }),
    { numRuns: 1000, seed: 1 },
  );
});

function edgeWith(game, set = {}) {
  const { expectedEdge, settings, stakes } = gameOf(GAMES, game);
  const values = resolveSettings(Object.entries(set).map(([key, value]) => ({ key: `${game}.${key}`, value })));
  return expectedEdge(settings.configFor(values, stakes[0]));
}

it.each([
  [999, '999'],
  [1500, '1.5K'],
  [999_950, '1M'],
  [1_234_567, '1.235M'],
  [2e9, '2B'],
  [9e15, '9000T'],
])('shortens %d to %s', (amount, shown) => expect(compact(ENGLISH, amount)).toBe(shown));

it('expects the edge that the rules give', () => {
  expect(edgeWith('roulette')).toBeCloseTo(edgePercentOf(spotById('red'), 'standard'), 9);
  expect(edgeWith('roulette', { house_edge: '10' })).toBeCloseTo(edgePercentOf(spotById('17'), 1000), 9);
  expect(edgeWith('blackjack', { surrender: 'off' })).toBeCloseTo(0.406, 3);
  expect(edgeWith('blackjack', { hit_soft_17: 'on' })).toBeCloseTo(0.531, 3);
  expect(edgeWith('blackjack', { natural_pays: '6:5' })).toBeCloseTo(1.7, 1);
  expect(edgeWith('poker')).toBeNull();
});

it('reads only the choices that a leaderboard offers', () => {
  expect(decodeChoice('poker.12.own')).toEqual({ board: 'poker', when: 12, page: 'own' });
  const others = ['', 'richest.year.0', 'richest.0.0', 'richest.all.-1', 'richest.all.99999999999'];
  expect(others.map(decodeChoice)).toEqual(others.map(() => null));
});
