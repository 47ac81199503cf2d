// Turns a table's view into what its picture shows.
import { SEAT_COUNT, total } from '../../games/game.ts';
import { handName } from '../../games/poker/hand-names.ts';
import { progressName } from '../../games/poker/names.ts';
import { awaitedBuyIns } from '../../games/poker/reading.ts';
import { VARIANTS } from '../../games/poker/variants.ts';
import type { HandPlayerView, HandView, PokerTableView, PublicSeat } from '../../games/poker/views.ts';
import { type Card, rankOf } from '../../games/shared/cards.ts';
import type { Translator } from '../../i18n/translator.ts';
import { shortAmount } from './pieces.ts';
import type { BoardScene, Face, RowsScene, SeatScene, Tag } from './scene.ts';

export function tableScene(t: Translator, view: PokerTableView): BoardScene | RowsScene {
  const { hand, config } = view;
  const isOval = hand ? VARIANTS[hand.variant].family === 'board' : config.stakes.game !== 'dealers-choice';
  const seats = seatScenes(t, view, isOval);
  const pots = hand ? potsOf(hand) : [];
  if (isOval) {
    const [mainPot = 0, ...sidePots] = pots;
    return { seats, board: hand ? boardOf(hand) : [], mainPot, sidePots, call: hand ? '' : waitingCall(t, view) };
  }
  if (!hand) return { seats, title: t(`poker.games.${config.stakes.game}`), isWild: false, isShowdown: false, pot: 0 };
  const isShowdown = hand.result?.isShowdown ?? false;
  const title = isShowdown ? progressName(t, hand) : t(`poker.variants.${hand.variant}`);
  return { seats, title, isWild: hand.isWild, isShowdown, pot: hand.result ? total(pots) : hand.pot };
}

export function potsOf({ result, pots, pot }: HandView): number[] {
  return result || pots.length > 1 ? (result?.pots ?? pots).map(({ amount }) => amount) : [pot];
}

export function waitingCall(t: Translator, view: PokerTableView): string {
  const { phase, seats, tournament } = view;
  if (tournament) return t(`tournament-table.picture.${tournament.delay ?? 'order'}`);
  if (awaitedBuyIns(view).length > 0) return t('poker.picture.waitingForBuyIn');
  return seats.length > 0 && phase.name === 'waiting' && phase.on !== 'order'
    ? t(`poker.picture.waiting.${phase.on}`)
    : t('poker.picture.takeASeat');
}

/** At a showdown, the cards that play no part in the main pot's winning hand are dimmed. */
export function boardOf(hand: HandView): Face[] {
  const winners = hand.result?.isShowdown ? hand.result.pots[0]?.winners : undefined;
  const playing = winners?.flatMap(
    ({ playerId }) => hand.players.find(({ player }) => player.id === playerId)?.showing?.best ?? [],
  );
  return hand.board.map((card) => faceOf(card, hand, playing?.includes(card) === false));
}

/** Someone who has left keeps their chair in the picture for as long as their hand is on show. */
export function seatScenes(t: Translator, view: PokerTableView, isOval: boolean): SeatScene[] {
  const { hand, seats } = view;
  const playing = hand?.players.map((player) => playerScene(t, player, hand, isOval)) ?? [];
  const idle = seats.filter(({ index }) => index < SEAT_COUNT && !playing.some((other) => other.index === index));
  return [...playing, ...idle.map((seat) => idleScene(t, seat, view))].sort((a, b) => a.index - b.index);
}

export function faceOf(card: Card, { isWild }: HandView, isDimmed = false): Face {
  return { card, isWild: isWild && rankOf(card) === '2', isDimmed };
}

const quiet = (words: string): Tag => ({ words, tone: 'quiet' });
const bright = (words: string): Tag => ({ words, tone: 'bright' });

function idleScene(
  t: Translator,
  { index, player, portrait, stack, absence }: PublicSeat,
  { phase, hand }: PokerTableView,
): SeatScene {
  const isDealer = phase.name === 'choosing' && phase.dealerId === player.id;
  const isAway = absence !== null && absence !== 'waitingForBigBlind';
  const note = absence === 'noChips' ? 'buyingIn' : isAway ? 'sittingOut' : 'waiting';
  const isOut = absence !== null || hand !== null;
  return {
    index,
    player,
    portrait,
    caption: stack,
    bet: 0,
    cards: [],
    tag: isDealer ? bright(t('poker.picture.tags.choosing')) : isOut ? quiet(t(`poker.picture.tags.${note}`)) : null,
    isDealer,
    standing: isDealer ? 'acting' : isOut ? 'out' : 'in',
  };
}

function playerScene(t: Translator, held: HandPlayerView, hand: HandView, isOval: boolean): SeatScene {
  const { index, player, portrait, status, showing } = held;
  const won = hand.result?.players.find(({ playerId }) => playerId === player.id)?.won ?? 0;
  const isOut = status === 'folded' || status === 'out';
  const turn = hand.turn?.playerId === player.id ? hand.turn : null;
  // The oval shows either all of a player's cards or none, so any hand that it shows can be named.
  const isNamed = showing && (isOval || hand.result?.isShowdown);
  const news =
    won > 0
      ? t('poker.picture.tags.wins', { amount: shortAmount(t, won) })
      : turn && t(`poker.picture.turns.${turn.kind}`);
  return {
    index,
    player,
    portrait,
    caption: isNamed ? handName(t, hand.ranking, showing, 'short') : held.stack,
    bet: hand.result ? 0 : held.bet,
    cards: cardsOf(held, hand, isOval),
    tag: news ? bright(news) : isOut ? quiet(t(`poker.picture.tags.${status}`)) : liveTag(t, held, hand, isOval),
    isDealer: index === hand.button,
    standing: won > 0 ? 'won' : turn ? 'acting' : isOut ? 'out' : 'in',
  };
}

function liveTag(
  t: Translator,
  { player, status, cards, bet, drawn, lastMove }: HandPlayerView,
  hand: HandView,
  isOval: boolean,
): Tag | null {
  if (hand.result) return null;
  if (status === 'allIn') return { words: t('poker.picture.tags.allIn'), tone: 'alarm' };
  // A row of more than five cards has no room to draw the bet, so the tag gives it.
  if (!isOval && cards.length > 5 && bet > 0)
    return quiet(t('poker.picture.tags.inFor', { amount: shortAmount(t, bet) }));
  if (hand.leaderId === player.id) return quiet(t('poker.picture.tags.leads'));
  const lastDraw = drawn.at(-1);
  if (lastDraw !== undefined) return quiet(t('poker.picture.tags.drew', { count: lastDraw }));
  return lastMove?.kind === 'check' ? quiet(t('poker.picture.tags.checked')) : null;
}

/** At a showdown the cards that do not play are dimmed, and in a row they come last. */
export function cardsOf({ cards, status, showing }: HandPlayerView, hand: HandView, isOval: boolean): (Face | null)[] {
  const seen = cards.filter((card) => card !== null);
  if (status === 'folded') return seen.map((card) => faceOf(card, hand, true));
  const best = hand.result?.isShowdown && showing?.best;
  if (!best) return cards.map((card) => card && faceOf(card, hand, status === 'out'));
  const laidOut = isOval ? cards : [...best, ...cards.filter((card) => !card || !best.includes(card))];
  return laidOut.map((card) => card && faceOf(card, hand, !best.includes(card)));
}
