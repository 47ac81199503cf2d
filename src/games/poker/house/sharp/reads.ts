import * as z from 'zod';
import type { PlayerId } from '../../../game.ts';
import type { HandView, Move } from '../../views.ts';
import { isRaise } from '../spot.ts';
import { clamp } from './ranges.ts';
import {
  BET_SIZES,
  defenceAgainst,
  isChosen,
  isCold,
  RIVER,
  type Situation,
  situationAt,
  sizeOf,
  wagerFaced,
  wagerTo,
} from './situation.ts';

/** A bet counts for its own size and for the smaller ones. Many members play the flop unlike the turn and the river. */
const BOARD_HABITS = ['smallBets', 'bets', 'overbets', 'raises', 'continues'] as const;
const TENDENCIES = [
  ...(['opens', 'reraises', 'defends', 'callsRiver', 'callsOverbets'] as const),
  ...BOARD_HABITS.flatMap((habit) => [`${habit}Early`, `${habit}Late`] as const),
] as const;

export type BoardHabit = (typeof BOARD_HABITS)[number];
export type Tendency = (typeof TENDENCIES)[number];

export const on = (street: number, habit: BoardHabit): Tendency => `${habit}${street > 1 ? 'Late' : 'Early'}`;

/** How a member has played at this table: how often they did each thing, and how often a sound player would have. */
export const readSchema = z.partialRecord(z.enum(TENDENCIES), z.tuple([z.number(), z.number()]));

export type Read = z.infer<typeof readSchema>;

export type Reads = Readonly<Record<PlayerId, Read>>;

/** Each new chance to do something multiplies the earlier ones by this, so that a change of play is soon noticed. */
const KEPT = 0.98;
/** A move after the flop counts once in a pot of this many big blinds, so that small pots cannot teach a false lesson cheaply. */
const USUAL_POT = 8;
const WEIGHT = { least: 0.5, most: 2 };
/** How often a sound player raises first, by how many rivals are left. The first is for the button of two players. */
const OPENING_RATES = [0.72, 0.46, 0.42, 0.28, 0.2, 0.15];
/** How often a sound player bets at least each size, raises a bet, raises limpers and re-raises. */
const RATES = { smallBets: 0.45, bets: 0.36, overbets: 0.05, raises: 0.13 };
const RAISES_LIMPERS = { headsUp: 0.4, otherwise: 0.25 };
const RERAISES = { headsUp: 0.21, cold: 0.07, otherwise: 0.13 };
/** A player who is not yet in the pot stays in this much less often than one who must defend it. */
const COLD = 0.3;

type Observation = [tendency: Tendency, isDone: boolean, expected: number];

function observe(situation: Situation, move: Move): Observation[] {
  const { street, raises, rivals, dealtIn, toCall, currentBet, reach } = situation;
  const [hasRaised, hasStayed] = [isRaise(move), move.kind !== 'fold'];
  if (street === 0 && raises === 0) {
    const rate = OPENING_RATES[dealtIn === 2 ? 0 : rivals.length] as number;
    const afterLimp = Math.min(rate, RAISES_LIMPERS[dealtIn === 2 ? 'headsUp' : 'otherwise']);
    return [['opens', hasRaised, rivals.some(({ hasActed }) => hasActed) ? afterLimp : rate]];
  }
  if (toCall === 0) {
    const reached = hasRaised ? BET_SIZES.indexOf(sizeOf(wagerTo(situation, move.to))) : -1;
    return BET_SIZES.map((size, nth) => [on(street, size), nth <= reached, RATES[size] / Math.sqrt(rivals.length)]);
  }
  const faced = wagerFaced(situation);
  const defence = defenceAgainst(situation, faced) * (isCold(situation) ? COLD : 1);
  const staying: Observation = [street === 0 ? 'defends' : on(street, 'continues'), hasStayed, defence];
  const reraises = RERAISES[dealtIn === 2 && raises === 1 ? 'headsUp' : isCold(situation) ? 'cold' : 'otherwise'];
  const raising: Observation =
    street === 0 ? ['reraises', hasRaised, reraises] : [on(street, 'raises'), hasRaised, RATES.raises];
  const observations = reach > currentBet ? [staying, raising] : [staying];
  if (street === RIVER) observations.push(['callsRiver', hasStayed, defence]);
  if (street > 1 && sizeOf(faced) === 'overbets') observations.push(['callsOverbets', hasStayed, defence]);
  return observations;
}

/** Adds a member's moves in a finished hand to what is remembered of them. Their cards play no part. */
export function remember(read: Read, hand: HandView, playerId: PlayerId): Read {
  const updated = { ...read };
  const add = (sum: number, more: number): number => Math.round(100 * (sum * KEPT + more)) / 100;
  hand.moves.forEach((move, count) => {
    if (move.playerId !== playerId || !isChosen(move)) return;
    const situation = situationAt(hand, count, move);
    const { street, pot, toCall, bigBlind } = situation;
    const weight =
      street === 0 ? 1 : clamp(Math.sqrt((pot - toCall) / bigBlind / USUAL_POT), WEIGHT.least, WEIGHT.most);
    for (const [tendency, isDone, rate] of observe(situation, move)) {
      const [done, expected] = updated[tendency] ?? [0, 0];
      updated[tendency] = [add(done, weight * Number(isDone)), add(expected, weight * rate)];
    }
  });
  return updated;
}
