import { expect, it } from 'vitest';
import { entropyOf, hashLines, packOf, publicOrder } from '../../src/fair/draw.ts';
import { seeded } from '../support/context.ts';

const OPEN = { kind: 'open' };
const SEALED = { kind: 'sealed', labels: ['deck'] };
const numbered = (n) => hashLines('test', [n]);
const pressed = (n) => entropyOf(numbered(0), { seeds: [], presses: [`${n}`] });

/**
 * Pearson's statistic for which card lies at each of the first positions, in standard deviations from its mean. A
 * whole pack's counts are tied by card as well as by position, which widens the spread by one part in a hundred.
 */
function unevenness(shuffle, { rounds, cards, positions }) {
  const counts = Array(cards * positions).fill(0);
  for (let n = 0; n < rounds; n += 1) {
    const pack = shuffle(n);
    for (let position = 0; position < positions; position += 1)
      counts[position * cards + (pack[position] % cards)] += 1;
  }
  const expected = rounds / cards;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const freedom = positions * (cards - 1);
  return Math.abs(chiSquared - freedom) / Math.sqrt(2 * freedom);
}

const LIMIT = 3.5;
const POCKETS = { rounds: 7600, cards: 38, positions: 1 };
const DECKS = { rounds: 5200, cards: 52, positions: 52 };
const SHOES = { rounds: 2080, cards: 52, positions: 312 };

// Either side alone must be enough: the bot's secret against fixed entropy, and one press against a fixed secret.
const SOURCES = [
  ['the secret', (packs, label, size) => (n) => packOf({ secret: numbered(n), packs }, pressed(0), label, size)],
  ['one press', (packs, label, size) => (n) => packOf({ secret: numbered(0), packs }, pressed(n), label, size)],
];

it.each(SOURCES)('finds pockets and card positions uniform as %s varies', (_, draw) => {
  expect(unevenness(draw(OPEN, 'wheel', 38), POCKETS)).toBeLessThan(LIMIT);
  expect(unevenness(draw(OPEN, 'shoe', 312), SHOES)).toBeLessThan(LIMIT);
  expect(unevenness(draw(SEALED, 'deck', 52), DECKS)).toBeLessThan(LIMIT);
});

it('shuffles a stacked deck evenly in public', () => {
  expect(unevenness((n) => publicOrder(pressed(n), 'deck'), DECKS)).toBeLessThan(LIMIT);
});

function swapping(size, otherFor) {
  const chance = seeded(1);
  return () => {
    const pack = [...Array(size).keys()];
    for (let at = 0; at < size - 1; at += 1) {
      const other = otherFor(at, (bound) => Math.floor(chance() * bound));
      [pack[at], pack[other]] = [pack[other], pack[at]];
    }
    return pack;
  };
}

it.each([
  ['swaps with any card', swapping(52, (_, below) => below(52)), DECKS],
  ['never leaves a card in place', swapping(52, (at, below) => at + 1 + below(51 - at)), DECKS],
  ['reduces a byte without rejection', swapping(52, (at, below) => at + (below(256) % (52 - at))), DECKS],
  ['never draws the first pocket', swapping(38, (at, below) => at + 1 + below(37 - at)), POCKETS],
])('fails a shuffle that %s', (_, shuffle, sample) => {
  expect(unevenness(shuffle, sample)).toBeGreaterThan(LIMIT);
});
