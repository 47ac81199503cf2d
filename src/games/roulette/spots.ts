import { colourOf, POCKETS, type Pocket } from './wheel.ts';

export type SpotKind =
  | 'straight'
  | 'split'
  | 'street'
  | 'trio'
  | 'corner'
  | 'topLine'
  | 'sixLine'
  | 'column'
  | 'dozen'
  | 'red'
  | 'black'
  | 'odd'
  | 'even'
  | 'low'
  | 'high';

/** An id such as "17", "17-20", "dozen2" or "red". Stored bets and buttons carry it, so it must never change. */
export type SpotId = string;

export interface Spot {
  id: SpotId;
  kind: SpotKind;
  area: 'inside' | 'outside';
  /** The pockets are listed in the order of the betting layout. */
  pockets: readonly Pocket[];
}

const NUMBERS = Array.from({ length: 36 }, (_, index) => index + 1);
const ROW_STARTS = NUMBERS.filter((number) => number % 3 === 1);
const hasNeighbourAbove = (number: number): boolean => number % 3 !== 0;
const hasNextRow = (number: number): boolean => number <= 33;

function inside(kind: SpotKind, pockets: readonly (Pocket | number)[]): Spot {
  return { id: pockets.join('-'), kind, area: 'inside', pockets: pockets.map(String) };
}

function shapes(kind: SpotKind, firsts: number[], offsets: number[]): Spot[] {
  const from = (first: number): number[] => offsets.map((offset) => first + offset);
  return firsts.map((first) => inside(kind, from(first)));
}

function outside(kind: SpotKind, covers: (number: number) => boolean, ordinal?: number): Spot {
  return { id: `${kind}${ordinal ?? ''}`, kind, area: 'outside', pockets: NUMBERS.filter(covers).map(String) };
}

export const SPOTS: readonly Spot[] = [
  ...POCKETS.map((pocket) => inside('straight', [pocket])),
  ...['0-00', '0-1', '0-2', '00-2', '00-3'].map((id) => inside('split', id.split('-'))),
  ...shapes('split', NUMBERS.filter(hasNeighbourAbove), [0, 1]),
  ...shapes('split', NUMBERS.filter(hasNextRow), [0, 3]),
  ...shapes('street', ROW_STARTS, [0, 1, 2]),
  ...['0-1-2', '0-00-2', '00-2-3'].map((id) => inside('trio', id.split('-'))),
  ...shapes('corner', NUMBERS.filter(hasNeighbourAbove).filter(hasNextRow), [0, 1, 3, 4]),
  inside('topLine', ['0', '00', 1, 2, 3]),
  ...shapes('sixLine', ROW_STARTS.filter(hasNextRow), [0, 1, 2, 3, 4, 5]),
  outside('red', (number) => colourOf(`${number}`) === 'red'),
  outside('black', (number) => colourOf(`${number}`) === 'black'),
  outside('odd', (number) => number % 2 === 1),
  outside('even', (number) => number % 2 === 0),
  outside('low', (number) => number <= 18),
  outside('high', (number) => number >= 19),
  ...[1, 2, 3].map((nth) => outside('dozen', (number) => Math.ceil(number / 12) === nth, nth)),
  ...[1, 2, 3].map((nth) => outside('column', (number) => number % 3 === nth % 3, nth)),
];

export const OUTSIDE_SPOTS: readonly Spot[] = SPOTS.filter((spot) => spot.area === 'outside');

const BY_ID = new Map(SPOTS.map((spot) => [spot.id, spot]));

export function findSpot(id: string): Spot | undefined {
  return BY_ID.get(id);
}

export function spotById(id: SpotId): Spot {
  const spot = BY_ID.get(id);
  if (!spot) throw new Error(`No roulette spot has the id ${id}`);
  return spot;
}

export function spotsCovering(pocket: Pocket, area: Spot['area']): Spot[] {
  return SPOTS.filter((spot) => spot.area === area && spot.pockets.includes(pocket));
}
