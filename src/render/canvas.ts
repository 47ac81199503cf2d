import './no-system-fonts.ts';
import { fileURLToPath } from 'node:url';
import { type Canvas, createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';

export type { Canvas };
export type Pen = SKRSContext2D;

export interface Image {
  bytes: Buffer;
  extension: 'jpg' | 'gif';
}

export const LAYOUT_WIDTH = 1000;
const SENT_WIDTH = 800;
const JPEG_QUALITY = 85;

const FONT_FILES = {
  'Besley 700': 'besley-latin-700-normal.woff2',
  'Besley 800': 'besley-latin-800-normal.woff2',
  'Barlow 600': 'barlow-semi-condensed-latin-600-normal.woff2',
  'Barlow 700': 'barlow-semi-condensed-latin-700-normal.woff2',
  DejaVu: 'DejaVuSansCondensed-Bold.ttf',
};

for (const [family, file] of Object.entries(FONT_FILES)) {
  const path = fileURLToPath(new URL(`../../assets/fonts/${file}`, import.meta.url));
  // Without a font, text is silently left blank.
  if (!GlobalFonts.has(family) && !GlobalFonts.registerFromPath(path, family)) throw new Error(`Cannot load ${path}`);
}

/** A canvas `width` pixels wide, drawn on in layout units. */
export function drawCanvas(layoutHeight: number, draw: (pen: Pen) => void, width = SENT_WIDTH): Canvas {
  const scale = width / LAYOUT_WIDTH;
  const canvas = createCanvas(width, Math.round(layoutHeight * scale));
  const pen = canvas.getContext('2d');
  pen.scale(scale, scale);
  draw(pen);
  return canvas;
}

/** JPEG is several times cheaper to encode than PNG or WebP, and `encode` does it off the main thread. */
export async function toJpeg(canvas: Canvas): Promise<Image> {
  return { bytes: await canvas.encode('jpeg', JPEG_QUALITY), extension: 'jpg' };
}

/** A layer that never changes: drawn on first use, copied after that. */
export function cachedLayer(layoutHeight: number, draw: (pen: Pen) => void): (pen: Pen) => void {
  let layer: Canvas | undefined;
  return (pen) => {
    layer ??= drawCanvas(layoutHeight, draw);
    pen.drawImage(layer, 0, 0, LAYOUT_WIDTH, layoutHeight);
  };
}
