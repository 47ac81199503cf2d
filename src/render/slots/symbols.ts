import type { ReelSymbol } from '../../games/slots/machine.ts';
import type { Translator } from '../../i18n/translator.ts';
import { Path2D, type Pen } from '../canvas.ts';
import { drawRibbon } from '../furniture.ts';
import {
  boxAround,
  circle,
  ORIGIN,
  type Paint,
  type Point,
  placed,
  polar,
  polygon,
  rectangle,
  TURN,
  text,
} from '../shapes.ts';
import { FONT, PALETTE } from '../theme.ts';

/** Symbols are designed in a square of this size, around the origin. */
const DESIGN_SIZE = 250;
const OUTLINE = { stroke: PALETTE.ink, lineWidth: 7 };
const LEAF = { ...OUTLINE, lineWidth: 6, fill: '#2E9458' };
const GLINT = { stroke: PALETTE.cream, lineWidth: 9 };

/** The colour that each symbol leaves as it streaks past. */
export const STREAK_COLOURS: Record<ReelSymbol, string> = {
  WILD: PALETTE.claret,
  SEVEN: '#CC2A27',
  DIAMOND: '#56B4E9',
  BAR: PALETTE.ink,
  BELL: '#E9B63C',
  HORSESHOE: '#B7C3CC',
  LEMON: '#F8DC3C',
  CHERRY: '#D3302B',
};

/** Paints a path that is written as SVG writes it. */
export function path(pen: Pen, svg: string, { fill, stroke, lineWidth = 2 }: Paint): void {
  const traced = new Path2D(svg);
  if (fill) {
    pen.fillStyle = fill;
    pen.fill(traced);
  }
  if (stroke) {
    Object.assign(pen, { strokeStyle: stroke, lineWidth, lineJoin: 'round', lineCap: 'round' });
    pen.stroke(traced);
  }
}

/** Fills a shape, lays its shading inside it, and outlines it. */
function shaded(pen: Pen, outline: string, fill: string, shade: [svg: string, fill: string]): void {
  path(pen, outline, { fill });
  pen.save();
  pen.clip(new Path2D(outline));
  path(pen, shade[0], { fill: shade[1] });
  pen.restore();
  path(pen, outline, OUTLINE);
}

export function drawStar(pen: Pen, at: Point, points: number, [outer, inner]: [number, number], paint: Paint): void {
  const corners = Array.from({ length: 2 * points }, (_, index) =>
    polar((index * TURN) / (2 * points), index % 2 === 0 ? outer : inner, at),
  );
  polygon(pen, corners, paint);
}

function drawCherries(pen: Pen): void {
  for (const stem of ['M13-76Q-28-44-41 4', 'M13-76Q27-36 42 14']) {
    path(pen, stem, { ...OUTLINE, lineWidth: 16 });
    path(pen, stem, { stroke: '#6FA03A', lineWidth: 7 });
  }
  path(pen, 'M14-70C34-96 72-94 90-58C62-38 30-44 14-70Z', LEAF);
  path(pen, 'M24-70Q48-71 70-63', { stroke: PALETTE.baize, lineWidth: 4 });
  for (const at of [
    { x: -45, y: 42 },
    { x: 42, y: 53 },
  ]) {
    placed(pen, at, 0, () => {
      shaded(pen, 'M-43 0A43 43 0 1 0 43 0A43 43 0 1 0-43 0Z', STREAK_COLOURS.CHERRY, [
        'M34-30C42 16 8 44-32 32L-10 60L60 50Z',
        '#8E1B1B',
      ]);
      path(pen, 'M-26-4Q-24-22-9-26', GLINT);
    });
  }
}

function drawLemon(pen: Pen): void {
  path(pen, 'M20-91C54-90 72-66 63-36C34-42 20-62 20-91Z', LEAF);
  shaded(
    pen,
    'M-80 32C-68-34 8-76 66-38C84-38 94-26 86-10Q80-2 78 8C62 70-14 98-62 66C-82 68-96 52-86 40Z',
    STREAK_COLOURS.LEMON,
    ['M90-22C62 40 0 74-70 60L-20 110L110 60Z', '#DDA916'],
  );
  path(pen, 'M-54 15Q-44-16-14-28', GLINT);
  for (const [x, y] of [
    [45, -11],
    [37, 7],
    [56, 8],
    [27, 25],
  ] as const) {
    circle(pen, { x, y }, 3.5, { fill: '#B58812' });
  }
}

function drawHorseshoe(pen: Pen): void {
  shaded(
    pen,
    'M-73-81H-23V-58C-52-20-54 46 0 47C54 46 52-20 23-58V-81H73V-60L70-54C100 10 84 94 0 94C-84 94-100 10-70-54L-73-60Z',
    STREAK_COLOURS.HORSESHOE,
    ['M64-90V-54C90 10 74 84 0 84Q-40 84-64 62L-40 110H110V-90ZM-33-90V-58C-60-20-62 30-30 48L0 0V-90Z', '#76848F'],
  );
  path(pen, 'M-63-40Q-80 2-67 42', { stroke: PALETTE.white, lineWidth: 6 });
  for (const [x, y, angle] of [
    [55, -28, -0.3],
    [61, 10, 0],
    [45, 49, 0.65],
    [0, 71, TURN / 4],
  ] as const) {
    for (const side of [-1, 1]) {
      placed(pen, { x: side * x, y }, side * angle, () =>
        rectangle(pen, boxAround(ORIGIN, 11, 17), 3, { fill: PALETTE.ink }),
      );
    }
  }
}

