// Draws the parts of the table that do not move: its wood, its baize and the printed layout.
import { oddsName, spotName } from '../../games/roulette/names.ts';
import { type HouseEdge, oddsOf } from '../../games/roulette/odds.ts';
import { OUTSIDE_SPOTS, SPOTS, type Spot } from '../../games/roulette/spots.ts';
import { POCKETS, type Pocket } from '../../games/roulette/wheel.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Pen } from '../../render/canvas.ts';
import { COLOUR_PAINT, paintOf } from '../../render/roulette/wheel.ts';
import {
  type Box,
  boxAround,
  centreOf,
  diamond,
  inset,
  ORIGIN,
  type Paint,
  placed,
  polygon,
  rectangle,
  shape,
  TURN,
  text,
} from '../../render/shapes.ts';
import { FONT, PALETTE } from '../../render/theme.ts';
import { FELT, type Layout } from '../layout.ts';
import { cellOf, chipsAt, GRIDS, type Grid, isZero, numeralAt, outsideBox, ZERO_ROW } from './grid.ts';

const WIDE_TABLE: Box = { x: 250, y: 154, width: 1168, height: 556 };
const WIDE_RIM = 22;
const NUMERALS = { tall: { size: 21, across: 17, down: 14.5 }, wide: { size: 27, across: 21.5, down: 23 } };

export function drawBaize(pen: Pen, layout: Layout): void {
  if (layout === 'tall') {
    rectangle(pen, { ...FELT.tall, x: -2, width: FELT.tall.width + 4 }, 0, {
      fill: PALETTE.baize,
      stroke: PALETTE.brass,
      lineWidth: 3,
    });
    return;
  }
  const rim = (by: number, paint: Paint): void =>
    rectangle(pen, inset(WIDE_TABLE, by), [210 - by, 46 - by, 46 - by, 210 - by], paint);
  rim(0, { fill: PALETTE.walnut, stroke: PALETTE.ink, lineWidth: 6 });
  rim(8, { stroke: PALETTE.walnutLight, lineWidth: 3 });
  rim(WIDE_RIM, { fill: PALETTE.baize, stroke: PALETTE.brass, lineWidth: 3 });
}

export function drawRuling(pen: Pen, layout: Layout): void {
  const grid = GRIDS[layout];
  const ruling = { stroke: PALETTE.line, lineWidth: layout === 'tall' ? 1 : 1.5 };
  for (const pocket of POCKETS) drawCell(pen, grid, pocket, ruling);
  for (const spot of OUTSIDE_SPOTS) rectangle(pen, outsideBox(grid, spot), 0, ruling);
  // A finger hides the line that it is on, so a stud shows where to put it.
  for (const spot of layout === 'tall' ? SPOTS : []) {
    if (spot.area === 'inside' && spot.kind !== 'straight')
      diamond(pen, chipsAt(grid, spot), 6, 6, { fill: PALETTE.line });
  }
}

export function drawCell(pen: Pen, grid: Grid, pocket: Pocket, paint: Paint): void {
  if (!isZero(pocket)) {
    rectangle(pen, cellOf(grid, pocket), 0, paint);
    return;
  }
  const [from, shoulder] = [pocket === '0' ? 0 : 1.5, ZERO_ROW + 0.22];
  const corners = [
    grid.at(0, from),
    grid.at(shoulder, from),
    grid.at(ZERO_ROW, from + 0.75),
    grid.at(shoulder, from + 1.5),
    grid.at(0, from + 1.5),
  ];
  polygon(pen, corners, paint);
}

export function drawNumeral(pen: Pen, layout: Layout, pocket: Pocket, hasOval = true): void {
  const at = numeralAt(GRIDS[layout], pocket);
  const { size, across, down } = NUMERALS[layout];
  const narrowed = isZero(pocket) ? (layout === 'tall' ? { x: 1.15, y: 0.92 } : { x: 0.86, y: 1.15 }) : { x: 1, y: 1 };
  if (hasOval)
    shape(pen, { fill: paintOf(pocket) }, () =>
      pen.ellipse(at.x, at.y, across * narrowed.x, down * narrowed.y, 0, 0, TURN),
    );
  text(pen, pocket, at, { font: FONT.number(isZero(pocket) ? size * 0.9 : size), colour: PALETTE.cream });
}

export function drawOutsideName(pen: Pen, t: Translator, layout: Layout, spot: Spot, houseEdge: HouseEdge): void {
  const grid = GRIDS[layout];
  const box = outsideBox(grid, spot);
  const [{ x, y }, isTall, colour] = [centreOf(box), layout === 'tall', PALETTE.cream];
  const name = spotName(t, spot);
  if (spot.kind === 'column') {
    const at = isTall ? { x: box.x + 28, y } : { x, y: box.y + 37 };
    const style = { font: FONT.number(isTall ? 16 : 21), colour, maxWidth: isTall ? 48 : 39 };
    text(pen, oddsName(t, oddsOf(spot, houseEdge)), at, style);
  } else if (spot.kind === 'dozen') {
    const style = { font: FONT.number(isTall ? 21 : 28), colour, maxWidth: isTall ? 108 : 132 };
    if (isTall) placed(pen, { x, y: box.y + 62 }, -TURN / 4, () => text(pen, name, ORIGIN, style));
    else text(pen, name, { x: x - 18, y: y + 4 }, style);
  } else {
    const fill = spot.kind === 'red' || spot.kind === 'black' ? COLOUR_PAINT[spot.kind] : undefined;
    const at = { x, y: box.y + (isTall ? (fill ? 39 : 28) : 22) };
    if (fill && isTall) diamond(pen, { x, y: box.y + 17 }, 34, 24, { fill, stroke: PALETTE.line, lineWidth: 1 });
    else if (fill) rectangle(pen, boxAround(at, 86, 30), 15, { fill });
    text(pen, name, at, { font: FONT.name(isTall ? 14 : 22), colour, maxWidth: isTall ? 40 : fill ? 74 : 92 });
  }
}
