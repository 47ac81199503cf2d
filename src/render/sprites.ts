import { LRUCache } from 'lru-cache';
import { type Canvas, createCanvas, type Pen } from './canvas.ts';
import type { Box } from './shapes.ts';

/** Room for an outline, in layout units: a whole number of pixels when sent. */
const BLEED = 2.5;

/** What is drawn on a sprite is cached already. */
const spritePens = new WeakSet<Pen>();

/**
 * Draws into `box`. `key` and the box's size must decide all that `draw` does, so any words belong in the key. The pen
 * may be moved and zoomed, but not turned.
 */
export type Stamp = (pen: Pen, key: string, box: Box, draw: (pen: Pen, box: Box) => void) => void;

/**
 * Keeps the `limit` drawings that were last used. Each is drawn at the pen's zoom and copied at whole pixels, which is
 * sharper than resampling it, and seven times cheaper.
 */
export function spriteCache(limit: number): Stamp {
  const sprites = new LRUCache<string, Canvas>({ max: limit });
  return (pen, key, box, draw) => {
    if (spritePens.has(pen)) return draw(pen, box);
    const { a: scale, e: left, f: top } = pen.getTransform();
    const id = `${key} ${box.width} ${box.height} ${scale}`;
    let sprite = sprites.get(id);
    if (!sprite) {
      sprite = drawSprite(box, scale, draw);
      sprites.set(id, sprite);
    }
    const x = (Math.round(left + (box.x - BLEED) * scale) - left) / scale;
    const y = (Math.round(top + (box.y - BLEED) * scale) - top) / scale;
    pen.drawImage(sprite, x, y, sprite.width / scale, sprite.height / scale);
  };
}

function drawSprite({ width, height }: Box, scale: number, draw: (pen: Pen, box: Box) => void): Canvas {
  const sprite = createCanvas(Math.ceil((width + 2 * BLEED) * scale), Math.ceil((height + 2 * BLEED) * scale));
  const pen = sprite.getContext('2d');
  spritePens.add(pen);
  pen.scale(scale, scale);
  draw(pen, { x: BLEED, y: BLEED, width, height });
  return sprite;
}
