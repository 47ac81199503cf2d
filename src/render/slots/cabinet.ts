// The parts of the machine that are the same in every picture, and where the others go.
import { LINES, ROWS, SYMBOLS } from '../../games/slots/machine.ts';
import type { Translator } from '../../i18n/translator.ts';
import { LAYOUT_WIDTH, type Pen } from '../canvas.ts';
import {
  type Box,
  centreOf,
  circle,
  diamond,
  inset,
  line,
  type Point,
  placed,
  polar,
  rectangle,
  text,
} from '../shapes.ts';
import { widthOf } from '../text-size.ts';
import { FONT, PALETTE } from '../theme.ts';
import { path } from './symbols.ts';

export const MACHINE_HEIGHT = 760;

const [STEEL, STEEL_LIGHT, STEEL_DARK] = ['#2E343A', '#4A545C', '#1D2125'];
export const INKED = { stroke: PALETTE.ink, lineWidth: 4 };

export const reelBox = (reel: number): Box => ({ x: 300 + 180 * reel, y: 155, width: 170, height: 415 });
export const CELL_HEIGHT = reelBox(0).height / ROWS;
const WINDOW = { x: 300, y: 155, width: 530, height: 415 };
const MIDDLE = centreOf(WINDOW).x;

export function cellBox(reel: number, row: number): Box {
  const box = reelBox(reel);
  return { ...box, y: box.y + row * CELL_HEIGHT, height: CELL_HEIGHT };
}

/** Where a line's lamps are, on the left and the right. A sloping line's are at the window's corners. */
export function lampsOf(line: number): Point[] {
  const [first = 0, , last = 0] = LINES[line - 1] ?? [];
  const height = (row: number): number => centreOf(cellBox(0, row)).y + (first === last ? 0 : (row - 1) * 66);
  return [
    { x: MIDDLE - 300, y: height(first) },
    { x: MIDDLE + 300, y: height(last) },
  ];
}

export const payRow = (index: number): Box => ({ x: 22, y: 103 + index * 68, width: 168, height: 68 });
export const WINS_STRIP = { x: 292, y: 588, width: 546, height: 44 };
export const BET_METER = { x: 265, y: 655, width: 240, height: 80 };
export const WIN_METER = { x: 520, y: 655, width: 345, height: 80 };

export function drawCabinet(pen: Pen, t: Translator): void {
  drawRoom(pen);
  drawPayCard(pen, t);
  drawLever(pen);
  drawBody(pen);
  drawMarquee(pen, t('slots.picture.name'));
  rectangle(pen, inset(WINDOW, -14), 22, { ...INKED, fill: PALETTE.brass });
  rectangle(pen, inset(WINDOW, -9), 17, { stroke: PALETTE.brassLight, lineWidth: 2 });
  rectangle(pen, inset(WINDOW, -5), 13, { fill: PALETTE.ink });
  drawLamps(pen, t);
  drawPlinth(pen);
}

function drawRoom(pen: Pen): void {
  rectangle(pen, { x: 0, y: 0, width: LAYOUT_WIDTH, height: MACHINE_HEIGHT }, 0, { fill: '#221610' });
  for (let x = 20; x < LAYOUT_WIDTH; x += 40)
    rectangle(pen, { x, y: 0, width: 20, height: 700 }, 0, { fill: '#2B1B13' });
  rectangle(pen, { x: 0, y: 695, width: LAYOUT_WIDTH, height: 5 }, 0, { fill: PALETTE.brassDark });
  rectangle(pen, { x: 0, y: 700, width: LAYOUT_WIDTH, height: 60 }, 0, { fill: PALETTE.baize });
  drawCoins(pen, { x: 55, y: 730 }, 5);
  drawCoins(pen, { x: 112, y: 724 }, 3);
  drawCoins(pen, { x: 91, y: 748 }, 2);
  drawCoins(pen, { x: 963, y: 738 }, 4);
  const upright = { x: 164, y: 722 };
  circle(pen, upright, 23, { ...INKED, lineWidth: 3, fill: PALETTE.brass });
  circle(pen, upright, 15, { stroke: PALETTE.brassDark, fill: PALETTE.brassLight });
  diamond(pen, upright, 12, 18, { fill: PALETTE.brassDark });
}

