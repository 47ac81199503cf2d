import type { Chips } from '../../../game.ts';
import { best, clamp, combine, type PerHand, shareOf, sumOf } from './ranges.ts';
import { defenceAgainst, isInPosition, RIVER, sizeOf, type Wager, wagerFaced, wagerTo } from './situation.ts';
import { beliefOf, boldness, laterSteals, looseness, stayingRange, type Turn } from './turn.ts';

/** By street, the equity against the hands that would call from which a wager is for value. */
const VALUE_FROM = {
  bet: [0, 0.46, 0.52, 0.58],
  raise: [0.46, 0.56, 0.65, 0.72],
  allIn: [0.46, 0.48, 0.52, 0.6],
};
/** The last to act on the river has no bluff to catch by checking, so thinner value pays. */
const LAST_VALUE_FROM = 0.54;
/** An overbet on the river must also win more than a smaller bet would, which takes a much better hand. */
const OVERBET_VALUE_FROM = 0.82;
/** Whoever is e times as bold does not only bluff more, but also needs this much less equity to wager for value. */
const THINNER = { beforeFlop: 0.04, onBoard: 0.08 };
/** A bet of less than this share of the pot is much like a check, so raising it is much like betting. */
const TINY_BET = 1 / 3;
/** Hands within half of this from that border are for value only some of the time. */
const BORDER_WIDTH = 0.06;
/** By street, a multiple of the bluffs that the price allows. Early bluffs may improve, or be given up later. */
const BLUFFING_ROOM = { bet: [0, 2.8, 1.7, 1], raise: [3.4, 1.3, 1.2, 0.7], allIn: [0.85, 1.3, 0.9, 1] };
/**
 * Whoever has raised a raise seldom folds. So raising them again needs more equity, and has only part of that room, which
 * grows with how often they re-raise.
 */
const RAISING_AGAIN = { equity: 0.04, room: 0.2, power: 1.3 };
/** By street, how much of a hand's equity it would have collected by checking or calling, and so wastes on a bluff. */
const WASTED = { bet: [0, 0.6, 0.7], raise: [0.2, 0.75, 0.75] };
/** The share of strong hands that only check or call, so that doing so does not invite a bluff. */
const TRAPS = { usually: 0.25, inPosition: 0.2, beforeFlop: 0.08, beforeTheRaiser: 0.6, onRiver: 0.35 };
/** The larger a bet, the less a raise gains, and the more a call with only middling hands would invite another. */
const TRAPS_FACING_BET = { perPot: 0.5, least: 0.25, most: 0.65 };
/** A trap is wasted on rivals who seldom bet. For those who bet often it is set up to this many times as often. */
const MOST_TRAPPING = { times: 1.3, share: 0.8 };
/** Bluffs are fewer against a rival who stays in more, by this power, within these multiples. */
const BLUFF_SHIFT = { power: 3, least: 0.1, most: 2.5 };
/** Bluffs are divided by the number of defenders to this power. */
const CROWDING = 0.3;
/** Before the river a draw bluffs only this often, so that a check may be a draw too. */
const DRAWS_BET = 0.75;
/** A bluff pays if it wins this share of the pot more than giving up would. One that wins less is made less often. */
const BLUFF_MARGIN = 0.08;
/** By street, how much of its equity a weak hand collects. */
const COLLECTED = [0, 0.7, 0.8, 1];

function usualTraps(turn: Turn): number {
  const { street, toCall, pot, actor, rivals, aggressor } = turn;
  if (street === RIVER) return toCall > 0 || isInPosition(turn) ? 0 : TRAPS.onRiver;
  const { perPot, least, most } = TRAPS_FACING_BET;
  if (toCall > 0) return clamp((perPot * toCall) / (pot - toCall), least, most);
  if (isInPosition(turn)) return TRAPS.inPosition;
  // Whoever raised last is likely to bet again, so a strong hand loses little by checking to them.
  const isRaiserBehind = rivals.some(({ place }) => place === aggressor && place > actor.place);
  return isRaiserBehind ? TRAPS.beforeTheRaiser : TRAPS.usually;
}

function trapShare(turn: Turn): number {
  const { street, toCall, actor, rivals } = turn;
  const { traps, slowPlays } = beliefOf(turn, actor).leaning;
  if (street === 0) return TRAPS.beforeFlop;
  const likelyToBet = Math.max(...rivals.map((rival) => beliefOf(turn, rival).leaning.smallBets));
  const habit = Math.min(MOST_TRAPPING.times, likelyToBet) * (toCall > 0 ? slowPlays : traps);
  return Math.min(MOST_TRAPPING.share, usualTraps(turn) * habit);
}

