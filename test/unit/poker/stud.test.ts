import { describe, expect, it } from 'vitest';
import { dealtHand } from '../../support/poker.ts';

const DEEP = { a: 5000, b: 5000, c: 5000 };
/** `b` brings it in. */
const CARDS = { a: '3hKd', b: '4h2c', c: '5h9s' };
const stud = (more) => dealtHand({ variant: 'stud5', stacks: DEEP, cards: CARDS, ...more });
const presets = (table) => table.options().raise.presets.map(({ size, to, cost }) => `${size} ${to} for ${cost}`);

describe('the bring-in', () => {
  it.each([
    ['aces high', { a: '3hAc', b: '4hKs', c: '5hQs' }, false, 'c'],
    ['clubs before diamonds', { a: '3h7d', b: '4h7c', c: '5h7s' }, false, 'b'],
    ['hearts before spades', { a: '3h7s', b: '4h8c', c: '5h7h' }, false, 'c'],
    ['a wild two as a two', { a: '3h2s', b: '4h3c', c: '5h7h' }, true, 'a'],
  ])('goes to the lowest up card, with %s', (_, cards, isWild, playerId) => {
    expect(stud({ cards, isWild }).hand().moves).toMatchObject([{ kind: 'bringIn', playerId, amount: 50 }]);
  });

  it('can be called, completed or raised beyond', () => {
    const table = stud();
    expect(table.hand().turn).toMatchObject({ playerId: 'c', options: { toCall: 50, raise: { verb: 'complete' } } });
    expect(presets(table)).toEqual([
      'complete 100 for 100',
      'listed 200 for 200',
      'listed 350 for 350',
      'listed 600 for 600',
    ]);
  });

  it.each([
    ['completing', 'c raise 100, a raise 200, b raise 300, c raise 400'],
    ['raising beyond it', 'c raise 200, a raise 300, b raise 400'],
  ])('leaves three raises in all after %s', (_, script) => {
    const table = stud();
    table.play(script);
    expect(table.options()).toMatchObject({ toCall: 200, raise: null });
  });

  it('is called in full when it is short', () => {
    const table = stud({ stacks: { ...DEEP, b: 70 } });
    expect(table.options().toCall).toBe(50);
    table.play('c call, a call');
    expect(table.hand().pots.map(({ amount }) => amount)).toEqual([210, 60]);
  });

  it('passes clockwise from a player whom the ante put all in', () => {
    expect(stud({ stacks: { ...DEEP, b: 50 } }).hand().moves).toMatchObject([{ kind: 'bringIn', playerId: 'c' }]);
  });

  it('ends the round with a check', () => {
    const table = stud();
    table.play('c call, a call, b check');
    expect(table.hand()).toMatchObject({ street: 1, pot: 300 });
  });
});

describe('completing by the bring-in', () => {
  function completed(more) {
    const table = stud(more);
    table.play('c call, a call, b raise 100');
    return table;
  }

  it.each([
    [true, 0],
    [false, 50],
  ])('is the only raise on offer, and with free_complete %s costs %i', (isFree, cost) => {
    const table = stud({ settings: { 'choice.free_complete': isFree } });
    table.play('c call, a call');
    expect(table.options()).toMatchObject({ toCall: 0, raise: { verb: 'complete' }, allIn: null });
    expect(presets(table)).toEqual([`complete 100 for ${cost}`]);
  });

  it('makes the others owe the full bet, and puts only real chips in the pot', () => {
    const table = completed();
    expect(table.options().toCall).toBe(50);
    table.play('c call, a call');
    expect(table.hand().pots).toEqual([{ amount: 400, eligible: ['a', 'b', 'c'] }]);
    expect(table.hand().players.map(({ stack }) => stack)).toEqual([4850, 4900, 4850]);
  });

  it('counts towards calling a raise', () => {
    const table = completed();
    table.play('c raise 200, a fold');
    expect(table.options().toCall).toBe(100);
  });

  it.each([
    ['c fold, a fold', { a: 4900, b: 5200, c: 4900 }, 0],
    ['c raise 200, a fold, b raise 300, c fold', { a: 4900, b: 5350, c: 4750 }, 100],
  ])('is never refunded: %s', (script, chips, returned) => {
    const table = completed();
    table.play(script);
    expect(table.chips()).toEqual(chips);
    expect(table.hand().result.players[1].returned).toBe(returned);
  });

  it('can win every pot, even above an all-in for more real chips', () => {
    const table = completed({
      stacks: { ...DEEP, c: 130 },
      cards: { a: '3hKd6c7d8s', b: '2h2c2d2sAs', c: '5h9sJcQd4s' },
    });
    table.callDown();
    expect(table.chips()).toEqual({ a: 4850, b: 5280, c: 0 });
  });
});

it.each([
  ['the best hand showing', { a: '3hKdQd', b: '4h2c2d', c: '5hAsKs' }, false, 'b'],
  ['the first from the dealer in a tie', { a: '3h2c4d', b: '4hKcQc', c: '5hKsQs' }, false, 'b'],
  ['the best natural hand, when deuces are wild', { a: '3h2cKd', b: '4h6c7d', c: '5hAs3s' }, true, 'c'],
])('has %s open later streets, with no forced bet', (_, cards, isWild, playerId) => {
  const table = stud({ cards, isWild });
  while (table.hand().street === 0) table.play(`${table.turn()} ${table.options().toCall > 0 ? 'call' : 'check'}`);
  expect(table.hand().turn).toMatchObject({ playerId, options: { toCall: 0, raise: { verb: 'bet' } } });
});

it.each([
  ['stud5', 'DUUUU', 4],
  ['stud6', 'DUUUUD', 5],
  ['stud7', 'DDUUUUD', 5],
])('deals %s as %s', (variant, faces, rounds) => {
  const table = stud({ variant });
  table.callDown();
  expect(
    table
      .seat('a')
      .cards.map(({ face }) => face[0].toUpperCase())
      .join(''),
  ).toBe(faces);
  expect(new Set(table.hand().moves.map(({ street }) => street)).size).toBe(rounds);
});
