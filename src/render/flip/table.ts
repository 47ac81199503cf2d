import type { Side } from '../../games/flip/coin.ts';
import type { Chips, Player } from '../../games/game.ts';
import type { Translator } from '../../i18n/translator.ts';
import { type Canvas, cachedLayer, drawCanvas, type Pen } from '../canvas.ts';
import { drawCrown, drawRibbon, drawTableTop } from '../furniture.ts';
import { fittedName } from '../names.ts';
import { boxAround, circle, diamond, line, type Point, polar, rectangle, TURN, text } from '../shapes.ts';
import { spriteCache } from '../sprites.ts';
import { colourOfNet, FONT, PALETTE } from '../theme.ts';

/** What stands on one side of the coin. */
export interface Corner {
  /** A member, or a label such as "Your call". */
  title: Player | string;
  call: Side | null;
  /** The stake, or after the toss what was won or lost. */
  figure: { chips: Chips; isNet: boolean } | null;
}

/** It holds all that the picture shows and nothing else, so that equal scenes give equal pictures. */
export interface FlipScene {
  /** Null until the coin has been tossed. */
  side: Side | null;
  left: Corner;
  right: Corner;
}

const HEIGHT = 480;
const MARGIN = 22;
const COIN = { x: 500, y: 214 };
const RADIUS = 152;
/** It has room for the coin's edge, which shows below it. */
const COIN_BOX = boxAround({ x: COIN.x, y: COIN.y + 6 }, 2 * RADIUS + 6, 2 * RADIUS + 16);
const CORNER_WIDTH = 264;
const INKED = { stroke: PALETTE.ink, lineWidth: 5 };

const stamp = spriteCache(3);

const drawBackdrop = cachedLayer(HEIGHT, (pen) =>
  drawTableTop(pen, HEIGHT, { x: MARGIN, y: MARGIN, width: 1000 - 2 * MARGIN, height: HEIGHT - 2 * MARGIN }),
);

export function drawFlip({ side, left, right }: FlipScene, t: Translator): Canvas {
  return drawCanvas(HEIGHT, (pen) => {
    drawBackdrop(pen);
    stamp(pen, `${side}`, COIN_BOX, (sprite, { x, y }) => {
      sprite.translate(x - COIN_BOX.x, y - COIN_BOX.y);
      drawCoin(sprite, side);
    });
    if (side) {
      const ribbon = { x: COIN.x, y: 392 };
      drawRibbon(pen, boxAround(ribbon, 330, 76), { ...INKED, lineWidth: 4, fill: PALETTE.cream });
      text(pen, t(`flip.sides.${side}`), ribbon, { font: FONT.title(56), colour: PALETTE.ink, maxWidth: 260 });
    }
    drawCorner(pen, t, left, { x: 182, y: HEIGHT / 2 });
    drawCorner(pen, t, right, { x: 818, y: HEIGHT / 2 });
  });
}

/** Heads has a crown on claret, and tails four diamonds on blue, so that they differ in more than colour. */
function drawCoin(pen: Pen, side: Side | null): void {
  circle(pen, { ...COIN, y: COIN.y + 12 }, RADIUS, { ...INKED, fill: PALETTE.brassDark });
  circle(pen, COIN, RADIUS, { ...INKED, fill: PALETTE.brass });
  for (let ridge = 0; ridge < 60; ridge += 1) {
    const angle = (ridge * TURN) / 60;
    line(pen, polar(angle, RADIUS - 16, COIN), polar(angle, RADIUS - 4, COIN), PALETTE.brassDark, 4);
  }
  circle(pen, COIN, RADIUS - 22, { fill: PALETTE.brassLight, stroke: PALETTE.brassDark, lineWidth: 3 });
  const field = side === null ? PALETTE.brass : side === 'heads' ? PALETTE.claret : PALETTE.blue;
  circle(pen, COIN, RADIUS - 38, { ...INKED, lineWidth: 3, fill: field });
  if (side === 'heads') drawCrown(pen, { ...COIN, y: COIN.y - 2 }, 168);
  else if (side === null) text(pen, '?', COIN, { font: FONT.title(160), colour: PALETTE.walnutDark });
  else {
    for (let quarter = 0; quarter < 4; quarter += 1) {
      const [width, height] = quarter % 2 === 0 ? [58, 86] : [86, 58];
      diamond(pen, polar((quarter * TURN) / 4, 48, COIN), width, height, { ...INKED, fill: PALETTE.brassLight });
    }
  }
}

function drawCorner(pen: Pen, t: Translator, { title, call, figure }: Corner, at: Point): void {
  const hasWon = figure?.isNet === true && figure.chips > 0;
  const frame = hasWon ? { fill: PALETTE.winning, stroke: PALETTE.brassLight, lineWidth: 7 } : { fill: PALETTE.inset };
  rectangle(pen, boxAround(at, CORNER_WIDTH, 230), 18, frame);
  if (hasWon) drawCrown(pen, { x: at.x, y: at.y - 130 }, 84);

  const maxWidth = CORNER_WIDTH - 28;
  const rows = [
    {
      words: typeof title === 'string' ? title : fittedName(title, FONT.name(38), maxWidth),
      font: FONT.name(38),
      colour: hasWon ? PALETTE.cream : PALETTE.secondary,
    },
    call && { words: t(`flip.sides.${call}`), font: FONT.title(48), colour: PALETTE.cream },
    figure && {
      words: figure.isNet ? t.signed(figure.chips) : t.number(figure.chips),
      font: FONT.number(52),
      colour: figure.isNet ? colourOfNet(figure.chips) : PALETTE.cream,
    },
  ].filter((row) => row !== null);
  for (const [index, { words, ...style }] of rows.entries()) {
    text(pen, words, { x: at.x, y: at.y + (index - (rows.length - 1) / 2) * 68 }, { ...style, maxWidth });
  }
}
