import { describe, expect, it } from 'vitest';
import { addChips, buyIn, dealtHand, pokerTable } from '../../support/poker.ts';

const THREE = { a: 2000, b: 2000, c: 2000 };
const dealtIn = (table) => table.hand().players.map(({ player }) => player.id);
const seatClock = (table, id) => table.clocks().find(({ key }) => key === table.seat(id).seatClockKey);

describe('buying in', () => {
  it('follows a plain join within 60 s, or the table comes to rest', () => {
    const table = pokerTable();
    table.act('a', { type: 'join' });
    expect(table.seat('a')).toMatchObject({ seat: { absence: 'noChips' }, buyIn: { least: 1000, most: 5000 } });
    expect(seatClock(table, 'a').durationMs).toBe(60_000);
    table.expire(seatClock(table, 'a').key);
    expect([table.chips(), table.clocks()]).toEqual([{}, []]);
  });

  it.each([
    [999, {}, 9000, { refused: 'buyInOutOfRange', least: 1000, most: 5000 }],
    [5001, {}, 9000, { refused: 'buyInOutOfRange', least: 1000, most: 5000 }],
    ['max', {}, 900, { refused: 'noFunds', needed: 1000, wallet: 900, least: 1000 }],
    [3000, { allowance: 2500 }, 9000, { refused: 'overAllowance', allowance: 2500, least: 1000 }],
    ['max', { allowance: 2500 }, 9000, 2500],
    ['max', {}, 1800, 1800],
    ['half', {}, 9000, 4500],
  ])('with %s, standing %o and a wallet of %i gives %o', (amount, standing, wallet, outcome) => {
    const table = pokerTable();
    table.standings.set('a', standing);
    table.wallets.set('a', wallet);
    expect(table.act('a', buyIn(amount)) ?? table.chips().a).toEqual(outcome);
  });

  it('happens once, however often /poker is typed, and leaving gives it back', () => {
    const table = pokerTable();
    table.act('a', buyIn(2000));
    expect(table.act('a', buyIn(3000))).toEqual({ refused: 'alreadyBoughtIn', topUp: { least: 50, most: 3000 } });
    expect(table.act('a', { type: 'buyIn', amount: buyIn(2000).buyIn })).toBeNull();
    expect(table.wallet('a')).toBe(98_000);
    table.act('a', { type: 'leave' });
    expect(table.wallet('a')).toBe(100_000);
  });

  it('tops up to the maximum, and not into the hand in play', () => {
    const table = dealtHand({ stacks: THREE });
    table.act('c', addChips('max'));
    expect(table.seat('c')).toMatchObject({
      seat: { stack: 2000, adding: 3000 },
      options: { allIn: 2000 },
      buyIn: null,
    });
    expect(table.act('c', addChips(100))).toEqual({ refused: 'stackFull', maxBuyIn: 5000 });
    table.play('c fold, a fold');
    expect(table.seat('c').seat).toMatchObject({ stack: 5000, adding: 0 });
  });

  describe('is not got round by chips added to a stack that is then lost', () => {
    const losing = (stack) =>
      dealtHand({
        stacks: { a: 5000, b: stack },
        cards: { a: 'AsAd', b: '7s2d' },
        rest: 'AhKd9c4s3h',
        settings: { 'poker.low.min_buyin': 1000 },
      });

    it('when they are added while all in', () => {
      const table = losing(2000);
      table.play('b allIn');
      expect(table.act('b', addChips(50))).toEqual({ refused: 'buyInOutOfRange', least: 1000, most: 3000 });
      table.act('b', addChips(1000));
      table.callDown();
      expect(table.chips().b).toBe(1000);
    });

    it('when a whole buy-in would take a winning stack past the maximum', () => {
      const table = losing(4500);
      table.play('b allIn');
      expect(table.act('b', addChips(500))).toEqual({ refused: 'allInTopUp' });
    });

    it('when they are added just before going all in', () => {
      const table = losing(2000);
      table.act('b', addChips(50));
      table.play('b allIn');
      table.callDown();
      expect([table.chips().b, table.wallet('b')]).toEqual([0, 98_000]);
    });
  });

  it('is open for 60 s to a member who went broke', () => {
    const table = dealtHand({ stacks: { a: 100, b: 2000 }, cards: { a: '7s2d', b: 'AsAd' }, rest: 'AhKd9c4s3h' });
    table.play('b raise 100, a call');
    expect(seatClock(table, 'a')).toBeUndefined();
    table.callDown();
    expect(seatClock(table, 'a').durationMs).toBe(60_000);
    table.act('a', addChips(1000));
    table.tick();
    expect(dealtIn(table)).toEqual(['b', 'a']);
  });
});

