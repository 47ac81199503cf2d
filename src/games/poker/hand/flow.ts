import { numberOf } from '../../shared/cards.ts';
import { rankHand } from '../ranking/ranking.ts';
import { gatherBets } from './chips.ts';
import { mustAct } from './legality.ts';
import { showHands } from './showdown.ts';
import { canBet, giveTurn, type Hand, type HandPlayer, isLive, type Play, upCardsOf, variantOf } from './state.ts';

/** No more betting is possible, so the rest of the hand is only dealt. */
export const isAllIn = (hand: Hand): boolean => hand.players.filter(canBet).length < 2;

/** A street's cards are out. */
export function openBetting(play: Play): void {
  const { hand } = play;
  if (variantOf(hand).family !== 'stud') passBetting(play, hand.street === 0 ? hand.turn : 0);
  else if (hand.street > 0 || isAllIn(hand)) passBetting(play, placeOfBest(hand, showingValue));
  else {
    // Cards are numbered by rank and then by suit, just as the bring-in orders them.
    const lowest = placeOfBest(hand, (player) => -Math.max(...upCardsOf(player).map(numberOf)));
    giveTurn(hand, 'bringIn', lowest, canBet);
  }
}

/** Gives the turn to the next who must bet, from this place on, or else ends the betting round. */
export function passBetting(play: Play, from: number): void {
  const { hand } = play;
  const isContested = hand.players.filter(isLive).length > 1;
  if (isContested && giveTurn(hand, 'bet', from, (player) => mustAct(hand, player))) return;

  gatherBets(play);
  const { family, streets } = variantOf(hand);
  const toCome = streets.slice(hand.street + 1);
  if (family === 'noPeek') passTurning(hand);
  else if (!isContested || toCome.length === 0) hand.stage = 'showdown';
  else if (toCome[0]?.kind === 'draw') {
    hand.street += 1;
    giveTurn(hand, 'draw', 0, isLive);
  } else {
    hand.stage = 'deal';
    if (isAllIn(hand)) showHands(play);
  }
}

/** No peek: the next player who is not in the lead turns cards, unless only one is left. */
export function passTurning(hand: Hand): void {
  const leader = leaderOf(hand);
  if (hand.players.filter(isLive).length < 2) hand.stage = 'showdown';
  else giveTurn(hand, 'turnOver', hand.lastTurner + 1, (player) => isLive(player) && player !== leader);
}

/** No peek: who has the best live hand showing, if any is. Whoever is turning cards does not lead with a tie. */
export function leaderOf(hand: Hand): HandPlayer | undefined {
  const turner = hand.players[hand.lastTurner];
  const best = hand.players[placeOfBest(hand, (player) => showingValue(player) - (player === turner ? 0.5 : 0))];
  return best && upCardsOf(best).length > 0 ? best : undefined;
}

/** Here a two is a two, wild or not. */
export function showingValue(player: HandPlayer): number {
  const cards = upCardsOf(player);
  return cards.length > 0 ? rankHand('high', cards).value : -1;
}

/** Among live players. A tie goes to the first from the dealer's left. */
function placeOfBest(hand: Hand, valueFor: (player: HandPlayer) => number): number {
  const values = hand.players.map((player) => (isLive(player) ? valueFor(player) : Number.NEGATIVE_INFINITY));
  return values.indexOf(Math.max(...values));
}
