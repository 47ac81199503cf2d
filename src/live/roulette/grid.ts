// Where the spots lie on the live felt, which stands upright on a phone and lies on its side on a wide screen.
// A place on it is given as rows along the numbers and columns across them, from the corner beside the 1.
import { SPOTS, type Spot, type SpotKind } from '../../games/roulette/spots.ts';
import type { Pocket } from '../../games/roulette/wheel.ts';
import type { Box, Point } from '../../render/shapes.ts';
import type { Layout } from '../layout.ts';

export interface Grid {
  at(row: number, column: number): Point;
  chipSize: number;
  /** How far across its cell a numeral stands, and how far its chips lie, so that neither covers the other. */
  numeral: number;
  chips: number;
  /** The columns at which the dozens and the even-money bets end. */
  dozens: number;
  evens: number;
  /** How far along its box an even-money bet's chips lie, in rows, and how far across. */
  evenChips: [row: number, column: number];
}

export const GRIDS: Record<Layout, Grid> = {
  tall: {
    at: (row, column) => ({ x: 96 + column * 82, y: 121 + row * 40 }),
    ...{ chipSize: 27, numeral: 0.34, chips: 0.72, dozens: -0.56, evens: -1.1, evenChips: [1.58, -0.83] },
  },
  wide: {
    at: (row, column) => ({ x: 734 + row * 50, y: 510 - column * 102 }),
    ...{ chipSize: 37, numeral: 0.64, chips: 0.22, dozens: -0.69, evens: -1.51, evenChips: [1, -1.27] },
  },
};

export const ZERO_ROW = -0.92;
export const LAST_ROW = 12.86;
const EVEN_MONEY_ORDER: SpotKind[] = ['low', 'even', 'red', 'black', 'odd', 'high'];

const rowOf = (pocket: Pocket): number => Math.floor((Number(pocket) - 1) / 3);
const columnOf = (pocket: Pocket): number => (Number(pocket) - 1) % 3;
const nthOf = ({ id }: Spot): number => Number(id.at(-1)) - 1;
export const isZero = (pocket: Pocket): boolean => Number(pocket) === 0;

