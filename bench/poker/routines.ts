import type { PokerAction } from '../../src/games/poker/actions.ts';
import { equity } from '../../src/games/poker/house/equity.ts';
import { isRaise, prospectOf, type Spot, spotOf } from '../../src/games/poker/house/spot.ts';
import { placeAmongStarters } from '../../src/games/poker/house/starting-hands.ts';
import { EVALUATORS } from '../../src/games/poker/ranking/evaluators.ts';
import { CATEGORIES, categoryIn, NO_CARDS } from '../../src/games/poker/ranking/masks.ts';
import type { BetOptions, HandView } from '../../src/games/poker/views.ts';
import { numberOf } from '../../src/games/shared/cards.ts';
import type { Strategy } from './table.ts';

/** A way to play hold'em or Omaha that a member could learn in a minute. Sizes are shares of the pot. */
export interface Routine {
  /** Before the flop, the best shares of hands that raise first, that limp, that call a raise and that re-raise. */
  opens: number;
  limps: number;
  calls: number;
  reraises: number;
  /** The share that raises first is multiplied by this for each rival fewer than three. */
  widens: number;
  /** The best share of hands that go all in against a second raise, or call a raise of over 12 big blinds. */
  commits: number;
  /** How often a hand that would re-raise limps first, to do so. */
  limpTraps: number;
  openSize: number;
  reraiseSize: number;
  /**
   * After the flop a hand's strength is its equity against random hands, its equity against the hands that a casual
   * player would read from the bets, or else 0.8 for top pair.
   */
  judges: 'equity' | 'reading' | 'topPair';
  /** The strengths that bet, that raise, and that call half the pot. A call needs `caution` more for a pot more. */
  betsFrom: number;
  raisesFrom: number;
  callsFrom: number;
  caution: number;
  /** Each raise of a bet raises a hand's strength to this much higher a power. */
  wariness: number;
  /** How often a hand that would bet checks instead. */
  traps: number;
  /** How often a weaker hand bets on each street, and raises a bet. On the river only hands without a pair do. */
  bluffsFlop: number;
  bluffsTurn: number;
  bluffsRiver: number;
  bluffRaises: number;
  /** How often a weaker hand calls a bet on the flop, to bluff later. */
  floats: number;
  valueSize: number;
  bluffSize: number;
  riverValueSize: number;
  riverBluffSize: number;
}

const EQUITY_SAMPLES = 200;

export function raiseBy(share: number, { hand, options: { toCall, raise, allIn } }: Spot): PokerAction {
  if (!raise) return { type: toCall > 0 ? 'call' : 'check' };
  const to = Math.max(raise.least, Math.min(raise.most, Math.round(hand.currentBet + share * (hand.pot + toCall))));
  return to === raise.most && allIn !== null ? { type: 'allIn', isSure: true } : { type: 'raise', to };
}

const stayIf = (isGood: boolean, { options: { toCall } }: Spot): PokerAction => ({
  type: toCall === 0 ? 'check' : isGood ? 'call' : 'fold',
});

function beforeFlop(routine: Routine, spot: Spot, chance: () => number): PokerAction {
  const { moves, currentBet, minBet } = spot.hand;
  const place = placeAmongStarters(spot.cards);
  const raises = moves.filter(isRaise).length;
  if (raises === 0 && place <= routine.reraises && chance() < routine.limpTraps) return stayIf(true, spot);
  const opens = routine.opens * routine.widens ** (3 - spot.rivals.length);
  if (raises === 0) return place <= opens ? raiseBy(routine.openSize, spot) : stayIf(place <= routine.limps, spot);
  if (raises > 1 && place <= routine.commits) return raiseBy(Number.POSITIVE_INFINITY, spot);
  if (currentBet > 12 * minBet) return stayIf(place <= routine.commits, spot);
  if (raises === 1 && place <= routine.reraises) return raiseBy(routine.reraiseSize, spot);
  return stayIf(place <= routine.calls / raises, spot);
}

/** It is 0.9 for two pair or better, 0.8 for top pair or an overpair, 0.5 for a lower pair, and 0 for nothing. */
function pairStrength({ hand, cards }: Spot): number {
  const board = hand.board.map(numberOf);
  const category = (value: number): number => CATEGORIES.indexOf(categoryIn(value));
  const [own, shared] = [category(EVALUATORS[hand.ranking](cards, board)), category(EVALUATORS.high(board, NO_CARDS))];
  if (own <= shared) return 0;
  if (own > shared + 1 || own > 2) return 0.9;
  const ranks = [...cards, ...board].map((card) => card >> 2);
  const top = Math.max(...board) >> 2;
  return cards.some((card) => card >> 2 >= top && ranks.filter((rank) => rank === card >> 2).length > 1) ? 0.8 : 0.5;
}

function strengthOf({ judges }: Routine, spot: Spot, chance: () => number): number {
  if (judges === 'topPair') return pairStrength(spot);
  const prospect = prospectOf(spot);
  const rivals = judges === 'reading' ? prospect.rivals : prospect.rivals.map((rival) => ({ ...rival, tries: 1 }));
  return equity({ ...prospect, rivals }, EQUITY_SAMPLES, chance) ** (1 / Math.sqrt(rivals.length));
}

function onBoard(routine: Routine, spot: Spot, chance: () => number): PokerAction {
  const { hand, options, isLastStreet } = spot;
  const bets = hand.moves.filter((move) => move.street === hand.street && isRaise(move)).length;
  const strength = strengthOf(routine, spot, chance) ** (1 + routine.wariness * Math.max(0, bets - 1));
  const valueSize = isLastStreet ? routine.riverValueSize : routine.valueSize;
  const bluffSize = isLastStreet ? routine.riverBluffSize : routine.bluffSize;
  if (options.toCall > 0) {
    if (strength >= routine.raisesFrom) return raiseBy(valueSize, spot);
    const size = Math.min(2, options.toCall / (hand.pot - options.toCall));
    const isGood = strength >= Math.min(0.95, routine.callsFrom + routine.caution * (size - 0.5));
    const isFirstBet = bets === 1;
    return !isGood && isFirstBet && options.raise && chance() < routine.bluffRaises
      ? raiseBy(bluffSize, spot)
      : stayIf(isGood || (hand.street === 1 && isFirstBet && size <= 1 && chance() < routine.floats), spot);
  }
  if (strength >= routine.betsFrom)
    return !isLastStreet && chance() < routine.traps ? { type: 'check' } : raiseBy(valueSize, spot);
  const bluffs = [routine.bluffsFlop, routine.bluffsTurn, strength < 0.45 ? routine.bluffsRiver : 0][hand.street - 1];
  return chance() < bluffs ? raiseBy(bluffSize, spot) : { type: 'check' };
}

export const playing =
  (routine: Routine, chance: () => number): Strategy =>
  (view) => {
    const spot = spotOf(view, view.table.hand as HandView, view.options as BetOptions);
    return spot.isBeforeFlop ? beforeFlop(routine, spot, chance) : onBoard(routine, spot, chance);
  };
