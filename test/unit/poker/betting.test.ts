import { describe, expect, it } from 'vitest';
import { parseRaise } from '../../../src/games/shared/amount.ts';
import { dealtHand } from '../../support/poker.ts';

const raise = (to) => ({ type: 'raise', to });
const typed = (text) => ({ type: 'raiseTyped', amount: parseRaise(text) });
const totals = (table) => table.options().raise.presets.map(({ to }) => to);

/** On the flop, with 50 each in the pot. */
function flop(stacks, game = 'holdem') {
  const table = dealtHand({ stacks, game });
  while (table.hand().street === 0) table.play(`${table.turn()} ${table.options().toCall > 0 ? 'call' : 'check'}`);
  return table;
}

describe('no limit', () => {
  it('opens left of the big blind, who keeps the option', () => {
    const table = dealtHand({ stacks: { a: 2000, b: 2000, c: 2000 } });
    expect(table.act('a', { type: 'call' })).toEqual({ refused: 'notYourTurn' });
    expect(table.act('c', { type: 'check' })).toEqual({ refused: 'cannotCheck', toCall: 50 });
    table.play('c call, a call');
    expect(table.act('b', { type: 'call' })).toEqual({ refused: 'nothingToCall' });
    expect(table.options()).toMatchObject({ toCall: 0, raise: { verb: 'raise', least: 100, most: 2000 } });
    table.play('b check');
    expect(table.hand()).toMatchObject({
      street: 1,
      pot: 150,
      turn: { playerId: 'a', options: { raise: { verb: 'bet' } } },
    });
  });

  it('has the heads-up button post the small blind, and act first only before the flop', () => {
    const table = dealtHand({ stacks: { a: 2000, button: 2000 } });
    expect(table.hand().players.map(({ bet }) => bet)).toEqual([50, 25]);
    table.play('button call, a check');
    expect(table.turn()).toBe('a');
  });

  it('wants a raise of at least the last full one: after 100 and an all-in to 140, to 240', () => {
    const table = flop({ a: 2000, b: 190, c: 2000 });
    table.play('a raise 100, b allIn');
    expect(table.act('c', raise(239))).toEqual({ refused: 'raiseTooSmall', least: 240 });
    expect(table.act('c', raise(1951))).toEqual({ refused: 'raiseTooLarge', most: 1950 });
    table.play('c raise 240');
    expect(table.options().raise.least).toBe(340);
  });

  it('does not let the caller raise after an all-in raise to 16, a call and an all-in to 19', () => {
    const table = dealtHand({ stacks: { a: 500, b: 19, c: 16, d: 500 }, settings: { 'poker.low.big_blind': 8 } });
    table.play('c allIn, d call, a call, b allIn');
    expect(table.options()).toEqual({ toCall: 3, raise: null, allIn: null });
    expect(table.act('d', raise(100))).toEqual({ refused: 'cannotRaise', why: 'notReopened' });
  });

  it('reopens the raising when short all-ins add up to a full raise', () => {
    const table = flop({ a: 2000, b: 190, c: 2000, d: 250, e: 2000 });
    table.play('a raise 100, b allIn, c call, d allIn, e call');
    expect(table.options().raise.least).toBe(300);
    table.play('a call');
    expect(table.options()).toMatchObject({ toCall: 60, raise: null });
  });

  it('offers no raise that nobody could call', () => {
    const table = dealtHand({ stacks: { a: 2000, b: 300 } });
    table.play('b allIn');
    expect(table.act('a', raise(600))).toEqual({ refused: 'cannotRaise', why: 'unopposed' });
  });

  it('prices the presets, and leaves out any that is too small, a repeat or all in', () => {
    const table = flop({ a: 2000, b: 400, c: 2000, d: 2000 });
    expect(totals(table)).toEqual([50, 100, 150, 200]);
    table.play('a raise 100');
    expect(totals(table)).toEqual([200, 300]);
    table.play('b fold, c raise 700');
    expect(totals(table)).toEqual([1300, 1550]);
    expect(totals(flop({ a: 2000, b: 2000 }))).toEqual([50, 75, 100]);
  });

  it.each([
    ['350', 350],
    ['min', 50],
    ['half', 75],
    ['100%', 150],
    ['pot', 150],
    ['82% pot', 123],
  ])('reads a typed %s as %i', (text, to) => {
    const table = flop({ a: 2000, b: 2000, c: 2000 });
    table.act('a', typed(text));
    expect(table.hand().currentBet).toBe(to);
  });

  it.each([{ type: 'allIn' }, typed('all'), raise(1950)])('asks again before %o takes the whole stack', (action) => {
    const table = flop({ a: 2000, b: 2000 });
    expect(table.act('a', action)).toEqual({ refused: 'confirmAllIn', chips: 1950, moment: table.view().moment });
  });
});

it('stops a pot-limit raise at 250 when the pot is 100 and the bet 50', () => {
  const table = flop({ a: 2000, b: 2000 }, 'omaha');
  table.play('a raise 50');
  expect(table.options()).toMatchObject({ raise: { least: 100, most: 250 }, allIn: null });
  expect(table.act('b', { type: 'allIn' })).toEqual({ refused: 'raiseTooLarge', most: 250 });
  expect(dealtHand({ stacks: { a: 2000, b: 2000, c: 2000 }, game: 'omaha' }).options().raise.most).toBe(175);
});

describe('listed bets', () => {
  const draw = (stacks) => dealtHand({ stacks, variant: 'draw5' });

  it('are one of the amounts, never less than the last, and capped at a bet and three raises', () => {
    const table = draw({ a: 5000, b: 5000, c: 5000 });
    expect(totals(table)).toEqual([100, 250, 500]);
    expect(table.act('a', raise(200))).toEqual({ refused: 'raiseNotListed', totals: [100, 250, 500] });
    table.play('a raise 100, b raise 350');
    expect(totals(table)).toEqual([600, 850]);
    table.play('c raise 600, a raise 1100');
    expect(table.act('b', raise(1600))).toEqual({ refused: 'cannotRaise', why: 'capped' });
  });

  it.each([
    [149, false],
    [150, true],
  ])('count half a bet as full: all in to %i reopens is %s', (to, reopens) => {
    const table = draw({ a: 5000, b: 50 + to, c: 5000 });
    table.play('a raise 100, b allIn, c call');
    expect(table.options().raise !== null).toBe(reopens);
  });

  it('still end the round when its opener folds', () => {
    const table = draw({ a: 5000, b: 5000, c: 5000 });
    table.play('a fold, b check, c check');
    expect(table.hand().turn).toMatchObject({ kind: 'draw', playerId: 'b' });
  });
});
