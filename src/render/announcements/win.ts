import type { Player } from '../../games/game.ts';
import { SUITS } from '../../games/shared/cards.ts';
import { type Canvas, drawCanvas, LAYOUT_WIDTH, type Pen } from '../canvas.ts';
import { drawSuit } from '../cards.ts';
import { drawCrown, drawRibbon, drawTableTop } from '../furniture.ts';
import { fittedName } from '../names.ts';
import { boxAround, circle, inset, type Point, polar, polygon, rectangle, shape, TURN, text } from '../shapes.ts';
import { FONT, PALETTE } from '../theme.ts';

export interface WinScene {
  banner: string;
  winner: Player;
  figure: string;
  game: string;
  /** A jackpot has a claret cloth, lamps and a crown. */
  isJackpot: boolean;
}

const HEIGHT = 500;
const MIDDLE = LAYOUT_WIDTH / 2;
const BED = { x: 24, y: 24, width: LAYOUT_WIDTH - 48, height: HEIGHT - 48 };
const PLAQUE = boxAround({ x: MIDDLE, y: 268 }, 620, 236);
const RAYS = 18;
const DARK_CLARET = '#5C1823';

export function drawWin({ banner, winner, figure, game, isJackpot }: WinScene): Canvas {
  return drawCanvas(HEIGHT, (pen) => {
    drawTableTop(pen, HEIGHT, BED);
    drawRays(pen, isJackpot ? [PALETTE.claret, DARK_CLARET] : [PALETTE.baize, PALETTE.vignette]);
    for (const side of [-1, 1]) drawWinnings(pen, side);

    const rim = inset(PLAQUE, isJackpot ? -26 : -10);
    rectangle(pen, rim, 22, { fill: PALETTE.walnutDark, stroke: PALETTE.brass, lineWidth: 4 });
    if (isJackpot) drawLamps(pen);
    rectangle(pen, PLAQUE, 12, { fill: PALETTE.cream, stroke: PALETTE.ink, lineWidth: 3 });
    drawRibbon(pen, boxAround({ x: MIDDLE, y: 128 }, 720, 84), {
      fill: PALETTE.brass,
      stroke: PALETTE.ink,
      lineWidth: 3,
    });
    if (isJackpot) drawCrown(pen, { x: MIDDLE, y: 58 }, 92);

    const [nameFont, maxWidth] = [FONT.name(62), PLAQUE.width - 56];
    const write = (words: string, y: number, font: string, colour: string): void =>
      text(pen, words, { x: MIDDLE, y }, { font, colour, maxWidth });
    write(banner, 128, FONT.title(54), PALETTE.ink);
    write(fittedName(winner, nameFont, maxWidth), 220, nameFont, PALETTE.ink);
    write(figure, 316, FONT.title(104), PALETTE.claret);
    write(game, 442, FONT.label(40), PALETTE.cream);
  });
}

function drawRays(pen: Pen, [light, dark]: [string, string]): void {
  const centre = { x: MIDDLE, y: 268 };
  pen.save();
  rectangle(pen, inset(BED, 2), 24, { fill: dark });
  pen.clip();
  for (let ray = 0; ray < RAYS; ray += 1) {
    const edges = [-0.25, 0.25].map((side) => polar(((ray + side) / RAYS) * TURN, LAYOUT_WIDTH, centre));
    polygon(pen, [centre, ...edges], { fill: light });
  }
  pen.restore();
}

function drawLamps(pen: Pen): void {
  const { x, y, width, height } = inset(PLAQUE, -13);
  const along = (count: number): number[] => Array.from({ length: count + 1 }, (_, index) => index / count);
  const lamps = [
    ...along(18).map((part) => ({ x: x + width * part, y: y + height })),
    ...along(7).flatMap((part) => [x, x + width].map((edge) => ({ x: edge, y: y + height * part }))),
  ];
  for (const lamp of lamps) circle(pen, lamp, 7, { fill: PALETTE.brassLight, stroke: PALETTE.brassDark });
}

/** Piles of coins under two suits. `side` is -1 for the left of the plaque, and 1 for the right. */
function drawWinnings(pen: Pen, side: number): void {
  const at = (out: number, y: number): Point => ({ x: MIDDLE + side * out, y });
  const [upper = 's', lower = 'h'] = side < 0 ? SUITS : SUITS.toReversed();
  drawSuit(pen, upper, at(420, 92), 52, PALETTE.cream);
  drawSuit(pen, lower, at(402, 188), 42, PALETTE.brassLight);
  drawPile(pen, at(420, 402), 10);
  drawPile(pen, at(384, 440), 5);
}

function drawPile(pen: Pen, { x, y }: Point, coins: number): void {
  const oval = (top: number, width: number, fill: string, stroke: string): void =>
    shape(pen, { fill, stroke, lineWidth: 2.5 }, () => pen.ellipse(x, top, width, width * 0.38, 0, 0, TURN));
  for (let coin = 0; coin < coins; coin += 1) oval(y - coin * 13, 40, PALETTE.brass, PALETTE.ink);
  oval(y - coins * 13, 40, PALETTE.brassLight, PALETTE.ink);
  oval(y - coins * 13, 24, PALETTE.brassLight, PALETTE.brassDark);
}
