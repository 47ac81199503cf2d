import { describe, expect, it } from 'vitest';
import { totalOf } from '../../../src/games/blackjack/totals.ts';
import { bet, pureTable } from '../../support/blackjack.ts';

const INSURE = { type: 'insure', isTaken: true };
const DECLINE = { type: 'insure', isTaken: false };
const handsOf = (table, id = 'ann') => table.seat(id).seat.hands.map((hand) => hand.cards.join(' '));

it.each([
  ['As Ad Ah 6c', 19, true],
  ['As Ad Tc', 12, false],
  ['As Ad', 12, true],
  ['As 6d Kc', 17, false],
  ['Ks Qd 2c', 22, false],
])('counts %s as %i', (cards, points, isSoft) => {
  expect(totalOf(cards.split(' '))).toEqual({ points, isSoft });
});

describe('a bet of 100', () => {
  it.each([
    ['the higher hand', {}, 'Ts 9s', 'Td 8d', '', ['stand'], 100],
    ['the lower hand', {}, 'Ts 7s', 'Td 8d', '', ['stand'], -100],
    ['a tie', {}, 'Ts 8s', 'Td 8d', '', ['stand'], 0],
    ['a dealer who busts', {}, 'Ts 2s', 'Td 6d', 'Kc', ['stand'], 100],
    ['a bust, though the dealer busts too', { side_bets: 'BUSTER' }, 'Ts 2s', 'Td 6d', 'Kc Kh', ['hit'], -100],
    ['a natural', {}, 'As Ks', 'Td 8d', '', [], 150],
    ['a natural at 6:5', { natural_pays: '6:5' }, 'As Ks', 'Td 8d', '', [], 120],
    ['a natural against a drawn 21', { side_bets: 'BUSTER' }, 'As Ks', 'Td 6d', '5c', [], 150],
    ['a natural against a natural', {}, 'As Ks', 'Td Ad', '', [], 0],
    ['21 in three cards, which stands by itself', {}, '5s 6s', 'Td 8d', 'Kc', ['hit'], 100],
    ['a double that wins', {}, '5s 6s', 'Td 8d', '9c', ['double'], 200],
    ['a double that gets one small card', {}, '5s 6s', 'Td 8d', '2c', ['double'], -200],
    ['a double on any two cards', {}, 'Ts 9s', 'Td 8d', '5c', ['double'], -200],
    ['a surrender', {}, 'Ts 6s', 'Td 8d', '', ['surrender'], -50],
    ['a ten that hides an ace, before any move', {}, '5s 6s', 'Td Ad', '', [], -100],
    ['insurance against a blackjack', {}, 'Ts 9s', 'Ad Kd', '', [INSURE], 0],
    ['insurance that was not needed', {}, 'Ts 9s', 'Ad 7d', '', [INSURE, 'stand'], 50],
    ['no insurance against a blackjack', {}, 'Ts 9s', 'Ad Kd', '', [DECLINE], -100],
    ['an insured natural against a blackjack', {}, 'As Ks', 'Ad Kd', '', [INSURE], 100],
    ['an insured natural against none', {}, 'As Ks', 'Ad 7d', '', [INSURE], 100],
    ['a ten split into 21, which is no natural', {}, 'Ts Ks', '9d 8d', 'Ac 5c', ['split', 'stand'], 0],
    ['a double after a split', {}, '8s 8h', '9d 8d', '3c Tc 9c', ['split', 'double', 'stand'], 300],
  ])('on %s', (_, settings, hand, dealer, later, moves, net) => {
    const table = pureTable(settings).deal([hand], dealer, later);
    table.play('ann', ...moves);
    expect(table.finish().seats[0].net).toBe(net);
    expect(table.wallet('ann')).toBe(20_000 + net);
  });
});

it.each([
  ['a natural', 'As Ks', 'Td 8d', [], 22],
  ['a surrender', 'Ts 6s', 'Td 8d', ['surrender'], -8],
  ['insurance', 'Ts 6s', 'Ad Kd', [INSURE], -1],
])('rounds %s on a bet of 15 down to a chip', (_, hand, dealer, moves, net) => {
  const table = pureTable();
  table.play('ann', bet(15));
  table.deal([hand], dealer).play('ann', ...moves);
  expect(table.wallet('ann')).toBe(20_000 + net);
});

