import { type Picture, picture } from '../../discord/frame.ts';
import { SEAT_COUNT, total } from '../../games/game.ts';
import { VARIANTS } from '../../games/poker/variants.ts';
import type {
  HandPlayerView,
  HandView,
  OwnCard,
  PokerSeatView,
  PokerTableView,
  PublicSeat,
} from '../../games/poker/views.ts';
import { type Card, cardsText, rankOf } from '../../games/shared/cards.ts';
import type { Translator } from '../../i18n/translator.ts';
import { DRAWINGS, type TableScene } from '../../render/poker/drawings.ts';
import { shortAmount } from '../../render/poker/pieces.ts';
import type { Face, HandScene, SeatScene, Tag } from '../../render/poker/scene.ts';
import { awaitedBuyIns } from './call-line.ts';
import { handName } from './hand-names.ts';
import { progressName, sentences } from './wording.ts';

export function tablePicture(t: Translator, view: PokerTableView): Picture {
  return picture(t, tableScene(t, view), tableAlt(t, view), DRAWINGS.table);
}

function tableAlt(t: Translator, { config, seats, hand }: PokerTableView): string {
  if (!hand)
    return t('poker.alt.betweenHands', { game: t(`poker.games.${config.stakes.game}`), players: seats.length });
  const variant = t(`poker.variants.${hand.variant}`);
  return sentences(
    t('poker.alt.hand', { variant, players: hand.players.length, street: progressName(t, hand) }),
    boardAlt(t, hand),
    !hand.result && t('poker.alt.pot', { pot: hand.pot }),
    t('poker.alt.seatsListed'),
  );
}

const boardAlt = (t: Translator, { board }: HandView): string =>
  board.length > 0 ? t('poker.alt.board', { cards: cardsText(board) }) : '';

export function tableScene(t: Translator, view: PokerTableView): TableScene {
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

function potsOf({ result, pots, pot }: HandView): number[] {
  return result || pots.length > 1 ? (result?.pots ?? pots).map(({ amount }) => amount) : [pot];
}

function waitingCall(t: Translator, view: PokerTableView): string {
  const { phase, seats, tournament } = view;
  if (tournament) return t(`tournament-table.picture.${tournament.delay ?? 'order'}`);
  if (awaitedBuyIns(view).length > 0) return t('poker.picture.waitingForBuyIn');
  return seats.length > 0 && phase.name === 'waiting' && phase.on !== 'order'
    ? t(`poker.picture.waiting.${phase.on}`)
    : t('poker.picture.takeASeat');
}

/** At a showdown, the cards that play no part in the main pot's winning hand are dimmed. */
function boardOf(hand: HandView): Face[] {
  const winners = hand.result?.isShowdown ? hand.result.pots[0]?.winners : undefined;
  const playing = winners?.flatMap(
    ({ playerId }) => hand.players.find(({ player }) => player.id === playerId)?.showing?.best ?? [],
  );
  return hand.board.map((card) => faceOf(card, hand, playing?.includes(card) === false));
}

export function handPicture(t: Translator, view: PokerSeatView): Picture | undefined {
  const { cards, handSoFar, draw, seat } = view;
  const { hand } = view.table;
  if (!hand || cards.length === 0) return undefined;
  const hasFolded = hand.players.some(({ player, status }) => player.id === seat.player.id && status === 'folded');
  const markOf = ({ face, isSelected }: OwnCard): HandScene['cards'][number]['mark'] => {
    if (draw) return isSelected ? 'discard' : 'keep';
    if (VARIANTS[hand.variant].family !== 'stud' || hand.result || hasFolded) return null;
    return face === 'up' ? 'showing' : 'hidden';
  };
  const scene: HandScene = {
    cards: cards.map((own) => ({
      face: own.card && faceOf(own.card, hand, hasFolded || own.isSelected),
      mark: markOf(own),
    })),
    board: hasFolded ? [] : hand.board.map((card) => faceOf(card, hand)),
    name: hasFolded ? t('poker.picture.folded') : handSoFar ? handName(t, hand.ranking, handSoFar) : '',
  };
  const known = cards.flatMap(({ card }) => card ?? []);
  const alt = sentences(
    known.length > 0 ? t('poker.alt.ownCards', { cards: cardsText(known) }) : t('poker.alt.ownCardsUnseen'),
    boardAlt(t, hand),
  );
  return picture(t, scene, alt, DRAWINGS.hand);
}

/** Someone who has left keeps their chair in the picture for as long as their hand is on show. */
function seatScenes(t: Translator, view: PokerTableView, isOval: boolean): SeatScene[] {
  const { hand, seats } = view;
  const playing = hand?.players.map((player) => playerScene(t, player, hand, isOval)) ?? [];
  const idle = seats.filter(({ index }) => index < SEAT_COUNT && !playing.some((other) => other.index === index));
  return [...playing, ...idle.map((seat) => idleScene(t, seat, view))].sort((a, b) => a.index - b.index);
}

function faceOf(card: Card, { isWild }: HandView, isDimmed = false): Face {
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
function cardsOf({ cards, status, showing }: HandPlayerView, hand: HandView, isOval: boolean): (Face | null)[] {
  const seen = cards.filter((card) => card !== null);
  if (status === 'folded') return seen.map((card) => faceOf(card, hand, true));
  const best = hand.result?.isShowdown && showing?.best;
  if (!best) return cards.map((card) => card && faceOf(card, hand, status === 'out'));
  const laidOut = isOval ? cards : [...best, ...cards.filter((card) => !card || !best.includes(card))];
  return laidOut.map((card) => card && faceOf(card, hand, !best.includes(card)));
}
