import { drawnText } from '../../text/blackjack/picture.ts';
import type { Pen } from '../canvas.ts';
import { drawChip } from '../chips.ts';
import { fittedName } from '../names.ts';
import { type Box, boxAround, centreOf, circle, rectangle, text } from '../shapes.ts';
import { FONT, PALETTE } from '../theme.ts';
import type { Placed } from './layout.ts';
import { drawCards, drawTag, drawTotal, widthOfTotal } from './pieces.ts';
import type { HandScene, SeatScene } from './scene.ts';

// A seat is drawn from the top of its row, which is y = 0.
export const ROW_HEIGHT = 344;
const Y = { tag: 27, cards: 122, total: 220, plate: 269, aside: 316 };
const CARD = { width: 92, height: 128 };
const CARDS_HEIGHT = 148;
const CHIP = 42;
const NAME_FONT = FONT.name(32);

export function drawSeat(pen: Pen, { seat, places }: Placed, left: number, placeWidth: number): void {
  const { hands, aside } = seat;
  const width = places * placeWidth;
  const x = left + width / 2;
  if (hands.length > 1) {
    const panel = { x: left + 2, y: 2, width: width - 4, height: (aside ? ROW_HEIGHT : Y.aside - 10) - 4 };
    rectangle(pen, panel, 16, { fill: '#0B3A2A', stroke: PALETTE.brass });
  }
  if (places < hands.length) drawCollapsed(pen, seat, x, placeWidth);
  else
    for (const [at, hand] of hands.entries())
      drawHand(pen, hand, seat.index, left + (at + 0.5) * placeWidth, placeWidth);

  const inPlay = hands.findIndex((hand) => hand.isInPlay);
  const note = places > 1 && inPlay >= 0 ? drawnText.handOf(inPlay + 1, hands.length) : '';
  const room = places > 1 ? width - 20 : Math.min(width - 20, 280);
  const name = fittedName(pen, seat.player, NAME_FONT, room - (note ? 190 : 16));
  drawPlate(pen, name + note, x, room, seat.isDeciding);
  if (aside) drawTag(pen, aside, { x, y: Y.aside }, width - 14);
}

export function drawPlate(pen: Pen, words: string, x: number, width: number, isLit: boolean): void {
  const plate = boxAround({ x, y: Y.plate }, width, 44);
  rectangle(pen, plate, 8, { fill: isLit ? PALETTE.cream : '#08291E' });
  text(pen, words, centreOf(plate), { font: NAME_FONT, colour: isLit ? PALETTE.ink : PALETTE.cream });
}

/** With no seat it is the dealer's, who has no chips. */
export function drawHand(pen: Pen, hand: HandScene, seat: number | null, x: number, width: number): void {
  drawTop(pen, hand, x, width);
  const { cards, total, amount } = hand;
  const font = FONT.name(32);
  if (cards.length === 0) {
    circle(pen, { x, y: Y.cards }, 62, { stroke: PALETTE.brass, lineWidth: 3 });
    if (amount === null || seat === null) return;
    for (const y of [4, -4]) drawChip(pen, { x, y: Y.cards + y, size: 84 }, seat);
    text(pen, amount, { x, y: Y.total }, { font: FONT.number(38), colour: PALETTE.cream, maxWidth: width - 20 });
    return;
  }
  const pill = total ? widthOfTotal(total) : 0;
  pen.font = font;
  const maxWidth = amount === null ? 0 : Math.min(pen.measureText(amount).width, width - pill - CHIP - 24);
  const left = x - (pill + (amount === null ? 0 : CHIP + 12 + maxWidth)) / 2;
  if (total) drawTotal(pen, total, { x: left + pill / 2, y: Y.total });
  if (amount === null || seat === null) return;
  drawChip(pen, { x: left + pill + 8 + CHIP / 2, y: Y.total - 1, size: CHIP }, seat);
  text(
    pen,
    amount,
    { x: left + pill + CHIP + 12, y: Y.total },
    { font, colour: PALETTE.cream, align: 'left', maxWidth },
  );
}

function drawTop(pen: Pen, hand: HandScene, x: number, width: number): void {
  if (hand.tag) drawTag(pen, hand.tag, { x, y: Y.tag }, width - 14);
  const area = boxAround({ x, y: Y.cards }, width - 22, CARDS_HEIGHT);
  if (hand.isInPlay) rectangle(pen, trayFor(hand, area), 13, { fill: PALETTE.brass, stroke: PALETTE.brassLight });
  drawCards(pen, hand, area, CARD);
}

function trayFor({ cards }: HandScene, area: Box): Box {
  return boxAround(centreOf(area), Math.min(area.width, cards.length * (CARD.width + 6)) + 12, CARD.height + 16);
}

/** The hand in play above every hand's total; or with none in play, a line for each hand. */
function drawCollapsed(pen: Pen, { hands }: SeatScene, x: number, width: number): void {
  const inPlay = hands.find((hand) => hand.isInPlay);
  if (inPlay) drawTop(pen, inPlay, x, width);
  const pitch = (width - 16) / 4;
  for (const [at, { total, tag }] of hands.entries()) {
    if (!total) continue;
    const points = { ...total, words: total.words.replace(/\D/g, '') };
    const offset = at - (hands.length - 1) / 2;
    if (inPlay) {
      drawTotal(pen, points, { x: x + offset * pitch, y: Y.total }, Math.min(66, pitch - 2));
      continue;
    }
    const y = Y.cards + offset * 54;
    drawTotal(pen, points, { x: x - 74, y }, 60);
    if (tag) drawTag(pen, tag, { x: x + 34, y }, 142);
  }
}
