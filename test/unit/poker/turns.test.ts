import { describe, expect, it } from 'vitest';
import { poker } from '../../../src/games/poker/rules.ts';
import { addChips, buyIn, dealtHand, pokerTable } from '../../support/poker.ts';

const THREE = { a: 2000, b: 2000, c: 2000 };

describe('time', () => {
  it('runs out into a fold, or a check if that is free, and the last player is paid', () => {
    const table = dealtHand({ stacks: THREE });
    expect(table.clocks()).toEqual([{ key: table.view().clockKey, durationMs: 20_000, turnOf: 'c' }]);
    table.tick();
    table.play('a call');
    table.tick();
    table.play('a raise 50');
    table.tick();
    expect(
      table
        .hand()
        .moves.filter(({ timedOut }) => timedOut)
        .map(({ kind }) => kind),
    ).toEqual(['fold', 'check', 'fold']);
    expect(table.chips()).toEqual({ a: 2050, b: 1950, c: 2000 });
    expect(table.clocks()[0].durationMs).toBe(8000);
  });

  it.each([
    [3, 'a', undefined],
    [0, 'a', 'a'],
  ])('with max_timeouts %i, three in a row for %s leave %s seated', (most, id, seated) => {
    const table = dealtHand({ stacks: { a: 2000, b: 2000 }, settings: { 'poker.max_timeouts': most } });
    table.play('b call');
    table.tick();
    for (const _ of [1, 2]) {
      table.tick();
      table.play('b check');
    }
    table.callDown();
    expect(table.view().seats.find(({ player }) => player.id === id)?.player.id).toBe(seated);
    expect(table.view().departures).toMatchObject(seated ? [] : [{ reason: 'timeouts', chips: 1950 }]);
  });

  it('forgets time-outs once the member acts', () => {
    const table = dealtHand({ stacks: { a: 2000, b: 2000 } });
    table.play('b call');
    table.tick();
    expect(table.seat('a').timeouts).toBe(1);
    table.play('a check');
    expect(table.seat('a').timeouts).toBe(0);
  });

  it('grows by 15 s for a typed raise, once a turn', () => {
    const table = dealtHand({ stacks: THREE });
    const [clock] = table.clocks();
    expect(table.act('a', { type: 'moreTime' })).toEqual({ refused: 'notYourTurn' });
    table.play('c moreTime, c moreTime');
    expect(table.clocks()).toEqual([{ ...clock, durationMs: 35_000 }]);
    table.play('c call');
    expect(table.clocks()[0].durationMs).toBe(20_000);
  });
});

it('checks or folds in advance, for one turn', () => {
  const table = dealtHand({ stacks: THREE });
  for (const id of 'ab') table.act(id, { type: 'checkFold', isOn: true });
  expect(table.seat('b').checkFold).toEqual({ isOn: true });
  table.play('c call');
  expect(table.hand().moves.slice(-2)).toMatchObject([{ kind: 'fold', timedOut: false }, { kind: 'check' }]);
  expect(table.turn()).toBe('b');
  expect(table.act('a', { type: 'checkFold', isOn: true })).toEqual({ refused: 'notInHand' });
});

describe('a press', () => {
  const isStale = (table, id, moment) => moment < poker.decidingSince(table.state, id);

  it("is stale as a double tap, and when it was made during another's turn", () => {
    const table = dealtHand({ stacks: THREE });
    const { moment } = table.view();
    expect(isStale(table, 'c', moment)).toBe(false);
    table.play('c call');
    expect(['c', 'a', 'b'].map((id) => isStale(table, id, moment))).toEqual([true, true, false]);

    const panel = table.seat('b').moment;
    table.act('b', addChips(100));
    expect(isStale(table, 'b', panel)).toBe(true);
  });

  it("is not made stale by other members' presses, nor by the member's own form", () => {
    const table = dealtHand({ stacks: THREE });
    const { moment } = table.seat('c');
    table.act('d', buyIn(1000));
    table.act('a', addChips(100));
    table.play('b leave, a sitOut, c moreTime');
    expect(isStale(table, 'c', moment)).toBe(false);
  });

  it('that selects a card stays good as the turn to draw arrives', () => {
    const table = dealtHand({ stacks: THREE, variant: 'draw5' });
    table.play('a check, b check, c check');
    const { moment } = table.seat('b');
    table.play('b selectCard 0, a discard');
    expect(isStale(table, 'b', moment)).toBe(false);
  });
});

describe("the dealer's menu", () => {
  function choosing() {
    const table = pokerTable('dealers-choice');
    for (const id of 'abc') table.act(id, buyIn(2000));
    table.tick();
    return table;
  }
  const disabled = (table) =>
    table
      .seat('a')
      .menu.games.filter(({ isEnabled }) => !isEnabled)
      .map(({ variant }) => variant);

  it('disables four games while deuces are wild', () => {
    const table = choosing();
    expect(table.act('b', { type: 'pick', variant: 'stud7' })).toEqual({ refused: 'notDealer' });
    table.act('a', { type: 'setWild', isOn: true });
    expect(disabled(table)).toEqual(['lowball', 'holdem', 'omaha', 'no-peek']);
    expect(table.act('a', { type: 'pick', variant: 'omaha' })).toEqual({ refused: 'notWithWild', variant: 'omaha' });
    table.act('a', { type: 'setWild', isOn: false });
    expect(disabled(table)).toEqual([]);
  });

  it('moves one seat after each hand, with the switch off again', () => {
    const table = choosing();
    table.act('a', { type: 'setWild', isOn: true });
    table.act('a', { type: 'pick', variant: 'draw5' });
    expect(table.hand()).toMatchObject({ isWild: true, pot: 150, currentBet: 0, button: 0, turn: { playerId: 'b' } });
    table.play('b fold, c fold');
    table.tick();
    expect(table.view().phase).toMatchObject({ name: 'choosing', dealerId: 'b', isWild: false });
  });

  it('passes on after 30 s, as a time-out, and when the dealer leaves', () => {
    const table = choosing();
    expect(table.clocks()[0]).toMatchObject({ durationMs: 30_000, turnOf: 'a' });
    table.tick();
    expect([table.view().phase.dealerId, table.seat('a').timeouts]).toEqual(['b', 1]);
    table.play('b leave');
    expect(table.view().phase.dealerId).toBe('c');
    table.play('a leave');
    expect(table.view().phase).toEqual({ name: 'waiting', on: 'players' });
  });
});
