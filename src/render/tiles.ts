import { free } from '../platform/free.ts';
import { type Canvas, createCanvas, SENT_WIDTH } from './canvas.ts';
import { Digest } from './digest.ts';
import { joinScans, scanOf } from './jpeg-scans.ts';
import { type Mark, paintMarks } from './marks.ts';
import { createScanCache } from './scan-cache.ts';

// Most of a table's picture has been sent before, at that table or another. So a picture is cut into tiles, and only a
// tile with new marks is drawn and encoded.

/** Gives a baseline JPEG with 4:2:0 colour and the standard Huffman tables. The next call may overwrite it. */
export type Encode = (pixels: Buffer, width: number, height: number) => Buffer;

/** Narrower tiles would change less often, but each costs a look-up, and each new one a call of the encoder. */
const COLUMNS = 2;
/** JPEG encodes squares of this size, row by row, so a tile is exactly one square high. */
const TILE = { width: SENT_WIDTH / COLUMNS, height: 16 };
const TILE_BYTES = TILE.width * TILE.height * 4;
/** New tiles above one another are drawn together, so that a mark across them is drawn once. */
const MOST_AT_ONCE = 19;

/** A tile takes 1 to 2 KB, and the cache has two buffers of this size. */
const scans = createScanCache(9 * 1024 * 1024);
/** One canvas for each number of tiles. */
const canvases = new Map<number, Canvas>();
/** A JPEG at each quality, whose header has that quality's tables. */
const samples = new Map<number, Buffer>();

/** The JPEG of a picture with these marks. `quality` must decide all that `encode` does. */
export function encodeInTiles(marks: Mark[], height: number, quality: number, encode: Encode): Buffer {
  const keys = keysOf(marks, height, quality);
  const tiles = keys.map((key) => scans.get(key));
  for (let first = tiles.indexOf(undefined); first >= 0; first = tiles.indexOf(undefined, first)) {
    const run = missingDownFrom(first, tiles);
    const pixels = drawTiles(marks, first, run.length);
    for (const [place, index] of run.entries()) {
      const rows = Math.min(TILE.height, height - topOf(index));
      const scan = scanOf(encode(pixels.subarray(place * TILE_BYTES), TILE.width, rows));
      tiles[index] = scans.set(keys[index] as Digest, scan);
    }
    free(pixels);
  }
  if (!samples.has(quality)) samples.set(quality, Buffer.from(encode(Buffer.alloc(4), 1, 1)));
  return joinScans(samples.get(quality) as Buffer, { width: SENT_WIDTH, height }, TILE.width, tiles as Uint8Array[]);
}

function missingDownFrom(first: number, tiles: (Uint8Array | undefined)[]): number[] {
  const run: number[] = [];
  for (let at = first; at < tiles.length && !tiles[at] && run.length < MOST_AT_ONCE; at += COLUMNS) run.push(at);
  return run;
}

const topOf = (index: number): number => Math.floor(index / COLUMNS) * TILE.height;

/** Tiles are in the order of reading, and each is known by its place and by the marks that reach it. */
function keysOf(marks: Mark[], height: number, quality: number): Digest[] {
  const rows = Math.ceil(height / TILE.height);
  const looks: Digest[] = [];
  for (let index = 0; index < rows * COLUMNS; index += 1) looks.push(new Digest().pair(quality, height).number(index));
  for (const { look, ink } of marks) {
    const firstRow = Math.max(0, Math.floor(ink.top / TILE.height));
    const endRow = Math.min(rows, ink.bottom / TILE.height);
    const [first, end] = [Math.max(0, Math.floor(ink.left / TILE.width)), Math.min(COLUMNS, ink.right / TILE.width)];
    for (let row = firstRow; row < endRow; row += 1)
      for (let column = first; column < end; column += 1) looks[row * COLUMNS + column]?.add(look);
  }
  return looks;
}

function drawTiles(marks: Mark[], first: number, count: number): Buffer {
  const [left, top, height] = [(first % COLUMNS) * TILE.width, topOf(first), count * TILE.height];
  const canvas = canvases.get(count) ?? createCanvas(TILE.width, height);
  canvases.set(count, canvas);
  const pen = canvas.getContext('2d');
  pen.reset();
  paintMarks(pen, marks, { left, top, right: left + TILE.width, bottom: top + height });
  return canvas.data();
}
