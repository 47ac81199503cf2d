import type { Spot, SpotKind } from '../../games/roulette/spots.ts';
import type { Pocket } from '../../games/roulette/wheel.ts';
import { type Box, boxAround, centreOf, type Point } from '../shapes.ts';

const CELL = { width: 66, height: 126 };
export const GRID: Box = { x: 104, y: 108, width: 12 * CELL.width, height: 3 * CELL.height };
const ZERO_WIDTH = 66;

const GRID_BOTTOM = GRID.y + GRID.height;
const DOZEN_HEIGHT = 80;
const EVEN_MONEY_HEIGHT = 94;
const EVEN_MONEY_ORDER: SpotKind[] = ['low', 'even', 'red', 'black', 'odd', 'high'];
export const FELT_BOTTOM = GRID_BOTTOM + DOZEN_HEIGHT + EVEN_MONEY_HEIGHT;

// Within a cell the numeral sits high and chips lie low, so that neither covers the other.
const NUMERAL_DOWN = 46;
const CHIPS_DOWN = 100;

export function cellOf(pocket: Pocket): Box {
  if (Number(pocket) === 0) {
    const height = GRID.height / 2;
    return { x: GRID.x - ZERO_WIDTH, y: GRID.y + (pocket === '0' ? height : 0), width: ZERO_WIDTH, height };
  }
  const index = Number(pocket) - 1;
  const { width, height } = CELL;
  return { x: GRID.x + Math.floor(index / 3) * width, y: GRID.y + (2 - (index % 3)) * height, width, height };
}

export function numeralAt(pocket: Pocket): Point {
  const cell = cellOf(pocket);
  if (Number(pocket) > 0) return { x: centreOf(cell).x, y: cell.y + NUMERAL_DOWN };
  return { x: centreOf(cell).x + 5, y: cellOf(pocket === '0' ? '1' : '3').y + NUMERAL_DOWN };
}

/** The printed box of an outside bet. */
export function outsideBox({ id, kind }: Spot): Box {
  const nth = Number(id.at(-1));
  if (kind === 'column') return { ...cellOf(`${nth}`), x: GRID.x + GRID.width };
  if (kind === 'dozen') {
    return { x: GRID.x + (nth - 1) * 4 * CELL.width, y: GRID_BOTTOM, width: 4 * CELL.width, height: DOZEN_HEIGHT };
  }
  const width = 2 * CELL.width;
  const x = GRID.x + EVEN_MONEY_ORDER.indexOf(kind) * width;
  return { x, y: GRID_BOTTOM + DOZEN_HEIGHT, width, height: EVEN_MONEY_HEIGHT };
}

/** The area in which all chips on a spot must fit. */
export function chipRoom(spot: Spot): Box {
  if (spot.area === 'outside') return outsideRoom(spot);
  const zeroRoom = ZERO_ROOMS[spot.id];
  if (zeroRoom) return zeroRoom;

  const centres = spot.pockets.map((pocket) => centreOf(cellOf(pocket)));
  const x = centres.reduce((sum, centre) => sum + centre.x, 0) / centres.length;
  const rows = [...new Set(spot.pockets.map((pocket) => cellOf(pocket).y))];
  const lowest = Math.max(...rows);
  const y = rows.length === 1 ? lowest + CHIPS_DOWN : rows.length === 2 ? lowest : GRID_BOTTOM;
  return boxAround({ x, y }, 64, 50);
}

function outsideRoom(spot: Spot): Box {
  const box = outsideBox(spot);
  const { x } = centreOf(box);
  if (spot.kind === 'column') return boxAround({ x, y: box.y + CHIPS_DOWN - 2 }, 62, 50);
  if (spot.kind === 'dozen') return boxAround({ x: box.x + 204, y: box.y + 48 }, 108, 54);
  return boxAround({ x, y: box.y + 68 }, 126, 46);
}

const onZeroLine = (down: number, width = 64): Box => boxAround({ x: GRID.x, y: GRID.y + down }, width, 50);

const ZERO_ROOMS: Record<string, Box> = {
  '00': boxAround({ x: numeralAt('00').x - 4, y: GRID.y + CHIPS_DOWN + 4 }, 56, 56),
  '0': boxAround({ x: numeralAt('0').x - 4, y: GRID.y + 2 * CELL.height + CHIPS_DOWN }, 56, 50),
  '0-00': boxAround({ x: numeralAt('0').x - 6, y: GRID.y + GRID.height / 2 }, 52, 64),
  '00-3': onZeroLine(CHIPS_DOWN - 8),
  '00-2-3': onZeroLine(CELL.height),
  // These two lie beside the numeral 2, and so have less room.
  '00-2': onZeroLine(CELL.height + 32, 42),
  '0-00-2': onZeroLine(GRID.height / 2, 42),
  '0-2': onZeroLine(CELL.height + CHIPS_DOWN - 4),
  '0-1-2': onZeroLine(2 * CELL.height),
  '0-1': onZeroLine(2 * CELL.height + CHIPS_DOWN - 4),
  '0-00-1-2-3': onZeroLine(GRID.height + 4),
};
