import { describe, expect, it } from 'vitest';
import { BULLY } from '../../../bench/poker/known-routines.ts';
import { playing } from '../../../bench/poker/routines.ts';
import * as rote from '../../../bench/poker/strategies.ts';
import { handsOf, SHARP_HOLDEM, take } from '../../../bench/poker/table.ts';
import { decide } from '../../../src/games/poker/house/decide.ts';
import { chartFor } from '../../../src/games/poker/house/sharp/before-flop.ts';
import { observerWith, planAfter } from '../../../src/games/poker/house/sharp/beliefs.ts';
import { leaningFrom } from '../../../src/games/poker/house/sharp/habits.ts';
import { fieldOn } from '../../../src/games/poker/house/sharp/on-board.ts';
import { shareOf } from '../../../src/games/poker/house/sharp/ranges.ts';
import { situationAt } from '../../../src/games/poker/house/sharp/situation.ts';
import { usualSize } from '../../../src/games/poker/house/sharp/sizing.ts';
import { STARTERS } from '../../../src/games/poker/house/sharp/starters.ts';
import { STYLES } from '../../../src/games/poker/house/styles.ts';
import { numberOf } from '../../../src/games/shared/cards.ts';
import { seeded } from '../../support/context.ts';
import { buyIn, cardsIn, dealtHand, pokerTable, randomDecision } from '../../support/poker.ts';
import { tournamentTable } from '../../support/tournament-table.ts';

const numbers = (text) => cardsIn(text).map(numberOf);
const HANDS = STARTERS.holdem.hands;
const indexOf = (text) => HANDS.findIndex((each) => each.every((card) => numbers(text).includes(card)));
const RIVER = 'Kd 9c 7h 4s 2s';
const NEWCOMERS = { a: {}, b: {} };
const TO_THE_RIVER = 'b raise 125, a call, a check, b check, a check, b check';

/** A hand at 25/50 after these moves. `b` has the button. */
function after(script, { stacks = { a: 5000, b: 5000 }, board = RIVER, ...more } = {}) {
  const table = dealtHand({ stacks, rest: board, ...more });
  if (script) table.play(script);
  return table;
}

/** How the player to act would play their whole range, and the chances for any one hand. */
function policyOf(table, { style = 'regular', reads = NEWCOMERS, cards = [] } = {}) {
  const hand = table.hand();
  const playerId = table.turn();
  const situation = situationAt(hand, hand.moves.length, { playerId, street: hand.street });
  const observer = observerWith({ hand, playerId, style, reads }, cards);
  const { field, range, raises, stays, overbets } = planAfter(
    observer,
    hand.moves.length,
    situation,
    usualSize(situation),
  );
  const kindOf = (text) => field.kindOf[indexOf(text)];
  return {
    raised: shareOf(range, raises),
    kept: shareOf(range, stays),
    raises: (text) => raises[kindOf(text)],
    stays: (text) => stays[kindOf(text)],
    overbets: (text) => overbets[kindOf(text)],
    calls: (text) => stays[kindOf(text)] - raises[kindOf(text)],
    bluffed: shareOf(
      range,
      raises.map((chance, kind) => (field.strength[kind] < 0.3 ? chance : 0)),
    ),
    size: usualSize(situation),
  };
}

describe('equity on a board', () => {
  it.each([
    ['Ks 9s 2d', 'As 5s', 'Kh Qd', 0.45, 0.06],
    ['Ks 9s 2d 3h', 'As 5s', 'Kh Qd', 15 / 44, 0.03],
    ['Ks 9s 2d 3h 4c', 'As 5s', 'Kh Qd', 1, 0],
    ['Ks 9s 2s 3s 4c', 'As 5d', 'Qs Js', 1, 0],
    ['As Ks Qs Js Ts', '2c 3d', '9s 9d', 0.5, 0],
  ])('on %s, %s has its share against %s', (board, own, rival, share, slack) => {
    const field = fieldOn('holdem', HANDS, numbers(board));
    const range = field.strength.map((_, kind) => Number(kind === field.kindOf[indexOf(rival)]));
    expect(Math.abs(field.equities([range])[field.kindOf[indexOf(own)]] - share)).toBeLessThanOrEqual(slack + 1e-9);
  });

  it('plays exactly two cards of an Omaha hand', () => {
    const hands = ['As Ad Ah Qc', '4s 3s 8d 8c', 'Kd Kh 6c 5c'].map(numbers);
    const { strength } = fieldOn('omaha', hands, numbers('Ks 9s 7s 2s Jd'));
    expect([...strength].map((share) => Math.round(6 * share))).toEqual([1, 5, 3]);
  });
});

