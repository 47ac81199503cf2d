import { expect, it } from 'vitest';
import { decide } from '../../../src/games/poker/house/decide.ts';
import { STYLES } from '../../../src/games/poker/house/styles.ts';
import { rankingOf } from '../../../src/games/poker/variants.ts';
import { seeded } from '../../support/context.ts';

const cards = (text) => text.match(/\S\S/g)?.map((card) => (card === '??' ? null : card)) ?? [];

/** A turn at 25/50. `pot` is from earlier streets, `bet` is the first rival's, and `folded` lists dead up cards. */
function viewOf({ own, board = '', rivals = ['?? ??'], folded = [], variant = 'holdem', isWild = false, ...more }) {
  const { pot = 400, bet = 0, stack = 3000, kind = 'bet', street = Math.max(0, cards(board).length - 2) } = more;
  const paid = pot / (rivals.length + 1);
  const seat = (id, shown, other) => ({
    player: { id },
    cards: cards(shown),
    drawn: [],
    bet: 0,
    paid,
    stack,
    ...other,
  });
  const players = [
    seat('me', '', { status: 'live' }),
    ...rivals.map((shown, id) => seat(id, shown, { status: 'live', ...(id === 0 && { bet, paid: paid + bet }) })),
    ...folded.map((shown) => seat(shown, shown, { status: 'folded', paid: 0 })),
  ];
  const moves = bet > 0 ? [{ playerId: 0, street, kind, amount: bet }] : [];
  const totals = [bet + Math.max(bet, 50), ...[0.5, 0.75, 1].map((share) => bet + share * (pot + 2 * bet))];
  const presets = totals.filter((to) => to < stack).map((to) => ({ to }));
  const ranking = rankingOf(variant, isWild);
  const hand = {
    variant,
    ranking,
    street,
    players,
    moves,
    board: cards(board),
    pot: pot + bet,
    currentBet: bet,
    minBet: 50,
  };
  return {
    table: { hand },
    seat: players[0],
    cards: cards(own).map((card) => ({ card })),
    options: { toCall: Math.min(bet, stack), raise: bet < stack ? { presets, most: stack } : null, allIn: stack },
  };
}

function decisions(spot, style = 'regular', count = 150, samples = 140) {
  const [view, chance] = [viewOf(spot), seeded(1)];
  return Array.from({ length: count }, () => decide(view, { style, samples }, chance));
}

const shareOf = (type, all) => all.filter((decision) => decision.type === type).length / all.length;
const folds = (spot, style) => shareOf('fold', decisions(spot, style));
const RIVER = 'Kd 9c 7h 4s 2s';
const UNRAISED = { pot: 0, bet: 50, kind: 'bigBlind' };

it('plays fewer starting hands against more players', () => {
  expect(folds({ ...UNRAISED, own: 'Kc 8d' })).toBe(0);
  expect(folds({ ...UNRAISED, own: 'Kc 8d', rivals: Array(5).fill('') })).toBe(1);
});

it.each(STYLES)('as a %s, calls an all-in before the flop with kings but not with ace-nine', (style) => {
  const shove = { pot: 0, bet: 3000, kind: 'raise' };
  expect([folds({ ...shove, own: 'Kc Kd' }, style), folds({ ...shove, own: 'Ac 9d' }, style)]).toEqual([0, 1]);
});

it('never folds aces before the flop, however deep the stacks', () => {
  expect(folds({ pot: 0, bet: 500_000, stack: 500_000, kind: 'raise', own: 'Ac Ad' }, 'rock')).toBe(0);
});

it('bets half, three quarters or all of the pot with a strong hand, and at times all in with a very strong one', () => {
  const sizes = (own) => new Set(decisions({ own, board: RIVER }).map(({ type, to }) => to ?? type));
  expect(sizes('9d 3c')).toEqual(new Set(['check', 200, 300, 400]));
  expect(sizes('Kc Kh')).toEqual(new Set(['allIn', 200, 300, 400]));
});

it('calls with a draw when the price is right', () => {
  const draw = { own: '6s 5s', board: 'Ks 9s Qh 2d' };
  expect(folds({ ...draw, bet: 60 })).toBeLessThan(0.05);
  expect(folds({ ...draw, bet: 800 })).toBeGreaterThan(0.95);
});

it('calls more readily for a big blind or less', () => {
  const close = { own: 'Ac Qd', board: RIVER };
  expect(folds({ ...close, pot: 100, bet: 50 })).toBeLessThan(folds({ ...close, pot: 400, bet: 200 }) - 0.1);
});

it('calls more readily with most of the stack in', () => {
  const close = { own: 'Ac Qd', board: RIVER, pot: 2000, bet: 900 };
  expect(folds({ ...close, stack: 900 })).toBeLessThan(folds({ ...close, stack: 3000 }) - 0.1);
});

it('folds to a huge bet a hand that beats most random ones, and so the price', () => {
  expect(folds({ own: '9d 3c', board: RIVER, bet: 400 })).toBe(0);
  expect(folds({ own: '9d 3c', board: RIVER, bet: 3000 })).toBe(1);
});

it.each([
  ['rock', 0.03],
  ['regular', 0.07],
  ['gambler', 0.14],
  ['drunk', 0.2],
])('as a %s, bluffs %f of the time, but never on the last street', (style, rate) => {
  const hopeless = (board) => decisions({ own: '3c 2d', board }, style, 2000, 40);
  expect(Math.abs(shareOf('raise', hopeless('Ks Qs 9h 8h')) - rate)).toBeLessThan(0.02);
  expect(shareOf('check', hopeless('Ks Qs 9h 8h 7d'))).toBe(1);
});

it('counts the cards that others show, and those folded face up', () => {
  const stud = { variant: 'stud7', street: 3, own: '3s 5s 8s Js Kd 2h', rivals: ['?? ?? Ac Ad 9h 7c'], bet: 70 };
  expect(folds(stud)).toBeLessThan(0.2);
  expect(folds({ ...stud, folded: ['As Ks Qs', 'Ts 9s 7s'] })).toBeGreaterThan(0.8);
  expect(folds({ ...stud, rivals: ['?? ?? Ac Ad Ah As'] })).toBe(1);
});

it('counts wild cards, its own and those that others may hold', () => {
  const facing = (own, isWild) => folds({ variant: 'showdown5', own, isWild, rivals: ['?? ?? ?? ?? ??'], bet: 800 });
  expect([facing('2c 2d Ah 9s 5c', true), facing('2c 2d Ah 9s 5c', false)]).toEqual([0, 1]);
  expect(facing('Kc Kd 8h 9s 5c', true)).toBeGreaterThan(facing('Kc Kd 8h 9s 5c', false) + 0.5);
});