function drawCoins(pen: Pen, foot: Point, count: number): void {
  const outline = { ...INKED, lineWidth: 2.5 };
  for (let coin = 0; coin < count; coin += 1) {
    placed(pen, { x: foot.x + (coin % 2) * 2, y: foot.y - 10 * coin }, 0, () => {
      path(pen, 'M-26-8V0A26 9 0 0 0 26 0V-8Z', { ...outline, fill: PALETTE.brass });
      path(pen, 'M-26-8A26 9 0 0 0 26-8A26 9 0 0 0-26-8Z', { ...outline, fill: PALETTE.brassLight });
      path(pen, 'M-14-8A14 4 0 0 0 14-8A14 4 0 0 0-14-8Z', { stroke: PALETTE.brassDark });
    });
  }
}

function drawPayCard(pen: Pen, t: Translator): void {
  const card = { x: 22, y: 56, width: 168, height: 591 };
  path(pen, 'M60 48L106 15L152 48', { stroke: PALETTE.brassDark, lineWidth: 3 });
  drawRivet(pen, { x: 106, y: 15 });
  rectangle(pen, inset(card, -8), 12, { ...INKED, fill: PALETTE.walnutLight });
  rectangle(pen, card, 5, { fill: PALETTE.parchment, stroke: PALETTE.brass });
  const heading = { ...card, height: 46 };
  rectangle(pen, heading, [5, 5, 0, 0], { fill: PALETTE.claret });
  const style = { font: FONT.name(32), colour: PALETTE.cream, maxWidth: 152 };
  text(pen, t('slots.picture.pays'), centreOf(heading), style);
  for (let index = 1; index < SYMBOLS.length; index += 1) {
    const { x, y, width } = payRow(index);
    line(pen, { x: x + 9, y }, { x: x + width - 9, y }, PALETTE.line);
  }
}

function drawLever(pen: Pen): void {
  rectangle(pen, { x: 900, y: 396, width: 33, height: 112 }, 12, { ...INKED, fill: STEEL_LIGHT });
  const arm = 'M936 452Q962 450 962 420V215';
  path(pen, arm, { ...INKED, lineWidth: 22 });
  path(pen, arm, { stroke: PALETTE.brass, lineWidth: 14 });
  path(pen, 'M959 410V228', { stroke: PALETTE.brassLight, lineWidth: 4 });
  rectangle(pen, { x: 915, y: 424, width: 26, height: 57 }, 8, { ...INKED, fill: PALETTE.brass });
  rectangle(pen, { x: 949, y: 208, width: 26, height: 16 }, 4, { ...INKED, fill: PALETTE.brassLight });
  circle(pen, { x: 962, y: 181 }, 30, { ...INKED, fill: '#D3302B' });
  path(pen, 'M944 177Q946 166 956 163', { stroke: PALETTE.cream, lineWidth: 6 });
}

/** Draws the right half of something, and its reflection, about the middle of the machine. */
function mirrored(pen: Pen, draw: () => void): void {
  for (const side of [1, -1]) {
    placed(pen, { x: MIDDLE, y: 0 }, 0, () => {
      pen.scale(side, 1);
      draw();
    });
  }
}