function valueBorder(turn: Turn, wager: Wager, bold: number): number {
  const { street, toCall, pot, raises } = turn;
  const { isAllIn } = wager;
  const thinner = THINNER.onBoard * Math.log(Math.max(1, bold));
  if (street === RIVER && toCall === 0 && sizeOf(wager) === 'overbets') return OVERBET_VALUE_FROM;
  if (street === RIVER && toCall === 0 && isInPosition(turn)) return LAST_VALUE_FROM - thinner;
  const from = (kind: keyof typeof VALUE_FROM): number => VALUE_FROM[kind][street] as number;
  const again = raises > 1 ? RAISING_AGAIN.equity : 0;
  if (street === 0) return from(isAllIn ? 'allIn' : 'raise') + again - THINNER.beforeFlop * Math.log(bold);
  const faced = Math.min(1, toCall / pot / TINY_BET);
  return (isAllIn ? from('allIn') : faced * from('raise') + (1 - faced) * from('bet')) - thinner;
}

/** The more often a player bets or raises, the more of those hands must fold to a raise. */
function roomAgainstRaiser(turn: Turn): number {
  const { street, raises, lastRaise } = turn;
  if (!lastRaise) return 1;
  const { opens, reraises } = beliefOf(turn, lastRaise).leaning;
  if (raises > 1) return Math.min(1, RAISING_AGAIN.room * reraises ** RAISING_AGAIN.power);
  return street === 0 ? Math.sqrt(opens) : boldness(turn, lastRaise, wagerFaced(turn));
}

/** On the river, against one balanced rival, this many bluffs for each value bet make a call break even. */
function bluffsPerValue(turn: Turn, { calledPot, reward, cost, isAllIn, isRaise, defenders }: Wager): number {
  const { street, rivals } = turn;
  if (rivals.some(({ bet, reach }) => bet === reach)) return 0;
  const odds = (calledPot - reward - cost) / (reward + cost);
  const kind = isAllIn ? 'allIn' : isRaise ? 'raise' : 'bet';
  const room = (BLUFFING_ROOM[kind][street] as number) * roomAgainstRaiser(turn);
  const loosest = Math.max(...rivals.map((rival) => looseness(turn, rival)));
  const shift = clamp(loosest ** -BLUFF_SHIFT.power, BLUFF_SHIFT.least, BLUFF_SHIFT.most);
  return (odds * room * shift) / defenders ** CROWDING;
}

/** The best bluffs have outs against a call, and little chance of winning without a bet. It is from 0 to 1. */
function bluffAppeal({ street, toCall }: Turn, whenCalled: number, unbet: number): number {
  if (street === RIVER) return 1 - unbet;
  const wasted = WASTED[toCall > 0 ? 'raise' : 'bet'][street] as number;
  return (1 + whenCalled - wasted * unbet) / 2;
}

/**
 * Against rivals who fold too often, bluffs need not be in proportion to value bets. This is each hand's chance of a
 * bluff that is made just because it should win more than a check.
 */
function payingBluffs(turn: Turn, wager: Wager, staying: PerHand[], called: PerHand, equities: PerHand): PerHand {
  const { street, rivals, pot, toCall } = turn;
  const pressures = rivals.map((rival) => beliefOf(turn, rival).leaning.yields);
  const trust = street === 0 || toCall > 0 ? 0 : Math.min(...pressures);
  if (trust === 0) return new Float64Array(called.length);
  const allFold = staying.reduce((chance, range) => chance * (1 - sumOf(range)), 1);
  const stolen = wager.isAllIn ? 0 : laterSteals(turn);
  const worth = (equity: number): number => equity * (COLLECTED[street] as number) + (1 - equity) * stolen;
  return combine(called, equities, (whenCalled, unbet) => {
    const bet = allFold * pot + (1 - allFold) * (worth(whenCalled) * wager.calledPot - wager.cost);
    return trust * clamp((bet / pot - worth(unbet)) / BLUFF_MARGIN, 0, 1);
  });
}

/** Bets or raises with the hands that beat what would call, and with as many bluffs as that size can carry. */
export function raisingChances(turn: Turn, to: Chips, equities: PerHand): PerHand {
  const { street, actor, rivals, field } = turn;
  const { range } = beliefOf(turn, actor);
  const wager = wagerTo(turn, to);
  const defence = defenceAgainst(turn, wager);
  const staying = rivals.map((rival) => stayingRange(turn, rival, defence));
  const called = field.equities(staying);

  const bold = boldness(turn, actor, wager);
  const border = valueBorder(turn, wager, bold);
  const isValue = called.map((equity) => clamp((equity - border) / BORDER_WIDTH + 0.5, 0, 1));
  const valueBet = 1 - trapShare(turn);
  const bluffs = shareOf(range, isValue) * valueBet * bluffsPerValue(turn, wager) * bold;

  const others = combine(range, isValue, (weight, value) => weight * (1 - value));
  const appeal = combine(called, equities, (whenCalled, unbet) => bluffAppeal(turn, whenCalled, unbet));
  const bluffBet = street === RIVER ? 1 : DRAWS_BET;
  const isBluff = best(others, appeal, bluffs / bluffBet);
  const paying = payingBluffs(turn, wager, staying, called, equities);
  const bluffing = combine(isBluff, paying, (bluff, pays) => Math.max(bluff * bluffBet, pays));
  return combine(isValue, bluffing, (value, bluff) => value * valueBet + (1 - value) * bluff);
}
