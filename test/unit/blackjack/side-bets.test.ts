import { describe, expect, it } from 'vitest';
import { oddsReport, oddsTable } from '../../../src/commands/blackjack/cli/odds.ts';
import { SIDE_BETS } from '../../../src/games/blackjack/side-bets/catalogue.ts';
import { oddsOf } from '../../../src/games/blackjack/side-bets/odds.ts';
import { METER_SEEDS } from '../../../src/games/game.ts';
import { ALL_SIDE_BETS, bet, pureTable } from '../../support/blackjack.ts';

const DECLINE = { type: 'insure', isTaken: false };
const stake = (table, player, id) => table.play(player, bet(100), { type: 'sideBet', id, chip: 100 });
const resultsOf = (seat) => seat.sideBets.map(({ result }) => result.outcome ?? result.type);

it.each([
  ['PP', '8s 8s', '9d 8d', '', 'PERFECT_PAIRS', 2500],
  ['PP', '8h 8d', '9d 8c', '', 'COLOURED_PAIR', 1200],
  ['PP', '8h 8s', '9d 8d', '', 'MIXED_PAIR', 600],
  ['PP', 'Kh Qh', '9d 8d', '', 'LOSS', -100],
  ['21+3', '9d 9d', '9d 8d', '', 'SUITED_TRIPS', 10_000],
  ['21+3', '7d 8d', '9d 8c', '', 'STRAIGHT_FLUSH', 4000],
  ['21+3', '9s 9d', '9d 8d', '', 'THREE_OF_A_KIND', 3000],
  ['21+3', 'As 3d', '2d Tc', '5c', 'STRAIGHT', 1000],
  ['21+3', 'As Qd', 'Kd 8d', '', 'STRAIGHT', 1000],
  ['21+3', 'As 2d', 'Kd 8d', '', 'LOSS', -100],
  ['21+3', '2d 2d', '9d 8c', '', 'FLUSH', 500],
  ['RM', 'Qs Ks', '9d 8d', '', 'ROYAL_MATCH', 2500],
  ['RM', 'Js Ks', '9d 8d', '', 'SUITED', 250],
  ['LL', 'Qh Qh', 'Td Ad', '', 'QUEENS_OF_HEARTS_AND_BLACKJACK', 100_000],
  ['LL', 'Qh Qh', 'Td 8d', '', 'QUEENS_OF_HEARTS', 20_000],
  ['LL', 'Qd Qd', 'Td Ad', '', 'MATCHED_20', 2500],
  ['LL', 'As 9s', '9d 8d', '', 'SUITED_20', 1000],
  ['LL', 'Ts Kd', '9d 8d', '', 'ANY_20', 400],
  ['BUSTER', 'As Ks', '6d Td', 'Kc', 'BUST_WITH_3', 200],
  ['BUSTER', 'Ts Ks', '2d 2c', '2h 2s 2d 2c 2h 2s Kc', 'BUST_WITH_8_OR_MORE', 25_000],
  ['BUSTER', 'Ts Ks', 'Td Ad', '', 'LOSS', -100],
  ['SEVENS', '7h 7h', '7h Td', '', 'THREE_SUITED_SEVENS', 499_910],
  ['SEVENS', '7h 7d', '7h Td', '', 'THREE_COLOURED_SEVENS', 99_910],
  ['SEVENS', '7h 7s', '7h Td', '', 'THREE_SEVENS', 24_910],
  ['SEVENS', '7h 7s', 'Td 7d', '', 'TWO_SEVENS', 2400],
  ['SEVENS', '2h 7s', '7h Td', '', 'ONE_SEVEN', 100],
  ['SEVENS', '2h 8s', '7h Td', '', 'LOSS', -100],
])('100 on %s with %s against %s', (id, hand, dealer, later, outcome, net) => {
  const table = pureTable({ side_bets: id });
  stake(table, 'ann', id);
  table.deal([hand], dealer, later).act('ann', 'stand');
  const [seat] = table.finish().seats;
  expect(seat.sideBets).toMatchObject([{ result: { outcome }, net }]);
  expect(table.wallet('ann')).toBe(20_000 + seat.hands[0].net + net);
});

it('determines each result as soon as the visible cards allow, staked or not, and a split changes none', () => {
  const table = pureTable({ side_bets: 'BUSTER, LL, PP' }).deal(['Qh Qh'], 'Ad 5d', '2c 3c Tc Kc');
  expect(resultsOf(table.view().seats[0])).toEqual(['NotYetDetermined', 'NotYetDetermined', 'PERFECT_PAIRS']);
  table.play('ann', DECLINE, 'split', 'stand', 'stand');
  expect(resultsOf(table.view().seats[0])).toEqual(['NotYetDetermined', 'QUEENS_OF_HEARTS', 'PERFECT_PAIRS']);
  expect(resultsOf(table.finish().seats[0])).toEqual(['BUST_WITH_4', 'QUEENS_OF_HEARTS', 'PERFECT_PAIRS']);
});

