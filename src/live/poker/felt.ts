// Draws all that is on the felt but the cards, from the pieces of Discord's picture.
import { SEAT_COUNT, total } from '../../games/game.ts';
import { progressName } from '../../games/poker/names.ts';
import { VARIANTS } from '../../games/poker/variants.ts';
import type { HandView, PokerTableView } from '../../games/poker/views.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted } from '../../platform/text.ts';
import type { Pen } from '../../render/canvas.ts';
import { drawOpenSeat, drawPlate, drawPots, drawUndealt, POTS } from '../../render/poker/board-table.ts';
import { potsOf, seatScenes, waitingCall } from '../../render/poker/build-scene.ts';
import { drawBet, drawTag } from '../../render/poker/pieces.ts';
import type { SeatScene } from '../../render/poker/scene.ts';
import { type Box, centreOf, inset, placed, rectangle, text } from '../../render/shapes.ts';
import { FONT, PALETTE, SMALLEST_TEXT } from '../../render/theme.ts';
import type { Move } from '../scene.ts';
import { type Plan, placeOf, spreadIn } from './places.ts';
import { ownChair, type Shown } from './shown.ts';

export interface Cloth {
  pen: Pen;
  t: Translator;
  plan: Plan;
}

/** A button that is drawn on the felt. */
export interface Tile extends Move {
  box: Box;
  /** One or two lines. */
  lines: string[];
}

export function drawMiddle({ pen, t, plan }: Cloth, view: PokerTableView): void {
  const { hand } = view;
  const { middle } = plan;
  if (!hand) {
    const words = view.phase.name === 'choosing' ? t('poker.games.dealers-choice') : waitingCall(t, view);
    text(pen, words, centreOf(middle), { font: FONT.title(52), colour: PALETTE.cream, maxWidth: middle.width - 30 });
    return;
  }
  const hasBoard = VARIANTS[hand.variant].family === 'board';
  const [main = 0, ...sides] = potsOf(hand);
  // The picture's own board and pots are moved here whole.
  placed(pen, { x: middle.x + middle.width - POTS.width - POTS.x, y: middle.y - POTS.y }, 0, () => {
    if (hasBoard) drawUndealt(pen, 0);
    if (main + total(sides) > 0) drawPots(pen, t, main, sides);
  });
  if (!hasBoard) drawVariant({ pen, t, plan }, hand);
}

function drawVariant({ pen, t, plan: { middle } }: Cloth, hand: HandView): void {
  const maxWidth = middle.width - POTS.width - 30;
  const [x, y] = [middle.x + maxWidth / 2, middle.y + (hand.isWild ? 36 : 62)];
  text(pen, t(`poker.variants.${hand.variant}`), { x, y }, { font: FONT.title(56), colour: PALETTE.cream, maxWidth });
  text(pen, progressName(t, hand), { x, y: y + 62 }, { font: FONT.label(36), colour: PALETTE.secondary, maxWidth });
  if (hand.isWild) drawTag(pen, { words: t('poker.picture.deucesWild'), tone: 'alarm' }, { x, y: y + 118 });
}

/** A phone has no plaque for the table's terms, so the stakes are lettered under the board. */
export function drawStakes({ pen, t, plan: { middle } }: Cloth, { config, tournament }: PokerTableView): void {
  const { stakes } = config;
  const isChoice = stakes.game === 'dealers-choice';
  const words = dotted(
    tournament && t('tournament-table.level', tournament),
    isChoice ? t('poker.limits.ante', stakes) : t('poker.limits.blinds', stakes),
    tournament && tournament.blinds.ante > 0 && t('poker.limits.ante', tournament.blinds),
  );
  const at = { x: centreOf(middle).x, y: middle.y + middle.height + 34 };
  text(pen, words, at, { font: FONT.label(32), colour: PALETTE.secondary, maxWidth: middle.width });
}

/** A plate gives the stack, until all of its player's cards can be seen. */
function seatsOf(t: Translator, view: PokerTableView): SeatScene[] {
  const { hand } = view;
  const isNamed = !hand || hand.result?.isShowdown || VARIANTS[hand.variant].family === 'board';
  return seatScenes(t, view, true).map((seat) => {
    const held = isNamed ? undefined : hand.players.find(({ index }) => index === seat.index);
    return held ? { ...seat, caption: held.stack } : seat;
  });
}

export function drawSeats({ pen, t, plan }: Cloth, shown: Shown, pickedChair: number | null): void {
  const seats = seatsOf(t, shown.view);
  for (let chair = 0; chair < SEAT_COUNT; chair += 1) {
    const [seat, { plate, tag, bet }] = [
      seats.find(({ index }) => index === chair),
      placeOf(plan, chair, ownChair(shown)),
    ];
    if (chair === pickedChair) rectangle(pen, inset(plate, -11), 55, { stroke: PALETTE.frost, lineWidth: 6 });
    if (seat) drawPlate(pen, t, seat, plate);
    else drawOpenSeat(pen, t, chair, plate);
    if (chair === pickedChair) drawTag(pen, { words: t('live-poker.chair.picked'), tone: 'bright' }, tag);
    else if (seat?.tag) drawTag(pen, seat.tag, tag);
    if (seat?.bet) drawBet(pen, t, chair, seat.bet, bet);
  }
}

/** Says under the member's own cards which of them will be discarded, or which the others cannot see. */
export function drawMarks({ pen, t, plan }: Cloth, { view: { hand }, seatView }: Shown): void {
  if (!hand || hand.result || !seatView) return;
  const isStud = VARIANTS[hand.variant].family === 'stud';
  const areShown = hand.players.some(
    ({ player, cards }) => player.id === seatView.seat.player.id && !cards.includes(null),
  );
  const boxes = spreadIn(placeOf(plan, 0, 0).cards, seatView.cards.length, true);
  for (const [nth, { box }] of boxes.entries()) {
    const { isSelected, face } = seatView.cards[nth] ?? {};
    const mark = isSelected ? 'discard' : isStud && face === 'down' && !areShown && 'hidden';
    const at = { x: centreOf(box).x, y: box.y + box.height + (isSelected ? 4 : 20) };
    const style = { font: FONT.name(SMALLEST_TEXT), colour: PALETTE.cream, maxWidth: box.width - 18 };
    if (mark) text(pen, t(`poker.picture.marks.${mark}`), at, style);
  }
}

export function drawTiles({ pen }: Cloth, area: Box, tiles: Tile[]): void {
  rectangle(pen, inset(area, -10), 24, { fill: PALETTE.walnutDark, stroke: PALETTE.brassDark, lineWidth: 3 });
  for (const { box, lines, isOn, isEnabled } of tiles) {
    const colour = isOn ? PALETTE.ink : isEnabled === false ? '#6F685A' : PALETTE.cream;
    const stroke = isEnabled === false ? undefined : PALETTE.brassDark;
    rectangle(pen, box, 16, { fill: isOn ? PALETTE.brassLight : PALETTE.ink, stroke, lineWidth: 2.5 });
    for (const [nth, words] of lines.entries()) {
      const { x, y } = centreOf(box);
      const font = nth < lines.length - 1 ? FONT.label(32) : FONT.name(42);
      text(pen, words, { x, y: y + (nth - (lines.length - 1) / 2) * 44 }, { font, colour, maxWidth: box.width - 20 });
    }
  }
}
