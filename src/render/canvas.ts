import type { Translator } from '../i18n/translator.ts';
import { type Bytes, type Canvas, createCanvas, Path2D, type Pen } from './surface.ts';

export { type Canvas, createCanvas, Path2D, type Pen };

export interface Image {
  bytes: Bytes;
  extension: 'jpg' | 'gif';
}

export const LAYOUT_WIDTH = 1000;
export const SENT_WIDTH = 800;

/** A picture that is yet to be drawn. It may use only what marks.ts can record, so that it can be drawn in part. */
export interface Sketch {
  layoutHeight: number;
  draw(pen: Pen): void;
}

export const sketch = (layoutHeight: number, draw: Sketch['draw']): Sketch => ({ layoutHeight, draw });

export const canvasOf = ({ layoutHeight, draw }: Sketch): Canvas => drawCanvas(layoutHeight, draw);

export const rowsOf = (layoutHeight: number, width = SENT_WIDTH): number =>
  Math.round(layoutHeight * (width / LAYOUT_WIDTH));

/** Used canvases, kept to be drawn on again: a new one costs a tenth of a frame, and lingers until it is collected. */
const spares: Canvas[] = [];
const drawnHere = new WeakSet<Canvas>();
const MOST_SPARES = 10;

/** A canvas `width` pixels wide, drawn on in layout units. */
export function drawCanvas(layoutHeight: number, draw: (pen: Pen) => void, width = SENT_WIDTH): Canvas {
  const scale = width / LAYOUT_WIDTH;
  const height = rowsOf(layoutHeight, width);
  const index = spares.findLastIndex((spare) => spare.width === width && spare.height === height);
  const [canvas = createCanvas(width, height)] = index < 0 ? [] : spares.splice(index, 1);
  const pen = canvas.getContext('2d');
  if (index >= 0) pen.reset();
  pen.scale(scale, scale);
  draw(pen);
  drawnHere.add(canvas);
  return canvas;
}

/** Gives back a canvas whose pixels have been read, so that the next drawing of its size can be made on it. */
export function recycle(canvas: Canvas): void {
  if (drawnHere.delete(canvas) && spares.push(canvas) > MOST_SPARES) spares.shift();
}

/** The layer is opaque, so that it can be copied instead of blended. Whatever `draw` leaves unpainted is black. */
function drawLayer(layoutHeight: number, draw: (pen: Pen) => void): Canvas {
  const layer = createCanvas(SENT_WIDTH, rowsOf(layoutHeight));
  const pen = layer.getContext('2d', { alpha: false });
  pen.scale(SENT_WIDTH / LAYOUT_WIDTH, SENT_WIDTH / LAYOUT_WIDTH);
  draw(pen);
  return layer;
}

/** A backdrop that never changes: drawn on first use, copied after that. */
export function cachedLayer(layoutHeight: number, draw: (pen: Pen) => void): (pen: Pen) => void {
  let layer: Canvas | undefined;
  return (pen) => {
    layer ??= drawLayer(layoutHeight, draw);
    // Pixel for pixel there is nothing to smooth, and smoothing doubles the cost.
    pen.imageSmoothingEnabled = pen.canvas.width !== layer.width;
    pen.drawImage(layer, 0, 0, LAYOUT_WIDTH, layoutHeight);
    pen.imageSmoothingEnabled = true;
  };
}

/** The same for a layer with words on it, which is drawn once for each language. */
export function translatedLayer(
  layoutHeight: number,
  draw: (pen: Pen, t: Translator) => void,
): (pen: Pen, t: Translator) => void {
  const layers = new Map<string, (pen: Pen) => void>();
  return (pen, t) => {
    const layer = layers.get(t.language) ?? cachedLayer(layoutHeight, (blank) => draw(blank, t));
    layers.set(t.language, layer);
    layer(pen);
  };
}
