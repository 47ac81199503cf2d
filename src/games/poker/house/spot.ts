import { type Chips, total } from '../../game.ts';
import { type Card, numberOf } from '../../shared/cards.ts';
import { facesOf, VARIANTS } from '../variants.ts';
import type { BetOptions, HandPlayerView, HandView, Move, PokerSeatView } from '../views.ts';
import type { Prospect } from './equity.ts';

/** A house player's turn to bet, with the figures that every decision needs. */
export interface Spot {
  hand: HandView;
  options: BetOptions;
  me: HandPlayerView;
  cards: number[];
  rivals: HandPlayerView[];
  /** The call, as a share of the pot that it could win. */
  price: number;
  /** All that they would have in the hand after calling. */
  stake: Chips;
  isBeforeFlop: boolean;
  isLastStreet: boolean;
}

const MOST_TRIES = 10;
const STAYING = 0.5;
/** A move's weight is multiplied by this for each street that has been dealt since. */
const MEMORY = 0.7;
/** Standing pat and drawing one card suggest a strong hand. The index is the number of cards last drawn. */
const DRAW_SIGNS = [1.2, 0.4];

const numbersOf = (cards: readonly (Card | null)[]): number[] => cards.filter((card) => card !== null).map(numberOf);
const isIn = ({ status }: HandPlayerView): boolean => status === 'live' || status === 'allIn';

export const ownCards = (view: PokerSeatView): number[] => numbersOf(view.cards.map(({ card }) => card));

export function spotOf(view: PokerSeatView, hand: HandView, options: BetOptions): Spot {
  const me = hand.players.find(({ player }) => player.id === view.seat.player.id) as HandPlayerView;
  const { family, streets } = VARIANTS[hand.variant];
  const stake = me.paid + options.toCall;
  const winnable = options.toCall + total(hand.players.map(({ paid }) => Math.min(paid, stake)));
  return {
    hand,
    options,
    me,
    cards: ownCards(view),
    rivals: hand.players.filter((player) => player !== me && isIn(player)),
    price: options.toCall / winnable,
    stake,
    isBeforeFlop: family === 'board' && hand.street === 0,
    isLastStreet: hand.street === streets.length - 1,
  };
}

export function prospectOf({ hand, me, cards, rivals }: Spot): Prospect {
  const { streets } = VARIANTS[hand.variant];
  const draws = streets.filter(({ kind }) => kind === 'draw').length;
  return {
    ranking: hand.ranking,
    own: { known: cards, drawsLeft: draws - me.drawn.length },
    rivals: rivals.map((rival) => ({
      known: numbersOf(rival.cards),
      held: rival.cards.length,
      drawsDone: rival.drawn.length,
      drawsLeft: draws - rival.drawn.length,
      tries: triesOf(rival, hand, me),
    })),
    board: numbersOf(hand.board),
    dead: numbersOf(hand.players.filter((player) => !isIn(player)).flatMap((player) => player.cards)),
    handSize: streets.flatMap(facesOf).length,
    boardSize: total(streets.map((street) => (street.kind === 'board' ? street.count : 0))),
  };
}

export const isRaise = ({ kind }: Move): boolean => kind === 'bet' || kind === 'raise' || kind === 'complete';

/** How much strength a move suggests, when it puts in this share of the pot. */
function signOf(move: Move, share: number): number {
  if (isRaise(move)) return share + (move.kind === 'raise' ? 0.5 : 0.2);
  return move.kind === 'call' ? 0.6 * share : 0;
}

function weightOf({ street }: Move, hand: HandView): number {
  const { family } = VARIANTS[hand.variant];
  // Bets say most in draw games, where all cards are hidden. They say little before the flop, which changes most hands.
  const weight = family === 'draw' ? 1.3 : family === 'board' && street === 0 ? 0.25 : 1;
  return weight * MEMORY ** (hand.street - street);
}

/**
 * A rival is assumed to hold the best of this many random hands, judged by their betting. If rivals were given plain
 * random cards, any middling hand would call a player who bets only good ones.
 */
function triesOf(rival: HandPlayerView, hand: HandView, me: HandPlayerView): number {
  // In no peek nobody has seen their own cards, so a bet reveals nothing.
  if (VARIANTS[hand.variant].family === 'noPeek') return 1;
  const paying = hand.moves.filter(({ kind }) => kind !== 'draw');
  let pot = hand.pot - total(paying.map(({ amount }) => amount));
  let tries = 1 + (DRAW_SIGNS[rival.drawn.at(-1) ?? -1] ?? 0);
  for (const move of paying) {
    if (move.playerId === rival.player.id) {
      const share = Math.min(move.amount, me.stack + me.paid) / Math.max(pot, hand.minBet);
      tries += signOf(move, share) * weightOf(move, hand);
    }
    pot += move.amount;
  }
  // The pot odds leave out a call that the rival has not yet made, so their hand counts only in part.
  const mayFold = rival.status === 'live' && rival.bet < hand.currentBet && hand.currentBet >= hand.minBet;
  return Math.min(tries, MOST_TRIES) * (mayFold ? STAYING : 1);
}
