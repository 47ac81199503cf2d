import { expect, it } from 'vitest';
import { poker } from '../../../src/games/poker/rules.ts';
import { buyIn, dealtHand, pokerTable } from '../../support/poker.ts';

const isStale = (table, id, type, moment) => moment < poker.decidingSince(table.state, id, { type });

it('makes a second tap on Ask for the seat stale, between hands too', () => {
  const table = pokerTable('holdem-low', { 'house.enabled': true });
  table.act('a', buyIn(2000));
  table.reach('result');
  const { moment } = table.view();
  expect(isStale(table, 'b', 'askForSeat', moment)).toBe(false);
  table.act('b', { type: 'askForSeat' });
  expect(isStale(table, 'b', 'askForSeat', moment)).toBe(true);
});

it("keeps presses made ahead of the turn good when another's move brings it, until one's own", () => {
  const table = dealtHand({ stacks: { a: 2000, b: 2000, c: 2000 }, variant: 'draw5' });
  const { moment } = table.seat('b');
  const stale = () => ['checkFold', 'selectCard', 'leave', 'call'].filter((type) => isStale(table, 'b', type, moment));
  table.play('a check');
  expect(stale()).toEqual(['call']);
  table.play('b check');
  expect(stale()).toHaveLength(4);
});

it("does not let a member take a house player's deal by sitting out for a moment", () => {
  const table = pokerTable('dealers-choice', { 'house.enabled': true });
  table.act('a', buyIn(2000));
  table.reach('choosing');
  table.tick();
  const dealer = table.state.button;
  expect(table.view().phase.name).toBe('choosing');
  table.act('a', { type: 'sitOut', isOn: true });
  table.act('a', { type: 'sitOut', isOn: false });
  table.reach('choosing');
  expect(table.state.button).toBe(dealer);
});

it('does not let a member skip the small blind by sitting out for one hand', () => {
  const table = pokerTable();
  for (const id of 'abcd') table.act(id, buyIn(2000));
  const foldRound = () => {
    table.reach('playing');
    const ids = table.hand().players.map(({ player }) => player.id);
    while (!table.hand().result) table.play(`${table.turn()} fold`);
    return ids;
  };
  const [, bigBlind] = foldRound();
  table.act(bigBlind, { type: 'sitOut', isOn: true });
  foldRound();
  table.act(bigBlind, { type: 'sitOut', isOn: false });
  expect(foldRound()).not.toContain(bigBlind);
});
