import { expect, it } from 'vitest';
import { discards } from '../../../src/games/poker/house/discards.ts';
import { equity } from '../../../src/games/poker/house/equity.ts';
import { placeAmongStarters } from '../../../src/games/poker/house/starting-hands.ts';
import { cardAt, numberOf } from '../../../src/games/shared/cards.ts';
import { seeded } from '../../support/context.ts';

const numbers = (text) => (text.match(/\w\w/g) ?? []).map(numberOf);
const random = (drawsLeft = 0) => ({ known: [], held: 2, drawsDone: 0, drawsLeft, tries: 1 });

function percent(own, more, samples = 20_000) {
  const holdem = { ranking: 'high', board: [], dead: [], handSize: 2, boardSize: 5, rivals: [random()] };
  return 100 * equity({ ...holdem, own: { known: numbers(own), drawsLeft: 0 }, ...more }, samples, seeded(1));
}

it.each([
  ['AcAd', 1, 85.2],
  ['AcAd', 3, 63.8],
  ['AcKc', 1, 67.0],
  ['AcKc', 3, 41.4],
  ['7c2d', 1, 34.6],
  ['7c2d', 3, 14.3],
])('gives %s against %i random hands %f %', (own, rivals, published) => {
  // The standard error is at most 0.18.
  const found = percent(own, { rivals: Array(rivals).fill(random()) }, 80_000);
  expect(Math.abs(found - published)).toBeLessThan(0.55);
});

it('counts a split pot as a share', () => {
  expect(percent('2c3d', { board: numbers('AsKsQsJsTs'), rivals: [random(), random()] })).toBeCloseTo(100 / 3);
});

it('thinks less of a middling hand against a rival with more tries, but not of the nuts', () => {
  const against = (own, tries) => percent(own, { board: numbers('Kd9c7h4s2s'), rivals: [{ ...random(), tries }] });
  expect(against('7c6c', 2)).toBeCloseTo(against('7c6c', 1) ** 2 / 100, -0.5);
  expect(against('KcKh', 8)).toBe(100);
});

it('does not run out of cards when six play triple draw', () => {
  const more = { own: { known: [], drawsLeft: 3 }, rivals: Array(5).fill(random(3)), handSize: 5, boardSize: 0 };
  expect(percent('', more, 5_000)).toBeCloseTo(100 / 6, -0.5);
});

it.each([
  ['high cards', 'AcQd', 'Qc9d'],
  ['pairs', '8c8d', 'Kc8d'],
  ['suits', 'Jc9c', 'Jc9d'],
  ['connection', '9c8d', 'Tc6d'],
  ['suits in Omaha', 'AcKcQdJd', 'AcKdQhJs'],
  ['a pair above trips in Omaha', 'KcKd9h8s', 'KcKdKh8s'],
])('scores %s before the flop', (_, better, worse) => {
  expect(placeAmongStarters(numbers(better))).toBeLessThan(placeAmongStarters(numbers(worse)));
});

it.each([
  ['high', '9c 9d Kh 4s 2c', '2c 4s Kh'],
  ['high', '9c 9d 4h 4s Ac', 'Ac'],
  ['high', '9c 9d 9h 4s Ac', '4s Ac'],
  ['high', 'Ks 2h 7h 9h Jh', 'Ks'],
  ['high', '5c 6d 7h 8s Kc', 'Kc'],
  ['high', 'Ac 9d 7h 4s 2c', '2c 4s 7h 9d'],
  ['high', '5c 6d 7h 8s 9c', ''],
  ['high', '5c 5d 5h 8s 8c', ''],
  ['wild', '2c Kd 9h 6s 4c', '4c 6s 9h'],
  ['wild', '2c 2d 9h 9s Ac', 'Ac'],
  ['wild', '2c 6d 7h 8s 9c', ''],
  ['lowball', '8c 6d 4h 3s Ac', ''],
  ['lowball', 'Kc 6d 4h 3s Ac', 'Kc'],
  ['lowball', '3c 3d Qh 5s Ac', '3d Qh'],
])('in %s draw, holding %s, throws "%s"', (ranking, hand, thrown) => {
  expect(discards(ranking, numbers(hand), 5).map(cardAt).join(' ')).toBe(thrown);
});

it('throws the worst cards when discards are limited', () => {
  expect(discards('high', numbers('Ac Qd 7h 4s 2c'), 3).map(cardAt)).toEqual(['2c', '4s', '7h']);
  expect(discards('lowball', numbers('Tc Kd Qh 4s 2c'), 2).map(cardAt)).toEqual(['Kd', 'Qh']);
});
