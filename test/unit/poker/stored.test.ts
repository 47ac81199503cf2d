import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { total } from '../../../src/games/game.ts';
import { poker, pokerTournaments } from '../../../src/games/poker/rules.ts';
import { pokerTable } from '../../support/poker.ts';
import { tournamentTable } from '../../support/tournament-table.ts';

const frozen = (version) => JSON.parse(readFileSync(`test/fixtures/poker-state-${version}.json`, 'utf8'));
const STORED = frozen(1);

it('opens a table stored by version 1 in the middle of a hand, and plays it out', () => {
  const table = pokerTable('dealers-choice', { 'house.enabled': true });
  table.state = poker.load(STORED, 1);
  expect(table.hand()).toMatchObject({ variant: 'double-draw', isWild: true, turn: { kind: 'draw', playerId: 'a' } });
  expect(table.seat('a').cards.filter(({ isSelected }) => isSelected)).toHaveLength(2);
  const chips = Object.values(table.chips()).reduce((sum, each) => sum + each);
  table.tickUntil(({ hand }) => hand.result);
  expect(table.hand().players.reduce((sum, { stack }) => sum + stack, 0)).toBe(chips);
});

it('opens a table stored by version 2 on a result, with its kicker and who has pressed Next hand', () => {
  const table = pokerTable();
  table.state = poker.load(frozen(2), 2);
  expect(table.view()).toMatchObject({ phase: { waitingFor: ['b'] }, hand: { result: { pots: [{ kicker: 'K' }] } } });
  table.play('b nextHand');
  expect(table.view().phase.name).toBe('playing');
});

it.each([1, 2])('takes a table stored by version %i for one that is in no tournament', (version) => {
  const state = poker.load(frozen(version), version);
  expect([poker.tableView(state).tournament, pokerTournaments.report(state)]).toEqual([null, null]);
  expect(poker.seats(state).map(({ chips }) => chips)).not.toContain(0);
});

it("opens a tournament's table stored by version 3, with all that it held, and reports its hand", () => {
  const table = tournamentTable();
  table.state = poker.load(frozen(3), 3);
  expect(table.state).toMatchObject(frozen(3));
  expect(table.view()).toMatchObject({ hand: { pot: 400 }, tournament: { level: 3, isLevelDue: true } });
  expect(total(Object.values(table.finish()))).toBe(15_000);
  expect(table.report()).toMatchObject({ order: 4, bigBlindChair: 2 });
});

it('opens a table stored by version 4, with one member who has changed chairs and one who is about to', () => {
  const table = pokerTable();
  table.state = poker.load(frozen(4), 4);
  expect([table.seat('d').seat.absence, table.seat('a').wishedChair]).toEqual(['waitingForBigBlind', 4]);
  table.reach('result');
  table.reach('playing');
  expect(table.seat('a').seat.index).toBe(4);
});

it('refuses a version or a state that it does not know', () => {
  expect(() => poker.load(STORED, 5)).toThrow('version 5');
  expect(() => poker.load({ ...STORED, seats: [{ ...STORED.seats[0], chips: -1 }] }, 1)).toThrow();
});