it('turns a seventh member away', () => {
  const table = pokerTable();
  for (const id of 'abcdef') table.act(id, { type: 'join' });
  expect(table.act('g', { type: 'join' })).toEqual({ refused: 'tableFull' });
  expect(table.act('g', { type: 'askForSeat' })).toEqual({ refused: 'tableFull' });
});

describe('leaving', () => {
  it('asks again if it would fold, folds at once, and keeps the seat until the hand ends', () => {
    const table = dealtHand({ stacks: THREE });
    expect(table.act('a', { type: 'leave' })).toMatchObject({ refused: 'confirmLeave' });
    table.play('a leave');
    expect(table.hand().players[0].status).toBe('folded');
    table.play('c call');
    expect([table.turn(), table.chips().a]).toEqual(['b', 2000]);
    table.play('b fold');
    expect([table.chips().a, table.wallet('a')]).toEqual([undefined, 99_975]);
  });

  it('lets an all-in hand play on, and pays it', () => {
    const table = dealtHand({ stacks: THREE, cards: { a: '7s2d', c: 'AsAd' }, rest: 'AhKd9c4s3h' });
    table.play('c allIn');
    expect(table.act('c', { type: 'leave' })).toBeNull();
    table.play('a call, b fold');
    table.callDown();
    expect(table.wallet('c')).toBe(102_050);
  });

  it('does not touch the hand when a spectator does it', () => {
    const table = dealtHand({ stacks: THREE });
    const before = [table.hand(), table.clocks()];
    expect(table.act('d', { type: 'leave' })).toEqual({ refused: 'notSeated' });
    table.act('d', buyIn(1000));
    expect(table.act('d', { type: 'leave' })).toBeNull();
    expect([table.hand(), table.clocks()]).toEqual(before);
  });

  it('plays the hand out on time-outs when the table closes', () => {
    const table = dealtHand({ stacks: THREE, cards: { a: 'KsKd', b: 'AsAd' }, rest: '2c7d9hJs3c' });
    table.play('c fold, a raise 500, b call');
    table.close();
    table.tickUntil(({ seats }) => seats.length === 0);
    expect(['a', 'b', 'c'].map(table.wallet)).toEqual([99_500, 100_500, 100_000]);
    expect(table.clocks()).toEqual([]);
  });
});

describe('being dealt in', () => {
  it('stops for someone who sits out, whose seat is freed in five minutes', () => {
    const table = dealtHand({ stacks: THREE });
    table.act('a', { type: 'sitOut', isOn: true });
    table.play('c fold, a fold');
    const clock = seatClock(table, 'a');
    table.tick();
    expect(dealtIn(table)).not.toContain('a');
    expect(seatClock(table, 'a')).toEqual({ key: clock.key, durationMs: 300_000 });
    table.expire(clock.key);
    expect(table.wallet('a')).toBe(99_975);
  });

  it('stops for a barred member, who alone is told why, and starts again when the bar lifts', () => {
    const table = pokerTable();
    for (const id of 'ab') table.act(id, buyIn(2000));
    table.standings.set('a', { bar: 'lossLimit' });
    table.tick();
    expect([table.seat('a').seat.absence, table.view().seats[0].absence]).toEqual(['lossLimit', 'sittingOut']);
    expect([table.hand(), table.clocks()[0].durationMs]).toEqual([null, 30_000]);
    table.standings.clear();
    table.reach('playing');
    expect(dealtIn(table)).toEqual(['b', 'a']);
  });

  it('lets a new account play the house, but no other member', () => {
    const table = pokerTable('holdem-low', { 'house.enabled': true, 'house.samples': 5 });
    table.standings.set('a', { isNewAccount: true });
    table.act('a', buyIn(5000));
    table.reach('playing');
    expect(dealtIn(table)).toContain('a');
    table.act('b', buyIn(5000));
    table.reach('result');
    table.reach('playing');
    expect(dealtIn(table).filter((id) => id.length === 1)).toEqual(['b']);
    expect(table.seat('a').seat.absence).toBe('newAccount');
  });

  it('waits out a pause, and takes new settings only from the next hand', () => {
    const table = dealtHand({ stacks: THREE });
    table.context.mayStartRound = false;
    table.reconfigure({ 'poker.low.big_blind': 200 });
    expect(table.view().config.stakes.bigBlind).toBe(50);
    table.play('c fold, a fold');
    table.tick();
    expect(table.view().phase).toEqual({ name: 'waiting', on: 'pause' });
    table.context.mayStartRound = true;
    table.reach('playing');
    expect(table.hand().currentBet).toBe(200);
  });
});
