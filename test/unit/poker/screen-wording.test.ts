import { expect, it } from 'vitest';
import { pokerUi } from '../../../src/commands/poker/ui.ts';
import { buyIn, dealtHand, pokerTable } from '../../support/poker.ts';
import { framesOf, labelsOf, wordsOf } from '../../support/poker-frames.ts';

it('names every hand at a showdown, the five cards that play, and who won each pot', () => {
  const cards = { a: 'AhAd', b: 'KhKd', c: 'Qh7s' };
  const table = dealtHand({ stacks: { a: 100, b: 300, c: 500 }, cards, rest: '2c5d9hJs3c' });
  table.play('c allIn, a call, b call');
  table.callDown();
  expect(wordsOf(framesOf(table).table).split('\n').slice(2, 14)).toEqual([
    '**Showdown** 2♣ 5♦ 9♥ J♠ 3♣',
    '🟠 Orange · **c** 200 · lost 300 · 200 uncalled, returned',
    '> Q♥ 7♠ · Queen high',
    '> Plays Q♥ J♠ 9♥ 7♠ 5♦',
    '🔷 Sky · **a** 300 · won 200',
    '> A♥ A♦ · Pair of aces',
    '> Plays A♥ A♦ J♠ 9♥ 5♦',
    '⭐ Yellow · **b** 400 · won 100',
    '> K♥ K♦ · Pair of kings',
    '> Plays K♥ K♦ J♠ 9♥ 5♦',
    '🏆 **a** wins the main pot of 300: pair of aces.',
    '🏆 **b** wins the side pot of 400: pair of kings.',
  ]);
});

it('offers a bring-in that was only called Check or Complete, never Bet or Raise', () => {
  const table = dealtHand({ variant: 'stud5', stacks: { a: 2000, b: 2000 }, cards: { a: 'Ah2c', b: 'KhKd' } });
  expect(labelsOf(framesOf(table).table).slice(0, 4)).toEqual([
    'Complete to 100',
    'Raise to 200',
    'Raise to 350',
    'Raise to 600',
  ]);
  table.play('b call');
  expect(labelsOf(framesOf(table).table).slice(0, 4)).toEqual(['Complete to 100', 'Fold', 'Check', 'Join']);
});

it.each(['raise:', 'raise:1e9', 'pick:toString', 'throw:-1', 'typed:constructor', 'shuffle:'])(
  'does not know the control %s',
  (control) => {
    const [verb, argument] = control.split(':');
    expect(pokerUi.screen.interpret({ verb, argument, values: [], fields: { amount: '100' } })).toBeNull();
  },
);

it('says what each seat has staked, and the price', () => {
  const table = dealtHand({ stacks: { a: 1000, b: 1000, c: 1000 }, rest: '2c5d9h' });
  table.play('c raise 150, a fold, b call, b raise 200');
  expect(wordsOf(framesOf(table).table).split('\n').slice(2, 7)).toEqual([
    '**Flop** 2♣ 5♦ 9♥ · Pot **525**',
    '🟠 Orange · **c** 850 · dealer · 150 staked',
    '🔷 Sky · **a** 975 · folded · 25 staked',
    '⭐ Yellow · **b** 650 · bet 200 · 350 staked',
    '**c** to act: 200 to call. Time runs out <t:1800000000:R>.',
  ]);
});

it('offers a buy-in to someone who went broke, within their wallet, but not while they are all in', () => {
  const table = dealtHand({
    stacks: { a: 1000, b: 2000 },
    cards: { a: '7c2d', b: 'AhAd' },
    rest: 'Ks9h4c3dJs',
    settings: { 'poker.low.min_buyin': 1000 },
  });
  const panel = (id, wallet) => framesOf(table).panel(id, wallet);
  table.play('b allIn, a call');
  expect(labelsOf(panel('a'))).toEqual(['Add chips', 'Sit out', 'Leave', 'Rules']);
  table.callDown();
  expect(labelsOf(panel('a', 3200)).slice(0, 2)).toEqual(['Buy in 1,000', 'Buy in 3,200']);
  expect(wordsOf(panel('a', 900))).toContain('The smallest buy-in here is 1,000, and you have 900');
  expect([...'ab'].map((id) => wordsOf(panel(id)).includes('your seat is freed'))).toEqual([true, false]);
});

it.each([
  ['off', 'House players are turned off'],
  ['overBudget', "House players have lost the day's budget"],
])('says why house players stood up when they are %s', (why, words) => {
  const table = pokerTable('holdem-low', { 'house.enabled': true });
  table.act('a', buyIn(1000));
  table.tickUntil(({ seats }) => seats.length === 3);
  table.context.housePlayers = why;
  table.reconfigure();
  expect(wordsOf(framesOf(table).table).match(/\(house\) stood up/g)).toHaveLength(2);
  expect(wordsOf(framesOf(table).table)).toContain(words);
});

it('tells only the member that they are on a break', () => {
  const table = pokerTable();
  table.act('a', buyIn(1000));
  table.standings.set('a', { bar: 'break' });
  table.reconfigure();
  const frames = framesOf(table);
  expect([frames.table, frames.panel('a')].map((frame) => wordsOf(frame).includes('break'))).toEqual([false, true]);
});

it('keeps the capitals of a lowball hand inside a sentence', () => {
  const cards = { a: 'JdTc2h3s4c', b: 'KhKd5c6d7h' };
  const table = dealtHand({ variant: 'lowball', stacks: { a: 2000, b: 2000 }, cards });
  table.callDown();
  expect(wordsOf(framesOf(table).table)).toContain('**a** wins the pot of 100: J-10 low.');
});

it('lists every draw so far, and speaks of one card in the singular', () => {
  const settings = { 'choice.max_discards': 1 };
  const table = dealtHand({ variant: 'triple-draw', stacks: { a: 2000, b: 2000 }, settings });
  table.play('a check, b check');
  expect(wordsOf(framesOf(table).panel('a'))).toContain('tap up to 1 card to throw');
  table.play('a discard 0, b discard, a check, b check, a discard, b discard, a check, b check, a discard 3');
  expect(wordsOf(framesOf(table).table).match(/drew [^·]*/g)).toEqual([
    'drew none, then none ',
    'drew 1, then none, then 1 ',
  ]);
});
