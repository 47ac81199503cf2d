import { createRequire } from 'node:module';
import type { Gifenc, Palette } from 'gifenc';
import type { Pocket } from '../../games/roulette/wheel.ts';
import { type Canvas, drawCanvas } from '../canvas.ts';
import { placed } from '../shapes.ts';
import { spinAt } from './spin-path.ts';
import { drawBall, drawBowl, drawPlaque, drawRotor, drawTurret, HUB, WHEEL_SIZE } from './wheel.ts';

// Its CommonJS and ES builds export different shapes, and which one an import gets depends on the loader.
const { GIFEncoder, quantize, nearestColorIndex }: Gifenc = createRequire(import.meta.url)('gifenc');

const PIXELS = 480;
const FRAMES = 62;
const FRAME_MS = 80;
export const SPIN_MS = FRAMES * FRAME_MS;

const COLOUR_BITS = 6;
/** The last index stands for "as in the frame before", which leaves the still bowl out of every frame but the first. */
const UNCHANGED = 2 ** COLOUR_BITS - 1;
const KEEP_PREVIOUS_FRAME = 1;

/** The spin that ends in this pocket, as a GIF that plays once. It takes about a second of CPU. */
export async function encodeSpin(pocket: Pocket): Promise<Uint8Array<ArrayBuffer>> {
  const bowl = drawCanvas(WHEEL_SIZE, drawBowl, PIXELS);
  const rotor = drawCanvas(WHEEL_SIZE, (pen) => placed(pen, HUB, 0, () => drawRotor(pen)), PIXELS * 1.5);
  const pixelsAt = (progress: number): Uint8ClampedArray => drawFrame(bowl, rotor, pocket, progress);
  const palette = quantize(pixelsAt(1), UNCHANGED);
  const toIndices = indexer(palette);

  const gif = GIFEncoder();
  let previous: Uint8Array | undefined;
  for (let frame = 0; frame < FRAMES; frame += 1) {
    const indices = toIndices(pixelsAt(frame / (FRAMES - 1)));
    gif.writeFrame(previous ? changesFrom(previous, indices) : indices, PIXELS, PIXELS, {
      palette: previous ? undefined : [...palette, [0, 0, 0]],
      delay: FRAME_MS,
      repeat: -1,
      colorDepth: COLOUR_BITS,
      transparent: previous !== undefined,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS_FRAME,
    });
    previous = indices;
    // A canvas's memory is freed only between turns of the event loop.
    await new Promise(setImmediate);
  }
  gif.finish();
  return gif.bytes();
}

function drawFrame(bowl: Canvas, rotor: Canvas, pocket: Pocket, progress: number): Uint8ClampedArray {
  const at = spinAt(pocket, progress);
  const canvas = drawCanvas(
    WHEEL_SIZE,
    (pen) => {
      pen.drawImage(bowl, 0, 0, WHEEL_SIZE, WHEEL_SIZE);
      placed(pen, HUB, at.rotor, () => pen.drawImage(rotor, -HUB.x, -HUB.y, WHEEL_SIZE, WHEEL_SIZE));
      drawTurret(pen, at.rotor);
      if (progress === 1) drawPlaque(pen, pocket);
      drawBall(pen, at.ball);
    },
    PIXELS,
  );
  return canvas.getContext('2d').getImageData(0, 0, PIXELS, PIXELS).data;
}

/** gifenc's own `applyPalette` forgets its matches between frames, which is slow and makes flat colours flicker. */
function indexer(palette: Palette): (rgba: Uint8ClampedArray) => Uint8Array {
  const matches = new Int8Array(2 ** 18).fill(-1);
  return (rgba) => {
    const indices = new Uint8Array(rgba.length / 4);
    for (let pixel = 0; pixel < indices.length; pixel += 1) {
      const red = rgba[pixel * 4] as number;
      const green = rgba[pixel * 4 + 1] as number;
      const blue = rgba[pixel * 4 + 2] as number;
      const key = ((red >> 2) << 12) | ((green >> 2) << 6) | (blue >> 2);
      if (matches[key] === -1) matches[key] = nearestColorIndex(palette, [red, green, blue]);
      indices[pixel] = matches[key] as number;
    }
    return indices;
  };
}

function changesFrom(previous: Uint8Array, next: Uint8Array): Uint8Array {
  const changes = next.slice();
  for (let pixel = 0; pixel < changes.length; pixel += 1) {
    if (next[pixel] === previous[pixel]) changes[pixel] = UNCHANGED;
  }
  return changes;
}
