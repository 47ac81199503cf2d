import { best, clamp, combine, type PerHand, shareOf, sumOf } from './ranges.ts';
import { defenceAgainst, isCold, isInPosition, RIVER, type Wager, wagerFaced } from './situation.ts';
import { STARTERS, worthOf } from './starters.ts';
import { beliefOf, boldness, laterSteals, looseness, type Turn } from './turn.ts';

/** By street, hands nearer than this to the price are close decisions, which the need to defend settles. */
const CLOSE = [0.04, 0.07, 0.08, 0.12];
/** Before the flop, no style folds a hand that is this far above the price. */
const CLEAR = 0.06;
/** By street, how much of the break-even share is defended. A bettor could also check, so a little less is enough. */
const DEFENDED = { bet: [1, 0.85, 0.95, 0.93], raise: [1, 1.05, 1.05, 0.95] };
/** However weak the range looks, this much of that is defended. Otherwise any two cards could bet with a profit. */
const LEAST_DEFENDED = { bet: 0.82, raise: 0.95 };
/** Against a huge bet, a small error in the bettor's range would make most hands call, so this multiple is the most. It is looser for a cheap call. */
const MOST_DEFENDED = { times: 1.25, plus: 0.02, whenCheap: 1 };
/** Defence follows how often the bettor bluffs by these powers: faster downwards, and faster against an overbet. */
const FOLLOWING = { bolder: 0.28, bolderOverbet: 0.42, meeker: 0.75 };
/** Hands that only beat bluffs have much the same equity, so their strength has a small part in which of them call. */
const ORDER = { worth: 0.9, strength: 0.08 };
/** At least this share of a bettor's range is taken to be no bluff. */
const VALUE_SHARE = 0.35;
/** The share of its equity that a call on the flop or the turn loses to the bets that are still to come. */
const LOST_LATER = { inPosition: 0.14, outOfPosition: 0.28 };
/** A call before the flop is worth this much less of the pot if a player who has yet to act may raise again. */
const SQUEEZE = 0.05;
/** A caller collects this much less of their equity than the raiser does, against a first raise and a later one. */
const BEHIND_THE_RAISER = { first: 0.08, later: 0.17 };
/** A raiser gives up less often than other players do, so a caller can count on only this much of the later steals. */
const STOLEN_BY_CALLER = 0.15;

/** What each hand is worth after a call, as a share of the pot. */
function worthAfterCall(turn: Turn, equities: PerHand, { isAllIn, calledPot }: Wager): PerHand {
  const { game, street, rivals, currentBet, reach, raises } = turn;
  const depth = isAllIn || street === RIVER ? 0 : (reach - currentBet) / calledPot;
  if (street > 0) {
    const lost = LOST_LATER[isInPosition(turn) ? 'inPosition' : 'outOfPosition'] * Math.min(1, depth);
    return equities.map((equity) => equity * (1 - lost));
  }
  const acted = rivals.filter(({ hasActed }) => hasActed);
  // If the raiser has left the table, only players who have yet to act may be left.
  const entered = acted.length > 0 ? acted : rivals;
  const outlook = { isInPosition: isInPosition({ ...turn, rivals: entered }), depth, players: entered.length + 1 };
  const squeeze = isAllIn ? 0 : SQUEEZE * Math.sqrt(rivals.length - entered.length);
  const stolen = isAllIn ? 0 : (STOLEN_BY_CALLER * laterSteals(turn)) / entered.length;
  const behind = BEHIND_THE_RAISER[raises > 1 ? 'later' : 'first'];
  return combine(
    equities,
    STARTERS[game].playability,
    (equity, more) => worthOf(equity, more - behind, outlook) - squeeze + stolen,
  );
}

/** The share of the range that stays in: what the bet's size calls for, unless too many hands clearly disagree. */
function shareToKeep(turn: Turn, wager: Wager, shareBeating: (margin: number) => number): number {
  const { street, rivals, currentBet, lastRaise } = turn;
  const close = CLOSE[street] as number;
  const kind = wager.isRaise ? 'raise' : 'bet';
  // Once somebody has called, a bluff has failed, and only the price matters.
  const hasCaller = rivals.filter(({ bet }) => bet === currentBet).length > 1;
  const needed = defenceAgainst(turn, wager) * (DEFENDED[kind][street] as number);
  if (street === 0) {
    if (hasCaller || isCold(turn)) return shareBeating(0);
    return clamp(needed, shareBeating(0), shareBeating(wager.isAllIn ? -close / 2 : -close));
  }
  const bold = lastRaise ? boldness(turn, lastRaise, wager) : 1;
  const overbet = street === RIVER ? clamp(wager.cost / wager.reward - 0.5, 0, 1) : 0;
  const following = bold > 1 ? FOLLOWING.bolder + FOLLOWING.bolderOverbet * overbet : FOLLOWING.meeker;
  const fair = needed * bold ** following;
  const cheapness = Math.max(0, 1 - (3 * turn.toCall) / wager.calledPot);
  const most = (MOST_DEFENDED.times + MOST_DEFENDED.whenCheap * cheapness) * fair + MOST_DEFENDED.plus;
  if (hasCaller) return Math.min(most, shareBeating(close / 3));
  const least = LEAST_DEFENDED[kind] * fair;
  return clamp(clamp(fair, shareBeating(close), shareBeating(-close)), least, most);
}

/** The best part of a range, weighted as the whole was. */
function withoutBluffs({ field }: Turn, range: PerHand): PerHand {
  const isKept = best(range, field.strength, VALUE_SHARE * sumOf(range));
  return combine(range, isKept, (weight, kept) => (weight * kept) / VALUE_SHARE);
}

/** Each hand's chance of calling or raising, given its equity against the rivals' ranges and its chance of raising. */
export function stayingChances(turn: Turn, rivalRanges: PerHand[], equities: PerHand, raises: PerHand): PerHand {
  const { actor, toCall, field } = turn;
  const { range } = beliefOf(turn, actor);
  const wager = wagerFaced(turn);
  const worth = worthAfterCall(turn, equities, wager);
  const price = toCall / wager.calledPot;
  const beating = (margin: number): PerHand =>
    combine(worth, raises, (each, raise) => (each > price + margin ? 1 : raise));
  const kept = shareToKeep(turn, wager, (margin) => shareOf(range, beating(margin))) * looseness(turn, actor);

  const order = combine(worth, field.strength, (each, strength) => ORDER.worth * each + ORDER.strength * strength);
  const others = combine(range, raises, (weight, raise) => weight * (1 - raise));
  const calls = best(others, order, kept - shareOf(range, raises));
  const stays = combine(raises, calls, (raise, call) => raise + (1 - raise) * call);
  if (turn.street === 0) return combine(stays, beating(CLEAR), Math.max);

  // A hand that has the price even if nobody is bluffing never folds, however many such hands there are.
  const unbluffed = field.equities(rivalRanges.map((each) => withoutBluffs(turn, each)));
  return combine(stays, worthAfterCall(turn, unbluffed, wager), (stay, each) => (each > price ? 1 : stay));
}
