import { expect, it } from 'vitest';
import { buyIn, pokerTable } from '../../support/poker.ts';

const WITH_HOUSE = { 'house.enabled': true, 'house.samples': 2 };
const join = (chair) => ({ type: 'join', chair });
const ask = (chair) => ({ type: 'askForSeat', chair });
const chairOf = (table, id) => table.seat(id).seat.index;
const houseChairs = (table) => table.view().seats.flatMap(({ index, portrait }) => (portrait === null ? [] : index));
const freeChair = (table) =>
  [5, 4, 3, 2, 1, 0].find((chair) => table.view().seats.every(({ index }) => index !== chair));

function seated(ids, stakes = 'holdem-low', settings = {}) {
  const table = pokerTable(stakes, settings);
  for (const id of ids) table.act(id, buyIn('max'));
  return table;
}

function foldRound(table) {
  while (!table.hand().result) {
    if (table.clocks()[0].turnOf) table.play(`${table.turn()} fold`);
    else table.tick();
  }
}

/** Each hand is told as its players from the button's left, with the big blind in capitals. */
function playHands(table, count) {
  return Array.from({ length: count }, () => {
    table.reach('playing');
    const { players, moves } = table.hand();
    foldRound(table);
    return players.map(({ player: { id } }) => (id === moves[1].playerId ? id.toUpperCase() : id)).join('');
  }).join(' ');
}

function dealers(table, count) {
  return Array.from({ length: count }, () => {
    table.reach('choosing');
    const { dealerId } = table.view().phase;
    table.act(dealerId, { type: 'pick', variant: 'showdown5' });
    foldRound(table);
    return dealerId;
  }).join('');
}

it('gives any free chair for nothing before the first hand, and another if it is taken', () => {
  const table = pokerTable();
  table.act('a', { ...buyIn(2000), chair: 4 });
  table.act('b', { ...buyIn(2000), chair: 4, asksFirst: true });
  table.act('c', { ...buyIn(2000), chair: 2, asksFirst: true });
  expect([...'abc'].map((id) => chairOf(table, id))).toEqual([4, 0, 2]);
  expect(playHands(table, 1)).toHaveLength(3);
});

it.each([
  [3, 'cDab'],
  [4, 'cDab'],
  [5, 'cDab'],
])('deals a newcomer in at once in chair %i if the big blind is due there', (chair, hand) => {
  const table = seated('abc');
  expect(playHands(table, 1)).toBe('bCa');
  table.act('d', { ...buyIn(2000), chair });
  expect([chairOf(table, 'd'), playHands(table, 1)]).toEqual([chair, hand]);
});

it.each([
  [3, 'aBcd'],
  [5, 'aBc bCa cDab'],
])(
  'makes a newcomer behind the big blind wait only in a chair that they would not have been given (%i)',
  (chair, hands) => {
    const table = seated('abc');
    expect(playHands(table, 2)).toBe('bCa cAb');
    table.act('d', { ...buyIn(2000), chair });
    expect(playHands(table, hands.split(' ').length)).toBe(hands);
  },
);

it('moves a member only between hands, and deals them nothing until the big blind reaches them', () => {
  const table = seated('abcd');
  expect(playHands(table, 2)).toBe('bCda cDab');
  table.act('a', join(5));
  expect(table.seat('a')).toMatchObject({ seat: { index: 0 }, wishedChair: 5 });
  expect(playHands(table, 1)).toBe('dAbc');
  table.act('b', join(4));
  expect(playHands(table, 3)).toBe('aCd cDa dBac');
});

it('lets a member take a wish back, and drops one whose chair has gone', () => {
  const table = seated('abc');
  playHands(table, 1);
  for (const action of [join(5), join(0)]) table.act('a', action);
  table.act('b', join(3));
  table.act('d', buyIn(2000));
  expect(playHands(table, 1)).toBe('cDab');
  expect([...'ab'].map((id) => [chairOf(table, id), table.seat(id).wishedChair])).toEqual([
    [0, null],
    [1, null],
  ]);
});

it('remembers a picked chair through leaving and coming back', () => {
  const table = seated('abc');
  playHands(table, 2);
  for (const action of [join(5), { type: 'leave' }, buyIn(2000)]) table.act('d', action);
  expect(table.seat('d').seat).toMatchObject({ index: 5, absence: 'waitingForBigBlind' });
});

it('has a member who is alone with house players post the big blind after every move', () => {
  const table = seated('a', 'holdem-low', WITH_HOUSE);
  playHands(table, 1);
  for (let moves = 0; moves < 8; moves += 1) {
    const chair = moves % 2 === 0 ? freeChair(table) : houseChairs(table)[0];
    expect(table.act('a', ask(chair))).toBeNull();
    expect(playHands(table, 1)).toContain('A');
    expect(chairOf(table, 'a')).toBe(chair);
  }
});

it('keeps the blinds alternating heads-up', () => {
  const table = seated('ab');
  expect(playHands(table, 1)).toBe('Ba');
  table.act('b', join(4));
  expect(playHands(table, 2)).toBe('Ab Ba');
});

it('sends no house player away for a member who then stays put, or leaves', () => {
  const table = seated('ab', 'holdem-low', WITH_HOUSE);
  playHands(table, 1);
  const chairs = houseChairs(table);
  for (const action of [ask(chairs[0]), join(0)]) table.act('a', action);
  for (const action of [ask(chairs[1]), { type: 'leave' }]) table.act('b', action);
  playHands(table, 1);
  expect(houseChairs(table)).toEqual(expect.arrayContaining(chairs));
});

it("gives each of two who wait at a full table the house player's chair that they asked for", () => {
  const table = seated('a', 'holdem-low', { ...WITH_HOUSE, 'house.fill_to': 6, 'house.max': 5 });
  table.reach('playing');
  const [low, high] = table.state.seats
    .slice(1, 3)
    .map(({ index }) => index)
    .toSorted();
  table.act('b', { ...ask(high), buyIn: 2000 });
  expect([table.act('c', ask(high)), table.act('c', ask(0))]).toEqual(Array(2).fill({ refused: 'chairTaken' }));
  table.act('c', ask(low));
  foldRound(table);
  expect([chairOf(table, 'b'), chairOf(table, 'c'), table.chips().b]).toEqual([high, low, 2000]);
  expect(table.state.seats.slice(-2).map(({ blind }) => blind)).toEqual(['moved', 'moved']);
});

it("passes the deal once over a member who has moved in dealer's choice, and holds their next move until they have dealt", () => {
  const table = seated('abc', 'dealers-choice');
  expect(dealers(table, 3)).toBe('abc');
  table.act('b', join(3));
  expect(dealers(table, 1)).toBe('a');
  table.act('b', join(1));
  expect([dealers(table, 2), chairOf(table, 'b')]).toEqual(['cb', 3]);
  expect([dealers(table, 3), chairOf(table, 'b')]).toEqual(['aca', 1]);
});
