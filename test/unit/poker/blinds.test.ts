import { expect, it } from 'vitest';
import { buyIn, pokerTable } from '../../support/poker.ts';

/** In chairs 0 up, with the first on the button. */
function seated(ids) {
  const table = pokerTable();
  for (const id of ids) table.act(id, buyIn(2000));
  return table;
}

/** Folds hands round. Each is told as its players from the button's left, with the big blind in capitals. */
function playHands(table, count) {
  return Array.from({ length: count }, () => {
    table.reach('playing');
    const { players, moves } = table.hand();
    while (!table.hand().result) table.play(`${table.turn()} fold`);
    return players.map(({ player: { id } }) => (id === moves[1].playerId ? id.toUpperCase() : id)).join('');
  }).join(' ');
}

it('moves the button and the blinds one player a hand', () => {
  expect(playHands(seated('abcd'), 5)).toBe('bCda cDab dAbc aBcd bCda');
  expect(playHands(seated('ab'), 3)).toBe('Ba Ab Ba');
});

it.each([
  ['a', 'Bc Cb'],
  ['b', 'Ac Ca'],
  ['c', 'Ab Ba'],
])('has nobody post twice running, or skip, when %s leaves three', (id, hands) => {
  const table = seated('abc');
  expect(playHands(table, 1)).toBe('bCa');
  table.play(`${id} leave`);
  expect(playHands(table, 2)).toBe(hands);
});

it('deals a newcomer in at once', () => {
  const table = seated('ab');
  playHands(table, 2);
  table.act('c', buyIn(2000));
  expect(playHands(table, 2)).toBe('aBc bCa');
});

it.each([
  ['sitting out', { type: 'sitOut', isOn: true }, { type: 'sitOut', isOn: false }],
  ['leaving and coming straight back', { type: 'leave' }, buyIn(2000)],
])('makes a member who missed it by %s wait for it', (_, go, comeBack) => {
  const table = seated('abcd');
  playHands(table, 1);
  table.act('d', go);
  expect(playHands(table, 1)).toBe('cAb');
  table.act('d', comeBack);
  expect(table.seat('d').seat.absence).toBe('waitingForBigBlind');
  expect(playHands(table, 3)).toBe('aBc bCa cDab');
});

it('does not hold back someone who was away without missing it', () => {
  const table = seated('abcd');
  playHands(table, 1);
  table.play('b leave');
  playHands(table, 1);
  table.act('b', buyIn(2000));
  expect(playHands(table, 2)).toBe('dAbc aBcd');
});

it('makes someone who comes back to another chair wait', () => {
  const table = seated('abcd');
  playHands(table, 1);
  table.play('d leave');
  for (const id of 'ed') table.act(id, buyIn(2000));
  expect(playHands(table, 2)).toBe('cEab eDabc');
});

it('deals in someone who waits, if there would be no hand without them', () => {
  const table = seated('abc');
  playHands(table, 1);
  table.act('a', { type: 'sitOut', isOn: true });
  expect(playHands(table, 1)).toBe('Bc');
  table.act('a', { type: 'sitOut', isOn: false });
  table.play('b leave');
  expect(playHands(table, 1)).toBe('Ca');
});
