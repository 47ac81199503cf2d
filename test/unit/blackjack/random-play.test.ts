import { expect, it } from 'vitest';
import { shuffledPack } from '../../../src/fair/pack.ts';
import { BLACKJACK } from '../../../src/games/blackjack/definition.ts';
import { blackjack } from '../../../src/games/blackjack/rules.ts';
import { ALL_SIDE_BETS, bet, framesOf, pureTable } from '../../support/blackjack.ts';
import { seeded } from '../../support/context.ts';
import { frozen } from '../../support/frozen.ts';

const PLAYERS = ['a', 'b', 'c', 'd', 'e', 'f', 'g'];
const TO_ESCROW = { stake: 1, win: 1, jackpot: 1, refund: -1, payout: -1, loss: -1, meterFeed: 0 };

/** Mostly legal moves, with a few of any kind, and clocks that run out. Aces, sevens and tens fill every other shoe. */
function playAtRandom(seed, steps, afterEach) {
  const random = seeded(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const rules = { side_bets: pick([ALL_SIDE_BETS, 'SEVENS, HOT3']), hit_soft_17: pick(['on', 'off']), min_bet: 1 };
  const table = pureTable(rules, 3000);
  const actionFor = (type) => ({
    ...bet(pick([1, 15, 100, 'half'])),
    type,
    chip: 10,
    id: pick(table.state.config.sideBets),
    isTaken: random() < 0.5,
  });
  const isRich = (number) => [5, 8, 12].includes((number % 52) >> 2);

  for (let step = 0; step < steps; step += 1) {
    if (table.state.phase === 'betting' && table.state.roundId === null) {
      table.shoe = shuffledPack(seed.toString(16).padStart(4, '0'), table.context.roundId, 312);
      if (seed % 2 === 1) table.shoe.sort((a, b) => isRich(b) - isRich(a));
    }
    const id = pick(PLAYERS);
    const moves = table.state.seats.some(({ player }) => player.id === id) ? table.seat(id).moves : ['bet'];
    const clocks = table.clocks();
    frozen(table.state);
    if (clocks.length > 0 && random() < 0.2) table.expire(pick(clocks).key);
    else
      table.act(id, actionFor(random() < 0.05 ? pick(['leave', 'join', 'split', 'insure']) : (pick(moves) ?? 'hit')));
    afterEach(table);
  }
  return table;
}

it.each([1, 2, 3, 4])('conserves chips, survives storage and ends every round (seed %i)', (seed) => {
  const table = playAtRandom(seed, 700, ({ state }) => {
    expect(blackjack.load(JSON.parse(JSON.stringify(state)), blackjack.version)).toEqual(state);
  });
  table.take(blackjack.close(table.state, table.context));
  table.finish();
  expect(table.clocks()).toEqual([]);

  const held = new Map();
  for (const { state, movements } of table.steps) {
    for (const { kind, playerId, amount } of movements) {
      expect(Number.isSafeInteger(amount) && amount > 0).toBe(true);
      held.set(playerId, (held.get(playerId) ?? 0) + TO_ESCROW[kind] * amount);
    }
    const seats = blackjack.seats(state);
    for (const [id, chips] of held) expect(seats.find(({ playerId }) => playerId === id)?.chips ?? 0).toBe(chips);
  }
  const rounds = table.events().filter(({ type }) => type === 'roundEnded');
  expect(rounds.length).toBeGreaterThan(8);
  expect(JSON.stringify(rounds)).not.toContain('NotYetDetermined');
  for (const id of PLAYERS) {
    const own = rounds.flatMap(({ results }) => results).filter(({ playerId }) => playerId === id);
    expect(table.wallet(id)).toBe(own.reduce((sum, { net }) => sum + net, 3000));
    expect(table.wallet(id)).toBeGreaterThanOrEqual(0);
  }
});

it.each([7, 8])('gives nothing of the hole card to a table, a panel or the feed (seed %i)', (seed) => {
  const isFaceDown = ({ phase }) => phase === 'insurance' || phase === 'playing';
  const steps = playAtRandom(seed, 400, () => {}).steps.filter(({ state }) => isFaceDown(state));
  expect(new Set(steps.map(({ state }) => state.phase)).size).toBe(2);

  for (const { before, state, events } of steps) {
    const heard = events.filter(({ audience }) => audience === 'everyone');
    const publicWith = (hole) => {
      const [was, is] = [before, state].map((at) => (isFaceDown(at) ? { ...at, dealer: [at.dealer[0], hole] } : at));
      const views = { before: blackjack.tableView(was), after: blackjack.tableView(is) };
      return JSON.stringify([views, framesOf(is), BLACKJACK.feed({ ...views, events: heard, isVoid: false })]);
    };
    expect(publicWith('Kd')).toBe(publicWith('5c'));
    const holeAt = 2 * state.seats.filter(({ hands }) => hands.length > 0).length + 1;
    expect(heard.map(({ position }) => position)).not.toContain(holeAt);
  }
});
