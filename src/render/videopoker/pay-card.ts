import type { Chips } from '../../games/game.ts';
import { PAYING_HANDS, PAYS, type PayingHand } from '../../games/videopoker/hands.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Pen } from '../canvas.ts';
import { drawCrown, drawRibbon } from '../furniture.ts';
import { type Box, centreOf, polygon, rectangle, shape, TURN, text } from '../shapes.ts';
import { spriteCache } from '../sprites.ts';
import { widthOf } from '../text-size.ts';
import { FONT, PALETTE } from '../theme.ts';

const CARD: Box = { x: 42, y: 38, width: 560, height: 356 };
const ROW_HEIGHT = 38;
const CORNER = 14;
const DOT_PITCH = 12;

/** A member plays many hands at one bet, and copying the card is cheaper than writing its 18 texts. */
const stamp = spriteCache(6);

const rowOf = (card: Box, hand: PayingHand): Box => ({
  x: card.x + 6,
  y: card.y + 6 + PAYING_HANDS.indexOf(hand) * ROW_HEIGHT,
  width: card.width - 12,
  height: ROW_HEIGHT,
});

/** Draws what each hand pays at this bet, with the row of the hand that is made on a brass ribbon. */
export function drawPayCard(pen: Pen, t: Translator, bet: Chips, made: PayingHand | null): void {
  stamp(pen, `${t.language} ${bet}`, CARD, (sprite, card) => {
    drawBoard(sprite, card);
    for (const [index, hand] of PAYING_HANDS.entries()) {
      const row = rowOf(card, hand);
      if (index % 2 === 1) rectangle(sprite, row, 0, { fill: '#26211B' });
      if (index === 0) drawCrown(sprite, { x: row.x + 17, y: centreOf(row).y }, 32);
      const name = index === 0 ? PALETTE.brassLight : PALETTE.cream;
      drawRow(sprite, t, row, hand, bet, { name, dots: '#6B6252', pay: PALETTE.brassLight });
    }
  });
  if (!made) return;

  const row = rowOf(CARD, made);
  const ribbon = { x: row.x - 16, y: row.y - 1, width: row.width + 32, height: row.height + 2 };
  const { y } = centreOf(row);
  drawRibbon(pen, ribbon, { fill: PALETTE.brassLight, stroke: PALETTE.ink, lineWidth: 3 });
  const pointer = [
    { x: 56, y: y - 11 },
    { x: 74, y },
    { x: 56, y: y + 11 },
  ];
  polygon(pen, pointer, { fill: PALETTE.ink });
  drawRow(pen, t, row, made, bet, { name: PALETTE.ink, dots: PALETTE.ink, pay: PALETTE.ink });
}

/** Its corners are scooped out, like a ticket's. */
function drawBoard(pen: Pen, { x, y, width, height }: Box): void {
  const corners = [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ] as const;
  shape(pen, { fill: PALETTE.ink, stroke: PALETTE.brass, lineWidth: 3 }, () => {
    for (const [turn, [across, down]] of corners.entries())
      pen.arc(across, down, CORNER, ((turn + 1) * TURN) / 4, (turn * TURN) / 4, true);
    pen.closePath();
  });
}

type RowColours = Record<'name' | 'dots' | 'pay', string>;

function drawRow(pen: Pen, t: Translator, row: Box, hand: PayingHand, bet: Chips, colours: RowColours): void {
  const [left, right, y] = [row.x + 38, row.x + row.width - 16, centreOf(row).y];
  const [name, pay] = [t(`videopoker.hands.${hand}`), t.number(bet * PAYS[hand])];
  text(pen, pay, { x: right, y }, { font: FONT.number(34), colour: colours.pay, align: 'right' });
  const end = right - widthOf(pay, FONT.number(34)) - 14;
  text(pen, name, { x: left, y }, { font: FONT.label(34), colour: colours.name, align: 'left', maxWidth: end - left });
  const start = left + widthOf(name, FONT.label(34)) + 14;
  pen.fillStyle = colours.dots;
  for (let x = start; x < end; x += DOT_PITCH) pen.fillRect(x - 1.5, y + 8, 3, 3);
}
