import { LRUCache } from 'lru-cache';
import type { Chips, PlayerId } from '../../../game.ts';
import { type Card, numberOf } from '../../../shared/cards.ts';
import type { CardNumbers } from '../../ranking/masks.ts';
import type { HandPlayerView, HandView, Move } from '../../views.ts';
import { isRaise } from '../spot.ts';
import type { Style } from '../styles.ts';
import { fieldBeforeFlop } from './before-flop.ts';
import { leaningFrom } from './habits.ts';
import { BALANCED, type Leaning, leaningOf } from './leanings.ts';
import { fieldOn } from './on-board.ts';
import { withOverbets } from './overbets.ts';
import { policyAt } from './policy.ts';
import { best, combine, type Field, narrowed, type PerHand, rangeIn, shareOf } from './ranges.ts';
import type { Reads } from './reads.ts';
import { anteIn, isChosen, type Situation, situationAt, wagerTo } from './situation.ts';
import { overbetSize, usualSize } from './sizing.ts';
import { type BoardGame, STARTERS } from './starters.ts';
import { type Belief, callingChances, type Policy } from './turn.ts';

// Nobody's range is stored. Each is rebuilt from the hand's public moves, and the caches only save doing so twice.

/** All that a sharp house player knows, but for their own cards. */
export interface Knowledge {
  hand: HandView;
  playerId: PlayerId;
  style: Style;
  reads: Reads;
}

export interface Observer extends Knowledge {
  /** Omaha's sample of hands seldom has the player's own, so that is added to it. */
  added: CardNumbers[];
  /** For each number of moves made, a key that holds every fact on which the ranges then depend. */
  keys: string[];
}

/** How a player would play each kind of hand in the range that they are believed to have. */
export interface Plan extends Policy {
  field: Field;
  range: PerHand;
}

export const BOARD_SIZES = [0, 3, 4, 5];
/** A rival may not play as a sharp player would. For each move that fits, this many are taken to be any hand at all. */
const DOUBT = { raise: 0.07, other: 0.06, tinyBet: 2 };
/** Even a raise that a sharp player would never make is taken to come this often from this best share of hands. */
const BEST_HANDS = { share: 0.05, raise: 0.1 };
/** No hand is ever ruled out, so that no range is empty. */
const LEAST_CHANCE = 1e-4;

const fields = new LRUCache<string, Field>({ max: 32 });
const plans = new LRUCache<string, Plan>({ max: 24 });
const weightsSeen = new LRUCache<string, PerHand[]>({ max: 192 });

function cached<Value extends object>(cache: LRUCache<string, Value>, key: string, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

const boardOn = ({ board }: HandView, street: number): Card[] => board.slice(0, BOARD_SIZES[street]);

export function observerWith(knowledge: Knowledge, own: CardNumbers): Observer {
  const { hand, playerId, style, reads } = knowledge;
  const added = hand.variant === 'omaha' ? [own] : [];
  const stacks = hand.players.map(({ player, stack, paid }) => [player.id, stack + paid]);
  const keys = [JSON.stringify([playerId, style, reads, added, hand.minBet, anteIn(hand), stacks])];
  const boards = BOARD_SIZES.map((_, street) => boardOn(hand, street).join(''));
  for (const move of hand.moves) {
    keys.push(`${keys.at(-1)} ${boards[move.street]} ${move.playerId} ${move.kind} ${move.amount} ${move.timedOut}`);
  }
  return { ...knowledge, added, keys };
}

/** The game's usual hands, and then the added ones, on this board. */
export function fieldFor(game: BoardGame, added: readonly CardNumbers[], board: readonly Card[]): Field {
  return cached(fields, `${game} ${added} ${board}`, () => {
    const { hands, kindOf } = STARTERS[game];
    if (board.length > 0) return fieldOn(game, hands.concat(added), board.map(numberOf));
    const field = fieldBeforeFlop(game);
    return { ...field, kindOf: Int16Array.of(...field.kindOf, ...added.map(kindOf)) };
  });
}

/** How the actor would play each kind of hand after the first `count` moves, if a raise of theirs would be to `to`. */
export function planAfter(observer: Observer, count: number, situation: Situation, to: Chips): Plan {
  const { hand, playerId, style, reads, added, keys } = observer;
  const { actor, rivals, street, lastRaise } = situation;
  return cached(plans, `${keys[count]} ${boardOn(hand, street)} ${actor.place} ${to}`, () => {
    const exact = fieldFor(situation.game, added, boardOn(hand, street));
    const isOwnTurn = hand.players[actor.place]?.player.id === playerId;
    const field = isOwnTurn ? exact : { ...exact, equities: exact.roughEquities ?? exact.equities };
    const weights = weightsAfter(observer, count);
    const beliefs: Belief[] = [];
    // A member may raise and then leave the table, and their raise must still be answered.
    for (const place of new Set([actor, ...rivals, lastRaise ?? actor].map((each) => each.place))) {
      const { id } = (hand.players[place] as HandPlayerView).player;
      const isActor = place === actor.place;
      const known = (): Leaning => (id === playerId ? leaningOf(style, situation) : leaningFrom(reads, id, street));
      // A rival is not assumed to know anybody's habits but their own.
      const leaning = isOwnTurn || isActor ? known() : BALANCED;
      beliefs[place] = { range: rangeIn(field, weights[place] as PerHand), leaning };
    }
    const { range } = beliefs[actor.place] as Belief;
    const turn = { ...situation, field, beliefs };
    const policy = policyAt(turn, to);
    const hasTwoSizes = isOwnTurn && to > 0 && to !== overbetSize(situation);
    return { field, range, ...(hasTwoSizes ? withOverbets(turn, policy) : policy) };
  });
}

function raisersIn({ field, range, raises }: Plan): PerHand {
  const isAmongBest = best(range, field.strength, BEST_HANDS.share);
  return combine(raises, isAmongBest, (raise, isBest) => Math.max(raise, isBest * BEST_HANDS.raise));
}

function doubtAbout(situation: Situation, move: Move): number {
  if (!isRaise(move)) return DOUBT.other;
  // Below half the pot, the less a bet or a raise adds, the less it says.
  const { cost, reward } = wagerTo(situation, move.to);
  const called = situation.street === 0 ? 0 : situation.toCall;
  return DOUBT.raise + DOUBT.tinyBet * Math.max(0, 1 - (2 * (cost - called)) / (reward + called));
}

/** For each place, how well each hand fits that player's part in the first `count` moves. */
function weightsAfter(observer: Observer, count: number): PerHand[] {
  const { hand, playerId, added, keys } = observer;
  const move = hand.moves[count - 1];
  if (!move) {
    const handCount = STARTERS[hand.variant as BoardGame].hands.length + added.length;
    return Array(hand.players.length).fill(new Float64Array(handCount).fill(1));
  }
  if (move.kind === 'fold' || !isChosen(move)) return weightsAfter(observer, count - 1);

  return cached(weightsSeen, keys[count] as string, () => {
    const situation = situationAt(hand, count - 1, move);
    const { place } = situation.actor;
    const plan = planAfter(observer, count - 1, situation, isRaise(move) ? move.to : usualSize(situation));
    const chances = isRaise(move) ? raisersIn(plan) : callingChances(plan);
    const before = weightsAfter(observer, count - 1);
    const doubt = move.playerId === playerId ? 0 : doubtAbout(situation, move);
    const least = LEAST_CHANCE + doubt * shareOf(plan.range, chances);
    return before.with(place, narrowed(plan.field, before[place] as PerHand, chances, least));
  });
}
