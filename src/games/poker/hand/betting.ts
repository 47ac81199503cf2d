import type { Chips } from '../../game.ts';
import type { BettingRefusal } from '../actions.ts';
import { putIn, record } from './chips.ts';
import { passBetting } from './flow.ts';
import { type Bet, costOfRaise, isFullRaise, isUncompleted, obstacleTo, toCall } from './legality.ts';
import { actorOf, type Hand, type Play } from './state.ts';

/** Plays the turn, unless the bet is illegal. */
export function placeBet(play: Play, bet: Bet, timedOut = false): BettingRefusal | null {
  const { hand } = play;
  const obstacle = obstacleTo(hand, bet);
  if (obstacle) return obstacle;

  const player = actorOf(hand);
  if (bet.type === 'raise') raise(play, bet.to);
  else record(play, player, bet.type, bet.type === 'call' ? putIn(player, toCall(hand)) : 0, timedOut);
  if (bet.type === 'fold') {
    player.status = 'folded';
    hand.muck = [...hand.muck, ...player.cards.map(({ card }) => card)];
  }
  player.actedAt = hand.currentBet;
  passBetting(play, hand.turn + 1);
  return null;
}

export const checkOrFold = (hand: Hand): Bet => ({ type: toCall(hand) > 0 ? 'fold' : 'check' });

export function postBringIn(play: Play): void {
  const { hand } = play;
  const { bringIn } = hand.rules;
  if (!bringIn) throw new Error('This game has no bring-in');
  const player = actorOf(hand);
  record(play, player, 'bringIn', putIn(player, bringIn.amount));
  hand.currentBet = bringIn.amount;
  if (bringIn.option === 'none') player.actedAt = bringIn.amount;
  passBetting(play, hand.turn + 1);
}

function raise(play: Play, to: Chips): void {
  const { hand } = play;
  const { minBet } = hand.rules.betting;
  const player = actorOf(hand);
  const completes = isUncompleted(hand);
  const kind = completes && to <= minBet ? 'complete' : hand.currentBet > 0 ? 'raise' : 'bet';
  const cost = putIn(player, costOfRaise(hand, to));
  player.credit += to - player.bet;
  player.bet = to;
  record(play, player, kind, cost);

  // Completing makes the round's one bet, and whatever lies beyond it is a raise.
  for (const increase of completes ? [Math.min(to, minBet), to - minBet] : [to - hand.currentBet]) {
    if (isFullRaise(hand, increase)) reopen(hand, increase);
  }
  hand.currentBet = to;
}

function reopen(hand: Hand, increase: Chips): void {
  hand.fullBets += 1;
  hand.lastRaise = Math.max(hand.lastRaise, increase);
  for (const player of hand.players) player.actedAt = null;
}
