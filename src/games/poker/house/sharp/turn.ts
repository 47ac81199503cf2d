import { type Leaning, pressureOn } from './leanings.ts';
import { best, clamp, combine, type Field, type PerHand, times } from './ranges.ts';
import { type Contender, RIVER, type Situation, sizeOf, type Wager } from './situation.ts';

/** What is believed of a player. */
export interface Belief {
  range: PerHand;
  leaning: Leaning;
}

export interface Turn extends Situation {
  field: Field;
  /** There is one for each player who is still in and for the last raiser, by place. */
  beliefs: readonly Belief[];
}

/** Each kind of hand's chance of raising, and its chance of staying in at all. */
export interface Policy {
  raises: PerHand;
  stays: PerHand;
  /** On the river, the part of each chance of raising that bets the larger size. */
  overbets?: PerHand;
}

/** A player who has yet to act before the flop stays in against a raise with about this share of their hands. */
const COLD_SHARE = 0.05;

/** By street, the share of the pot that later bluffs would take at full pressure. */
const STOLEN = [0.22, 0.42, 0.5];
/** Those bluffs need this many pots left to bet. */
const ROOM_TO_STEAL = 3;

export const callingChances = ({ stays, raises }: Policy): PerHand =>
  combine(stays, raises, (stay, raise) => Math.max(0, stay - raise));

export const beliefOf = ({ beliefs }: Turn, { place }: { place: number }): Belief => beliefs[place] as Belief;

/** How much more readily than a balanced player they stay in, on this street. */
export function looseness(turn: Turn, player: Contender): number {
  const { defends, continues } = beliefOf(turn, player).leaning;
  return turn.street === 0 ? defends : continues;
}

/**
 * The share of the pot that even the worst hand can expect from bluffing on later streets, because the rivals fold too
 * often there.
 */
export function laterSteals(turn: Turn): number {
  const { street, rivals, reach, currentBet, pot } = turn;
  if (street === RIVER || rivals.some(({ bet, reach }) => bet === reach)) return 0;
  const room = Math.min(1, (reach - currentBet) / (ROOM_TO_STEAL * pot));
  return pressureOn(rivals.map((rival) => beliefOf(turn, rival).leaning)) * (STOLEN[street] as number) * room;
}

/** How much more often than a balanced player they bluff with this bet or raise. */
export function boldness(turn: Turn, player: { place: number }, wager: Wager): number {
  const { leaning } = beliefOf(turn, player);
  if (turn.street === 0) return leaning.reraises;
  return wager.isRaise ? leaning.raises : leaning[sizeOf(wager)];
}

/** The hands with which a rival would stay in, if a balanced player would keep this share. */
export function stayingRange(turn: Turn, rival: Contender, share: number): PerHand {
  const { range } = beliefOf(turn, rival);
  if (rival.bet === rival.reach) return range;
  const kept = (rival.hasActed ? share : COLD_SHARE) * looseness(turn, rival);
  return times(range, best(range, turn.field.strength, clamp(kept, 0.01, 1)));
}