function boxOf(grid: Grid, [fromRow, toRow]: number[], [fromColumn, toColumn]: number[]): Box {
  const [a, b] = [grid.at(fromRow ?? 0, fromColumn ?? 0), grid.at(toRow ?? 0, toColumn ?? 0)];
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

export function cellOf(grid: Grid, pocket: Pocket): Box {
  if (isZero(pocket)) return boxOf(grid, [ZERO_ROW, 0], pocket === '0' ? [0, 1.5] : [1.5, 3]);
  const [row, column] = [rowOf(pocket), columnOf(pocket)];
  return boxOf(grid, [row, row + 1], [column, column + 1]);
}

export function numeralAt(grid: Grid, pocket: Pocket): Point {
  if (isZero(pocket)) return grid.at(-0.42, (pocket === '0' ? 0 : 2) + grid.numeral);
  return grid.at(rowOf(pocket) + 0.5, columnOf(pocket) + grid.numeral);
}

export function outsideBox(grid: Grid, spot: Spot): Box {
  const nth = nthOf(spot);
  if (spot.kind === 'column') return boxOf(grid, [12, LAST_ROW], [nth, nth + 1]);
  if (spot.kind === 'dozen') return boxOf(grid, [nth * 4, nth * 4 + 4], [0, grid.dozens]);
  const row = EVEN_MONEY_ORDER.indexOf(spot.kind) * 2;
  return boxOf(grid, [row, row + 2], [grid.dozens, grid.evens]);
}

/** The middle of the chips on a spot. */
export function chipsAt(grid: Grid, spot: Spot): Point {
  const { id, kind, pockets } = spot;
  if (kind === 'column') return grid.at(12.43, nthOf(spot) + (grid.chips < 0.5 ? 0.22 : 0.8));
  if (kind === 'dozen') return grid.at(nthOf(spot) * 4 + 3.4, grid.dozens * 0.58);
  if (spot.area === 'outside') {
    const [row, column] = grid.evenChips;
    return grid.at(EVEN_MONEY_ORDER.indexOf(kind) * 2 + row, column);
  }
  if (pockets.some(isZero)) return grid.at(...(zeroPlaces(grid)[id] ?? [0, 0]));

  const [rows, columns] = [new Set(pockets.map(rowOf)), new Set(pockets.map(columnOf))];
  const [row, column] = [Math.min(...rows) + rows.size / 2, Math.min(...columns)];
  return grid.at(row, columns.size === 3 ? 0 : column + (columns.size === 2 ? 1 : grid.chips));
}

/** The top line is left out, as it lies on the corner from which places are counted. */
function zeroPlaces({ chips }: Grid): Record<string, [row: number, column: number]> {
  // Each of these keeps a fingertip's width from the lines that cross the zeros' edge.
  const beside = chips < 0.5 ? 0.3 : chips;
  return {
    '0': [-0.5, chips],
    '00': [-0.5, 2 + chips],
    '0-00': [-0.55, 1.5],
    '0-1': [0, beside],
    '0-1-2': [0, 1],
    '0-2': [0, 1.25],
    '0-00-2': [0, 1.5],
    '00-2': [0, 1.75],
    '00-2-3': [0, 2],
    '00-3': [0, 2 + beside],
  };
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const holds = ({ x, y, width, height }: Box, at: Point, margin = 0): boolean =>
  at.x >= x - margin && at.x <= x + width + margin && at.y >= y - margin && at.y <= y + height + margin;

/** In a box that is one spot, a bet on its edge is meant only within this share of a chip's width. */
const EDGE_REACH = 0.4;
/** The line between two numerals also means their split, but only from outside their ovals. */
const OVAL_REACH = 0.3;

function distanceTo(grid: Grid, spot: Spot, at: Point): number {
  const [first = '', second = ''] = spot.pockets;
  const reach = grid.chipSize * EDGE_REACH;
  if (spot.area === 'outside') return holds(outsideBox(grid, spot), at) ? reach : Number.POSITIVE_INFINITY;
  const toChips = distance(at, chipsAt(grid, spot));
  if (spot.kind === 'straight') {
    const isInZero = isZero(first) && holds(cellOf(grid, first), at);
    return Math.min(toChips, distance(at, numeralAt(grid, first)), isInZero ? reach : toChips);
  }
  if (spot.kind !== 'split' || isZero(first) || rowOf(first) === rowOf(second)) return toChips;
  const between = grid.at(rowOf(second), columnOf(second) + grid.numeral);
  return Math.min(toChips, distance(at, between) + grid.chipSize * OVAL_REACH);
}

const least = (score: (spot: Spot) => number): Spot | undefined =>
  SPOTS.map((spot) => ({ spot, score: score(spot) }))
    .filter(({ score }) => Number.isFinite(score))
    .sort((a, b) => a.score - b.score)[0]?.spot;

/** The nearest spot, or none if the point is off the felt. */
export function spotAt(grid: Grid, at: Point): Spot | undefined {
  const isOnFelt =
    holds(boxOf(grid, [ZERO_ROW, LAST_ROW], [0, 3]), at) ||
    holds(boxOf(grid, [0, 12], [0, grid.evens]), at) ||
    // The top line and the last street lie on the felt's outline.
    holds(boxOf(grid, [0, 11.5], [0, 0]), at, grid.chipSize * EDGE_REACH);
  return isOnFelt ? least((spot) => distanceTo(grid, spot, at)) : undefined;
}

/** A step sideways counts as this many steps ahead, so that the cursor keeps to its line. */
const SIDEWAYS_COST = 4;

/** The next spot in a direction, such as `{ x: 1, y: 0 }` for right, or the same one at the felt's edge. */
export function spotBeside(grid: Grid, from: Spot, direction: Point): Spot {
  const start = chipsAt(grid, from);
  const next = least((spot) => {
    const { x, y } = chipsAt(grid, spot);
    const ahead = (x - start.x) * direction.x + (y - start.y) * direction.y;
    const sideways = Math.abs((x - start.x) * direction.y + (y - start.y) * direction.x);
    return ahead > grid.chipSize / 3 ? ahead + sideways * SIDEWAYS_COST : Number.POSITIVE_INFINITY;
  });
  return next ?? from;
}
