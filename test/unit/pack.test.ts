import { expect, it } from 'vitest';
import { below, newSecret, shuffledPack } from '../../src/fair/pack.ts';

const secretNumber = (n) => n.toString(16).padStart(64, '0');
const chiSquared = (counts) => {
  const mean = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
};

it('is a shuffle that depends on the secret and the label, and on nothing else', () => {
  const secret = newSecret();
  const pack = shuffledPack(secret, 'deck', 52);
  expect(pack.toSorted((a, b) => a - b)).toEqual([...Array(52).keys()]);
  expect(shuffledPack(secret, 'deck', 52)).toEqual(pack);
  expect(shuffledPack(secret, 'discards', 52)).not.toEqual(pack);
  expect(shuffledPack(newSecret(), 'deck', 52)).not.toEqual(pack);
});

it('draws every pocket equally often', () => {
  const counts = Array(38).fill(0);
  for (let n = 0; n < 19_000; n += 1) counts[shuffledPack(secretNumber(n), 'wheel', 38)[0]] += 1;
  // The 0.1 % point of the distribution with 37 degrees of freedom.
  expect(chiSquared(counts)).toBeLessThan(69.35);
});

it('throws away words from the uneven end of the range', () => {
  const firstUneven = 2 ** 32 - (2 ** 32 % 38);
  expect(below(38, [firstUneven, firstUneven - 1].values())).toBe(37);
});

it('keeps its algorithm, which rounds in play depend on across an upgrade', () => {
  expect(shuffledPack(secretNumber(1), 'wheel', 38).slice(0, 6)).toEqual([27, 34, 29, 13, 36, 8]);
});
