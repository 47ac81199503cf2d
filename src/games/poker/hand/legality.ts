import type { Chips } from '../../game.ts';
import type { BettingRefusal } from '../actions.ts';
import type { BetOptions, RaiseOptions } from '../views.ts';
import { potOf } from './chips.ts';
import { actorOf, canBet, type Hand, type HandPlayer, isLive } from './state.ts';

// Only this file decides what a player may bet, so that buttons, house players, typed raises and replays all agree.

export type Bet = { type: 'fold' } | { type: 'check' } | { type: 'call' } | { type: 'raise'; to: Chips };

interface RaiseRange {
  least: Chips;
  most: Chips;
  /** In limit play, these are the only legal totals besides all in. Otherwise this is null. */
  totals: Chips[] | null;
}

/** In fixed limit the bet doubles from the turn in hold'em, and from fifth street in stud. */
const FIRST_BIG_BET_STREET = 2;
const POT_SHARES = [
  ['half', 0.5],
  ['threeQuarters', 0.75],
  ['pot', 1],
] as const;

const rivalsOf = (hand: Hand, player: HandPlayer): HandPlayer[] =>
  hand.players.filter((other) => other !== player && isLive(other));

/** What the player must add to call. If every rival is all in, matching the largest of their bets is enough. */
function owedBy(hand: Hand, player: HandPlayer): Chips {
  const rivals = rivalsOf(hand, player);
  const price = rivals.some(canBet) ? hand.currentBet : Math.max(...rivals.map((rival) => rival.bet));
  return Math.max(0, price - player.bet);
}

export const toCall = (hand: Hand): Chips => Math.min(owedBy(hand, actorOf(hand)), actorOf(hand).stack);

/** Whether any betting is left for them in this hand. */
export function mayYetBet(hand: Hand, player: HandPlayer): boolean {
  return canBet(player) && (rivalsOf(hand, player).some(canBet) || owedBy(hand, player) > 0);
}

export function mustAct(hand: Hand, player: HandPlayer): boolean {
  return (player.actedAt === null || player.bet < hand.currentBet) && mayYetBet(hand, player);
}

/** Whether this is a round with a bring-in that nobody has yet completed to a full bet. */
export function isUncompleted({ rules, street, fullBets, currentBet }: Hand): boolean {
  return rules.bringIn !== null && street === 0 && fullBets === 0 && currentBet < rules.betting.minBet;
}

const hasOption = (hand: Hand): boolean =>
  isUncompleted(hand) && hand.currentBet > 0 && actorOf(hand).bet === hand.currentBet;

export const isCompletionFree = (hand: Hand): boolean => hasOption(hand) && hand.rules.bringIn?.option === 'free';

/** The legal sizes of a full bet or raise, smallest first. For no limit and pot limit it gives only the minimum. */
function raiseSizes({ rules: { betting }, lastRaise, street }: Hand): Chips[] {
  if (betting.limit === 'listed') return betting.amounts.filter((amount) => amount >= lastRaise);
  if (betting.limit === 'fixedLimit') return [street < FIRST_BIG_BET_STREET ? betting.minBet : betting.bigBet];
  return [Math.max(betting.minBet, lastRaise)];
}

const isLimit = ({ rules: { betting } }: Hand): boolean => betting.limit === 'listed' || betting.limit === 'fixedLimit';

/** In limit play half a bet counts as full. */
export function isFullRaise(hand: Hand, increase: Chips): boolean {
  return increase * (isLimit(hand) ? 2 : 1) >= (raiseSizes(hand)[0] as Chips);
}

/** The total after calling, and then raising by this share of the pot. */
export function potRaise(hand: Hand, share: number): Chips {
  return hand.currentBet + Math.floor(share * (potOf(hand) + hand.currentBet - actorOf(hand).bet));
}

function limitTotals(hand: Hand): Chips[] {
  const { betting } = hand.rules;
  if (!isUncompleted(hand)) return raiseSizes(hand).map((size) => hand.currentBet + size);
  const beyond = betting.limit === 'listed' && betting.maxRaises > 0 && !hasOption(hand) ? betting.amounts : [];
  return [0, ...beyond].map((size) => betting.minBet + size);
}

export function raiseRange(hand: Hand): RaiseRange | Extract<BettingRefusal, { refused: 'cannotRaise' }> {
  const { currentBet, rules } = hand;
  const { betting } = rules;
  const player = actorOf(hand);
  const all = player.bet + player.stack;
  const refused = 'cannotRaise';
  if (all <= currentBet) return { refused, why: 'short' };
  if (rivalsOf(hand, player).every(({ bet, stack }) => bet + stack <= currentBet)) return { refused, why: 'unopposed' };
  if (betting.limit === 'listed' && hand.fullBets > betting.maxRaises) return { refused, why: 'capped' };
  if (player.actedAt !== null && !isFullRaise(hand, currentBet - player.actedAt)) {
    return { refused, why: 'notReopened' };
  }

  if (isCompletionFree(hand)) return { least: betting.minBet, most: betting.minBet, totals: [betting.minBet] };
  if (isLimit(hand)) {
    const totals = limitTotals(hand);
    const [least, most] = [Math.min(...totals, all), Math.min(Math.max(...totals), all)];
    return { least, most, totals: totals.filter((to) => to <= all) };
  }
  const least = Math.min(all, currentBet + (raiseSizes(hand)[0] as Chips));
  const most = betting.limit === 'potLimit' ? Math.min(all, Math.max(least, potRaise(hand, 1))) : all;
  return { least, most, totals: null };
}

export const costOfRaise = (hand: Hand, to: Chips): Chips => (isCompletionFree(hand) ? 0 : to - actorOf(hand).bet);

export function obstacleTo(hand: Hand, bet: Bet): BettingRefusal | null {
  if (bet.type === 'fold') return null;
  if (bet.type === 'check') return toCall(hand) > 0 ? { refused: 'cannotCheck', toCall: toCall(hand) } : null;
  if (bet.type === 'call') return toCall(hand) > 0 ? null : { refused: 'nothingToCall' };
  const range = raiseRange(hand);
  if ('refused' in range) return range;
  const { least, most, totals } = range;
  if (bet.to < least) return { refused: 'raiseTooSmall', least };
  if (bet.to > most) return { refused: 'raiseTooLarge', most };
  return !totals || bet.to === most || totals.includes(bet.to) ? null : { refused: 'raiseNotListed', totals };
}

export function betOptions(hand: Hand): BetOptions {
  const { stack } = actorOf(hand);
  const range = raiseRange(hand);
  const raise = 'refused' in range ? null : raiseOptions(hand, range);
  const dearest = raise ? costOfRaise(hand, raise.most) : toCall(hand);
  return { toCall: toCall(hand), raise, allIn: dearest === stack ? stack : null };
}

function raiseOptions(hand: Hand, { least, most, totals }: RaiseRange): RaiseOptions {
  const verb = isUncompleted(hand) ? 'complete' : hand.currentBet > 0 ? 'raise' : 'bet';
  const sizes = totals
    ? totals.map((to, nth) => [verb === 'complete' && nth === 0 ? 'complete' : 'listed', to] as const)
    : [['min', least] as const, ...POT_SHARES.map(([size, share]) => [size, potRaise(hand, share)] as const)];
  const presets: RaiseOptions['presets'] = [];
  for (const [size, to] of sizes) {
    const cost = costOfRaise(hand, to);
    if (to > (presets.at(-1)?.to ?? least - 1) && cost < actorOf(hand).stack) presets.push({ size, to, cost });
  }
  return { verb, least, most, isFreeSize: totals === null, presets };
}
