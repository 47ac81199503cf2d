import type { PokerAction } from '../../src/games/poker/actions.ts';
import type { Hand } from '../../src/games/poker/hand/state.ts';
import { decide, type Mind, oneOf } from '../../src/games/poker/house/decide.ts';
import { fieldFor } from '../../src/games/poker/house/sharp/beliefs.ts';
import { planNow } from '../../src/games/poker/house/sharp/bet.ts';
import {
  type Field,
  narrowed,
  type PerHand,
  perHand,
  rangeIn,
  sumOf,
  times,
} from '../../src/games/poker/house/sharp/ranges.ts';
import { holdemIndexOf, STARTERS } from '../../src/games/poker/house/sharp/starters.ts';
import type { Policy } from '../../src/games/poker/house/sharp/turn.ts';
import { ownCards, spotOf } from '../../src/games/poker/house/spot.ts';
import type { Style } from '../../src/games/poker/house/styles.ts';
import { poker } from '../../src/games/poker/rules.ts';
import { mindOf } from '../../src/games/poker/table/house-minds.ts';
import { deciderOf, type PokerSeat, type PokerState } from '../../src/games/poker/table/state.ts';
import type { BetOptions, HandView, PokerSeatView } from '../../src/games/poker/views.ts';
import { cardAt } from '../../src/games/shared/cards.ts';
import { chancesOf } from './hidden-luck.ts';
import { raiseBy } from './routines.ts';
import type { Strategy } from './table.ts';
import type { Entrant } from './win-rate.ts';

// A local best response, after Lisý and Bowling, for heads-up hold'em. It knows how the house player would play every
// hand, but not which they hold. It takes the move that would win most if the hand were then checked down.

const HANDS = STARTERS.holdem.hands;
const SIZES = [0.33, 0.75, 1.5, Number.POSITIVE_INFINITY];
/** A casual player's habits are found by asking them about a few hands from each of these bands of strength. */
const ASKED = { bands: 16, hands: 3, samples: 50 };
/** No hand is ruled out by a move, least of all one that a casual player was not asked about. */
const LEAST_CHANCE = { sharp: 1e-6, casual: 0.02 };

function askedHabits(view: PokerSeatView, mind: Mind, { kindOf, strength }: Field, chance: () => number): Policy {
  const bandOf = (kind: number): number => Math.floor(strength[kind] * ASKED.bands);
  const bands: number[][] = [];
  for (const [index, kind] of kindOf.entries()) {
    if (kind < 0) continue;
    bands[bandOf(kind)] ??= [];
    bands[bandOf(kind)].push(index);
  }
  const ask = (index: number): string => {
    const cards = HANDS[index].map((card) => ({ ...view.cards[0], card: cardAt(card) }));
    return decide({ ...view, cards }, { ...mind, samples: ASKED.samples }, chance).type;
  };
  const answers = bands.map((band) => Array.from({ length: ASKED.hands }, () => ask(oneOf(band, chance))));
  const shares = (types: string[]): PerHand => {
    const byBand = answers.map((all) => all.filter((type) => types.includes(type)).length / ASKED.hands);
    return perHand(strength.length, (kind) => byBand[bandOf(kind)]);
  };
  return { raises: shares(['raise', 'allIn']), stays: shares(['raise', 'allIn', 'call', 'check']) };
}

function habitsAt(state: PokerState, field: Field, chance: () => number): Policy {
  const { player, style } = deciderOf(state) as PokerSeat;
  const view = poker.seatView(state, player.id);
  const mind = mindOf(state, style as Style);
  if (mind.skill !== 'sharp') return askedHabits(view, mind, field, chance);
  const knowledge = {
    hand: view.table.hand as HandView,
    playerId: player.id,
    style: mind.style,
    reads: mind.reads ?? {},
  };
  return planNow(knowledge, [], view.options as BetOptions);
}

/** Before the flop it plays as a sharp regular does, because looking one move ahead is a poor guide there. */
export const bestResponse: Entrant = (chance) => {
  let turns: PokerState[] = [];
  let weights: PerHand = new Float64Array(0);
  let handsDealt = 0;

  /** Narrows the house player's range by each move that they have made since the last look. */
  function catchUp(view: PokerSeatView, hand: HandView, now: PokerState): void {
    if (now.handsDealt !== handsDealt) {
      const own = ownCards(view);
      handsDealt = now.handsDealt;
      weights = perHand(HANDS.length, (index) => Number(!HANDS[index].some((card) => own.includes(card))));
    }
    for (const state of turns.filter((turn) => turn.handsDealt === handsDealt)) {
      const before = state.round?.hand as Hand;
      const field = fieldFor('holdem', [], before.board);
      const habits = habitsAt(state, field, chance);
      const chances = chancesOf(hand.moves[before.moves.length], habits);
      weights = narrowed(field, weights, chances, LEAST_CHANCE[state.config.house.skill]);
    }
    turns = [];
  }

  const strategy: Strategy = (view, after) => {
    const [hand, options] = [view.table.hand as HandView, view.options as BetOptions];
    if (hand.street === 0) return decide(view, { style: 'regular', skill: 'sharp', samples: 1 }, chance);
    catchUp(view, hand, after({ type: 'moreTime' }));
    const spot = spotOf(view, hand, options);
    const field = fieldFor('holdem', [], hand.board);
    const range = rangeIn(field, weights);
    const kind = field.kindOf[holdemIndexOf(spot.cards)];
    const winnings = (against: PerHand, cost: number): number => {
      const paid = Math.min(spot.me.paid + cost, spot.rivals[0].paid + spot.rivals[0].stack);
      return field.equities([against])[kind] * 2 * paid - (paid - spot.me.paid);
    };

    const choices: [PokerAction, number][] = [
      [{ type: options.toCall > 0 ? 'call' : 'check' }, winnings(range, options.toCall)],
    ];
    if (options.toCall > 0) choices.push([{ type: 'fold' }, 0]);
    for (const action of options.raise ? SIZES.map((size) => raiseBy(size, spot)) : []) {
      const staying = times(range, habitsAt(after(action), field, chance).stays);
      const stays = sumOf(staying);
      const cost = action.type === 'raise' ? action.to - spot.me.bet : spot.me.stack;
      choices.push([action, (1 - stays) * hand.pot + (stays > 1e-9 ? stays * winnings(staying, cost) : 0)]);
    }
    return choices.reduce((best, each) => (each[1] > best[1] ? each : best))[0];
  };
  return { strategy, watch: (state) => turns.push(state) };
};
