import { record } from './chips.ts';
import { leaderOf, passBetting, passTurning, showingValue } from './flow.ts';
import { actorOf, type HandPlayer, isLive, type Play } from './state.ts';

/** Turns over one card of the player whose turn it is. They go on until they are ahead, or out. */
export function turnOver(play: Play): void {
  const { hand, events } = play;
  const player = actorOf(hand);
  const leader = leaderOf(hand);
  const next = player.cards.find(({ face }) => face === 'blind');
  if (!next) throw new Error('There is no card left to turn');
  const { card, pack, position } = next;
  player.cards = player.cards.map((held) => (held === next ? { ...held, face: 'up' } : held));
  events.push({ type: 'turned', audience: 'everyone', playerId: player.id, cards: [{ card, pack, position }] });
  hand.lastTurner = hand.turn;

  if (!leader || showingValue(player) > showingValue(leader)) {
    if (leader) dropIfSpent(play, leader);
    passBetting(play, hand.turn);
  } else {
    dropIfSpent(play, player);
    if (!isLive(player)) passTurning(hand);
  }
}

function dropIfSpent(play: Play, beaten: HandPlayer): void {
  if (beaten.cards.some(({ face }) => face === 'blind')) return;
  beaten.status = 'out';
  record(play, beaten, 'out');
}
