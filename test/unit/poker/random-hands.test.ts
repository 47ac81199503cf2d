import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { total } from '../../../src/games/game.ts';
import { rankHand } from '../../../src/games/poker/ranking/ranking.ts';
import { poker } from '../../../src/games/poker/rules.ts';
import { VARIANT_IDS, VARIANTS } from '../../../src/games/poker/variants.ts';
import { DECK } from '../../../src/games/shared/cards.ts';
import { seeded } from '../../support/context.ts';
import { dealtHand, randomDecision } from '../../support/poker.ts';
import { runs } from '../../support/runs.ts';

const HANDS = runs(15);
const GAMES = [{ game: 'holdem' }, { game: 'omaha' }, ...VARIANT_IDS.map((variant) => ({ variant }))];

const cardsNamedIn = (value) => [...JSON.stringify(value).matchAll(/"([2-9TJQKA][cdhs])"/g)].map(([, card]) => card);
const stored = (state) => poker.load(JSON.parse(JSON.stringify(state)), poker.version);

/** Two to six players, of whom some are too short for even the ante or the blind. */
function randomHand(kind, seed) {
  const chance = seeded(seed);
  const ids = [...'abcdef'].slice(0, 2 + (seed % 5));
  const stacks = Object.fromEntries(
    ids.map((id) => [id, 1 + Math.floor(chance() * [90, 700, 5000, 5000][Math.floor(chance() * 4)])]),
  );
  const isWild = kind.variant && VARIANTS[kind.variant].allowsWild && chance() < 0.5;
  const settings = { 'choice.free_complete': chance() < 0.7 };
  return { chance, stacks, table: dealtHand({ ...kind, stacks, isWild, settings, seed }) };
}

/** The next step, as a function of the state, so that a twin can take it too. */
function nextStep(table, chance) {
  const { turn } = table.hand();
  const { key } = table.clocks()[0];
  if (!turn || turn.kind === 'turnOver' || chance() < 0.03) return (state) => poker.expire(state, key, table.context);
  const action = randomDecision(table.seat(turn.playerId), chance);
  return (state) => poker.act(state, table.actor(turn.playerId), action, table.context);
}

/** The same table, in which every card that this viewer has not been told of is another. */
function withOtherHiddenCards(table, viewerId) {
  const heard = table.events.filter(({ audience }) => audience === 'everyone' || audience.only === (viewerId ?? ''));
  const known = cardsNamedIn(heard);
  const hidden = DECK.filter((card) => !known.includes(card));
  const swap = (whole, card) => (hidden.includes(card) ? `"${hidden.at(hidden.indexOf(card) - 1)}"` : whole);
  return JSON.parse(JSON.stringify(table.state).replace(/"([2-9TJQKA][cdhs])"/g, swap));
}

describe.each(GAMES)('random play of %o', (kind) => {
  it('ends, keeps every chip, deals no card twice, and equals a twin rebuilt from JSON', () => {
    for (let seed = 1; seed <= HANDS; seed += 1) {
      const { table, stacks, chance } = randomHand(kind, seed);
      const chips = total(Object.values(stacks));
      for (let steps = 0; !table.hand().result; steps += 1) {
        const { pot, pots, players, board } = table.hand();
        const held = table.state.round.hand.players.filter(({ status }) => status !== 'folded');
        const cards = [...board, ...held.flatMap((player) => player.cards.map(({ card }) => card))];
        const step = nextStep(table, chance);
        const [outcome, twin] = [step(table.state), step(stored(table.state))];
        expect({
          seed,
          isEndless: steps > 300,
          chips: pot + total(players.map(({ stack }) => stack)),
          pot: total([...pots.map(({ amount }) => amount), ...players.map(({ bet }) => bet)]),
          cards: new Set(cards).size,
          isTwin: isDeepStrictEqual(outcome, twin),
          refusal: table.take(outcome),
        }).toEqual({ seed, isEndless: false, chips, pot, cards: cards.length, isTwin: true, refusal: null });
      }

      const { players, result, pot } = table.hand();
      const places = table.events
        .filter(({ type }) => type === 'dealt' || type === 'board')
        .flatMap(({ cards }) => cards.map(({ pack, position }) => `${pack} ${position}`));
      expect(new Set(places).size).toBe(places.length);
      expect(total(players.map(({ stack }) => stack))).toBe(chips);
      expect(total(result.players.map(({ won }) => won))).toBe(pot);
      const folded = players.filter(({ status }) => status === 'folded').map(({ player }) => player.id);
      expect(result.players.filter(({ playerId, won }) => won > 0 && folded.includes(playerId))).toEqual([]);
    }
  });

  it('shows nobody anything that depends on a card hidden from them', () => {
    for (let seed = 1; seed <= HANDS / 3; seed += 1) {
      const { table, chance } = randomHand(kind, seed);
      for (let isOver = false; !isOver; ) {
        expect(poker.tableView(withOtherHiddenCards(table))).toEqual(table.view());
        const [id] = Object.keys(table.chips());
        expect(poker.seatView(withOtherHiddenCards(table, id), id)).toEqual(table.seat(id));
        isOver = table.hand().result !== null;
        if (!isOver) table.take(nextStep(table, chance)(table.state));
      }
      const { players, result } = table.hand();
      const unshown = players
        .filter(({ status }) => status === 'folded' || !result.isShowdown)
        .map(({ player }) => player.id);
      const isOpened = ({ type, face, audience }) =>
        type === 'shown' || (type === 'dealt' && face !== 'up' && audience === 'everyone');
      expect(table.events.filter((event) => isOpened(event) && unshown.includes(event.playerId))).toEqual([]);
    }
  });
});

it('stops turning cards in no peek exactly when the player gets ahead', () => {
  for (let seed = 1; seed <= HANDS; seed += 1) {
    const { table, chance } = randomHand({ variant: 'no-peek' }, seed);
    while (!table.hand().result) {
      const { turn, players } = table.hand();
      const live = players.filter(({ status }) => status === 'live' || status === 'allIn');
      const values = live.map(({ showing }) => (showing ? rankHand('high', showing.best).value : -1));
      const own = values[live.findIndex(({ player }) => player.id === turn.playerId)];
      if (turn.kind === 'turnOver' && own >= 0)
        expect(values.filter((value) => value >= own).length).toBeGreaterThan(1);
      table.take(nextStep(table, chance)(table.state));
    }
  }
});
