import { cachedLayer, LAYOUT_WIDTH, type Pen } from '../canvas.ts';
import { type Box, inset, rectangle, shape } from '../shapes.ts';
import { PALETTE } from '../theme.ts';

export const OVAL_HEIGHT = 980;
export const BOARD_CARD: Box = { x: 130, y: 352, width: 140, height: 196 };
export const BOARD_PITCH = 150;

const RAIL: Box = { x: 6, y: 62, width: 988, height: 850 };
const CORNER = 340;

/** The room, the rail, the baize and the places for the board. */
export const drawOval = cachedLayer(OVAL_HEIGHT, (pen) => {
  rectangle(pen, { x: 0, y: 0, width: LAYOUT_WIDTH, height: OVAL_HEIGHT }, 0, { fill: '#22150F' });
  for (let x = 0; x < LAYOUT_WIDTH; x += 40) {
    rectangle(pen, { x, y: 0, width: 20, height: OVAL_HEIGHT }, 0, { fill: '#281912' });
  }
  shape(pen, { fill: PALETTE.walnut, stroke: '#120B07', lineWidth: 4 }, () => trace(pen, 0));
  shape(pen, { stroke: PALETTE.walnutLight, lineWidth: 5 }, () => trace(pen, 11));
  shape(pen, { fill: PALETTE.walnutDark }, () => trace(pen, 32));

  const vignette = pen.createRadialGradient(500, 487, 220, 500, 487, 560);
  vignette.addColorStop(0, PALETTE.baize);
  vignette.addColorStop(1, PALETTE.vignette);
  shape(pen, {}, () => trace(pen, 38));
  pen.fillStyle = vignette;
  pen.fill();
  shape(pen, { stroke: PALETTE.brass, lineWidth: 3 }, () => trace(pen, 38));
  shape(pen, { stroke: '#22694C' }, () => trace(pen, 60));

  for (let place = 0; place < 5; place += 1) {
    const box = { ...BOARD_CARD, x: BOARD_CARD.x + place * BOARD_PITCH };
    rectangle(pen, inset(box, 1), 13, { fill: PALETTE.vignette, stroke: '#4E8068' });
  }
});

function trace(pen: Pen, depth: number): void {
  const { x, y, width, height } = inset(RAIL, depth);
  pen.roundRect(x, y, width, height, CORNER - depth);
}