function drawBody(pen: Pen): void {
  const half = 'M-1 11C90 11 170 34 227 74C270 52 302 78 300 109Q338 114 338 152V640H-1';
  mirrored(pen, () => path(pen, half, { ...INKED, lineWidth: 12, fill: STEEL }));
  mirrored(pen, () => {
    path(pen, 'M0 21C88 21 166 44 226 85C262 64 294 84 290 117Q328 120 328 154V640', {
      stroke: STEEL_LIGHT,
      lineWidth: 14,
    });
    path(pen, half, { stroke: PALETTE.brass, lineWidth: 5 });
    const scroll = 'M222 104C240 76 286 84 284 114C282 138 250 136 252 116Q254 106 264 110';
    path(pen, scroll, { ...INKED, lineWidth: 12 });
    path(pen, scroll, { stroke: PALETTE.brass, lineWidth: 5 });
    path(pen, 'M234 98Q246 114 236 126Q224 114 234 98Z', { ...INKED, lineWidth: 2.5, fill: PALETTE.brassLight });
    for (const y of [296, 432]) {
      for (const away of [-19, 19]) diamond(pen, { x: 300, y: y + away }, 12, 28, { fill: STEEL_LIGHT });
      circle(pen, { x: 300, y }, 5, { fill: PALETTE.brass });
    }
  });
}

function drawMarquee(pen: Pen, name: string): void {
  const [radius, widest] = [680, 370];
  const centre = { x: MIDDLE, y: 76 + radius };
  placed(pen, { x: MIDDLE, y: 0 }, 0, () => {
    const banner = 'M-218 90Q0-14 218 90L210 112L214 139Q0 94-214 139L-210 112Z';
    path(pen, banner, { ...INKED, lineWidth: 12, fill: PALETTE.claret });
    path(pen, banner, { stroke: PALETTE.brass, lineWidth: 5 });
  });
  const letters = [...name].map((letter) => ({ letter, width: widthOf(letter, FONT.title(58)) }));
  const length = letters.reduce((sum, { width }) => sum + width, 0);
  const squeeze = Math.min(1, widest / length);
  let along = (-length * squeeze) / 2;
  for (const { letter, width } of letters) {
    const angle = (along + (width * squeeze) / 2) / radius;
    const style = { font: FONT.title(58), colour: PALETTE.brassLight, maxWidth: width * squeeze };
    placed(pen, polar(angle, radius, centre), angle, () => text(pen, letter, { x: 0, y: 0 }, style));
    along += width * squeeze;
  }
}

function drawLamps(pen: Pen, t: Translator): void {
  for (let number = 1; number <= LINES.length; number += 1) {
    for (const at of lampsOf(number)) {
      circle(pen, at, 21, { fill: STEEL_DARK, stroke: PALETTE.brassDark, lineWidth: 3 });
      text(pen, t.number(number), at, { font: FONT.number(30), colour: '#AEB4B0' });
    }
  }
}

function drawPlinth(pen: Pen): void {
  mirrored(pen, () => rectangle(pen, { x: 250, y: 740, width: 92, height: 16 }, 6, { ...INKED, fill: PALETTE.brass }));
  placed(pen, { x: MIDDLE, y: 0 }, 0, () => {
    path(pen, 'M-340 635H340Q342 660 356 678V736Q356 746 346 746H-346Q-356 746-356 736V678Q-342 660-340 635Z', {
      ...INKED,
      fill: STEEL_LIGHT,
    });
    path(pen, 'M-336 640H336', { stroke: PALETTE.brass, lineWidth: 5 });
  });
  mirrored(pen, () => {
    for (const y of [678, 722]) drawRivet(pen, { x: 328, y });
  });
  for (const meter of [BET_METER, WIN_METER]) {
    rectangle(pen, inset(meter, -2), 12, { ...INKED, fill: PALETTE.brass });
    rectangle(pen, inset(meter, 6), 6, { fill: PALETTE.ink });
  }
}

function drawRivet(pen: Pen, at: Point): void {
  circle(pen, at, 7, { ...INKED, lineWidth: 2, fill: PALETTE.brass });
  circle(pen, { x: at.x - 2, y: at.y - 2 }, 2, { fill: PALETTE.brassLight });
}
