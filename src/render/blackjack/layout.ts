import type { SeatScene } from './scene.ts';

export const HANDS_PER_ROW = 4;

/** A seat that has fewer places than hands shows the finished ones as totals. */
export interface Placed {
  seat: SeatScene;
  places: number;
}

export const placesIn = (row: Placed[]): number => row.reduce((sum, { places }) => sum + places, 0);

/** At most two rows, in seat order, with no seat broken between them. Splits that are finished collapse first. */
export function arrange(seats: SeatScene[]): Placed[][] {
  const placed = seats.map((seat) => ({ seat, places: seat.hands.length }));
  const splits = placed
    .filter(({ places }) => places > 1)
    .sort((a, b) => Number(a.seat.isDeciding) - Number(b.seat.isDeciding) || b.places - a.places);
  for (const split of splits) {
    if (inRows(placed)) break;
    split.places = 1;
  }
  return inRows(placed) ?? [];
}

function inRows(placed: Placed[]): Placed[][] | undefined {
  if (placesIn(placed) <= HANDS_PER_ROW) return [placed];
  const widest = (rows: Placed[][]): number => Math.max(...rows.map(placesIn));
  return placed
    .map((_, cut) => [placed.slice(0, cut), placed.slice(cut)])
    .filter((rows) => widest(rows) <= HANDS_PER_ROW)
    .sort((a, b) => widest(a) - widest(b))[0];
}
