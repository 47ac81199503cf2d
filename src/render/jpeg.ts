import turbo from '@julusian/jpeg-turbo';
import type { Canvas } from '@napi-rs/canvas';
import { free } from '../platform/free.ts';

/** The rare felt that is too crowded to fit is encoded again, more coarsely. */
const MOST_BYTES = 150_000;
const COARSER_BY = 6;

/** The encoder needs room for the worst case, which is megabytes, so every picture is written here and copied out. */
let scratch = Buffer.alloc(0);

/** JPEG is several times cheaper to encode than PNG or WebP, and libjpeg-turbo five times cheaper than the canvas's own. */
export function encodeJpeg(canvas: Canvas, quality: number): Buffer {
  const layout = { width: canvas.width, height: canvas.height, format: turbo.FORMAT_RGBA, subsampling: turbo.SAMP_420 };
  if (scratch.length < turbo.bufferSize(layout)) scratch = Buffer.allocUnsafeSlow(turbo.bufferSize(layout));
  const pixels = canvas.data();
  for (let tried = quality; ; tried -= COARSER_BY) {
    const bytes = turbo.compressSync(pixels, scratch, { ...layout, quality: tried });
    if (bytes.length > MOST_BYTES) continue;
    free(pixels);
    return Buffer.from(bytes);
  }
}
