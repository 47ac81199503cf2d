import turbo from '@julusian/jpeg-turbo';
import { free } from '../platform/free.ts';
import { type Canvas, type Image, recycle } from './canvas.ts';

const QUALITY = 85;
/** The rare felt that is too crowded to fit is encoded again, more coarsely. */
const MOST_BYTES = 150_000;
const COARSER_BY = 6;

/** The encoder needs room for the worst case, which is megabytes, so every picture is written here and copied out. */
let scratch = Buffer.alloc(0);

/**
 * JPEG is several times cheaper to encode than PNG or WebP, and libjpeg-turbo is six times cheaper than the canvas's own
 * encoder. It takes under 2 ms, so it runs on this thread. This uses the canvas up: the next drawing may be made on it.
 */
export async function toJpeg(canvas: Canvas, quality = QUALITY): Promise<Image> {
  const layout = { width: canvas.width, height: canvas.height, format: turbo.FORMAT_RGBA, subsampling: turbo.SAMP_420 };
  if (scratch.length < turbo.bufferSize(layout)) scratch = Buffer.allocUnsafeSlow(turbo.bufferSize(layout));
  const pixels = canvas.data();
  recycle(canvas);
  for (let tried = quality; ; tried -= COARSER_BY) {
    const bytes = turbo.compressSync(pixels, scratch, { ...layout, quality: tried });
    if (bytes.length > MOST_BYTES) continue;
    free(pixels);
    return { bytes: Buffer.from(bytes), extension: 'jpg' };
  }
}
