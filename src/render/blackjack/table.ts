import { TIERS } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { LAYOUT_WIDTH, type Pen, type Sketch, sketch } from '../canvas.ts';
import { boxAround, centreOf, rectangle, text } from '../shapes.ts';
import { widthOf } from '../text-size.ts';
import { FONT, PALETTE, SMALLEST_TEXT } from '../theme.ts';
import { BACKDROPS, BOARD, drawPanelBackdrop, PANEL_HEIGHT, TABLE_HEIGHT } from './backdrop.ts';
import { drawCards, drawTotal } from './pieces.ts';
import type { PanelScene, TableScene } from './scene.ts';
import { arrange, drawHand, drawPlate, drawSeat, HANDS_PER_ROW, type Placed, placesIn, ROW_HEIGHT } from './seat.ts';

const ROW_WIDTH = 936;
const SEATS_TOP = 168;
/** A single row of seats is centred here, under the ribbon. */
const SINGLE_ROW_Y = 492;
const CAPTION_Y = 122;
const DEALER_AREA = { x: 368, y: 20, width: 304, height: 144 };
const DEALER_CARD = { width: 94, height: 128 };
/** The index is the number of hands in a single row. The fewer there are, the larger they are drawn. */
const ZOOMS = [1, 1.7, 1.7, 1.3, 1];
const PANEL_ZOOM = 1.24;

export function drawTable({ dealer, naturalPays, board, seats }: TableScene, t: Translator): Sketch {
  return sketch(TABLE_HEIGHT, (pen) => {
    const rows = arrange(seats);
    BACKDROPS[rows.length > 1 ? 'crowded' : naturalPays](pen, t);
    drawDealerHand(pen, t, dealer);
    drawBoard(pen, t, board);
    for (const [number, row] of rows.entries()) {
      const zoom = rows.length > 1 ? 1 : (ZOOMS[placesIn(row)] ?? 1);
      const top = rows.length > 1 ? SEATS_TOP + number * ROW_HEIGHT : SINGLE_ROW_Y - (ROW_HEIGHT * zoom) / 2;
      pen.save();
      pen.translate((LAYOUT_WIDTH - ROW_WIDTH) / 2, top);
      pen.scale(zoom, zoom);
      drawRow(pen, t, row, 0, ROW_WIDTH / zoom / placesIn(row));
      pen.restore();
    }
    if (seats.length === 0)
      text(pen, t('betting.picture.resting'), { x: 500, y: 470 }, { font: FONT.title(84), colour: PALETTE.cream });
  });
}

/** Draws the dealer's hand, and the member's own beside it. */
export function drawPanel({ dealer, seat }: PanelScene, t: Translator): Sketch {
  return sketch(PANEL_HEIGHT, (pen) => {
    drawPanelBackdrop(pen);
    const places = seat.hands.length < HANDS_PER_ROW ? seat.hands.length : 1;
    const zoom = places + 1 < HANDS_PER_ROW ? PANEL_ZOOM : 1;
    pen.translate((LAYOUT_WIDTH - ROW_WIDTH) / 2, (PANEL_HEIGHT - ROW_HEIGHT * zoom) / 2 + (seat.sideBets ? 0 : 20));
    pen.scale(zoom, zoom);
    const width = ROW_WIDTH / zoom / (places + 1);
    drawHand(pen, dealer, null, width / 2, width);
    drawPlate(pen, t('blackjack.picture.dealer'), width / 2, Math.min(width - 20, 280), false);
    drawRow(pen, t, [{ seat, places }], width, width);
  });
}

function drawRow(pen: Pen, t: Translator, row: Placed[], left: number, placeWidth: number): void {
  for (const [at, placed] of row.entries()) {
    drawSeat(pen, t, placed, left + placesIn(row.slice(0, at)) * placeWidth, placeWidth);
  }
}

function drawDealerHand(pen: Pen, t: Translator, dealer: TableScene['dealer']): void {
  const style = { font: FONT.label(32), colour: PALETTE.secondary, align: 'left', maxWidth: 220 } as const;
  if (!dealer) {
    text(pen, t('blackjack.picture.dealerCaption.waiting'), { x: 187, y: CAPTION_Y }, style);
    for (const side of [-1, 1]) {
      const { x, y } = centreOf(DEALER_AREA);
      const place = boxAround({ x: x + side * 50, y }, DEALER_CARD.width - 2, DEALER_CARD.height - 2);
      rectangle(pen, place, 10, { stroke: PALETTE.winning, lineWidth: 3 });
    }
    return;
  }
  // The caption and the total must end before the dealer's first card.
  const width = Math.min(widthOf(dealer.caption, style.font), 100);
  text(pen, dealer.caption, { x: 187, y: CAPTION_Y }, { ...style, maxWidth: width });
  const x = 187 + width + 44;
  if (dealer.hand.total) drawTotal(pen, dealer.hand.total, { x, y: CAPTION_Y });
  drawCards(pen, dealer.hand, DEALER_AREA, DEALER_CARD);
}

export function drawBoard(pen: Pen, t: Translator, board: TableScene['board']): void {
  const { x, y } = centreOf(BOARD);
  if (Array.isArray(board)) {
    const style = { font: FONT.number(34), colour: PALETTE.brassLight, maxWidth: BOARD.width - 24 };
    for (const [line, words] of board.entries()) text(pen, words, { x, y: y - 22 + line * 44 }, style);
    return;
  }
  const label = { font: FONT.name(SMALLEST_TEXT), colour: PALETTE.brass, align: 'left', maxWidth: 92 } as const;
  const figure = { font: FONT.number(34), colour: PALETTE.cream, align: 'right', maxWidth: 156 } as const;
  for (const [line, tier] of TIERS.entries()) {
    const middle = y + (line - 1) * 39;
    text(pen, t(`blackjack.picture.tiers.${tier}`), { x: BOARD.x + 14, y: middle }, label);
    text(pen, t.number(board[tier]), { x: BOARD.x + BOARD.width - 14, y: middle }, figure);
  }
}
