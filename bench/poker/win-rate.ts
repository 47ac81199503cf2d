import { total } from '../../src/games/game.ts';
import type { Mind } from '../../src/games/poker/house/decide.ts';
import type { Style } from '../../src/games/poker/house/styles.ts';
import { poker } from '../../src/games/poker/rules.ts';
import { mindOf } from '../../src/games/poker/table/house-minds.ts';
import type { PokerState } from '../../src/games/poker/table/state.ts';
import { seeded } from '../../test/support/context.ts';
import { hiddenLuckOf, notePlan, type Plans } from './hidden-luck.ts';
import { luckOf } from './luck.ts';
import { handsOf, MEMBER, type Session, type Strategy, take, type Watcher } from './table.ts';

/** A new table draws new styles, takes back the stacks that have grown, and has no memory of the member. */
export const HANDS_A_TABLE = 20;

/** Makes a member for one table. */
export type Entrant = (chance: () => number) => {
  strategy: Strategy;
  /** A member who plays as a sharp player does gives their mind, so that more luck can be taken out. */
  mind?: Mind;
  watch?: Watcher;
  /** These two are called as each hand ends. */
  review?: (state: PokerState) => void;
  leaves?: (state: PokerState) => boolean;
};

/** What the member won at one table, and how much of that was luck, in big blinds or smallest bets. */
export interface Sitting {
  won: number;
  luck: number;
  hands: number;
}

/** In big blinds, or smallest bets, per 100 hands. */
export interface Estimate {
  mean: number;
  error: number;
}

/** The result has the luck taken out, and `raw` is the chips as they fell. */
export interface Rate extends Estimate {
  raw: Estimate;
  hands: number;
  sittings: Sitting[];
}

export interface Run {
  hands: number;
  /** Play goes on past `hands` until this holds. */
  isSettled?: (estimate: Estimate) => boolean;
  handsATable?: number;
  firstSeed?: number;
}

export function sitting(session: Session, entrant: Entrant, seed: number, mostHands = HANDS_A_TABLE): Sitting {
  const seeds = seeded(-seed - 1);
  let chance = seeded(seeds() * 2 ** 32);
  const member = entrant(() => chance());
  const plans: Plans = new Map();
  const strategy: Strategy = (view, after) => {
    if (session.isLuckRemoved && member.mind) notePlan(plans, view, member.mind);
    return member.strategy(view, after);
  };
  const watch: Watcher = (state, seat) => {
    const isSharp = session.isLuckRemoved && state.config.house.skill === 'sharp';
    if (isSharp) notePlan(plans, poker.seatView(state, seat.player.id), mindOf(state, seat.style as Style));
    member.watch?.(state, seat);
  };

  const sum = { won: 0, luck: 0, hands: 0 };
  for (const state of take(handsOf(session, strategy, seed, watch), mostHands)) {
    const hand = state.round?.hand;
    const net = hand?.result?.players.find(({ playerId }) => playerId === MEMBER.id)?.net;
    if (!hand || net === undefined) throw new Error('The member was not dealt in');
    const luck = session.isLuckRemoved ? luckOf(hand, MEMBER.id, chance) + hiddenLuckOf(hand, MEMBER.id, plans) : 0;
    sum.won += net / hand.rules.betting.minBet;
    sum.luck += luck / hand.rules.betting.minBet;
    sum.hands += 1;
    member.review?.(state);
    if (member.leaves?.(state)) break;
    plans.clear();
    chance = seeded(seeds() * 2 ** 32);
  }
  return sum;
}

/** Hands at one table are not independent, so tables are the samples. */
export function estimate(sittings: readonly Sitting[], amountOf: (sitting: Sitting) => number): Estimate {
  const hands = total(sittings.map((each) => each.hands));
  const perHand = total(sittings.map(amountOf)) / hands;
  const squares = total(sittings.map((each) => (amountOf(each) - perHand * each.hands) ** 2));
  return { mean: 100 * perHand, error: (100 * Math.sqrt((squares * sittings.length) / (sittings.length - 1))) / hands };
}

export const earned = ({ won, luck }: Sitting): number => won - luck;

export function winRate(session: Session, entrant: Entrant, run: Run): Rate {
  const { isSettled = () => true, handsATable, firstSeed = 0 } = run;
  const sittings: Sitting[] = [];
  let hands = 0;
  while (hands < run.hands || sittings.length < 2 || !isSettled(estimate(sittings, earned))) {
    const played = sitting(session, entrant, firstSeed + sittings.length, handsATable);
    sittings.push(played);
    hands += played.hands;
  }
  return { ...estimate(sittings, earned), raw: estimate(sittings, ({ won }) => won), hands, sittings };
}

export const estimateText = ({ mean, error }: Estimate): string => `${mean.toFixed(1)} ± ${error.toFixed(1)}`;

export function rateText(rate: Rate): string {
  const raw = rate.raw.mean === rate.mean ? '' : `, raw ${estimateText(rate.raw)},`;
  return `${estimateText(rate)}${raw} over ${rate.hands} hands`;
}
