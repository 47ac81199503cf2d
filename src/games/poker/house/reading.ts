import { total } from '../../game.ts';
import { VARIANTS } from '../variants.ts';
import type { HandPlayerView, HandView, Move } from '../views.ts';

const MOST_TRIES = 10;
const STAYING = 0.5;
/** What a street's betting still says one street later. */
const MEMORY = 0.7;
/** By the number of cards that they last drew. */
const DRAW_SIGNS = [1.2, 0.4];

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
export function triesOf(rival: HandPlayerView, hand: HandView, me: HandPlayerView): number {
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
