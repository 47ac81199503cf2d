import type { PokerAction } from '../../src/games/poker/actions.ts';
import { decide } from '../../src/games/poker/house/decide.ts';
import { isRaise } from '../../src/games/poker/house/spot.ts';
import { CATEGORIES, type Category } from '../../src/games/poker/ranking/masks.ts';
import { rankHand } from '../../src/games/poker/ranking/ranking.ts';
import { VARIANTS } from '../../src/games/poker/variants.ts';
import type { BetOptions, HandView, PokerSeatView } from '../../src/games/poker/views.ts';
import { type Card, rankOf, suitOf } from '../../src/games/shared/cards.ts';
import type { Strategy } from './table.ts';

interface Turn extends BetOptions {
  hand: HandView;
  view: PokerSeatView;
  cards: Card[];
}

type Rote = (turn: Turn) => PokerAction;

/** Only the betting is by rote: it draws, and picks a game, as well as a house player does. */
const betting =
  (rote: Rote): Strategy =>
  (view) => {
    const { hand } = view.table;
    if (!hand || !view.options) return decide(view, { style: 'regular', samples: 1 }, () => 0.5);
    return rote({ ...view.options, hand, view, cards: view.cards.flatMap(({ card }) => card ?? []) });
  };

const ALL_IN: PokerAction = { type: 'allIn', isSure: true };

const call: Rote = ({ toCall }) => ({ type: toCall > 0 ? 'call' : 'check' });
const giveUp: Rote = ({ toCall }) => ({ type: toCall > 0 ? 'fold' : 'check' });
const shove: Rote = (turn) => (turn.allIn === null ? call(turn) : ALL_IN);

const raiseTo = (turn: Turn, to: number | undefined): PokerAction =>
  to === undefined ? shove(turn) : { type: 'raise', to };
const raiseLeast: Rote = (turn) => raiseTo(turn, turn.raise?.presets[0]?.to);
/** The pot, or the largest listed amount; all in if the stack is less. */
const raiseMost: Rote = (turn) => {
  const { raise, allIn, hand, toCall } = turn;
  const isShort = allIn !== null && (!raise?.isFreeSize || allIn <= 2 * toCall + hand.pot);
  return raiseTo(turn, isShort ? undefined : raise?.presets.at(-1)?.to);
};

/** 64 of the 1,326 starting hands. */
const TOP_HANDS = new Set(['AA', 'KK', 'QQ', 'JJ', 'TT', '99', 'AKs', 'AQs', 'AJs', 'KQs', 'AK']);

function isTopHand({ cards }: Turn): boolean {
  const ranks = rankHand('high', cards).best.map(rankOf).join('');
  const isSuited = new Set(cards.map(suitOf)).size === 1;
  return TOP_HANDS.has(ranks + (isSuited ? 's' : ''));
}

const holds = ({ view }: Turn, least: Category): boolean =>
  CATEGORIES.indexOf(view.handSoFar?.category ?? 'high-card') >= CATEGORIES.indexOf(least);
const isLastStreet = ({ hand }: Turn): boolean => hand.street === VARIANTS[hand.variant].streets.length - 1;
const isUnopened = ({ hand }: Turn): boolean => !hand.moves.some(isRaise);
const limp: Rote = (turn) => (turn.hand.currentBet <= turn.hand.minBet ? call(turn) : giveUp(turn));
const stab: Rote = (turn) => (turn.toCall === 0 ? raiseMost(turn) : giveUp(turn));

export const alwaysCall = betting(call);
export const alwaysRaiseLeast = betting(raiseLeast);
export const alwaysRaiseMost = betting(raiseMost);
export const alwaysAllIn = betting(shove);
export const shoveTopHands = betting((turn) =>
  turn.hand.street === 0 && isTopHand(turn) ? shove(turn) : giveUp(turn),
);

export const stealBlinds = betting((turn) =>
  turn.hand.street === 0 && isUnopened(turn) ? raiseMost(turn) : giveUp(turn),
);
export const betEveryFlop = betting((turn) => ([limp, stab][turn.hand.street] ?? giveUp)(turn));
export const betEveryRiver = betting((turn) => (isLastStreet(turn) ? stab(turn) : limp(turn)));
export const betWhenCheckedTo = betting((turn) => (turn.hand.street === 0 ? limp(turn) : stab(turn)));
/** Opens every pot for the most, and gives up only when someone else bets. */
export const bully = betting((turn) => (turn.hand.street === 0 && isUnopened(turn) ? raiseMost(turn) : stab(turn)));

/** Stays in while it is cheap, and bets the most with this hand or better. */
export const peddle = (least: Category): Strategy =>
  betting((turn) => {
    if (holds(turn, least)) return raiseMost(turn);
    return turn.hand.street === 0 ? limp(turn) : giveUp(turn);
  });

export const likeARegular =
  (chance: () => number): Strategy =>
  (view) =>
    decide(view, { style: 'regular', samples: view.table.config.house.samples }, chance);
