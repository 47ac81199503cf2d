import { type Picture, sketched } from '../../discord/frame.ts';
import { handName } from '../../games/poker/hand-names.ts';
import { progressName } from '../../games/poker/names.ts';
import { VARIANTS } from '../../games/poker/variants.ts';
import type { HandView, OwnCard, PokerSeatView, PokerTableView } from '../../games/poker/views.ts';
import { cardsText } from '../../games/shared/cards.ts';
import type { Translator } from '../../i18n/translator.ts';
import { faceOf, tableScene } from '../../render/poker/build-scene.ts';
import { drawHand } from '../../render/poker/hand.ts';
import type { HandScene } from '../../render/poker/scene.ts';
import { drawTable } from '../../render/poker/table.ts';
import { sentences } from './wording.ts';

export function tablePicture(t: Translator, view: PokerTableView): Picture {
  return sketched(t, tableScene(t, view), tableAlt(t, view), drawTable);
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
  return sketched(t, scene, alt, drawHand);
}
