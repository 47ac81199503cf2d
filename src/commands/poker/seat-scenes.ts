import { SEAT_COUNT } from '../../games/game.ts';
import type { HandPlayerView, HandView, PokerTableView, PublicSeat } from '../../games/poker/views.ts';
import { type Card, rankOf } from '../../games/shared/cards.ts';
import type { Face, SeatScene, Tag } from '../../render/poker/scene.ts';
import { shortHandName } from '../../text/poker/hands.ts';
import { drawnText } from '../../text/poker/picture.ts';

/** How each chair looks. Someone who has left keeps theirs in the picture for as long as their hand is on show. */
export function seatScenes(view: PokerTableView, isOval: boolean): SeatScene[] {
  const { hand, seats } = view;
  const playing = hand?.players.map((player) => playerScene(player, hand, isOval)) ?? [];
  const idle = seats.filter(({ index }) => index < SEAT_COUNT && !playing.some((other) => other.index === index));
  return [...playing, ...idle.map((seat) => idleScene(seat, view))].sort((a, b) => a.index - b.index);
}

export function faceOf(card: Card, { isWild }: HandView, isDimmed = false): Face {
  return { card, isWild: isWild && rankOf(card) === '2', isDimmed };
}

const quiet = (words: string): Tag => ({ words, tone: 'quiet' });
const bright = (words: string): Tag => ({ words, tone: 'bright' });

function idleScene(
  { index, player, portrait, stack, absence }: PublicSeat,
  { phase, hand }: PokerTableView,
): SeatScene {
  const isDealer = phase.name === 'choosing' && phase.dealerId === player.id;
  const isAway = absence !== null && absence !== 'waitingForBigBlind';
  const note = absence === 'noChips' ? drawnText.buyingIn : isAway ? drawnText.sittingOut : drawnText.waiting;
  const isOut = absence !== null || hand !== null;
  return {
    index,
    player,
    portrait,
    caption: stack,
    bet: 0,
    cards: [],
    tag: isDealer ? bright(drawnText.choosing) : isOut ? quiet(note) : null,
    isDealer,
    standing: isDealer ? 'acting' : isOut ? 'out' : 'in',
  };
}

function playerScene(held: HandPlayerView, hand: HandView, isOval: boolean): SeatScene {
  const { index, player, portrait, status, showing } = held;
  const won = hand.result?.players.find(({ playerId }) => playerId === player.id)?.won ?? 0;
  const isOut = status === 'folded' || status === 'out';
  const turn = hand.turn?.playerId === player.id ? hand.turn : null;
  // On the oval, a hand is only ever seen whole.
  const isNamed = showing && (isOval || hand.result?.isShowdown);
  const news = won > 0 ? drawnText.wins(won) : turn && drawnText.turns[turn.kind];
  return {
    index,
    player,
    portrait,
    caption: isNamed ? shortHandName(hand.ranking, showing) : held.stack,
    bet: hand.result ? 0 : held.bet,
    cards: cardsOf(held, hand, isOval),
    tag: news ? bright(news) : isOut ? quiet(drawnText.statuses[status]) : liveTag(held, hand, isOval),
    isDealer: index === hand.button,
    standing: won > 0 ? 'won' : turn ? 'acting' : isOut ? 'out' : 'in',
  };
}

function liveTag(
  { player, status, cards, bet, drawn, lastMove }: HandPlayerView,
  hand: HandView,
  isOval: boolean,
): Tag | null {
  if (hand.result) return null;
  if (status === 'allIn') return { words: drawnText.statuses.allIn, tone: 'alarm' };
  // More than five cards leave a row no room for chips.
  if (!isOval && cards.length > 5 && bet > 0) return quiet(drawnText.inFor(bet));
  if (hand.leaderId === player.id) return quiet(drawnText.leads);
  const lastDraw = drawn.at(-1);
  if (lastDraw !== undefined) return quiet(drawnText.drew(lastDraw));
  return lastMove?.kind === 'check' ? quiet(drawnText.checked) : null;
}

/** At a showdown the cards that do not play are dimmed, and in a row they come last. */
function cardsOf({ cards, status, showing }: HandPlayerView, hand: HandView, isOval: boolean): (Face | null)[] {
  const seen = cards.filter((card) => card !== null);
  if (status === 'folded') return seen.map((card) => faceOf(card, hand, true));
  const best = hand.result?.isShowdown && showing?.best;
  if (!best) return cards.map((card) => card && faceOf(card, hand, status === 'out'));
  const laidOut = isOval ? cards : [...best, ...cards.filter((card) => !card || !best.includes(card))];
  return laidOut.map((card) => card && faceOf(card, hand, !best.includes(card)));
}
