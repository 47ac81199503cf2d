import '../no-system-fonts.ts';
import { createCanvas } from '@napi-rs/canvas';
import type { Canvas, Pen } from '../canvas.ts';
import type { Box } from '../shapes.ts';

/** Room for an outline, in layout units: a whole number of pixels when sent. */
const BLEED = 2.5;

/** Draws into `box`. `key` and the box's size must decide all that `draw` does. */
export type Stamp = (pen: Pen, key: string, box: Box, draw: (pen: Pen, box: Box) => void) => void;

/** Keeps the `limit` most recently used drawings, and copies them unscaled at whole pixels, which is the fast path. */
export function spriteCache(limit: number): Stamp {
  const sprites = new Map<string, Canvas>();
  return (pen, key, box, draw) => {
    const { a: scale, b: lean, e: left, f: top } = pen.getTransform();
    if (lean !== 0) return draw(pen, box);

    const id = `${key} ${box.width} ${box.height} ${scale}`;
    const sprite = sprites.get(id) ?? drawSprite(box, scale, draw);
    sprites.delete(id);
    sprites.set(id, sprite);
    if (sprites.size > limit) sprites.delete(sprites.keys().next().value as string);

    pen.save();
    pen.resetTransform();
    pen.drawImage(sprite, Math.round(left + (box.x - BLEED) * scale), Math.round(top + (box.y - BLEED) * scale));
    pen.restore();
  };
}

function drawSprite({ width, height }: Box, scale: number, draw: (pen: Pen, box: Box) => void): Canvas {
  const sprite = createCanvas(Math.ceil((width + 2 * BLEED) * scale), Math.ceil((height + 2 * BLEED) * scale));
  const pen = sprite.getContext('2d');
  pen.scale(scale, scale);
  draw(pen, { x: BLEED, y: BLEED, width, height });
  return sprite;
}
