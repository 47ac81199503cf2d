/** "0", "00", or "1" to "36". */
export type Pocket = string;
export type Colour = 'red' | 'black' | 'green';

/** The American wheel, clockwise. */
export const WHEEL: readonly Pocket[] =
  '0 28 9 26 30 11 7 20 32 17 5 22 34 15 3 24 36 13 1 00 27 10 25 29 12 8 19 31 18 6 21 33 16 4 23 35 14 2'.split(' ');

/** The same pockets in the order of the betting layout. */
export const POCKETS: readonly Pocket[] = ['0', '00', ...Array.from({ length: 36 }, (_, index) => `${index + 1}`)];

const RED = new Set('1 3 5 7 9 12 14 16 18 19 21 23 25 27 30 32 34 36'.split(' '));

export function colourOf(pocket: Pocket): Colour {
  if (Number(pocket) === 0) return 'green';
  return RED.has(pocket) ? 'red' : 'black';
}