describe('before the flop', () => {
  const shareOfChart = (key) => {
    const chart = chartFor('holdem', { action: 'push', behind: 0, hasAnte: false, stack: 10, ...key });
    return HANDS.filter((hand) => chart[STARTERS.holdem.kindOf(hand)]).length / HANDS.length;
  };

  it('pushes and calls heads-up at ten big blinds as the known equilibrium does, with 58 and 37 % of hands', () => {
    const stacks = { a: 500, b: 500 };
    const pusher = policyOf(after('', { stacks }));
    expect([pusher.size, pusher.kept]).toEqual([500, pusher.raised]);
    expect(Math.abs(pusher.raised - 0.58)).toBeLessThan(0.03);
    expect(Math.abs(policyOf(after('b allIn', { stacks })).kept - 0.37)).toBeLessThan(0.04);
  });

  it('opens fewer hands with more players behind or a deeper stack to push, and more with an ante', () => {
    for (const action of ['raise', 'push']) {
      const shares = [5, 4, 3, 2, 0].map((behind) => shareOfChart({ action, behind }));
      expect(shares).toEqual(shares.toSorted());
    }
    expect(shareOfChart({ stack: 50 })).toBeLessThan(shareOfChart({}) / 2);
    expect(shareOfChart({ hasAnte: true })).toBeGreaterThan(shareOfChart({}) + 0.1);
  });

  it("pushes or folds at a tournament's six-handed table, and pushes more with an ante", () => {
    const [without, withAnte] = [0, 200].map((ante) => {
      const table = tournamentTable();
      const stacks = Object.fromEntries([...'abcdef'].map((id) => [id, 1600]));
      table.order(1, stacks, { blinds: { small: 100, big: 200, ante } });
      table.tickUntil(({ hand }) => hand?.turn);
      expect(table.view().config.house.skill).toBe('sharp');
      return policyOf(table, { style: 'drunk' });
    });
    expect([withAnte.size, withAnte.kept]).toEqual([1600, withAnte.raised]);
    expect(withAnte.raised).toBeGreaterThan(without.raised + 0.04);
  });

  it.each(STYLES)('as a %s, calls a deep all-in with kings but not with king-nine', (style) => {
    const { stays } = policyOf(after('b allIn'), { style });
    expect([stays('Kc Kd'), stays('Kc 9d')]).toEqual([1, 0]);
  });
});

