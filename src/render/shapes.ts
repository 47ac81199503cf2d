import type { Pen } from './canvas.ts';

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Paint {
  fill?: string;
  stroke?: string;
  lineWidth?: number;
}

export interface TextStyle {
  font: string;
  colour: string;
  align?: 'left' | 'center' | 'right';
  /** Wider text is narrowed to this. Names do not use it, because they are cut short instead. */
  maxWidth?: number;
}

export const TURN = Math.PI * 2;
export const ORIGIN: Point = { x: 0, y: 0 };

export const centreOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

export function boxAround({ x, y }: Point, width: number, height: number): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

/** The point at an angle clockwise from twelve o'clock. */
export function polar(angle: number, radius: number, centre: Point = ORIGIN): Point {
  return { x: centre.x + Math.sin(angle) * radius, y: centre.y - Math.cos(angle) * radius };
}

export function shape(pen: Pen, { fill, stroke, lineWidth = 2 }: Paint, trace: () => void): void {
  pen.beginPath();
  trace();
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (stroke) {
    pen.strokeStyle = stroke;
    pen.lineWidth = lineWidth;
    pen.lineJoin = 'round';
    pen.stroke();
  }
}

export function circle(pen: Pen, { x, y }: Point, radius: number, paint: Paint): void {
  shape(pen, paint, () => pen.arc(x, y, radius, 0, TURN));
}

export function rectangle(pen: Pen, { x, y, width, height }: Box, radius: number | number[], paint: Paint): void {
  shape(pen, paint, () => pen.roundRect(x, y, width, height, radius));
}

export function polygon(pen: Pen, points: Point[], paint: Paint): void {
  shape(pen, paint, () => {
    for (const { x, y } of points) pen.lineTo(x, y);
    pen.closePath();
  });
}

export function line(pen: Pen, from: Point, to: Point, stroke: string, lineWidth = 2): void {
  shape(pen, { stroke, lineWidth }, () => {
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
  });
}

export function diamond(pen: Pen, { x, y }: Point, width: number, height: number, paint: Paint): void {
  const corners = [
    { x, y: y - height / 2 },
    { x: x + width / 2, y },
    { x, y: y + height / 2 },
    { x: x - width / 2, y },
  ];
  polygon(pen, corners, paint);
}

/** Centres the height of a digit on `at.y`, so that different words in a row share a baseline. */
export function text(
  pen: Pen,
  words: string,
  at: Point,
  { font, colour, align = 'center', maxWidth }: TextStyle,
): void {
  pen.font = font;
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.fillText(words, at.x, at.y + Number.parseFloat(font) * 0.36, maxWidth);
}

/** Draws with the origin moved to `at` and turned by `angle`. */
export function placed(pen: Pen, at: Point, angle: number, draw: () => void): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(angle);
  draw();
  pen.restore();
}
