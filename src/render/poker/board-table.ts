import { type Chips, total } from '../../games/game.ts';
import { drawnText } from '../../text/poker/picture.ts';
import { type Canvas, drawCanvas, type Pen } from '../canvas.ts';
import { type Box, rectangle, shape, TURN, text } from '../shapes.ts';
import { spriteCache } from '../sprites.ts';
import { FONT, PALETTE, SMALLEST_TEXT } from '../theme.ts';
import { BOARD_CARD, BOARD_PITCH, drawOval, OVAL_HEIGHT } from './oval.ts';
import { drawSpread } from './pieces.ts';
import { drawPlaces } from './plates.ts';
import type { BoardScene } from './scene.ts';

const POT = { y: 572, width: 290, height: 100 };
const stamp = spriteCache(1);

/** Hold'em and Omaha: plates on the rail, bets inside, pots under the board. */
export function drawBoardTable({ seats, board, mainPot, sidePots, call }: BoardScene): Canvas {
  return drawCanvas(OVAL_HEIGHT, (pen) => {
    drawOval(pen);
    drawSpread(pen, board, BOARD_CARD, BOARD_PITCH);
    if (sidePots.length > 0) {
      drawPot(pen, 200, drawnText.mainPot, mainPot);
      drawPot(pen, 510, drawnText.sidePots(sidePots.length), total(sidePots));
    } else if (mainPot > 0) drawPot(pen, 355, drawnText.pot, mainPot);
    else text(pen, call, { x: 500, y: 618 }, { font: FONT.title(48), colour: PALETTE.cream, maxWidth: 760 });
    drawPlaces(pen, seats);
  });
}

function drawPot(pen: Pen, x: number, label: string, amount: Chips): void {
  rectangle(pen, { ...POT, x }, 16, { fill: PALETTE.inset });
  stamp(pen, 'heap', { x: x + 16, y: POT.y + 14, width: 74, height: 72 }, drawHeap);
  const style = { align: 'left', maxWidth: POT.width - 116 } as const;
  const left = x + 104;
  text(
    pen,
    label,
    { x: left, y: POT.y + 26 },
    { ...style, font: FONT.label(SMALLEST_TEXT), colour: PALETTE.secondary },
  );
  const figure = drawnText.amount(amount);
  text(pen, figure, { x: left, y: POT.y + 66 }, { ...style, font: FONT.number(48), colour: PALETTE.brassLight });
}

function drawHeap(pen: Pen, { x, y }: Box): void {
  const stack = (centre: number, foot: number, count: number, fill: string): void => {
    const disc = (level: number, size: number): void =>
      pen.ellipse(centre, foot - level * 8, 21 * size, 10 * size, 0, 0, TURN);
    for (let level = 0; level < count; level += 1) shape(pen, { fill, stroke: PALETTE.ink }, () => disc(level, 1));
    shape(pen, { stroke: PALETTE.brassDark }, () => disc(count - 1, 0.55));
  };
  stack(x + 22, y + 50, 6, PALETTE.brass);
  stack(x + 51, y + 62, 4, PALETTE.cream);
}