function drawBell(pen: Pen): void {
  circle(pen, { x: 0, y: -73 }, 15, { ...OUTLINE, lineWidth: 15 });
  circle(pen, { x: 0, y: -73 }, 15, { stroke: PALETTE.brass, lineWidth: 6 });
  circle(pen, { x: 0, y: 79 }, 20, { ...OUTLINE, fill: PALETTE.brassDark });
  shaded(pen, 'M-77 50C-40 14-74-63 0-63C74-63 40 14 77 50Z', STREAK_COLOURS.BELL, [
    'M16-66C44-36 26 14 50 54H90V-66Z',
    '#C0861E',
  ]);
  path(pen, 'M-56 28Q0 19 56 28', { stroke: '#8F6214', lineWidth: 5 });
  path(pen, 'M-31 8Q-32-32-16-44', { ...GLINT, stroke: '#FFF3C4' });
  rectangle(pen, boxAround({ x: 0, y: 60 }, 176, 23), 12, { ...OUTLINE, fill: PALETTE.brassLight });
}

function drawBar(pen: Pen, t: Translator): void {
  for (const y of [-70, 70]) rectangle(pen, boxAround({ x: 0, y }, 146, 14), 7, { fill: PALETTE.ink });
  rectangle(pen, boxAround(ORIGIN, 198, 109), 18, { fill: PALETTE.ink });
  rectangle(pen, boxAround(ORIGIN, 178, 89), 9, { stroke: PALETTE.brass, lineWidth: 5 });
  text(pen, t('slots.picture.bar'), ORIGIN, { font: FONT.title(66), colour: PALETTE.cream, maxWidth: 160 });
}

function drawDiamond(pen: Pen): void {
  const outline = 'M-54-71H54L93-21L0 81L-93-21Z';
  path(pen, outline, { fill: STREAK_COLOURS.DIAMOND });
  path(pen, 'M-54-71L-33-21H-93ZM0-71L33-21H-33Z', { fill: '#DFF1FC' });
  path(pen, 'M-54-71H0L-33-21ZM-33-21H33L0 81Z', { fill: '#94D2F4' });
  path(pen, 'M54-71L93-21L0 81L33-21Z', { fill: '#2384C2' });
  path(pen, 'M-93-21H93M-54-71L-33-21L0-71L33-21L54-71M-33-21L0 81L33-21', { stroke: '#14507A', lineWidth: 3.5 });
  path(pen, outline, OUTLINE);
  path(pen, 'M64-96Q68-72 92-68Q68-64 64-40Q60-64 36-68Q60-72 64-96Z', {
    ...OUTLINE,
    lineWidth: 3,
    fill: PALETTE.white,
  });
}

function drawSeven(pen: Pen): void {
  const outline =
    'M-69-87H-46L-42-80C-14-92 10-70 40-78L47-87H72V-62C36-20 22 20 23 79H-43C-38 24-14-14 20-47C-10-42-28-56-42-48L-46-25H-69Z';
  path(pen, outline, { ...OUTLINE, lineWidth: 25 });
  path(pen, outline, { stroke: PALETTE.brassLight, lineWidth: 13 });
  path(pen, outline, { ...OUTLINE, lineWidth: 2.5, fill: STREAK_COLOURS.SEVEN });
  path(pen, 'M12-14Q-16 20-23 63', { stroke: '#F08070', lineWidth: 6 });
}

function drawWild(pen: Pen, t: Translator): void {
  const trim = { stroke: PALETTE.brassLight, lineWidth: 4 };
  drawStar(pen, { x: 0, y: -5 }, 12, [103, 82], { ...OUTLINE, lineWidth: 6, fill: PALETTE.brass });
  circle(pen, { x: 0, y: -5 }, 73, { ...trim, fill: PALETTE.claret });
  drawRibbon(pen, boxAround({ x: 0, y: -28 }, 224, 63), { ...trim, fill: PALETTE.ink });
  const style = { font: FONT.title(56), colour: PALETTE.cream, maxWidth: 184 };
  text(pen, t('slots.picture.wild'), { x: 0, y: -28 }, style);
  text(pen, '×2', { x: 0, y: 32 }, { ...style, font: FONT.title(52) });
}

const DRAWINGS: Record<ReelSymbol, (pen: Pen, t: Translator) => void> = {
  WILD: drawWild,
  SEVEN: drawSeven,
  DIAMOND: drawDiamond,
  BAR: drawBar,
  BELL: drawBell,
  HORSESHOE: drawHorseshoe,
  LEMON: drawLemon,
  CHERRY: drawCherries,
};

export function drawSymbol(pen: Pen, t: Translator, symbol: ReelSymbol, at: Point, size: number): void {
  placed(pen, at, 0, () => {
    pen.scale(size / DESIGN_SIZE, size / DESIGN_SIZE);
    DRAWINGS[symbol](pen, t);
  });
}
