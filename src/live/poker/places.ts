// Where things lie on the felt. All is in the units of render/poker, which `toStage` turns into the stage's.
import { SEAT_COUNT } from '../../games/game.ts';
import { type Box, boxAround, type Point } from '../../render/shapes.ts';
import { FELT, type Layout } from '../layout.ts';

export interface Place {
  plate: Box;
  tag: Point;
  bet: Point;
  /** The cards are centred in this box, and are as high as it is. */
  cards: Box;
}

export interface Plan {
  scale: number;
  rail: Box;
  corner: number;
  /** They run clockwise from the member's own, which is at the bottom. */
  places: Place[];
  /** It holds the board, and the pots to the right of that. */
  middle: Box;
  /** The sizes of a raise cover the member's own plate. */
  sizes: Box;
  menu: { box: Box; columns: number };
}

const at = (x: number, y: number): Point => ({ x, y });
const plateAt = (x: number, y: number): Box => ({ x, y, width: 310, height: 88 });

function tallSide(side: 'left' | 'right', y: number): Place {
  const [plate, bet, cards] = side === 'left' ? [18, 415, 222] : [676, 589, 778];
  const place = { plate: plateAt(plate, y), tag: at(plate + 204, y - 18), bet: at(bet, y + 44) };
  return { ...place, cards: boxAround(at(cards, y + 165), 372, 102) };
}

function wideSide(side: 'left' | 'right', y: number, betY: number): Place {
  const [plate, x] = side === 'left' ? [30, 548] : [1946, 1738];
  const place = { plate: plateAt(plate, y), tag: at(plate + 204, y - 18), bet: at(x, betY) };
  return { ...place, cards: boxAround(at(x, y + 44), 380, 116) };
}

export const PLANS: Record<Layout, Plan> = {
  tall: {
    scale: 0.39,
    rail: { x: 12, y: 50, width: 976, height: 1330 },
    corner: 280,
    places: [
      { plate: plateAt(345, 1322), tag: at(756, 1366), bet: at(500, 1040), cards: boxAround(at(500, 1190), 800, 170) },
      tallSide('left', 836),
      tallSide('left', 286),
      { plate: plateAt(345, 14), tag: at(756, 58), bet: at(500, 262), cards: boxAround(at(500, 179), 372, 102) },
      tallSide('right', 286),
      tallSide('right', 836),
    ],
    middle: { x: 66, y: 540, width: 868, height: 180 },
    sizes: { x: 12, y: 1316, width: 976, height: 110 },
    menu: { box: { x: 50, y: 400, width: 900, height: 700 }, columns: 2 },
  },
  wide: {
    scale: 0.7,
    rail: { x: 130, y: 36, width: 2026, height: 736 },
    corner: 330,
    places: [
      { plate: plateAt(988, 696), tag: at(1400, 740), bet: at(1143, 461), cards: boxAround(at(1143, 585), 740, 150) },
      wideSide('left', 560, 508),
      wideSide('left', 130, 266),
      { plate: plateAt(988, 8), tag: at(1400, 52), bet: at(866, 140), cards: boxAround(at(1143, 176), 360, 106) },
      wideSide('right', 130, 266),
      wideSide('right', 560, 508),
    ],
    middle: { x: 709, y: 250, width: 868, height: 180 },
    sizes: { x: 643, y: 689, width: 1000, height: 110 },
    menu: { box: { x: 400, y: 240, width: 1486, height: 360 }, columns: 4 },
  },
};

/** The table is turned so that `ownChair` is at the bottom. */
export const placeOf = ({ places }: Plan, chair: number, ownChair: number): Place =>
  places[(chair - ownChair + SEAT_COUNT) % SEAT_COUNT] as Place;

export function toStage(layout: Layout, { x, y, width, height }: Box): Box {
  const [felt, { scale }] = [FELT[layout], PLANS[layout]];
  return { x: felt.x + x * scale, y: felt.y + y * scale, width: width * scale, height: height * scale };
}

const CARD_SHAPE = 0.7;

/** Cards that are all face down lie closer, as there is nothing to read. `strip` is what the next card leaves in view. */
export function spreadIn(area: Box, count: number, isOpen: boolean): { box: Box; strip?: number }[] {
  const width = Math.round(area.height * CARD_SHAPE);
  const pitch = Math.floor(Math.min(isOpen ? width * 1.08 : width / 2, (area.width - width) / Math.max(1, count - 1)));
  const left = area.x + (area.width - width - (count - 1) * pitch) / 2;
  return Array.from({ length: count }, (_, nth) => ({
    box: { ...area, x: left + nth * pitch, width },
    strip: pitch < width && nth < count - 1 ? pitch : undefined,
  }));
}

const GAP = 8;

/** Divides the area into rows of equal cells, and gives the `nth` of `count`. */
export function cellIn(area: Box, columns: number, count: number, nth: number): Box {
  const [across, down] = [(area.width + GAP) / columns, (area.height + GAP) / Math.ceil(count / columns)];
  const corner = at(area.x + (nth % columns) * across, area.y + Math.floor(nth / columns) * down);
  return { ...corner, width: across - GAP, height: down - GAP };
}