describe('the dealer', () => {
  it.each([
    ['stands on hard 17', 'on', '7d Td', '4c', 2],
    ['stands on a hard 17 with an ace in it', 'on', '6d Td', 'Ac 4c', 3],
    ['stands on soft 17', 'off', '6d Ad', '4c', 2],
    ['hits soft 17 if told to', 'on', '6d Ad', '4c', 3],
    ['stands on soft 18 even then', 'on', '7d Ad', '4c', 2],
  ])('%s', (_, hits, dealer, later, count) => {
    const table = pureTable({ hit_soft_17: hits }).deal(['Ts 8s'], dealer, later);
    table.play('ann', 'stand');
    expect(table.finish().dealer.cards).toHaveLength(count);
  });

  it.each([
    ['PP', 2],
    ['BUSTER', 4],
  ])('with only a bust, a natural and a surrender left, and %s on offer, ends with %i cards', (sideBets, count) => {
    const table = pureTable({ side_bets: sideBets }).deal(['Ts 8s', 'As Ks', 'Th 6h'], '5d 6d', 'Kc 2c 9c');
    table.play('ann', 'hit');
    table.play('cy', 'surrender');
    expect(table.finish().dealer.cards).toHaveLength(count);
  });
});

describe('a split', () => {
  it('gives each ace one card, pays ace-king 1:1, and does not split aces again', () => {
    const table = pureTable().deal(['As Ah'], '9d 8d', 'Kc Ad');
    table.play('ann', 'split');
    expect(table.finish().seats[0].hands).toMatchObject([
      { cards: ['As', 'Kc'], outcome: 'win', net: 100 },
      { cards: ['Ah', 'Ad'], outcome: 'loss', net: -100 },
    ]);
  });

  it('stops at four hands, which are played in order', () => {
    const table = pureTable().deal(['8s 8h'], '9d 8d', '8c 2c 8s 3c 8h 4c');
    table.play('ann', 'split', 'split', 'split');
    expect(handsOf(table)).toEqual(['8s 8h', '8s 4c', '8c 3c', '8h 2c']);
    expect(table.act('ann', 'split')).toEqual({ refused: 'tooManyHands' });
    table.play('ann', 'stand');
    expect(table.seat('ann').seat.hands.map((hand) => hand.isInPlay)).toEqual([false, true, false, false]);
    expect(table.wallet('ann')).toBe(19_600);
  });
});

it.each([
  ['notAPair', {}, '8s 9s', [], 'split'],
  ['notAPair', {}, '2s 2h', ['hit'], 'split'],
  ['notTwoCards', {}, '2s 3s', ['hit'], 'double'],
  ['noDoubleAfterSplit', { double_after_split: 'off' }, '8s 8h', ['split'], 'double'],
  ['noSurrender', { surrender: 'off' }, 'Ts 6s', [], 'surrender'],
  ['tooLateToSurrender', {}, '2s 3s', ['hit'], 'surrender'],
  ['tooLateToSurrender', {}, '8s 8h', ['split'], 'surrender'],
  ['handsFinished', {}, 'Ts 8s', ['stand'], 'hit'],
  ['noInsuranceNow', {}, 'Ts 8s', [], INSURE],
  ['bettingClosed', {}, 'Ts 8s', [], bet(500)],
  ['bettingClosed', {}, 'Ts 8s', [], 'clear'],
])('refuses with %s, and does not offer the move (%#)', (refused, settings, hand, before, move) => {
  const table = pureTable(settings).deal([hand, '5c 5d'], '9d 8d', '2c 3c');
  table.play('ann', ...before);
  expect(table.act('ann', move)).toEqual({ refused });
  expect(table.seat('ann').moves).not.toContain(move.type ?? move);
});

it.each([
  ['double', '9d 8d', 100],
  ['split', '9d 8d', 100],
  [INSURE, 'Ad 8d', 50],
])('refuses %j to a member who cannot afford it, who keeps the hand', (move, dealer, needed) => {
  const table = pureTable({}, 149).deal(['5s 5h'], dealer, 'Tc');
  expect(table.act('ann', move)).toEqual({ refused: 'cannotAfford', needed, wallet: 49 });
  table.play('ann', ...(move === INSURE ? [DECLINE] : []), 'hit', 'stand');
  expect(table.wallet('ann')).toBe(249);
});
