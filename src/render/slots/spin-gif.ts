// A GIF's frames can each cover a part of the picture, and are compressed separately. So the machine, the blur and
// each reel at each stop are compressed once, and a spin's animation is those bytes joined together.
import { LRUCache } from 'lru-cache';
import type { Chips } from '../../games/game.ts';
import { REELS, ROWS, type Stops, SYMBOLS, symbolAt } from '../../games/slots/machine.ts';
import type { Translator } from '../../i18n/translator.ts';
import { drawCanvas, type Image, LAYOUT_WIDTH, type Pen, recycle } from '../canvas.ts';
import { GIFEncoder, indexer, quantize } from '../gif.ts';
import { type Box, boxAround, centreOf, inset, rectangle } from '../shapes.ts';
import { CELL_HEIGHT, cellBox, MACHINE_HEIGHT, reelBox } from './cabinet.ts';
import { drawCachedCabinet, drawDrum, drawPrices, stampSymbol } from './machine.ts';
import { STREAK_COLOURS } from './symbols.ts';

export interface SpinScene {
  bet: Chips;
  stops: Stops;
}

const PIXELS = 500;
const SCALE = PIXELS / LAYOUT_WIDTH;
const COLOUR_BITS = 5;
const BLUR_MS = 80;
const BLUR_PHASES = 3;
/** Browsers stretch a shorter delay to 100 ms. */
const SHORTEST_MS = 20;
/** How many frames of blur come before each reel stops. */
const BLURS_BEFORE_STOP = [5, 3, 3];

/** When the last reel stops, counted from the first frame. */
export const SPIN_MS = BLURS_BEFORE_STOP.reduce((sum, blurs) => sum + SHORTEST_MS + blurs * BLUR_MS, 0);

const WHOLE = { x: 0, y: 0, width: LAYOUT_WIDTH, height: MACHINE_HEIGHT };
const TRAILER = Buffer.from([0x3b]);
/** A frame begins with eight bytes of timing and one that marks an image. Its left and top follow. */
const POSITION_AT = 9;

interface Colours {
  palette: number[][];
  toIndices(rgba: Uint8ClampedArray): Uint8Array;
}

const frames = new LRUCache<string, Buffer>({ maxSize: 4_000_000, sizeCalculation: ({ length }) => length });
let colours: Colours | undefined;

/** The reels spin and stop from left to right. It plays once, and shows no win. */
export function spinGif({ bet, stops }: SpinScene, t: Translator): Image {
  const cached = (key: string, box: Box, delay: number, draw: (pen: Pen) => void): Buffer => {
    const bytes = frames.get(key) ?? encodeFrame(t, box, delay, draw);
    frames.set(key, bytes);
    return bytes;
  };
  const machine = cached(`${t.language} bet ${bet}`, WHOLE, SHORTEST_MS, (pen) => drawOpening(pen, t, bet));
  let blurs = 0;
  const reels = stops.flatMap((stop, reel) => [
    ...Array.from({ length: BLURS_BEFORE_STOP[reel] ?? 0 }, () => {
      blurs += 1;
      const phase = blurs % BLUR_PHASES;
      return cached(`blur ${reel} ${phase}`, reelsFrom(reel), BLUR_MS, (pen) => drawBlur(pen, phase));
    }),
    cached(`${t.language} reel ${reel} ${stop}`, withEdge(reelBox(reel)), SHORTEST_MS, (pen) =>
      drawStop(pen, t, reel, stop),
    ),
  ]);
  return { bytes: Buffer.concat([machine, ...reels, TRAILER]), extension: 'gif' };
}

function reelsFrom(reel: number): Box {
  const [first, last] = [reelBox(reel), reelBox(REELS.length - 1)];
  return withEdge({ ...first, width: last.x + last.width - first.x });
}

/** A reel's edge is smoothed into the pixels beside it, which must be redrawn too. */
const withEdge = (box: Box): Box => inset(box, -2);

function pixelsOf(t: Translator, { x, y, width, height }: Box, draw: (pen: Pen) => void): Uint8ClampedArray {
  const canvas = drawCanvas(
    MACHINE_HEIGHT,
    (pen) => {
      drawCachedCabinet(pen, t);
      draw(pen);
    },
    PIXELS,
  );
  const { data } = canvas.getContext('2d').getImageData(scaled(x), scaled(y), scaled(width), scaled(height));
  recycle(canvas);
  return data;
}

const scaled = (length: number): number => Math.round(length * SCALE);

/** The whole picture comes with the file's header and its palette, which every other frame uses too. */
function encodeFrame(t: Translator, box: Box, delay: number, draw: (pen: Pen) => void): Buffer {
  colours ??= coloursOf(t);
  const first = box === WHOLE;
  const indices = colours.toIndices(pixelsOf(t, box, draw));
  const gif = GIFEncoder({ auto: false });
  if (first) gif.writeHeader();
  const palette = first ? colours.palette : undefined;
  gif.writeFrame(indices, scaled(box.width), scaled(box.height), {
    first,
    palette,
    delay,
    repeat: -1,
    colorDepth: COLOUR_BITS,
  });
  const bytes = Buffer.from(gif.bytes());
  if (!first) {
    // gifenc puts every frame in the top left corner.
    bytes.writeUInt16LE(scaled(box.x), POSITION_AT);
    bytes.writeUInt16LE(scaled(box.y), POSITION_AT + 2);
  }
  return bytes;
}

/** Takes the palette from the machine with every symbol on its reels. */
function coloursOf(t: Translator): Colours {
  const pixels = pixelsOf(t, WHOLE, (pen) => {
    drawPrices(pen, t, 50);
    for (const reel of REELS.keys()) drawDrum(pen, reel);
    for (const [index, symbol] of SYMBOLS.entries()) {
      stampSymbol(pen, t, symbol, centreOf(cellBox(index % REELS.length, Math.floor(index / REELS.length))));
    }
  });
  const palette = quantize(pixels, 2 ** COLOUR_BITS, { format: 'rgb444' });
  return { palette, toIndices: indexer(palette) };
}

function drawOpening(pen: Pen, t: Translator, bet: Chips): void {
  drawPrices(pen, t, bet);
  drawBlur(pen, 0);
}

function drawStop(pen: Pen, t: Translator, reel: number, stop: number): void {
  drawDrum(pen, reel);
  for (let row = 0; row < ROWS; row += 1) stampSymbol(pen, t, symbolAt(reel, stop, row), centreOf(cellBox(reel, row)));
}

/** Each streak's distance from the middle of the reel, its width, and its length as a share of a row. */
const STREAKS = [
  [-40, 10, 0.5],
  [-20, 15, 0.75],
  [0, 15, 0.9],
  [20, 15, 0.75],
  [40, 10, 0.5],
] as const;

/** Streaks of flat colour read as speed, and compress far better than symbols. They fall a third of a row a phase. */
function drawBlur(pen: Pen, phase: number): void {
  for (const reel of REELS.keys()) {
    drawDrum(pen, reel);
    pen.save();
    rectangle(pen, reelBox(reel), 8, {});
    pen.clip();
    for (let row = -1; row < ROWS; row += 1) {
      const { x, y } = centreOf(cellBox(reel, row + ((phase + reel) % BLUR_PHASES) / BLUR_PHASES));
      const fill = STREAK_COLOURS[symbolAt(reel, 5 * phase + 1, row)];
      for (const [aside, width, length] of STREAKS) {
        rectangle(pen, boxAround({ x: x + aside + 2.5, y }, width, length * CELL_HEIGHT), width / 2, { fill });
      }
    }
    pen.restore();
  }
}
