import { type Chips, total } from '../../game.ts';
import { type Card, numberOf } from '../../shared/cards.ts';
import { facesOf, VARIANTS } from '../variants.ts';
import type { BetOptions, HandPlayerView, HandView, Move, PokerSeatView } from '../views.ts';
import type { Prospect } from './equity.ts';

/** A turn to bet, with what the player works out first. */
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
/** What a street's betting still says one street later. */
const MEMORY = 0.7;
/** By the number of cards that they last drew. */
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

/** What a move says of a hand, when it puts in this share of the pot. */
function signOf(move: Move, share: number): number {
  if (isRaise(move)) return share + (move.kind === 'raise' ? 0.5 : 0.2);
  return move.kind === 'call' ? 0.6 * share : 0;
}

function weightOf({ street }: Move, hand: HandView): number {
  const { family } = VARIANTS[hand.variant];
  // Five hidden cards leave the most to read from a bet. A good starting hand is often no longer one on the flop.
  const weight = family === 'draw' ? 1.3 : family === 'board' && street === 0 ? 0.25 : 1;
  return weight * MEMORY ** (hand.street - street);
}

/**
 * Of how many random hands a rival is taken to hold the best. Against plain random cards, any middling hand would pay
 * off a player who bets only good ones.
 */
function triesOf(rival: HandPlayerView, hand: HandView, me: HandPlayerView): number {
  // Nobody there knows more than the table shows.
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
  // The price leaves out a call that has not been made, so the hand behind it cannot count in full.
  const mayFold = rival.status === 'live' && rival.bet < hand.currentBet && hand.currentBet >= hand.minBet;
  return Math.min(tries, MOST_TRIES) * (mayFold ? STAYING : 1);
}
