import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { total } from '../../src/games/game.ts';
import { rackOf } from '../../src/games/roulette/betting.ts';
import { roulette } from '../../src/games/roulette/rules.ts';
import { SPOTS, spotById } from '../../src/games/roulette/spots.ts';
import { statisticsOf } from '../../src/games/roulette/views.ts';
import { POCKETS } from '../../src/games/roulette/wheel.ts';
import { frozen } from '../support/frozen.ts';
import { bet, DEFAULT_CONFIG, pureTable } from '../support/roulette.ts';

const [JOIN, LEAVE, READY, REPEAT, AGAIN, CLEAR] = ['join', 'leave', 'ready', 'repeat', 'again', 'clear'].map(
  (type) => ({ type }),
);

describe('betting', () => {
  it('starts the clock with the first chip, and stops it if all are taken back', () => {
    const table = pureTable();
    table.act('ann', JOIN);
    expect(table.clockKeys()).not.toContain('betting');
    table.act('ann', bet('red'));
    expect([table.clockKeys(), table.wallet('ann')]).toEqual([['betting'], 19_900]);
    table.act('ann', CLEAR);
    expect(table.clockKeys()).not.toContain('betting');
  });

  it('counts a spot named twice in one list against its limit', () => {
    expect(pureTable().act('ann', bet('17, 17', 600))).toMatchObject({
      refused: 'overSpotLimit',
      limit: 1000,
      held: 0,
    });
  });

  it('holds each member to their own limits', () => {
    const table = pureTable();
    expect([table.act('ann', bet('17', 1000)), table.act('bob', bet('17', 1000))]).toEqual([null, null]);
  });

  it.each([
    ['17', {}, 20_000, 700],
    ['red', {}, 20_000, 10_000],
    ['red, 17', {}, 20_000, 700],
    ['red, black, odd', {}, 20_000, 6566],
    ['red', {}, 1000, 700],
    ['red', { maxRound: 2000 }, 20_000, 1700],
  ])('reads "all" on %s as the most that balance and limits allow', (where, config, chips, each) => {
    const table = pureTable(config, chips);
    table.act('ann', bet('17', 300));
    table.act('ann', bet(where, 'all'));
    expect(table.seat('ann').seat.staked).toBe(300 + each * where.split(',').length);
  });

  it('names what is in the way when "all" comes to nothing', () => {
    const table = pureTable({}, 1005);
    table.act('ann', bet('17', 1000));
    expect(table.act('ann', bet('17', 'all'))).toMatchObject({ refused: 'overSpotLimit', held: 1000 });
    expect(table.act('ann', bet('red', 'all'))).toEqual({ refused: 'noFunds', needed: 10, wallet: 5 });
  });

  it('undoes one press at a time, also past the depth that it keeps', () => {
    const table = pureTable();
    const undo = () => table.act('ann', { type: 'undo', mark: table.seat('ann').seat.staked });
    for (let presses = 0; presses < 60; presses += 1) table.act('ann', bet('red, 17', 10));
    undo();
    expect(table.seat('ann').seat.staked).toBe(59 * 20);
    for (let presses = 0; presses < 49; presses += 1) undo();
    expect([table.wallet('ann'), undo()]).toEqual([20_000, { refused: 'nothingPlaced' }]);
  });

  it('repeats all of the last bets or none, and again after Clear', () => {
    const table = pureTable({}, 500);
    table.act('ann', bet('red, 1', 100));
    table.spin('0');
    expect([REPEAT, REPEAT, CLEAR, REPEAT].map((action) => table.act('ann', action)?.refused)).toEqual([
      undefined,
      'alreadyRepeated',
      undefined,
      undefined,
    ]);
    table.spin('0');
    expect([table.act('ann', REPEAT).refused, table.wallet('ann')]).toEqual(['noFunds', 100]);
  });

  it.each([
    [{}, [10, 50, 100, 500, 1000, 5000], 100],
    [{ minChip: 200 }, [500, 1000, 5000], 500],
    [{ maxInside: 60, maxOutside: 60 }, [10, 50], 50],
    [{ minChip: 200, maxInside: 300 }, [200, 500, 1000, 5000], 200],
    [{ minChip: 6000, maxInside: 9000 }, [6000], 6000],
  ])('racks the chips that %o allows', (config, rack, inHand) => {
    const table = pureTable(config);
    table.act('ann', JOIN);
    expect([rackOf({ ...DEFAULT_CONFIG, ...config }), table.seat('ann').chipInHand]).toEqual([rack, inHand]);
  });
});

