import { Path2D, type Pen } from '../canvas.ts';
import { circle, ORIGIN, polar, polygon, TURN } from '../shapes.ts';
import { PALETTE } from '../theme.ts';

const RADIUS = 63;
const RAYS = 14;
const [SKIN, HAIR, WHISKERS] = ['#EFC6A0', '#C98A2B', '#7A4A1E'];

/** A layer is an SVG path, which is filled, or stroked if it has a line width. */
type Layer = readonly [colour: string, path: string, lineWidth?: number];

const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;

const BUST: Layer[] = [
  [PALETTE.blue, 'M-52 66C-48 44-30 40-12 36H12C30 40 48 44 52 66Z'],
  [PALETTE.brass, 'M-30 42L-27 64M30 42L27 64', 4],
  [PALETTE.red, 'M-14 38H14V66H-14Z'],
  [HAIR, 'M-28-20C-38 0-32 14-37 26C-36 38-18 38-16 28H16C18 38 36 38 37 26C32 14 38 0 28-20Z'],
  [SKIN, 'M-9 22H9V36L0 42L-9 36Z'],
  [PALETTE.white, 'M-10 29L0 39L10 29L23 41L11 50L0 40L-11 50L-23 41Z'],
  [SKIN, 'M-22-18H22V2C22 18 12 31 0 31C-12 31-22 18-22 2Z'],
  [PALETTE.ink, disc(-9.5, 0, 2.8) + disc(9.5, 0, 2.8)],
  [WHISKERS, 'M-15-6Q-10-10-4-7M15-6Q10-10 4-7', 2.2],
  ['#C99870', 'M1 0L-2 10H3', 1.8],
  [WHISKERS, 'M0 14C-7 10-11 18-18 12C-16 21-6 21 0 17C6 21 16 21 18 12C11 18 7 10 0 14Z'],
  [PALETTE.red, 'M-4 24H4', 2.2],
  [PALETTE.red, 'M-28-20C-48-28-34-50 0-50C34-50 48-30 28-20Z'],
  [PALETTE.brass, 'M-28-24Q0-32 28-24L27-14Q0-21-27-14Z'],
];

const PLUME = 'M18-23C20-48 40-66 68-63C62-58 60-56 55-54L61-52C50-40 34-32 18-23Z';
/** It is drawn last, because it sticks out of the frame. */
const FEATHER: Layer[] = [
  [PALETTE.cream, PLUME],
  [PALETTE.ink, `${PLUME}M20-26C28-42 40-52 54-58`, 1.6],
  [PALETTE.cream, disc(18, -22, 6.5)],
  [PALETTE.zero, disc(18, -22, 4.8)],
];

/** Draws the knave of the game's title in a round frame, centred on the origin. */
export function drawJack(pen: Pen): void {
  pen.save();
  circle(pen, ORIGIN, RADIUS, { fill: PALETTE.parchment });
  pen.clip();
  for (let ray = 0; ray < RAYS; ray += 1) {
    const edges = [ray, ray + 0.5].map((step) => polar((step / RAYS) * TURN, 2 * RADIUS));
    polygon(pen, [ORIGIN, ...edges], { fill: '#DDCDA0' });
  }
  drawLayers(pen, BUST);
  pen.restore();
  circle(pen, ORIGIN, RADIUS, { stroke: PALETTE.brass, lineWidth: 4 });
  drawLayers(pen, FEATHER);
}

function drawLayers(pen: Pen, layers: Layer[]): void {
  for (const [colour, path, lineWidth] of layers) {
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: lineWidth ?? 1 });
    if (lineWidth) pen.stroke(new Path2D(path));
    else pen.fill(new Path2D(path));
  }
}
