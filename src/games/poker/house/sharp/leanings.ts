import { total } from '../../../game.ts';
import type { Style } from '../styles.ts';
import type { Situation } from './situation.ts';

/** How a player departs from balanced play. Each but the last is a factor, so 1 is no departure. */
export interface Leaning {
  /** The share of hands that they raise first before the flop, and the share that they play at all. */
  opens: number;
  plays: number;
  /** How readily they re-raise before the flop, and stay in against a raise there. */
  reraises: number;
  defends: number;
  /** After the flop, how often they bluff with each size of bet and with a raise, and how readily they stay in. */
  smallBets: number;
  bets: number;
  overbets: number;
  raises: number;
  continues: number;
  callsOverbets: number;
  /** How often they check a strong hand, and how often they only call with one. */
  traps: number;
  slowPlays: number;
  /** From 0 to 1, how surely they play their cards as they are, and give up too many pots in the end. */
  yields: number;
}

export const BALANCED: Leaning = {
  opens: 1,
  plays: 1,
  reraises: 1,
  defends: 1,
  smallBets: 1,
  bets: 1,
  overbets: 1,
  raises: 1,
  continues: 1,
  callsOverbets: 1,
  traps: 1,
  slowPlays: 1,
  yields: 0,
};

/** From 0 to 1, how hard to press these rivals. */
export const pressureOn = (rivals: readonly Leaning[]): number =>
  total(rivals.map(({ yields }) => yields)) / rivals.length;

const STYLE_LEANINGS: Readonly<Record<Style, Partial<Leaning>>> = {
  rock: { opens: 0.75, plays: 0.75, reraises: 0.6, defends: 0.8, bets: 0.6, raises: 0.6 },
  regular: {},
  gambler: { opens: 1.2, plays: 1.2, reraises: 1.5, defends: 1.15, bets: 1.3, raises: 1.4 },
  drunk: { opens: 0.65, plays: 1.6, reraises: 0.7, defends: 1.4, continues: 1.15 },
};

/** A style shows in full up to this many big blinds at stake, and by half at twice as many. */
const SMALL_STAKE = 4;
/** A stack of fewer big blinds than this is soon all in, so all of it is at stake. */
const SHORT_STACK = 15;

/** A style fades as the pot grows, because a member could otherwise wait for a big pot and profit from it. */
export function leaningOf(style: Style, { actor, toCall, bigBlind, reach }: Situation): Leaning {
  const stake = Math.max(actor.paid + toCall, reach < SHORT_STACK * bigBlind ? reach : 0) / bigBlind;
  const weight = Math.min(1, SMALL_STAKE / stake);
  const faded = Object.entries(STYLE_LEANINGS[style]).map(([habit, factor]) => [habit, factor ** weight]);
  return { ...BALANCED, ...Object.fromEntries(faded) };
}
