import { type Picture, picture } from '../../discord/frame.ts';
import { total } from '../../games/game.ts';
import { VARIANTS } from '../../games/poker/variants.ts';
import type { HandView, OwnCard, PokerSeatView, PokerTableView } from '../../games/poker/views.ts';
import { ENGLISH } from '../../i18n/catalogue.ts';
import { type Canvas, toJpeg } from '../../render/canvas.ts';
import { drawBoardTable } from '../../render/poker/board-table.ts';
import { drawHand } from '../../render/poker/hand.ts';
import { drawRowsTable } from '../../render/poker/rows-table.ts';
import type { BoardScene, Face, HandScene, RowsScene } from '../../render/poker/scene.ts';
import { handName } from '../../text/poker/hands.ts';
import { GAME_NAMES, streetName, VARIANT_NAMES } from '../../text/poker/names.ts';
import { drawnText, handAlt, tableAlt } from '../../text/poker/picture.ts';
import { OPEN_TABLE, WAITING } from '../../text/poker/table.ts';
import { faceOf, seatScenes } from './seat-scenes.ts';

export type TableScene = BoardScene | RowsScene;

export const drawTable = (scene: TableScene): Canvas =>
  'board' in scene ? drawBoardTable(scene) : drawRowsTable(scene);

export function tablePicture(view: PokerTableView): Picture {
  return picture(ENGLISH, tableScene(view), tableAlt(view), (scene) => toJpeg(drawTable(scene)));
}

export function tableScene(view: PokerTableView): TableScene {
  const { hand, config } = view;
  const isOval = hand ? VARIANTS[hand.variant].family === 'board' : config.stakes.game !== 'dealers-choice';
  const seats = seatScenes(view, isOval);
  const pots = hand ? potsOf(hand) : [];
  if (isOval) {
    const [mainPot = 0, ...sidePots] = pots;
    return { seats, board: hand ? boardOf(hand) : [], mainPot, sidePots, call: hand ? '' : waitingCall(view) };
  }
  if (!hand) return { seats, title: GAME_NAMES[config.stakes.game], isWild: false, isShowdown: false, pot: 0 };
  const isShowdown = hand.result?.isShowdown ?? false;
  const title = isShowdown ? streetName(hand) : VARIANT_NAMES[hand.variant];
  return { seats, title, isWild: hand.isWild, isShowdown, pot: hand.result ? total(pots) : hand.pot };
}

function potsOf({ result, pots, pot }: HandView): number[] {
  return result || pots.length > 1 ? (result?.pots ?? pots).map(({ amount }) => amount) : [pot];
}

function waitingCall({ phase, seats }: PokerTableView): string {
  return seats.length > 0 && phase.name === 'waiting' ? WAITING[phase.on] : OPEN_TABLE;
}

/** At a showdown, the cards that play no part in the main pot's winning hand are dimmed. */
function boardOf(hand: HandView): Face[] {
  const winners = hand.result?.isShowdown ? hand.result.pots[0]?.winners : undefined;
  const playing = winners?.flatMap(
    ({ playerId }) => hand.players.find(({ player }) => player.id === playerId)?.showing?.best ?? [],
  );
  return hand.board.map((card) => faceOf(card, hand, playing?.includes(card) === false));
}

export function handPicture({ cards, handSoFar, draw, seat, table: { hand } }: PokerSeatView): Picture | undefined {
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
    name: hasFolded ? drawnText.folded : handSoFar ? handName(hand.ranking, handSoFar) : '',
  };
  const known = cards.flatMap(({ card }) => card ?? []);
  return picture(ENGLISH, scene, handAlt(known, hand.board), (shown) => toJpeg(drawHand(shown)));
}
