import { total } from '../../src/games/game.ts';
import type { Hand } from '../../src/games/poker/hand/state.ts';
import type { Mind } from '../../src/games/poker/house/decide.ts';
import { BOARD_SIZES, fieldFor } from '../../src/games/poker/house/sharp/beliefs.ts';
import { type Intent, planNow } from '../../src/games/poker/house/sharp/bet.ts';
import { combine, narrowed, type PerHand, sumOf } from '../../src/games/poker/house/sharp/ranges.ts';
import { holdemIndexOf, STARTERS } from '../../src/games/poker/house/sharp/starters.ts';
import { callingChances, type Policy } from '../../src/games/poker/house/sharp/turn.ts';
import { isRaise, ownCards } from '../../src/games/poker/house/spot.ts';
import { ALL_CARDS, type CardNumbers } from '../../src/games/poker/ranking/masks.ts';
import type { Move, PokerSeatView } from '../../src/games/poker/views.ts';
import { cardsOf } from './luck.ts';

// A sharp player's plan says how they would have played every hand. So the bench can tell how much a call or a fold was
// worth on average over all the hands that they might have held, and the rest of its result was luck. This is the idea
// of AIVAT, by Burch and others. It is for hold'em only: a plan in Omaha covers a sample of hands, which would bias it.

/** The plans of a hand's sharp players, each at the number of moves that had been made before it. */
export type Plans = Map<number, Intent>;

/** Call it when it is a sharp player's turn. */
export function notePlan(plans: Plans, view: PokerSeatView, { style, reads = {} }: Mind): void {
  const { hand } = view.table;
  if (hand?.variant !== 'holdem' || !view.options) return;
  const knowledge = { hand, playerId: view.seat.player.id, style, reads };
  plans.set(hand.moves.length, planNow(knowledge, ownCards(view), view.options));
}

/** What each place has paid, and whether it is still in. */
type Stakes = { paid: number; isIn: boolean }[];

/** How likely a sharp player is to hold each hand, given everybody else's cards. `own` is the index of the real one. */
interface Range {
  place: number;
  street: number;
  own: number;
  weights: PerHand;
}

/** Each hand's equity on this street against the hand with this index. */
function equitiesAgainst({ board }: Hand, street: number, rival: number): PerHand {
  const { kindOf, strength, equities } = fieldFor('holdem', [], board.slice(0, BOARD_SIZES[street]));
  const range = new Float64Array(strength.length);
  range[kindOf[rival]] = 1;
  const byKind = equities([range]);
  const byHand = new Float64Array(kindOf.length);
  for (let index = 0; index < kindOf.length; index++) if (kindOf[index] >= 0) byHand[index] = byKind[kindOf[index]];
  return byHand;
}

/** A weight of 1 for every hand that has none of these cards. */
function handsBeside(cards: CardNumbers): PerHand {
  const weights = new Float64Array(STARTERS.holdem.hands.length).fill(1);
  for (const card of cards) {
    for (const other of ALL_CARDS) if (other !== card) weights[holdemIndexOf([card, other])] = 0;
  }
  return weights;
}

/** Each kind of hand's chance of this check, call or raise. */
export function chancesOf(move: Move, plan: Policy & Partial<Intent>): PerHand {
  const { raises, overbets, overbet } = plan;
  if (!isRaise(move)) return callingChances(plan);
  if (!overbets || overbet === plan.to) return raises;
  return move.to === overbet ? overbets : combine(raises, overbets, (all, large) => all - large);
}

/** What the member won by the luck of which hands the sharp players held. It averages zero however anybody plays. */
export function hiddenLuckOf(hand: Hand, memberId: string, plans: Plans): number {
  if (plans.size === 0) return 0;
  const held = hand.players.map(cardsOf);
  const placeOf = (id: string): number => hand.players.findIndex((player) => player.id === id);
  const member = placeOf(memberId);
  const indexes = held.map(holdemIndexOf);
  const known: PerHand[] = [];
  function against(street: number, place: number): PerHand {
    const key = street * held.length + place;
    known[key] ??= equitiesAgainst(hand, street, indexes[place]);
    return known[key];
  }
  const ranges: Range[] = [];
  let stakes: Stakes = held.map(() => ({ paid: 0, isIn: true }));

  /** What the member would win if the hand were now checked down, for each hand of the range. */
  function worth(at: Stakes, { place, street, weights }: Range): PerHand {
    const values = new Float64Array(weights.length);
    if (!at[member].isIn) return values.fill(-at[member].paid);
    const rivals = [...at.keys()].filter((each) => each !== member && at[each].isIn);
    const met = rivals.length > 0 ? Math.max(...rivals.map((each) => at[each].paid)) : Number.POSITIVE_INFINITY;
    const matched = Math.min(at[member].paid, met);
    values.fill(total(at.map(({ paid }) => Math.min(paid, matched))));
    for (const rival of rivals) {
      const equities = against(street, place === member ? rival : member);
      for (let index = 0; index < values.length; index++) {
        values[index] *= place === member ? equities[index] : 1 - equities[rival === place ? index : indexes[rival]];
      }
    }
    for (let index = 0; index < values.length; index++) values[index] -= matched;
    return values;
  }

  let luck = 0;
  let latest: Range | undefined;
  for (const [count, move] of hand.moves.entries()) {
    const [place, plan] = [placeOf(move.playerId), plans.get(count)];
    const { paid } = stakes[place];
    const owed = Math.min(hand.players[place].startingStack, Math.max(...stakes.map((each) => each.paid)));
    const [called, folded] = [
      stakes.with(place, { paid: owed, isIn: true }),
      stakes.with(place, { paid, isIn: false }),
    ];
    if (plan) {
      const others = held.filter((_, each) => each !== place).flat();
      const before = ranges[place]?.weights ?? handsBeside(others);
      const offTheBoard = plan.stays.map(() => 1);
      const weights = narrowed(plan.field, before, offTheBoard, 0);
      latest = { place, street: move.street, own: plan.own, weights };
    }
    // A raise counts as a call, because chips that nobody has matched are not yet at stake.
    if (latest?.street === move.street && owed > paid && !move.kind.endsWith('Blind')) {
      const [now, ifCalled, ifFolded] = [stakes, called, folded].map((at) => worth(at, latest as Range));
      const after = move.kind === 'fold' ? ifFolded : ifCalled;
      const { weights, own } = latest;
      let expected = 0;
      for (let index = 0; index < weights.length; index++) {
        if (weights[index] === 0) continue;
        const stays = plan ? plan.stays[plan.field.kindOf[index]] : Number(move.kind !== 'fold');
        expected += weights[index] * (stays * ifCalled[index] + (1 - stays) * ifFolded[index] - now[index]);
      }
      luck += after[own] - now[own] - expected / sumOf(weights);
    }
    stakes = move.kind === 'fold' ? folded : stakes.with(place, { paid: paid + move.amount, isIn: true });
    if (!stakes[member].isIn) break;
    if (plan && latest && move.kind !== 'fold') {
      const chances = chancesOf(move, plan);
      ranges[place] = { ...latest, weights: narrowed(plan.field, latest.weights, chances, 0) };
    } else if (plan) delete ranges[place];
    // A call or a fold by a player without a plan is judged against the sharp player who has put in most.
    [latest] = ranges
      .filter(({ street }) => street === move.street)
      .sort((a, b) => stakes[b.place].paid - stakes[a.place].paid);
  }
  return luck;
}
