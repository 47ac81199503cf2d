import { colourOf, type Pocket, WHEEL } from '../../games/roulette/wheel.ts';
import { type Canvas, cachedLayer, drawCanvas, LAYOUT_WIDTH, type Pen } from '../canvas.ts';
import { drawChip } from '../chips.ts';
import {
  boxAround,
  circle,
  diamond,
  line,
  ORIGIN,
  type Paint,
  placed,
  polar,
  polygon,
  rectangle,
  shape,
  TURN,
  text,
} from '../shapes.ts';
import { FONT, PALETTE } from '../theme.ts';

export interface Ball {
  angle: number;
  radius: number;
}

export interface WheelScene {
  /** The pocket that the ball rests in, or "rolling" for a ball still on the track. */
  ball: { pocket: Pocket } | 'rolling' | null;
  covered?: { seat: number; pockets: Pocket[] };
}

/** The wheel is laid out in a square of this size, which `inPicture` fits into the middle of a 4:3 picture. */
export const WHEEL_SIZE = 1000;
export const PICTURE_HEIGHT = 750;
export const HUB = { x: 500, y: 500 };
export const POCKET_ANGLE = TURN / WHEEL.length;
export const RADIUS = { track: 440, rotor: 392, numbers: 310, pocket: 272, cone: 234 };

export const COLOUR_PAINT = { red: PALETTE.red, black: PALETTE.ink, green: PALETTE.zero };
const POCKET_FLOOR = { red: '#8A1E1B', black: '#0D0B09', green: '#12603D' };
const MAHOGANY = '#8A5C34';

export const paintOf = (pocket: Pocket): string => COLOUR_PAINT[colourOf(pocket)];

/** Where a pocket lies, clockwise from the zero. */
export const angleOf = (pocket: Pocket): number => WHEEL.indexOf(pocket) * POCKET_ANGLE;

