import './no-system-fonts.ts';
import { createCanvas } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';
import { type Canvas, LAYOUT_WIDTH, type Pen } from './canvas.ts';
import type { Box } from './shapes.ts';

/** Room for an outline, in layout units: a whole number of pixels when sent. */
const BLEED = 2.5;

/** A sprite's width says nothing of its scale, and what is drawn on it is cached already. */
const spritePens = new WeakSet<Pen>();

/** Draws into `box`. `key` and the box's size must decide all that `draw` does, so any words belong in the key. */
export type Stamp = (pen: Pen, key: string, box: Box, draw: (pen: Pen, box: Box) => void) => void;

/** Keeps the `limit` newest drawings, and copies them unscaled at whole pixels, which is the fast path. */
export function spriteCache(limit: number): Stamp {
  const sprites = new LRUCache<string, Canvas>({ max: limit });
  return (pen, key, box, draw) => {
    if (spritePens.has(pen)) return draw(pen, box);
    const scale = pen.canvas.width / LAYOUT_WIDTH;
    const id = `${key} ${box.width} ${box.height} ${scale}`;
    const sprite = sprites.peek(id) ?? drawSprite(box, scale, draw);
    if (!sprites.has(id)) sprites.set(id, sprite);

    const onPixel = (at: number): number => Math.round((at - BLEED) * scale) / scale;
    pen.drawImage(sprite, onPixel(box.x), onPixel(box.y), sprite.width / scale, sprite.height / scale);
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
