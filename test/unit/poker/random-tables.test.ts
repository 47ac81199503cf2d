import { expect, it } from 'vitest';
import { isHousePlayer, SEAT_COUNT } from '../../../src/games/game.ts';
import { poker } from '../../../src/games/poker/rules.ts';
import { seeded } from '../../support/context.ts';
import { addChips, buyIn, pokerTable, randomDecision } from '../../support/poker.ts';

const SEEDS = 3;
const MEMBERS = [...'abcdefg'];
const ACTIONS = [
  { type: 'join' },
  buyIn('min'),
  buyIn('min'),
  buyIn('max'),
  addChips(500),
  { type: 'askForSeat' },
  ...[0, 2, 5].flatMap((chair) => [
    { type: 'join', chair },
    { type: 'askForSeat', chair: 5 - chair },
  ]),
  { type: 'leave' },
  { type: 'leave', isSure: true },
  { type: 'sitOut', isOn: true },
  { type: 'sitOut', isOn: false },
  { type: 'checkFold', isOn: true },
  { type: 'selectCard', position: 1, isOn: true },
  { type: 'setWild', isOn: true },
  { type: 'moreTime' },
  { type: 'nextHand' },
  { type: 'call' },
];

/** Anything that could happen next: a move, any press by anyone, any clock, or a change in the casino. */
function anyStep(table, chance, members) {
  const anyOf = (items) => items[Math.floor(chance() * items.length)];
  const { state, context } = table;
  const [roll, clocks] = [chance(), table.clocks()];
  if (roll < 0.02) {
    context.housePlayers = anyOf(['welcome', 'welcome', 'welcome', 'off', 'overBudget']);
    context.mayStartRound = chance() < 0.85;
    table.standings.set(anyOf(members), anyOf([{}, {}, { bar: 'break' }, { isNewAccount: true }]));
    if (chance() < 0.5) return poker.reconfigure(state, context);
  }
  if (roll < 0.2 || clocks.length === 0) return poker.act(state, table.actor(anyOf(members)), anyOf(ACTIONS), context);
  const [{ turnOf, key }] = clocks;
  if (roll < 0.9 && turnOf)
    return poker.act(state, table.actor(turnOf), randomDecision(table.seat(turnOf), chance), context);
  const due = roll < 0.97 ? key : anyOf(clocks).key;
  const outcome = poker.expire(state, due, context);
  expect(poker.clocks(outcome.state).map((clock) => clock.key)).not.toContain(due);
  return outcome;
}

/** Whether a member who has changed chairs is dealt in against house players, and does not post the big blind. */
function isMoveUnpaid(before, { round }, events) {
  const poster = events.find(({ kind }) => kind === 'bigBlind').playerId;
  const hasMoved = ({ index, player }) =>
    before.seats.some(
      (seat) =>
        seat.player.id === player.id && (seat.blind === 'moved' || (seat.index < SEAT_COUNT && seat.index !== index)),
    );
  const isAgainstHouse = round.lineUp.length > 2 && round.lineUp.some(({ player }) => isHousePlayer(player.id));
  return (
    before.button !== null && isAgainstHouse && round.lineUp.some((one) => hasMoved(one) && one.player.id !== poster)
  );
}

/** What the runtime demands of every step. */
function check(table, { state, movements, events }) {
  const held = table.chips();
  for (const { kind, playerId, toId, amount } of movements) {
    held[playerId] = (held[playerId] ?? 0) + (kind === 'buyIn' ? amount : -amount);
    if (toId) held[toId] += amount;
  }
  const seats = poker.seats(poker.load(JSON.parse(JSON.stringify(state)), poker.version));
  for (const { playerId, chips } of seats) held[playerId] = (held[playerId] ?? 0) - chips;
  const views = seats.map(({ playerId }) => poker.seatView(state, playerId));
  const started = events.find(({ type }) => type === 'roundStarted');
  const dealtMembers = started?.players.filter(({ playerId }) => !isHousePlayer(playerId)) ?? [];
  const standings = dealtMembers.map(({ playerId }) => table.context.standingOf(playerId));
  const isSeatedAs = ({ index, player }) => seats.some((seat) => seat.index === index && seat.playerId === player.id);
  const blindHands = state.config.stakes.game !== 'dealers-choice';
  const faults = {
    chips: Object.values(held).some((chips) => chips !== 0),
    sharedChair: new Set(seats.map(({ index }) => index)).size < seats.length,
    queueForFreeChair: seats.some(({ index }, nth) => index >= SEAT_COUNT && nth < SEAT_COUNT),
    staleView: views.some(({ moment, seat }) => moment < poker.decidingSince(state, seat.player.id)),
    houseAlone: seats.length > 0 && seats.every(({ playerId }) => isHousePlayer(playerId)),
    stuck: seats.length > 0 !== poker.clocks(state).length > 0,
    eventOutsideHand: events.length > 0 && !started && table.state.phase !== 'playing',
    wrongDeal: started && (!table.context.mayStartRound || standings.length === 0 || standings.some(({ bar }) => bar)),
    movedInHand: state.phase === 'playing' && state.round.lineUp.some((one) => !isSeatedAs(one)),
    freeMove: blindHands && started && isMoveUnpaid(table.state, state, events),
    newAccount: standings.length > 1 && standings.some(({ isNewAccount }) => isNewAccount),
  };
  expect(Object.keys(faults).filter((fault) => faults[fault])).toEqual([]);
}

it.each(['holdem-low', 'holdem-high', 'omaha-low', 'dealers-choice'])(
  '%s survives anything in any order, and closes empty',
  (stakes) => {
    for (let seed = 1; seed <= SEEDS; seed += 1) {
      const table = pokerTable(stakes, { 'house.enabled': true, 'house.samples': 5, 'house.fill_to': 6 }, seed);
      const chance = seeded(seed);
      for (let steps = 0; steps < 700; steps += 1) {
        const outcome = anyStep(table, chance, MEMBERS.slice(0, [2, 7, 4][seed % 3]));
        if (!('refused' in outcome)) check(table, outcome);
        table.take(outcome);
      }
      table.close();
      table.tickUntil(({ seats }) => seats.length === 0);
      expect(table.clocks()).toEqual([]);
      expect(table.state.handsDealt).toBeGreaterThan(0);
    }
  },
);
