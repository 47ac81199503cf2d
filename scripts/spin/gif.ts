import type { Palette } from 'gifenc';
import { HEIGHT, isOnRotor, WIDTH } from './frames.ts';
import { compress } from './lossy-lzw.ts';
import { FRAME_MS } from './motion.ts';

const COLOUR_BITS = 6;
/** The last index is transparent, which leaves a pixel as the frame before had it. */
export const UNCHANGED = 2 ** COLOUR_BITS - 1;
/** A pixel may be off by this share of the contrast around it, because the eye misses an error on an edge. */
const EDGE_LEEWAY = 0.32;
const FLAT_LEEWAY = 4;
/** A run is made a pixel longer only if that adds less than this to its squared error. */
const ERROR_FOR_A_PIXEL = 2500;

/** What a viewer shows after some frame: the drawing that was meant, and the palette index of each pixel. */
export interface Shown {
  meant: Uint8Array;
  indices: Uint8Array;
}

const words = (...values: number[]): number[] => values.flatMap((value) => [value & 0xff, value >> 8]);

/** It has no extension that asks for a loop, so the GIF plays once. */
export function header(palette: Palette): Buffer {
  const colours = Array.from({ length: 2 ** COLOUR_BITS }, (_, index) => palette[index] ?? [0, 0, 0]);
  const hasPalette = 0xf0 | (COLOUR_BITS - 1);
  return Buffer.from([...Buffer.from('GIF89a'), ...words(WIDTH, HEIGHT), hasPalette, 0, 0, ...colours.flat()]);
}

/** Encodes the box in which `meant` differs from the frame before. A rough frame is one that is seen only in motion. */
export function encodeFrame(
  palette: Palette,
  meant: Uint8Array,
  before: Shown | undefined,
  isRough: boolean,
): { bytes: Buffer; shown: Shown } {
  const isChanged = (at: number): boolean => !before || distance(meant, 4 * at, before.meant, 4 * at) > 0;
  const { left, top, width, height } = boxOf(isChanged);
  const places = Array.from(
    { length: width * height },
    (_, pixel) => (top + Math.floor(pixel / width)) * WIDTH + left + (pixel % width),
  );
  const colours = Uint8Array.from(palette.flat());
  const errors = new Float32Array(places.length << COLOUR_BITS).fill(Number.POSITIVE_INFINITY);
  for (const [pixel, at] of places.entries()) {
    const row = errors.subarray(pixel << COLOUR_BITS, (pixel + 1) << COLOUR_BITS);
    for (let index = 0; index < palette.length; index += 1) row[index] = distance(meant, 4 * at, colours, 3 * index);
    if (before) row[UNCHANGED] = row[before.indices[at] as number] as number;
    keepBest(row, isRough && isOnRotor(at) ? (FLAT_LEEWAY + EDGE_LEEWAY * contrastAt(meant, at)) ** 2 : 0);
    // Giving such a pixel the choice of its own colour too makes the file a third larger.
    if (!isChanged(at) && Number.isFinite(row[UNCHANGED])) row.fill(Number.POSITIVE_INFINITY, 0, UNCHANGED);
  }
  const { bytes, indices } = compress(errors, COLOUR_BITS);

  const shown = { meant, indices: before?.indices.slice() ?? new Uint8Array(WIDTH * HEIGHT) };
  for (const [pixel, index] of indices.entries())
    if (index !== UNCHANGED) shown.indices[places[pixel] as number] = index;
  const keepsAndIsTransparent = 0b101;
  const timing = [0x21, 0xf9, 4, keepsAndIsTransparent, ...words(FRAME_MS / 10), UNCHANGED, 0];
  const place = [0x2c, ...words(left, top, width, height), 0];
  return { bytes: Buffer.from([...timing, ...place, COLOUR_BITS, ...inBlocks(bytes)]), shown };
}

/** Turns each colour's distance into the error that `compress` takes. None may be more than `leeway` from the best. */
function keepBest(row: Float32Array, leeway: number): void {
  const least = row.reduce((a, b) => Math.min(a, b));
  for (let index = 0; index < row.length; index += 1) {
    const excess = (row[index] as number) - least;
    row[index] = excess <= leeway ? excess / ERROR_FOR_A_PIXEL : Number.POSITIVE_INFINITY;
  }
}

/** The squared distance between two colours, with green counting most and blue least, as they do for the eye. */
function distance(a: Uint8Array, aAt: number, b: Uint8Array, bAt: number): number {
  const red = (a[aAt] as number) - (b[bAt] as number);
  const green = (a[aAt + 1] as number) - (b[bAt + 1] as number);
  const blue = (a[aAt + 2] as number) - (b[bAt + 2] as number);
  return (3 * red * red + 4 * green * green + 2 * blue * blue) / 9;
}

function contrastAt(rgba: Uint8Array, at: number): number {
  const neighbours = [at - WIDTH, at - 1, at + 1, at + WIDTH].filter((other) => other >= 0 && other < WIDTH * HEIGHT);
  return Math.sqrt(Math.max(...neighbours.map((other) => distance(rgba, 4 * at, rgba, 4 * other))));
}

function boxOf(isInside: (at: number) => boolean): Record<'left' | 'top' | 'width' | 'height', number> {
  let [left, top, right, bottom] = [WIDTH, HEIGHT, 0, 0];
  for (let at = 0; at < WIDTH * HEIGHT; at += 1) {
    if (!isInside(at)) continue;
    const [x, y] = [at % WIDTH, Math.floor(at / WIDTH)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
  }
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

function inBlocks(bytes: number[]): number[] {
  const blocks = Array.from({ length: Math.ceil(bytes.length / 255) }, (_, at) =>
    bytes.slice(at * 255, at * 255 + 255),
  );
  return [...blocks.flatMap((block) => [block.length, ...block]), 0];
}
