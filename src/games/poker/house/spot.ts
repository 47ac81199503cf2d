import { type Chips, total } from '../../game.ts';
import { type Card, numberOf } from '../../shared/cards.ts';
import { facesOf, VARIANTS } from '../variants.ts';
import type { BetOptions, HandPlayerView, HandView, PokerSeatView } from '../views.ts';
import type { Prospect } from './equity.ts';
import { triesOf } from './reading.ts';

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
