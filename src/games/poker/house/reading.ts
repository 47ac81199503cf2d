import { total } from '../../game.ts';
import { VARIANTS } from '../variants.ts';
import type { HandPlayerView, HandView, Move } from '../views.ts';

const MOST_TRIES = 8;
/** What a street's betting still says one street later. */
const MEMORY = 0.7;
/** By the number of cards that they last drew. */
const DRAW_SIGNS = [1.2, 0.4];

/** What a move says of a hand, when it puts in this share of the pot. */
function signOf({ kind }: Move, share: number): number {
  if (kind === 'call') return 0.6 * share;
  if (kind === 'raise') return 0.5 + share;
  return kind === 'bet' || kind === 'complete' ? 0.2 + share : 0;
}

/**
 * Of how many random hands a rival is taken to hold the best. Against plain random cards, any middling hand would pay
 * off a player who bets only good ones.
 */
export function triesOf(rival: HandPlayerView, hand: HandView, me: HandPlayerView): number {
  const { family } = VARIANTS[hand.variant];
  // Nobody there knows more than the table shows.
  if (family === 'noPeek') return 1;
  const paying = hand.moves.filter(({ kind }) => kind !== 'draw');
  let pot = hand.pot - total(paying.map(({ amount }) => amount));
  let tries = 1 + (DRAW_SIGNS[rival.drawn.at(-1) ?? -1] ?? 0);
  for (const move of paying) {
    if (move.playerId === rival.player.id) {
      const share = Math.min(move.amount, me.stack + me.paid) / Math.max(pot, hand.minBet);
      // A good starting hand is often no longer one on the flop.
      const weight = family === 'board' && move.street === 0 ? 0.25 : 1;
      tries += signOf(move, share) * weight * MEMORY ** (hand.street - move.street);
    }
    pot += move.amount;
  }
  return Math.min(tries, MOST_TRIES);
}
