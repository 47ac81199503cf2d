import { expect, it } from 'vitest';
import { pokerUi } from '../../../src/commands/poker/ui.ts';
import { buyIn, dealtHand, pokerTable } from '../../support/poker.ts';
import { framesOf, labelsOf, openedPanel, wordsOf } from '../../support/poker-frames.ts';

it('leads a showdown with who won each pot, and gives each seat one line', () => {
  const cards = { a: 'AhAd', b: 'KhQd', c: 'Kc7s' };
  const table = dealtHand({ stacks: { a: 100, b: 300, c: 500 }, cards, rest: '2c5d9hKs3c' });
  table.play('c allIn, a call, b call');
  table.callDown();
  const frames = framesOf(table);
  expect(wordsOf(frames.table).split('\n').slice(2, 8)).toEqual([
    '🏆 **a** wins the main pot of 300: pair of aces.',
    '-# Side pot: ⭐ 400 (Q kicker)',
    '**Showdown** 2♣ 5♦ 9♥ K♠ 3♣',
    '-# 🟠 **c** −300 · K♣ 7♠ · Pair of kings',
    '-# 🔷 **a** +200 · A♥ A♦ · Pair of aces',
    '-# ⭐ **b** +100 · K♥ Q♦ · Pair of kings',
  ]);
  expect([...'ac'].map((id) => wordsOf(frames.panel(id)).split('\n')[0])).toEqual([
    '### You won 200',
    '### You lost 300',
  ]);
});

it('names the kicker that won the pot, and tells pots with one winner as one', () => {
  const cards = { a: 'Ac7s', b: 'AhQd', c: 'AdJs' };
  const table = dealtHand({ stacks: { a: 100, b: 300, c: 300 }, cards, rest: '2c5d9hAs3c' });
  table.play('c allIn, a call, b call');
  table.callDown();
  expect(wordsOf(framesOf(table).table)).toContain('**b** wins the pot of 700: pair of aces, queen kicker.');
});

it('offers a bring-in that was only called Check or a free Complete, and says that it is free', () => {
  const table = dealtHand({ variant: 'stud5', stacks: { a: 2000, b: 2000 }, cards: { a: 'Ah2c', b: 'KhKd' } });
  const sizes = (id) => labelsOf(openedPanel(table, id, 'sizes')).filter((label) => label.includes(' to '));
  expect(sizes('b')).toEqual(['Complete to 100', 'Raise to 200', 'Raise to 350', 'Raise to 600']);
  table.play('b call');
  expect(sizes('a')).toEqual(['Complete to 100 (free)']);
  expect(wordsOf(framesOf(table).panel('a'))).toContain('**Complete**, which is free');
});

it.each([
  [{ variant: 'lowball' }, 'The lowest hand wins'],
  [{ game: 'omaha' }, 'Exactly two of your own cards play'],
  [{ variant: 'no-peek' }, 'until they beat the best hand'],
  [{ variant: 'stud7', isWild: true }, 'Deuces are wild'],
])('gives a hint for %o on the table and the panel', (game, hint) => {
  const frames = framesOf(dealtHand({ ...game, stacks: { a: 2000, b: 2000 } }));
  for (const frame of [frames.table, frames.panel('a')]) expect(wordsOf(frame)).toContain(hint);
});

it('says whose buy-in the table is waiting for', () => {
  const table = pokerTable();
  table.act('a', buyIn(1000));
  table.act('b', { type: 'join' });
  const frames = framesOf(table);
  for (const frame of [frames.table, frames.panel('a')])
    expect(wordsOf(frame)).toContain('Waiting for **b** to buy in.');
});

it('names a break, and not the empty wallet, to a member who has no chips', () => {
  const table = pokerTable();
  table.act('a', { type: 'join' });
  table.standings.set('a', { bar: 'break' });
  table.reconfigure();
  const words = wordsOf(framesOf(table).panel('a', 0));
  expect([words.includes('on a break'), words.includes('/daily')]).toEqual([true, false]);
});

it('marks a draw that ran out of time on its seat', () => {
  const table = dealtHand({ variant: 'draw5', stacks: { a: 2000, b: 2000 } });
  table.play('a check, b check');
  table.tick();
  expect(wordsOf(framesOf(table).table)).toContain('**a** 1,950 · drew none (out of time)');
});

it.each(['raise:', 'raise:1e9', 'pick:toString', 'throw:-1', 'typed:constructor', 'shuffle:', 'show:all'])(
  'does not know the control %s',
  (control) => {
    const [verb, argument] = control.split(':');
    expect(pokerUi.screen.interpret({ verb, argument, values: [], fields: { amount: '100' } })).toBeNull();
  },
);

it("says each seat's latest move, and the price", () => {
  const table = dealtHand({ stacks: { a: 1000, b: 1000, c: 1000 }, rest: '2c5d9h' });
  table.play('c raise 150, a fold, b call, b raise 200');
  expect(wordsOf(framesOf(table).table).split('\n').slice(2, 7)).toEqual([
    '**Flop** 2♣ 5♦ 9♥ · Pot **525**',
    '-# 🟠 **c** 850 · dealer',
    '-# 🔷 **a** 975 · folded',
    '-# ⭐ **b** 650 · bet 200',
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
  expect(labelsOf(panel('a'))).toEqual(['Leave', 'More']);
  table.callDown();
  expect(labelsOf(panel('a', 3200)).slice(-2)).toEqual(['Buy in 1,000', 'Buy in 3,200']);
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
  expect(wordsOf(framesOf(table).table).match(/drew .*/g)).toEqual(['drew 0, 0', 'drew 1, 0, 1']);
});

it.each([
  ['holdem-low', true, 'Blinds 25/50 · Casual house'],
  ['holdem-high', true, 'Blinds 500/1,000 · Sharp house'],
  ['holdem-high', false, 'Blinds 500/1,000'],
])('says at %s how the house plays, if it does: %s', (stakes, hasHouse, terms) => {
  const table = pokerTable(stakes, { 'house.enabled': hasHouse });
  for (const id of 'ab') table.act(id, buyIn('min'));
  table.reach('playing');
  expect(wordsOf(framesOf(table).table).split('\n')[1]).toBe(`-# Round 1 · ${terms}`);
});

it('gives a result of nothing as ±0, which cannot be read as an empty stack', () => {
  const table = dealtHand({ stacks: { a: 1000, b: 1000, c: 1000 } });
  table.play('c fold, a fold');
  expect(wordsOf(framesOf(table).table)).toContain('**c** ±0 · folded');
});