describe('Ready', () => {
  it('closes betting once everyone seated has pressed it and there is a bet', () => {
    const table = pureTable();
    for (const action of [JOIN, READY]) table.act('ann', action);
    expect(table.view().phase.name).toBe('betting');
    for (const action of [bet('red'), READY]) table.act('bob', action);
    expect(table.view().phase.name).toBe('noMoreBets');
  });

  it('is withdrawn by a further bet, and is not waited for from someone who has left', () => {
    const table = pureTable();
    table.act('bob', JOIN);
    for (const action of [bet('red'), READY, bet('odd')]) table.act('ann', action);
    expect(table.seat('ann').seat.isReady).toBe(false);
    table.act('ann', READY);
    table.act('bob', LEAVE);
    expect(table.view().phase.name).toBe('noMoreBets');
  });

  it('ends the pause after a payout', () => {
    const table = pureTable();
    table.act('ann', bet('red'));
    table.spin();
    table.act('ann', REPEAT);
    expect(table.view()).toMatchObject({ phase: { name: 'betting' }, showsResult: true });
    table.act('ann', READY);
    expect(roulette.clocks(table.state)).toEqual([{ key: 'noMoreBets', durationMs: 1000 }]);
  });
});

describe('statistics', () => {
  it('keep as many spins as the setting says, newest first', () => {
    const table = pureTable({ historyLength: 13 });
    for (const pocket of POCKETS) {
      table.act('ann', bet('red'));
      table.spin(pocket);
    }
    expect(table.view().marquee.join(' ')).toBe('36 35 34 33 32 31 30 29 28 27 26 25');
    expect(table.view().statistics.spins).toBe(13);
  });

  it('rank hot and cold numbers, and share out exactly 100 %', () => {
    expect(statisticsOf(['5', '17', '17', '9', ...POCKETS])).toMatchObject({
      hot: ['17', '5', '9'],
      cold: ['36', '35', '34'],
    });
    expect(statisticsOf(['1', '2', '0']).percent).toEqual({ red: 34, green: 33, black: 33 });
    expect(statisticsOf([])).toEqual({ spins: 0, hot: [], cold: [], percent: { red: 0, green: 0, black: 0 } });
  });
});

it('under random play keeps every limit, never changes its input, and agrees with a twin rebuilt from JSON', () => {
  const spot = fc.constantFrom('17', 'red', ...SPOTS.map(({ id }) => id));
  const action = fc.oneof(
    {
      weight: 3,
      arbitrary: fc
        .tuple(fc.array(spot, { minLength: 1, maxLength: 3 }), fc.constantFrom(5, 100, 900, 9000, 'all', 'half'))
        .map(([spots, amount]) => bet(spots.join(), amount)),
    },
    { weight: 3, arbitrary: fc.constantFrom(JOIN, LEAVE, READY, REPEAT, AGAIN, CLEAR, { type: 'undo', mark: 100 }) },
    spot.map((id) => ({ type: 'takeBack', spot: id })),
  );
  const turn = fc.oneof(
    { weight: 3, arbitrary: fc.record({ id: fc.constantFrom(...'abcdefg'), action }) },
    fc.record({ clock: fc.nat(), pocket: fc.constantFrom(...POCKETS) }),
  );
  const play = (table, { id, action, clock, pocket }) => {
    if (action) return table.act(id, action);
    table.pocket = pocket;
    const keys = table.clockKeys();
    return keys.length > 0 ? table.expire(keys[clock % keys.length]) : null;
  };

  fc.assert(
    fc.property(fc.array(turn, { minLength: 40, maxLength: 120 }), (turns) => {
      const [table, twin] = [pureTable(), pureTable()];
      const nets = new Map();
      const holdings = (id) =>
        table.wallet(id) + (roulette.seats(table.state).find(({ playerId }) => playerId === id)?.chips ?? 0);
      const advance = (next) => {
        const { spins } = frozen(table.state);
        const refusal = play(table, next);
        const results = table.state.spins > spins ? table.view().lastResult.seats : [];
        for (const { player, net } of results) nets.set(player.id, (nets.get(player.id) ?? 0) + net);
        for (const id of 'abcdefg') expect(holdings(id)).toBe(20_000 + (nets.get(id) ?? 0));
        return refusal;
      };

      for (const next of turns) {
        twin.state = roulette.load(JSON.parse(JSON.stringify(twin.state)), roulette.version);
        expect([advance(next), table.state]).toEqual([play(twin, next), twin.state]);
        for (const { player, stacks } of table.view().seats) {
          expect(table.wallet(player.id)).toBeGreaterThanOrEqual(0);
          expect(total(stacks.map(({ amount }) => amount))).toBeLessThanOrEqual(20_000);
          expect(
            stacks.filter(({ spot: id, amount }) => amount > (spotById(id).area === 'inside' ? 1000 : 10_000)),
          ).toEqual([]);
        }
      }
      // Left alone, any table comes to rest.
      for (let steps = 0; steps < 20; steps += 1) advance({ clock: 0, pocket: '0' });
      expect([roulette.seats(table.state), table.clockKeys()]).toEqual([[], []]);
    }),
    { seed: 20_261_225, numRuns: 60 },
  );
});

it('takes "all" to mean no more than a loss limit leaves', () => {
  const table = pureTable();
  table.context.standingOf = () => ({ bar: null, allowance: 300, isNewAccount: false });
  table.act('ann', bet('red, odd', 'all'));
  expect(table.seat('ann').seat.staked).toBe(300);
});