export function inPicture(pen: Pen, draw: () => void): void {
  const scale = PICTURE_HEIGHT / WHEEL_SIZE;
  pen.save();
  pen.translate((LAYOUT_WIDTH - PICTURE_HEIGHT) / 2, 0);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

/** Draws all that does not turn, over the whole picture. */
function drawSurround(pen: Pen): void {
  rectangle(pen, { x: 0, y: 0, width: LAYOUT_WIDTH, height: PICTURE_HEIGHT }, 0, { fill: PALETTE.baize });
  const corners = [
    { x: 0, y: 0 },
    { x: LAYOUT_WIDTH, y: 0 },
    { x: LAYOUT_WIDTH, y: PICTURE_HEIGHT },
    { x: 0, y: PICTURE_HEIGHT },
  ];
  for (const [index, corner] of corners.entries()) placed(pen, corner, (index * TURN) / 4, () => drawCorner(pen));
  inPicture(pen, () => drawBowl(pen));
}

export function drawBowl(pen: Pen): void {
  circle(pen, HUB, 484, { fill: PALETTE.walnutLight, stroke: PALETTE.brass, lineWidth: 3 });
  circle(pen, HUB, 456, { fill: PALETTE.walnutDark, stroke: PALETTE.brass, lineWidth: 3 });
  circle(pen, HUB, 430, { fill: MAHOGANY });
  for (let index = 0; index < 8; index += 1) {
    const angle = ((index + 0.5) / 8) * TURN;
    const [width, height] = index % 2 === 0 ? [42, 17] : [17, 30];
    const brass = { fill: PALETTE.brassLight, stroke: PALETTE.walnutDark, lineWidth: 1.5 };
    placed(pen, polar(angle, 412, HUB), angle, () => diamond(pen, ORIGIN, width, height, brass));
  }
}

/** Draws the turning part of the wheel around the origin, with 0 at the top. */
export function drawRotor(pen: Pen): void {
  const fret = { stroke: PALETTE.brass, lineWidth: 3 };
  for (const [index, pocket] of WHEEL.entries()) {
    placed(pen, ORIGIN, index * POCKET_ANGLE, () => {
      sector(pen, RADIUS.numbers, RADIUS.rotor, { ...fret, lineWidth: 2, fill: paintOf(pocket) });
      sector(pen, RADIUS.cone, RADIUS.numbers, { ...fret, fill: POCKET_FLOOR[colourOf(pocket)] });
      text(pen, pocket, { x: 0, y: -354 }, { font: FONT.number(40), colour: PALETTE.cream, maxWidth: 52 });
      if (pocket === '6' || pocket === '9') line(pen, { x: -12, y: -330 }, { x: 12, y: -330 }, PALETTE.cream, 3.5);
    });
  }
  for (let index = 0; index < 16; index += 1) {
    const fill = index % 2 === 0 ? PALETTE.walnutLight : '#7D5230';
    placed(pen, ORIGIN, (index / 16) * TURN, () => sector(pen, 0, RADIUS.cone, { fill, stroke: fill }, TURN / 16));
  }
  circle(pen, ORIGIN, RADIUS.rotor - 1, { ...fret, lineWidth: 8 });
  circle(pen, ORIGIN, RADIUS.numbers, { ...fret, lineWidth: 5 });
  circle(pen, ORIGIN, RADIUS.cone, { ...fret, lineWidth: 7 });
  circle(pen, ORIGIN, 92, { ...fret, fill: PALETTE.walnutDark });
}

/** The turret is drawn separately from the rotor, because its shadow and highlights must not turn with it. */
export function drawTurret(pen: Pen, rotorAngle: number): void {
  const angles = [0, 1, 2, 3].map((arm) => rotorAngle + 0.55 + (arm * TURN) / 4);
  const shadowHub = { x: HUB.x + 5, y: HUB.y + 7 };
  for (const angle of angles) {
    line(pen, shadowHub, polar(angle, 160, shadowHub), '#42281680', 16);
    circle(pen, polar(angle, 160, shadowHub), 20, { fill: '#422816' });
  }
  for (const angle of angles) {
    const knob = polar(angle, 160, HUB);
    line(pen, HUB, knob, PALETTE.brass, 17);
    line(pen, HUB, knob, PALETTE.brassLight, 8);
    line(pen, polar(angle, 134, HUB), polar(angle, 141, HUB), PALETTE.brassDark, 25);
    circle(pen, knob, 19, { fill: PALETTE.brass });
    circle(pen, { x: knob.x - 2, y: knob.y - 2 }, 8, { fill: PALETTE.brassLight });
  }
  for (const [radius, fill] of [
    [60, PALETTE.brass],
    [44, PALETTE.brassLight],
    [26, PALETTE.brass],
  ] as const) {
    circle(pen, HUB, radius, { fill, stroke: PALETTE.brassDark, lineWidth: 2.5 });
  }
  circle(pen, { x: HUB.x - 7, y: HUB.y - 8 }, 8, { fill: PALETTE.cream });
}

export function drawBall(pen: Pen, { angle, radius }: Ball): void {
  const at = polar(angle, radius, HUB);
  circle(pen, at, 20, { fill: '#C9C6BC', stroke: PALETTE.ink, lineWidth: 1.5 });
  circle(pen, { x: at.x - 2, y: at.y - 2 }, 16.5, { fill: PALETTE.white });
}

const PLAQUE = { width: 104, height: 78 };
const POINTER = [
  { x: -16, y: -406 },
  { x: 16, y: -406 },
  { x: 0, y: -386 },
];

/** Frames a pocket of the resting rotor, and names it on an upright plaque just outside the rotor. */
export function drawPlaque(pen: Pen, pocket: Pocket): void {
  const angle = angleOf(pocket);
  const frame = { stroke: PALETTE.brassLight, lineWidth: 6 };
  placed(pen, HUB, angle, () => {
    sector(pen, RADIUS.cone, RADIUS.rotor - 2, frame);
    polygon(pen, POINTER, { fill: PALETTE.brassLight });
  });
  const reach = Math.hypot(PLAQUE.width * Math.sin(angle), PLAQUE.height * Math.cos(angle)) / 2;
  const at = polar(angle, 405 + reach + 6 * Math.abs(Math.sin(2 * angle)), HUB);
  rectangle(pen, boxAround(at, PLAQUE.width, PLAQUE.height), 12, { ...frame, lineWidth: 5, fill: paintOf(pocket) });
  text(pen, pocket, at, { font: FONT.title(58), colour: PALETTE.cream });
}

/** The rotor stands as a spin leaves it, with the zero on top. */
const drawRestingWheel = cachedLayer(PICTURE_HEIGHT, (pen) => drawWheelAt(pen, 0));

export function drawWheelAt(pen: Pen, rotorAngle: number): void {
  drawSurround(pen);
  inPicture(pen, () => {
    placed(pen, HUB, rotorAngle, () => drawRotor(pen));
    drawTurret(pen, rotorAngle);
  });
}

export function drawWheel(scene: WheelScene): Canvas {
  return drawCanvas(PICTURE_HEIGHT, (pen) => {
    drawRestingWheel(pen);
    inPicture(pen, () => drawChipsAndBall(pen, scene));
  });
}

function drawChipsAndBall(pen: Pen, { ball, covered }: WheelScene): void {
  const pocket = ball === null || ball === 'rolling' ? undefined : ball.pocket;
  for (const number of covered?.pockets ?? []) {
    const at = polar(angleOf(number), number === pocket ? 208 : RADIUS.pocket + 6, HUB);
    drawChip(pen, { ...at, size: 40 }, covered?.seat ?? 0);
  }
  if (ball === 'rolling') drawBall(pen, { angle: 0.9, radius: RADIUS.track });
  if (pocket === undefined) return;
  drawPlaque(pen, pocket);
  drawBall(pen, { angle: angleOf(pocket), radius: RADIUS.pocket });
}

function sector(pen: Pen, inner: number, outer: number, paint: Paint, span = POCKET_ANGLE): void {
  const [from, to] = [-TURN / 4 - span / 2, -TURN / 4 + span / 2];
  shape(pen, paint, () => {
    pen.arc(0, 0, outer, from, to);
    pen.arc(0, 0, inner, to, from, true);
    pen.closePath();
  });
}

function drawCorner(pen: Pen): void {
  for (const [edge, end, stroke, lineWidth] of [
    [24, 210, PALETTE.brass, 3],
    [36, 170, PALETTE.brassDark, 2],
  ] as const) {
    shape(pen, { stroke, lineWidth }, () => {
      pen.moveTo(end, edge);
      pen.arc(edge, edge, 30, 0, TURN / 4);
      pen.lineTo(edge, end);
    });
  }
  placed(pen, { x: 96, y: 96 }, -TURN / 8, () => {
    diamond(pen, ORIGIN, 30, 46, { stroke: PALETTE.brass });
    diamond(pen, ORIGIN, 13, 21, { fill: PALETTE.brass });
  });
}
