import { describe, expect, it } from 'vitest';
import { interpret } from '../../../src/commands/baccarat/controls.ts';
import { tablePicture, tableScene } from '../../../src/commands/baccarat/pictures.ts';
import { BET_IDS } from '../../../src/games/baccarat/bets.ts';
import { BACCARAT } from '../../../src/games/baccarat/definition.ts';
import { ENGLISH } from '../../../src/i18n/catalogue.ts';
import frozen from '../../fixtures/baccarat-state-1.json' with { type: 'json' };
import { anyAction, tryAnyActions, typesIn } from '../../support/any-action.ts';
import { baccaratTable, bet, SHOES } from '../../support/baccarat.ts';

const { rules } = BACCARAT;
const [READY, AGAIN, REPEAT] = ['ready', 'again', 'repeat'].map((type) => ({ type }));
const betsOf = (table, id = 'ann') => table.view(id).seat.bets.map(({ spot, amount }) => `${amount} ${spot}`);

it.each([
  ['banker', { player: -100, banker: 95, tie: -100, player_pair: -100, banker_pair: 1100 }],
  ['player', { player: 100, banker: -100, tie: -100, player_pair: -100, banker_pair: -100 }],
  ['tie', { player: 0, banker: 0, tie: 800, player_pair: 1100, banker_pair: -100 }],
])('pays each bet of 100 when the winner is %s', (winner, nets) => {
  const table = baccaratTable(SHOES[winner]);
  for (const spot of BET_IDS) table.act(spot, bet(spot));
  table.playOut();
  expect(Object.fromEntries(BET_IDS.map((id) => [id, table.wallet(id) - 20_000]))).toEqual(nets);
  expect(table.record.at(-1).results).toEqual(BET_IDS.map((id) => ({ playerId: id, staked: 100, net: nets[id] })));
  expect(table.tableView().road).toMatchObject([{ winner }]);
});

it("rounds Banker's winnings once for the whole bet, however many taps made it", () => {
  const table = baccaratTable();
  for (const _ of Array(3)) table.act('ann', bet('banker', 10));
  table.playOut();
  expect(table.wallet('ann')).toBe(20_028);
});

describe('a bet', () => {
  it.each([
    [9, { refused: 'belowMinimum', least: 10 }],
    [9901, { refused: 'overLimit', spot: 'tie', limit: 10_000, held: 100 }],
  ])('of %i more is refused, and changes nothing', (amount, refusal) => {
    const table = baccaratTable();
    table.act('ann', bet('tie'));
    expect(table.act('ann', bet('tie', amount))).toEqual(refusal);
    expect([betsOf(table), table.wallet('ann')]).toEqual([['100 tie'], 19_900]);
  });

  it('of all stops at the largest bet, the loss limit and the wallet', () => {
    const table = baccaratTable();
    table.act('ann', bet('banker', 'all'));
    expect(table.act('ann', bet('banker', 'all'))).toMatchObject({ refused: 'overLimit' });
    table.standings.ann = { allowance: 250 };
    table.act('ann', bet('tie', 'all'));
    table.standings.ann = {};
    table.act('ann', bet('player', 'all'));
    expect(betsOf(table)).toEqual(['10000 banker', '250 tie', '9750 player']);
    expect(table.act('ann', bet('player_pair', 'all'))).toEqual({ refused: 'noFunds', needed: 10, wallet: 0 });
  });

  it('uses a chip that the limits allow', () => {
    const table = baccaratTable(SHOES.banker, { 'baccarat.min_bet': 25, 'baccarat.max_bet': 60 });
    table.act('ann', bet('banker'));
    table.act('ann', { type: 'pickChip', chip: 1 });
    table.act('ann', bet('tie'));
    expect([table.view('ann').rack, betsOf(table)]).toEqual([
      [25, 50],
      ['50 banker', '25 tie'],
    ]);
  });

  it('is taken back alone and once, which ends Ready', () => {
    const table = baccaratTable();
    const takeBack = { type: 'takeBack', spot: 'tie' };
    table.act('bob', bet('tie'));
    for (const action of [bet('tie'), bet('banker'), bet('tie', 50), READY, takeBack, takeBack])
      table.act('ann', action);
    expect([betsOf(table), betsOf(table, 'bob'), table.wallet('ann')]).toEqual([['100 banker'], ['100 tie'], 19_900]);
    expect(table.view('ann').seat.isReady).toBe(false);
    expect(table.record.filter(({ type }) => type === 'betsTakenBack')).toMatchObject([
      { playerId: 'ann', bets: [{ spot: 'tie', amount: 150 }] },
    ]);
    table.closeBetting();
    expect(table.act('bob', takeBack)).toEqual({ refused: 'bettingClosed' });
  });

  it('cannot be placed or taken back once the cards are dealt, and is paid to a member who leaves', () => {
    const table = baccaratTable();
    table.act('ann', bet('banker'));
    table.act('ann', READY);
    for (const [id, action] of [
      ['ann', bet('banker')],
      ['bob', bet('banker')],
      ['ann', { type: 'clear' }],
    ])
      expect(table.act(id, action)).toEqual({ refused: 'bettingClosed' });
    table.act('ann', { type: 'leave' });
    table.playOut();
    expect([table.wallet('ann'), rules.seats(table.state), rules.clocks(table.state)]).toEqual([20_095, [], []]);
  });

  it.each([
    ['Banker', 'banker'],
    [' PLAYER  pair ', 'player_pair'],
    ['banker_pair', 'banker_pair'],
    ['ｔｉｅ', 'tie'],
    ['p', 'player'],
    ['pair', undefined],
    ['banker 100', undefined],
    ['', undefined],
  ])('typed as "%s" is %s', (typed, spot) => {
    const intent = interpret({ verb: 'typed', fields: { bet: typed } });
    expect(intent).toEqual(spot ? { action: { type: 'bet', spot } } : { problem: expect.any(Function) });
  });
});

