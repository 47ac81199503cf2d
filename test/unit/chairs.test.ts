import { describe, expect, it } from 'vitest';
import { seatMark } from '../../src/commands/wording.ts';
import * as baccarat from '../support/baccarat.ts';
import * as blackjack from '../support/blackjack.ts';
import { textOf } from '../support/guest.ts';
import * as roulette from '../support/roulette.ts';

// Chairs at bet-then-deal tables.

const join = (chair?) => ({ type: 'join', chair });
const LEAVE = { type: 'leave' };
const chairsIn = ({ seats }) => seats.map(({ index, player }) => `${index} ${player.id}`);

const GAMES = {
  roulette() {
    const table = roulette.pureTable();
    const results = { result: () => table.view().lastResult, own: (id) => table.seat(id).lastResult };
    return { table, bet: roulette.bet('red', 100), playOut: () => table.spin('0'), ...results };
  },
  baccarat() {
    const table = baccarat.baccaratTable();
    const results = { result: () => table.tableView().result, own: (id) => table.view(id).result };
    return { table, bet: baccarat.bet('banker'), playOut: table.playOut, ...results };
  },
  blackjack() {
    const table = blackjack.pureTable();
    const hands = () => table.state.seats.map(() => '9s 9h');
    const results = { result: () => table.view().lastRound, own: (id) => table.seat(id).lastRound };
    return { table, bet: blackjack.bet(100), playOut: () => table.deal(hands(), 'Td Ad'), ...results };
  },
};

describe.each(Object.entries(GAMES))('at %s', (_, open) => {
  function afterRound(ids) {
    const game = open();
    for (const id of ids) game.table.act(id, game.bet);
    game.playOut();
    return game;
  }

  it('a member gets the chair that they ask for, or the first free one if it is taken', () => {
    const { table } = open();
    for (const id of ['ann', 'bob']) expect(table.act(id, join(3))).toBeNull();
    table.act('cy', join(1));
    expect(chairsIn(table.state)).toEqual(['0 bob', '1 cy', '3 ann']);
  });

  it('a member moves only to a free chair, and only with no bet', () => {
    const { table, bet } = open();
    table.act('ann', bet);
    for (const chair of [undefined, 5, 0, undefined]) table.act('bob', join(chair));
    table.act('ann', join(2));
    expect(chairsIn(table.state)).toEqual(['0 ann', '5 bob']);
    table.act('ann', { type: 'clear' });
    table.act('ann', join(2));
    expect([chairsIn(table.state), table.wallet('ann')]).toEqual([['2 ann', '5 bob'], 20_000]);
  });

  it('the last result and the last bets follow a member who moves', () => {
    const { table, result, own } = afterRound(['ann', 'bob']);
    const wallet = table.wallet('ann');
    table.act('ann', join(4));
    table.act('cy', join(0));
    expect([chairsIn(result()), chairsIn(own('ann'))]).toEqual([['1 bob', '4 ann'], ['4 ann']]);
    table.act('ann', { type: 'repeat' });
    expect(table.wallet('ann')).toBe(wallet - 100);
  });

  it('two parts of the last result never share a chair', () => {
    const { table, result, own } = afterRound(['ann', 'bob', 'cy']);
    table.act('bob', LEAVE);
    table.act('ann', join(1));
    table.act('di', join(0));
    expect([chairsIn(result()), chairsIn(own('ann'))]).toEqual([['1 ann', '2 cy', '3 bob'], ['1 ann']]);
    for (const id of ['ed', 'flo', 'gus']) table.act(id, join());
    expect(chairsIn(result())).toEqual(['0 bob', '1 ann', '2 cy']);
  });
});

it("the table's message gives a jackpot to its winner's present mark, and never to the next in their chair", () => {
  const table = blackjack.pureTable();
  const message = () => textOf({ components: blackjack.framesOf(table.state).table.body });
  table.play('ann', blackjack.bet(100), { type: 'sideBet', id: 'SEVENS' });
  table.deal(['7h 7h'], '7h Td').play('ann', 'stand', join(3));
  table.play('bob', join(0));
  expect(message()).toContain(`${seatMark(3)} hits the Grand jackpot`);
  expect(
    message()
      .split('\n')
      .filter((line) => line.includes(' won ')),
  ).toEqual([expect.stringMatching(`^${seatMark(3)}.*ann`)]);
  table.play('ann', LEAVE);
  expect(message()).not.toContain('hits the');
});
