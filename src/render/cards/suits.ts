import '../no-system-fonts.ts';
import { Path2D } from '@napi-rs/canvas';
import type { Suit } from '../../games/cards/cards.ts';
import type { Pen } from '../canvas.ts';
import type { Point } from '../shapes.ts';

const STEM = 'M-4 14C-4 32-8 42-18 50H18C8 42 4 32 4 14Z';
const leaf = (x: number, y: number): string => `M${x - 23} ${y}a23 23 0 1 0 46 0a23 23 0 1 0-46 0Z`;

/** Each is 100 high, around the origin. */
const OUTLINES: Record<Suit, Path2D> = {
  c: new Path2D(`${leaf(0, -27)}${leaf(-26, 11)}${leaf(26, 11)}M0-20L-20 12L0 19L20 12Z${STEM}`),
  d: new Path2D('M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z'),
  h: new Path2D('M0 48C-14 26-48 6-48-21C-48-52-8-56 0-24C8-56 48-52 48-21C48 6 14 26 0 48Z'),
  s: new Path2D(`M0-50C-12-28-45-12-45 12C-45 37-12 41 0 17C12 41 45 37 45 12C45-12 12-28 0-50Z${STEM}`),
};

export function drawSuit(pen: Pen, suit: Suit, centre: Point, height: number, colour: string): void {
  pen.save();
  pen.translate(centre.x, centre.y);
  pen.scale(height / 100, height / 100);
  pen.fillStyle = colour;
  pen.fill(OUTLINES[suit]);
  pen.restore();
}
