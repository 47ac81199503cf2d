import { describe, expect, it } from 'vitest';
import { isHousePlayer } from '../../../src/games/game.ts';
import { poker } from '../../../src/games/poker/rules.ts';
import { houseLimitsAt } from '../../../src/games/poker/settings.ts';
import { addChips, buyIn, pokerTable } from '../../support/poker.ts';
import { resolveSettings } from '../../support/settings.ts';

const WITH_HOUSE = { 'house.enabled': true, 'house.samples': 5, 'house.fill_to': 5 };
const seated = (table) => table.view().seats.map(({ player }) => (isHousePlayer(player.id) ? 'house' : player.id));
const asking = (amount) => ({ ...buyIn(amount), asksFirst: true });

function playing(members) {
  const table = pokerTable('holdem-low', WITH_HOUSE);
  for (const id of members) table.act(id, buyIn(5000));
  table.reach('playing');
  return table;
}

it.each([
  ['holdem-low', 250_000],
  ['omaha-low', 250_000],
  ['dealers-choice', 250_000],
  ['holdem-medium', 200_000],
  ['omaha-high', 200_000],
])('lets house players at %s lose %i in a day', (stakes, toAll) => {
  expect(houseLimitsAt(resolveSettings([]), stakes)).toEqual({ toAll, toOneMember: 50_000 });
});

describe('a member who has won the limit from house players', () => {
  function reachLimit(table) {
    table.standings.set('a', { hasWonHouseLimit: true });
    table.reconfigure();
    expect(table.hand().players.map(({ player }) => player.id)).toContain('a');
    table.reach('result');
  }

  it('finishes the hand, and is then left at a table of members', () => {
    const table = playing(['a']);
    reachLimit(table);
    table.tick();
    expect([seated(table), table.view().house, table.view().phase.on]).toEqual([['a'], 'houseLimit', 'players']);

    table.act('b', buyIn(5000));
    table.reach('playing');
    expect(seated(table)).toEqual(['a', 'b']);
  });

  it('gets them back on the next day', () => {
    const table = playing(['a']);
    reachLimit(table);
    table.tick();
    table.standings.clear();
    table.reach('playing');
    expect(seated(table)).toContain('house');
  });

  it('is stood up, and cannot sit again, where others are playing them', () => {
    const table = playing(['a', 'b']);
    reachLimit(table);
    expect(seated(table)).not.toContain('a');
    expect(seated(table)).toContain('house');
    expect(poker.whyStoodUp(table.state, 'a')).toBe('houseLimit');
    for (const action of [{ type: 'join' }, buyIn(5000), { type: 'askForSeat' }])
      expect(table.act('a', action)).toEqual({ refused: 'houseLimit' });
  });
});

describe('a buy-in where no hand can start', () => {
  it.each([
    ['off', { 'house.enabled': false }, () => {}],
    ['off', { 'house.max': 0 }, () => {}],
    ['overBudget', {}, (table) => Object.assign(table.context, { housePlayers: 'overBudget' })],
    ['houseLimit', {}, (table) => table.standings.set('a', { hasWonHouseLimit: true })],
    ['newAccount', {}, (table) => [table.act('b', buyIn(1000)), table.standings.set('a', { isNewAccount: true })]],
  ])('is held until the member has been told: %s, with %o', (obstacle, settings, prepare) => {
    const table = pokerTable('holdem-low', { ...WITH_HOUSE, ...settings });
    prepare(table);
    expect(table.act('a', asking(10))).toMatchObject({ refused: 'buyInOutOfRange' });
    expect(table.act('a', asking(2000))).toBeNull();
    expect([table.chips().a, table.wallet('a')]).toEqual([0, 100_000]);
    expect(table.seat('a')).toMatchObject({ obstacle, heldBuyIn: 2000 });

    table.act('a', addChips(2000));
    expect(table.seat('a')).toMatchObject({ obstacle: null, heldBuyIn: null, seat: { stack: 2000 } });
  });

  it.each([
    ['the budget ran out after their panel was drawn', true],
    ['their panel has outlived its seat', false],
  ])('is held if %s', (_, isSeated) => {
    const table = pokerTable('holdem-low', WITH_HOUSE);
    if (isSeated) table.act('a', { type: 'sit' });
    table.context.housePlayers = 'overBudget';
    const press = { type: 'buyIn', amount: buyIn(2000).buyIn };
    table.act('a', press);
    expect(table.seat('a')).toMatchObject({ obstacle: 'overBudget', heldBuyIn: 2000, seat: { stack: 0 } });
    table.act('a', press);
    expect(table.chips().a).toBe(2000);
  });

  it('is taken at once from a member who declined house players, or who has a rival', () => {
    const table = pokerTable('holdem-low');
    table.act('a', { ...asking(2000), wantsHouse: false });
    table.act('b', asking(3000));
    expect(table.chips()).toEqual({ a: 2000, b: 3000 });
  });
});

describe.each(['holdem-low', 'dealers-choice'])('the first button at %s', (stakes) => {
  function open(table, lot) {
    table.context.lot = (count) => lot % count;
    for (const id of ['a', 'b', 'c']) table.act(id, buyIn(2000));
    table.tick();
    return table.view().phase.dealerId ?? table.hand().players.at(-1).player.id;
  }

  it('goes to whoever the lot names', () => {
    expect([0, 1, 2].map((lot) => open(pokerTable(stakes), lot))).toEqual(['a', 'b', 'c']);
  });

  it('is drawn again once the table has emptied', () => {
    const table = pokerTable(stakes);
    const buttons = [2, 2, 0].map((lot) => {
      const button = open(table, lot);
      for (const id of ['a', 'b', 'c']) table.act(id, { type: 'leave', isSure: true });
      expect(seated(table)).toEqual([]);
      return button;
    });
    expect(buttons).toEqual(['c', 'c', 'a']);
  });
});
