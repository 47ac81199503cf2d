import type { Pen } from './canvas.ts';
import {
  type Box,
  boxAround,
  centreOf,
  circle,
  ORIGIN,
  type Point,
  placed,
  polar,
  polygon,
  rectangle,
  shape,
  TURN,
  text,
} from './shapes.ts';
import { spriteCache } from './sprites.ts';
import { FONT, type Mark, PALETTE, seatStyle } from './theme.ts';

const CHIP_SIZE = 44;
/** A sprite is larger than its chip, to leave room for the shadow and for a pile of winnings. */
const SPRITE_SIZE = 54;
/** Neighbours overlap by their rims only, so every mark stays whole. */
const SPACING = 0.84;
/** How far winnings stick out from behind their stake, in chips' widths. */
const WINNINGS_REACH = 0.42;

export interface ChipStack {
  seat: number;
  isPaid?: boolean;
}

export interface PlacedChip extends Point {
  size: number;
}

/** Places `count` chips side by side in a box, in the number of rows that lets them be largest. */
export function arrangeChips(box: Box, count: number, reach = 0): PlacedChip[] {
  const options = [1, 2, 3].map((rows) => {
    const columns = Math.ceil(count / rows);
    const across = 1 + reach + (columns - 1) * (SPACING + reach);
    return { rows, columns, size: Math.min(CHIP_SIZE, box.width / across, box.height / (1 + (rows - 1) * SPACING)) };
  });
  const { rows, columns, size } = options.reduce((best, option) => (option.size > best.size ? option : best));
  const centre = centreOf(box);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    return {
      x: centre.x + size * (((index % columns) - (inRow - 1) / 2) * (SPACING + reach) - reach / 2),
      y: centre.y + size * (row - (rows - 1) / 2) * SPACING,
      size,
    };
  });
}

export function drawStacks(pen: Pen, box: Box, stacks: ChipStack[]): void {
  const places = arrangeChips(box, stacks.length, stacks.some((stack) => stack.isPaid) ? WINNINGS_REACH : 0);
  for (const [index, { x, y, size }] of places.entries()) {
    const stack = stacks[index];
    if (!stack) continue;
    if (stack.isPaid) drawWinnings(pen, { x: x + size * WINNINGS_REACH, y, size });
    drawChip(pen, { x, y, size }, stack.seat);
  }
}

export function drawChip(pen: Pen, at: PlacedChip, seat: number): void {
  const { colour, edge, mark, markColour } = seatStyle(seat);
  stampChip(pen, `seat ${seat}`, at, (pen) => {
    circle(pen, { x: 0, y: 3 }, 22, { fill: PALETTE.ink });
    drawFace(pen, colour, edge);
    MARKS[mark](pen, markColour);
  });
}

/** A chip in the seat's colour with an amount in place of its mark. A ghost is a chip that has not been placed yet. */
export function drawAmountChip(pen: Pen, at: PlacedChip, seat: number, amount: string, isGhost = false): void {
  const { colour, edge } = seatStyle(seat);
  stampChip(pen, `seat ${seat} ${amount} ${isGhost}`, at, (pen) => {
    circle(pen, { x: 0, y: 3 }, 22, { fill: PALETTE.ink });
    drawFace(pen, isGhost ? PALETTE.cream : colour, isGhost ? colour : edge);
    circle(pen, ORIGIN, 15.5, { fill: isGhost ? PALETTE.cream : `${PALETTE.white}99` });
    if (isGhost) circle(pen, ORIGIN, 22, { stroke: colour, lineWidth: 3 });
    text(pen, amount, ORIGIN, { font: FONT.name(amount.length > 3 ? 16 : 19), colour: PALETTE.ink, maxWidth: 31 });
  });
}

export function drawWinnings(pen: Pen, at: PlacedChip): void {
  stampChip(pen, 'winnings', at, (pen) => {
    for (const y of [4, 0]) circle(pen, { x: 0, y }, 21, { fill: PALETTE.brassDark, stroke: PALETTE.ink });
    pen.translate(0, -4);
    drawFace(pen, PALETTE.brass, PALETTE.cream);
    circle(pen, ORIGIN, 11, { fill: PALETTE.brassLight, stroke: PALETTE.brassDark });
  });
}

const stamp = spriteCache(200);

function stampChip(pen: Pen, key: string, at: PlacedChip, draw: (pen: Pen) => void): void {
  const scale = at.size / CHIP_SIZE;
  stamp(pen, key, boxAround(at, SPRITE_SIZE * scale, SPRITE_SIZE * scale), (sprite, box) =>
    placed(sprite, centreOf(box), 0, () => {
      sprite.scale(scale, scale);
      draw(sprite);
    }),
  );
}

function drawFace(pen: Pen, colour: string, edge: string): void {
  circle(pen, ORIGIN, 21.5, { fill: colour, stroke: PALETTE.ink });
  for (let notch = 0; notch < 6; notch += 1) {
    const angle = (notch / 6) * TURN;
    shape(pen, { stroke: edge, lineWidth: 4.5 }, () => pen.arc(0, 0, 18.2, angle - 0.2, angle + 0.2));
  }
}

function bar(pen: Pen, y: number, width: number, height: number, fill: string): void {
  rectangle(pen, boxAround({ x: 0, y }, width, height), 0, { fill });
}

function points(count: number, radius: (index: number) => number): Point[] {
  return Array.from({ length: count }, (_, index) => polar((index / count) * TURN, radius(index), { x: 0, y: 0.5 }));
}

const TRIANGLE = points(3, () => 14.5);
const STAR = points(10, (index) => (index % 2 === 0 ? 15 : 6.2));

const MARKS: Record<Mark, (pen: Pen, fill: string) => void> = {
  dot: (pen, fill) => circle(pen, ORIGIN, 10, { fill }),
  triangle: (pen, fill) => polygon(pen, TRIANGLE, { fill }),
  star: (pen, fill) => polygon(pen, STAR, { fill }),
  square: (pen, fill) => bar(pen, 0, 19, 19, fill),
  cross(pen, fill) {
    bar(pen, 0, 25, 8, fill);
    bar(pen, 0, 8, 25, fill);
  },
  bars(pen, fill) {
    for (const y of [-5.5, 5.5]) bar(pen, y, 22, 6.5, fill);
  },
};