it("pays by the server's table, rounded down to a chip", () => {
  const table = pureTable({ side_bets: 'RM', 'pays.RM': '25, 1.15' });
  stake(table, 'ann', 'RM');
  table.play('bob', bet(100), { type: 'sideBet', id: 'RM' });
  const { seats } = table.deal(['As Ks', 'Ah Kh'], '9d 8d').finish();
  expect(seats.map(({ sideBets }) => sideBets[0].net)).toEqual([115, 11]);
});

it('does not offer an unknown id, and gives back a stake that another version took on it', () => {
  const table = pureTable({ side_bets: 'MYSTERY, PP' });
  table.play('ann', bet(100));
  expect(table.seat('ann').sideBetOptions.map(({ id }) => id)).toEqual(['PP']);
  expect(table.act('ann', { type: 'sideBet', id: 'MYSTERY' })).toEqual({ refused: 'notOffered' });

  table.state = structuredClone(table.state);
  table.state.seats[0].bets.sides.push({ id: 'MYSTERY', stake: 40 });
  const [seat] = table.deal(['As Ks'], '9d 8d').finish().seats;
  expect(seat.sideBets[0].result).toEqual({ type: 'SideBetDetermined', outcome: 'UNKNOWN', payout: 0 });
  expect(seat).toMatchObject({ staked: 100, net: 150 });
  expect(table.movements().at(-1)).toEqual({ kind: 'refund', playerId: 'ann', amount: 40 });
});

it('feeds the meters from every stake, shares a double hit, keeps the odd chip, and pays nobody who did not stake', () => {
  const table = pureTable();
  table.context.meters = { ...METER_SEEDS, MINOR: 30_001 };
  for (const player of ['ann', 'bob', 'cy']) stake(table, player, 'SEVENS');
  table.play('di', bet(100));
  table.deal(['7s 7h', '7c 7h', '2c 3c', '7d 7d'], '7d Td');
  for (const player of ['ann', 'bob', 'cy', 'di']) table.play(player, 'stand');
  expect(table.movements().filter(({ kind }) => kind === 'jackpot')).toEqual([
    { kind: 'jackpot', playerId: 'ann', tier: 'MINOR', amount: 15_015 },
    { kind: 'jackpot', playerId: 'bob', tier: 'MINOR', amount: 15_015 },
  ]);
  expect(table.view().meters).toEqual({ GRAND: 500_030, MAJOR: 100_030, MINOR: 25_001 });
});

describe('the odds', () => {
  it.each([
    [6, { PP: '6.1093', '21+3': '4.6210', RM: '6.6658', LL: '17.639', BUSTER: '8.246', SEVENS: '5.23' }],
    [8, { PP: '4.0964', '21+3': '3.7039', RM: '6.4597', LL: '16.733', BUSTER: '8.215', SEVENS: '3.22' }],
  ])('have the known edges with %i decks', (decks, edges) => {
    const report = oddsReport({ decks, hitsSoft17: false });
    expect(Object.keys(report.side_bets).join(', ')).toBe(ALL_SIDE_BETS);
    for (const [id, edge] of Object.entries(edges)) {
      const { house_edge_percent, outcomes } = report.side_bets[id];
      expect(house_edge_percent.toFixed(edge.split('.')[1].length), id).toBe(edge);
      expect(Object.values(outcomes).reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 10);
      expect(oddsTable(report)).toContain(`house edge ${edge.slice(0, -1)}`);
    }
  });

  it('put Sevens at 35.23 % with the meters just reset', () => {
    const { SEVENS } = oddsReport({ decks: 6, hitsSoft17: false }).side_bets;
    expect(SEVENS.house_edge_at_reset_percent).toBeCloseTo(35.23, 2);
  });

  // The settings take this for granted.
  it.each([4, 5, 6, 7, 8])('favour the house on every standard pay table with %i decks', (decks) => {
    // Only the dealer's own hand depends on the soft 17 rule, and hitting it makes more busts.
    const edges = SIDE_BETS.map(
      (sideBet) => oddsOf(sideBet, {}, { decks, hitsSoft17: sideBet.needs === 'dealerPoints' }).edge,
    );
    expect(Math.min(...edges)).toBeGreaterThan(0);
  });
});