describe('after the flop', () => {
  it.each([0.5, 1, 2])('defends about enough of a checked range against a river bet of %f pots', (share) => {
    const { kept } = policyOf(after(`${TO_THE_RIVER}, a check, b raise ${250 * share}`));
    expect(Math.abs(kept - 1 / (1 + share))).toBeLessThan(0.08);
  });

  it('shares the defence with another player', () => {
    const stacks = { a: 5000, b: 5000, c: 5000 };
    const checks =
      'c raise 125, a call, b call, a check, b check, c check, a check, b check, c check, a check, b check';
    expect(policyOf(after(`${checks}, c raise 375`, { stacks })).kept).toBeLessThan(0.4);
  });

  it('checks about a third of its strong hands, and bluffs the river in proportion to the bet', () => {
    const { raises, raised, bluffed, size } = policyOf(after(TO_THE_RIVER));
    expect(raises('Kc 9d')).toBeCloseTo(0.65);
    expect(raises('Ac Qd')).toBe(0);
    expect(Math.abs(bluffed / raised - size / (250 + 2 * size))).toBeLessThan(0.05);
  });

  it('overbets the river with its best hands and with bluffs, but not with a middling pair', () => {
    const { overbets } = policyOf(after(TO_THE_RIVER));
    expect(overbets('Kc 9d')).toBeGreaterThan(0.3);
    expect(overbets('6d 5c')).toBeGreaterThan(0.3);
    expect(overbets('7d 6d')).toBe(0);
  });

  it('pays off a huge bet on the flop with a set, but not with a weak pair', () => {
    const { stays, kept } = policyOf(after('b raise 125, a call, a check, b allIn'));
    expect(stays('7c 7d')).toBe(1);
    expect(stays('9d 8d')).toBeCloseTo(0);
    expect(kept).toBeLessThan(0.1);
  });

  it('takes a huge bet for the best hand, even where that hand is often shared', () => {
    const { stays } = policyOf(after(`${TO_THE_RIVER}, a check, b allIn`, { board: 'Ad Kc Qh Js 2s' }));
    expect(['Td 3c', 'Ac As', 'Ac Kd', 'Ac 3d'].map(stays)).toEqual([1, 0, 0, 0]);
  });

  it('never folds when the board is the best hand', () => {
    expect(policyOf(after(`${TO_THE_RIVER}, a check, b allIn`, { board: 'As Ks Qs Js Ts' })).kept).toBeCloseTo(1);
  });

  it('reads a rival by their earlier moves', () => {
    const afterChecks = policyOf(after(`${TO_THE_RIVER}, a check, b raise 250`));
    const barrels =
      'b raise 125, a call, a check, b raise 250, a call, a check, b raise 750, a call, a check, b raise 2250';
    expect(afterChecks.calls('7d 6d')).toBe(1);
    expect(policyOf(after(barrels)).calls('7d 6d')).toBeLessThan(0.1);
  });
});

describe('styles', () => {
  it('differ in the hands that they play and raise', () => {
    const table = after('', { stacks: { a: 5000, b: 5000, c: 5000, d: 5000 } });
    const [rock, regular, gambler, drunk] = STYLES.map((style) => policyOf(table, { style }));
    const played = [rock, regular, gambler, drunk].map(({ kept }) => kept);
    expect(played).toEqual(played.toSorted());
    expect(drunk.kept).toBeGreaterThan(2 * rock.kept);
    expect(gambler.raised).toBeGreaterThan(regular.raised + 0.03);
    expect(regular.raised).toBeGreaterThan(Math.max(rock.raised, drunk.raised) + 0.03);
  });

  it('fade as the pot grows', () => {
    const gap = (script) => {
      const [rock, drunk] = ['rock', 'drunk'].map((style) => policyOf(after(script), { style }).kept);
      return drunk / rock - 1;
    };
    expect(gap('b raise 125')).toBeGreaterThan(0.4);
    expect(gap('b allIn')).toBeLessThan(0.1);
  });
});

