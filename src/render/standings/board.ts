import type { Player } from '../../games/game.ts';
import { type Canvas, drawCanvas, LAYOUT_WIDTH, type Pen } from '../canvas.ts';
import { drawTableTop } from '../furniture.ts';
import { fittedName } from '../names.ts';
import { diamond, line, text } from '../shapes.ts';
import { widthOf } from '../text-size.ts';
import { FONT, PALETTE } from '../theme.ts';

export const [LEFT, RIGHT] = [52, 948];
export const WIDTH = RIGHT - LEFT;
/** `TOP` is where the heading ends, and `FOOT` is the margin under the last thing on the board. */
export const [TOP, FOOT] = [196, 52];

export interface Heading {
  title: string | Player;
  subtitle: string;
  /** On the right: a large figure, with a note under it. */
  figure?: string;
  note?: string;
}

/** The baize that every list and chart lies on, under its heading. */
export function drawBoard(height: number, heading: Heading, draw: (pen: Pen) => void): Canvas {
  return drawCanvas(height, (pen) => {
    drawTableTop(pen, height, { x: 24, y: 24, width: LAYOUT_WIDTH - 48, height: height - 48 });
    drawHeading(pen, heading);
    draw(pen);
  });
}

function drawHeading(pen: Pen, { title, subtitle, figure = '', note = '' }: Heading): void {
  const figureFont = FONT.title(54);
  const room = WIDTH - 40 - widthOf(figure, figureFont);
  const font = typeof title === 'string' ? FONT.title(54) : FONT.name(58);
  const words = typeof title === 'string' ? title : fittedName(title, font, room);
  const small = { font: FONT.label(34), colour: PALETTE.secondary };
  text(pen, words, { x: LEFT + 6, y: 80 }, { font, colour: PALETTE.cream, align: 'left', maxWidth: room });
  text(
    pen,
    subtitle,
    { x: LEFT + 6, y: 136 },
    { ...small, align: 'left', maxWidth: WIDTH - 40 - widthOf(note, small.font) },
  );
  text(pen, figure, { x: RIGHT - 6, y: 80 }, { font: figureFont, colour: PALETTE.brassLight, align: 'right' });
  text(pen, note, { x: RIGHT - 6, y: 136 }, { ...small, align: 'right' });

  const [middle, y] = [LAYOUT_WIDTH / 2, 174];
  line(pen, { x: LEFT, y }, { x: middle - 22, y }, PALETTE.brassDark);
  line(pen, { x: middle + 22, y }, { x: RIGHT, y }, PALETTE.brassDark);
  diamond(pen, { x: middle, y }, 22, 16, { fill: PALETTE.brass });
}

/** Says why there is nothing where a list would be. */
export function drawBlank(pen: Pen, words: string, y: number): void {
  text(pen, words, { x: LAYOUT_WIDTH / 2, y }, { font: FONT.label(36), colour: PALETTE.secondary });
}
