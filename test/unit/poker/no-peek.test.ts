import { expect, it } from 'vitest';
import { dealtHand } from '../../support/poker.ts';

const noPeek = (cards, stacks = {}) =>
  dealtHand({
    variant: 'no-peek',
    cards,
    stacks: Object.fromEntries(Object.keys(cards).map((id) => [id, stacks[id] ?? 2000])),
  });
const turned = (table) => table.hand().players.map(({ cards }) => cards.join(''));
const turnCards = (table) => table.tickUntil(({ hand }) => hand.turn?.kind !== 'turnOver');

it('hides cards from their owner too, until the first is turned and opens the betting', () => {
  const table = noPeek({ a: '9c', b: '' });
  expect(table.seat('a')).toMatchObject({ cards: Array(7).fill({ card: null, face: 'blind' }), handSoFar: null });
  expect(table.events.filter(({ type }) => type === 'dealt').map(({ audience }) => audience)).toEqual([
    'nobody',
    'nobody',
  ]);
  table.tick();
  expect(turned(table)).toEqual(['9c', '']);
  expect(table.hand()).toMatchObject({ leaderId: 'a', turn: { kind: 'bet', playerId: 'a' } });
});

it('turns cards until they are ahead: a tie is not enough, and any kicker is', () => {
  const table = noPeek({ a: '9c', b: '9d2h', c: '' });
  turnCards(table);
  table.play('a check, b check, c check');
  turnCards(table);
  expect(turned(table)).toEqual(['9c', '9d2h', '']);
  expect(table.hand()).toMatchObject({ leaderId: 'b', turn: { kind: 'bet', playerId: 'b' } });
});

it('skips whoever leads once better hands have folded', () => {
  const table = noPeek({ a: '5cKc', b: '9d', c: 'Th', d: 'Jh' });
  const rounds = [
    'a check, b check, c check, d check',
    'b check, c check, d check, a check',
    'c check, d check, a check, b check',
    'd check, a check, b check, c check',
    'a fold, b check, c check, d fold',
  ];
  for (const script of rounds) {
    turnCards(table);
    table.play(script);
  }
  expect(table.hand()).toMatchObject({ leaderId: 'c', turn: { kind: 'turnOver', playerId: 'b' } });
});

it('puts out a player who turns all seven in vain, and leaves the winner the rest face down', () => {
  const table = noPeek({ a: 'Ac', b: 'Kd2h4s6c8dTh3s' });
  table.callDown();
  expect(turned(table)).toEqual(['Ac', 'Kd2h4s6c8dTh3s']);
  expect(table.hand().players.map(({ status }) => status)).toEqual(['live', 'out']);
  expect(table.chips()).toEqual({ a: 2050, b: 1950 });
});

it('plays A-2-3-4-5-6 as the six-high straight, which beats A-2-3-4-5', () => {
  const table = noPeek({ a: 'Ac2d3h4s6c5dKh', b: 'Ad2h3s4c9dJh5s' });
  table.callDown();
  expect(table.hand().players.map(({ status, showing }) => [status, showing.category, showing.ranks[0]])).toEqual([
    ['live', 'straight', '6'],
    ['out', 'straight', '5'],
  ]);
});

it('puts out at once a player overtaken with no card left', () => {
  const table = noPeek({ a: 'AcAd', b: 'Kd2h4s6c8dThKs', c: 'Qd2d4h6s8cTs3c' });
  table.callDown();
  expect(table.hand().moves.slice(-2)).toMatchObject([
    { kind: 'out', playerId: 'c' },
    { kind: 'out', playerId: 'b' },
  ]);
  expect(turned(table)[0]).toBe('AcAd');
});

it('gives a side pot whose players are all out to the best of their hands', () => {
  const table = noPeek({ a: 'Ac', b: 'Qd2h4s6c8dTh3s', c: 'Kd2d4h6s8cTs3c' }, { a: 50 });
  turnCards(table);
  table.play('b raise 100, c call');
  table.callDown();
  expect(table.chips()).toEqual({ a: 150, b: 1850, c: 2050 });
});
