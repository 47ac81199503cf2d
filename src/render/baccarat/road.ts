import { WINNERS, type Winner } from '../../games/baccarat/coup.ts';
import { type Bead, ROAD_COLUMNS, ROAD_ROWS } from '../../games/baccarat/road.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Pen } from '../canvas.ts';
import { boxAround, centreOf, circle, inset, type Point, rectangle, text } from '../shapes.ts';
import { spriteCache } from '../sprites.ts';
import { FONT, PALETTE, SMALLEST_TEXT } from '../theme.ts';

export const BOARD = { x: 22, y: 535, width: 560, height: 206 };
const KEY_WIDTH = 153;
const KEY_Y: Record<Winner, number> = { player: 609, banker: 658, tie: 707 };
const BEAD_SIZE = 32;

const stamp = spriteCache(24);

/** The road fills downwards, and then to the right. */
const placeOf = (index: number): Point => ({
  x: 207 + Math.floor(index / ROAD_ROWS) * 43,
  y: 555.5 + (index % ROAD_ROWS) * 33,
});

export function drawEmptyRoad(pen: Pen, t: Translator): void {
  rectangle(pen, BOARD, 14, { fill: PALETTE.parchment });
  rectangle(pen, { ...BOARD, width: KEY_WIDTH }, [14, 0, 0, 14], { fill: PALETTE.walnutDark });
  rectangle(pen, BOARD, 14, { stroke: PALETTE.brass, lineWidth: 2.5 });
  const style = { font: FONT.name(SMALLEST_TEXT), colour: PALETTE.brassLight, maxWidth: KEY_WIDTH - 20 };
  text(pen, t('baccarat.picture.road'), { x: BOARD.x + KEY_WIDTH / 2, y: 563 }, style);
  for (const winner of WINNERS) drawBead(pen, t, winner, { x: 62, y: KEY_Y[winner] }, 40);
  for (let index = 0; index < ROAD_ROWS * ROAD_COLUMNS; index += 1) circle(pen, placeOf(index), 3, { fill: '#C9BB8E' });
}

export function drawRoad(pen: Pen, t: Translator, road: Bead[]): void {
  for (const winner of WINNERS) {
    const count = road.filter((bead) => bead.winner === winner).length;
    text(
      pen,
      t.number(count),
      { x: 154, y: KEY_Y[winner] },
      { font: FONT.number(40), colour: PALETTE.cream, align: 'right' },
    );
  }
  for (const [index, { winner, pairs }] of road.entries()) {
    const at = placeOf(index);
    if (index === road.length - 1)
      rectangle(pen, boxAround(at, 42, 36), 7, { fill: PALETTE.brassLight, stroke: PALETTE.ink, lineWidth: 3 });
    drawBead(pen, t, winner, at, BEAD_SIZE);
    // By custom, Banker's pair is marked at the top left and Player's at the bottom right.
    for (const side of pairs) {
      const towards = side === 'banker' ? -1 : 1;
      const dot = { x: at.x + towards * 15, y: at.y + towards * 10 };
      circle(pen, dot, 6, { fill: PALETTE.ink, stroke: PALETTE.parchment, lineWidth: 1.5 });
    }
  }
}

/** Each winner has a shape and a letter of its own, so that the road does not rely on colour. */
function drawBead(pen: Pen, t: Translator, winner: Winner, at: Point, size: number): void {
  const letter = t(`baccarat.picture.beads.${winner}`);
  stamp(pen, `${winner} ${letter}`, boxAround(at, size, size), (sprite, box) => {
    const centre = centreOf(box);
    if (winner === 'tie') rectangle(sprite, inset(box, 1.5), 3, { fill: PALETTE.zero });
    else circle(sprite, centre, size / 2, { fill: winner === 'banker' ? PALETTE.red : PALETTE.blue });
    if (winner === 'player') circle(sprite, centre, size / 2 - 3, { fill: PALETTE.cream });
    const colour = winner === 'player' ? PALETTE.blue : PALETTE.white;
    text(sprite, letter, centre, { font: FONT.name(SMALLEST_TEXT), colour, maxWidth: size - 10 });
  });
}