describe('after a coup', () => {
  function played() {
    const table = baccaratTable();
    for (const action of [bet('banker', 200), bet('tie', 25)]) table.act('ann', action);
    table.playOut();
    return table;
  }

  it('Again repeats the bets and deals, in one tap', () => {
    const table = played();
    table.act('ann', AGAIN);
    expect([betsOf(table), table.state.phase.name]).toEqual([['200 banker', '25 tie'], 'noMoreBets']);
  });

  it('Repeat restores only what is missing, even if that is less than the minimum', () => {
    const table = played();
    table.act('ann', bet('tie', 20));
    table.act('ann', REPEAT);
    expect(betsOf(table)).toEqual(['25 tie', '200 banker']);
    expect(table.act('ann', REPEAT)).toEqual({ refused: 'alreadyRepeated' });
  });

  it.each([
    [{ 'baccarat.min_bet': 50 }, 'belowMinimum'],
    [{ 'baccarat.max_bet': 100 }, 'overLimit'],
  ])('Again places nothing if the limits have become %j', (values, refused) => {
    const table = played();
    table.configure(values);
    expect(table.act('ann', AGAIN)).toMatchObject({ refused });
    expect(betsOf(table)).toEqual([]);
  });
});

it('shows no card before its time, and skips the draw when there is none', async () => {
  const table = baccaratTable();
  const shown = () => {
    const everything = JSON.stringify([table.tableView(), table.view('ann'), table.record]);
    return table.cards.split(' ').filter((card) => everything.includes(`"${card}"`)).length;
  };
  table.act('ann', bet('banker'));
  const steps = [];
  for (const move of [() => {}, table.closeBetting, table.showMore, table.showMore]) {
    move();
    const { bytes } = await tablePicture(ENGLISH, table.tableView()).draw();
    steps.push({ cards: shown(), picture: bytes.toString('base64') });
  }
  expect(steps.map(({ cards }) => cards)).toEqual([0, 0, 4, 6]);
  expect(new Set(steps.map(({ picture }) => picture)).size).toBe(4);

  table.cards = SHOES.player;
  table.act('ann', AGAIN);
  table.showMore();
  expect(table.tableView().road).toHaveLength(2);
});

it('marks the paid areas in the picture, and lists the largest win first', () => {
  const table = baccaratTable();
  for (const spot of ['tie', 'banker', 'banker_pair']) table.act(spot, bet(spot));
  table.playOut();
  const { felt, seats } = tableScene(table.tableView());
  expect(felt.areas.filter(({ verdict }) => verdict === 'won')).toMatchObject([
    { bet: 'banker', stakes: [{ seat: 1, amount: 100 }] },
    { bet: 'banker_pair', stakes: [{ seat: 2, amount: 100 }] },
  ]);
  expect(seats.map(({ amount }) => amount)).toEqual([1100, 95, -100]);
});

it('plays on from a coup that version 1 stored', () => {
  const table = Object.assign(baccaratTable(), { state: rules.load(frozen, 1) });
  table.playOut();
  expect(table.record.at(-1).results).toEqual([{ playerId: 'ann', staked: 225, net: 165 }]);
});

it('answers any action that parses with a sound step or a refusal, in every phase', () => {
  const { phases, accepted } = tryAnyActions({
    rules,
    actions: anyAction(BACCARAT.action),
    configs: [
      { minBet: 10, maxBet: 10_000, bettingSeconds: 30 },
      { minBet: 1, maxBet: 10 ** 9, bettingSeconds: 5 },
    ],
    sensible: (_, chance) => (chance() < 0.6 ? bet('banker', 10) : READY),
    phaseOf: ({ phase }) => (phase.isPayingOut ? 'payingOut' : phase.name),
    runs: 20,
  });
  expect(phases).toEqual(['betting', 'drawing', 'noMoreBets', 'payingOut']);
  expect(accepted).toEqual(typesIn(BACCARAT.action));
});