describe('memory', () => {
  const HEADS_UP = { ...SHARP_HOLDEM, house: { fillTo: 2 } };
  const readAfter = (session, strategy, hands) =>
    Array.from(take(handsOf(session, strategy, 1), hands)).at(-1).seats[0].read;

  it('calls down a member who always bets, and neither bluffs nor doubts one who only calls', () => {
    const [bully, caller] = [playing(BULLY, seeded(1)), rote.alwaysCall].map((strategy) => ({
      b: readAfter(HEADS_UP, strategy, 40),
    }));
    const facing = after(`${TO_THE_RIVER}, a check, b raise 250`);
    expect(policyOf(facing, { reads: bully }).kept).toBeGreaterThan(policyOf(facing).kept + 0.05);
    expect(policyOf(facing, { reads: caller }).kept).toBeLessThan(policyOf(facing).kept - 0.05);
    const betting = after(TO_THE_RIVER);
    expect(policyOf(betting, { reads: caller }).bluffed).toBeLessThan(0.75 * policyOf(betting).bluffed);
  });

  it('leans only so far, however extreme the record', () => {
    const everything = (counts) => ({ opens: counts, betsLate: counts, continuesLate: counts });
    for (const counts of [
      [1e6, 0],
      [0, 1e6],
    ]) {
      const { yields, ...factors } = leaningFrom({ a: everything(counts) }, 'a', 3);
      expect(yields).toBe(counts[0] === 0 ? 1 : 0);
      expect(Math.min(...Object.values(factors))).toBeGreaterThanOrEqual(0.15);
      expect(Math.max(...Object.values(factors))).toBeLessThanOrEqual(5);
    }
  });

  it('bluffs the river with every hopeless hand against a member who gives up there, but not against a newcomer', () => {
    const quitter = { b: { continuesLate: [5, 10], callsRiver: [2, 6] } };
    const betting = after(TO_THE_RIVER);
    expect(policyOf(betting, { reads: quitter }).raises('Qd Jc')).toBeGreaterThan(0.9);
    expect(policyOf(betting).raises('Qd Jc')).toBeLessThan(0.1);
  });

  it("expects river bluffs from a member who raises every hand, and does not take a house player to share a member's habits", () => {
    const reads = { b: { opens: [12, 4] } };
    expect(leaningFrom(reads, 'b', 3).bets).toBeGreaterThan(1.5);
    expect(leaningFrom(reads, 'house', 0)).toEqual(leaningFrom({}, 'house', 0));
  });

  it.each([
    ['holdem-high', true, true],
    ['holdem-low', true, false],
    ['holdem-high', false, false],
  ])(
    'at %s, with house players %s, keeps a record: %s; and none once the member has left',
    (stakes, hasHouse, isKept) => {
      const table = pokerTable(stakes, { 'house.enabled': hasHouse, 'house.samples': 5 });
      for (const id of ['a', 'b']) table.act(id, buyIn(table.state.config.minBuyIn));
      const readOfA = () => table.state.seats.find(({ player }) => player.id === 'a').read;
      table.reach('playing');
      while (table.turn() !== 'a') table.tick();
      table.play('a fold');
      table.reach('result');
      expect(Object.keys(readOfA()).length > 0).toBe(isKept);
      table.play('a leave');
      table.act('a', { type: 'sit' });
      expect(readOfA()).toEqual({});
    },
  );
});

it.each(['holdem', 'omaha'])(
  'has a legal move and sound chances in any hand of %s, with any stacks and leavers',
  (game) => {
    const chance = seeded(1);
    const anyStack = () => [10, 30, 50, 70, 200, 700, 5000][Math.floor(chance() * 7)];
    for (let seed = 1; seed <= (game === 'omaha' ? 15 : 80); seed++) {
      const stacks = Object.fromEntries([...'abcdef'].slice(0, 2 + (seed % 5)).map((id) => [id, anyStack()]));
      const table = dealtHand({ stacks, game, seed });
      while (table.turn()) {
        const view = table.seat(table.turn());
        const { kept, raised } = policyOf(table, { cards: view.cards.map(({ card }) => numberOf(card)) });
        expect(raised).toBeLessThanOrEqual(kept + 1e-9);
        expect(kept).toBeLessThanOrEqual(1 + 1e-9);
        const mind = { style: STYLES[seed % 4], skill: 'sharp', samples: 1 };
        const move = chance() < 0.5 ? decide(view, mind, chance) : randomDecision(view, chance);
        expect(table.act(table.turn(), { ...move, isSure: true })).toBeNull();
        if (chance() < 0.1) table.act(view.seat.player.id, { type: 'leave', isSure: true });
      }
    }
  },
);

it.each([
  'c raise 125',
  'c raise 125, a call, b call, a check, b check, c raise 200',
  'c raise 125, a call, b call, a raise 100, b call, c raise 400',
])('answers a raise by a member who has since left, after %s', (script) => {
  const table = after(`${script}, c leave`, { stacks: { a: 5000, b: 5000, c: 5000 }, cards: { a: 'KcKh' } });
  expect(policyOf(table).stays('Kc Kh')).toBe(1);
});

it("plays casually in dealer's choice, even if told to be sharp", () => {
  const table = dealtHand({ stacks: { a: 5000, b: 5000 }, variant: 'holdem' });
  const decisions = (skill) => {
    const chance = seeded(1);
    return Array.from({ length: 20 }, () =>
      decide(table.seat(table.turn()), { style: 'drunk', skill, samples: 5 }, chance),
    );
  };
  expect(decisions('sharp')).toEqual(decisions('casual'));
});
