import { free } from '../platform/free.ts';
import { type Canvas, canvasOf, type Image, recycle, rowsOf, type Sketch } from './canvas.ts';
import { marksOf } from './marks.ts';
import { encodeInTiles } from './tiles.ts';

/** It is optional, because it has no binary for a few systems that the canvas runs on, such as Alpine on arm64. */
const turbo = await import('@julusian/jpeg-turbo').then(
  (loaded) => loaded.default,
  () => undefined,
);

const QUALITY = 85;
/** The rare felt that is too crowded to fit is encoded again, more coarsely. */
const MOST_BYTES = 150_000;
const COARSER_BY = 6;

/** The encoder needs room for the worst case, which is megabytes, so a picture is written in one of these and copied out. */
const spareRooms: Buffer[] = [];
const MOST_SPARE_ROOMS = 4;

/**
 * JPEG is several times cheaper to encode than PNG or WebP, and libjpeg-turbo is six times cheaper than the canvas's own
 * encoder. It runs in Node's thread pool, which takes a fifth of the work off this thread. This uses the canvas up: the
 * next drawing may be made on it.
 */
export async function toJpeg(canvas: Canvas, quality = QUALITY): Promise<Image> {
  if (!turbo) return toJpegSlowly(canvas, quality);
  const layout = { width: canvas.width, height: canvas.height, format: turbo.FORMAT_RGBA, subsampling: turbo.SAMP_420 };
  const [spare, size] = [spareRooms.pop(), turbo.bufferSize(layout)];
  const room = spare && spare.length >= size ? spare : Buffer.allocUnsafeSlow(size);
  const pixels = canvas.data();
  recycle(canvas);
  for (let tried = quality; ; tried -= COARSER_BY) {
    const written = await turbo.compress(pixels, room, { ...layout, quality: tried });
    if (written.length > MOST_BYTES) continue;
    const bytes = Buffer.from(written);
    free(pixels);
    if (spareRooms.length < MOST_SPARE_ROOMS) spareRooms.push(room);
    return { bytes, extension: 'jpg' };
  }
}

/** A tile's worst case is smaller than this. */
const tileRoom = Buffer.allocUnsafeSlow(64 * 1024);

/** The same for a picture that is sent again and again with small changes. Only what is new in it is drawn and encoded. */
export async function sketchToJpeg(sketch: Sketch, quality = QUALITY): Promise<Image> {
  if (!turbo) return toJpegSlowly(canvasOf(sketch), quality);
  const { FORMAT_RGBA: format, SAMP_420: subsampling } = turbo;
  const marks = marksOf(sketch);
  for (let tried = quality; ; tried -= COARSER_BY) {
    const bytes = encodeInTiles(marks, rowsOf(sketch.layoutHeight), tried, (pixels, width, height) =>
      turbo.compressSync(pixels, tileRoom, { width, height, format, subsampling, quality: tried }),
    );
    if (bytes.length <= MOST_BYTES) return { bytes, extension: 'jpg' };
  }
}

async function toJpegSlowly(canvas: Canvas, quality: number): Promise<Image> {
  const bytes = await canvas.encode('jpeg', quality);
  if (bytes.length > MOST_BYTES) return toJpegSlowly(canvas, quality - COARSER_BY);
  recycle(canvas);
  return { bytes, extension: 'jpg' };
}
