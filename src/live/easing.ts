import type { Point } from '../render/shapes.ts';

/** How far `value` is on the way from one mark to another, from 0 to 1. */
export const between = (value: number, from: number, to: number): number =>
  Math.min(1, Math.max(0, (value - from) / (to - from)));

export const slowing = (progress: number): number => 1 - (1 - progress) ** 3;
export const smooth = (progress: number): number => progress * progress * (3 - 2 * progress);

export const mix = (from: number, to: number, progress: number): number => from + (to - from) * progress;

export const along = (from: Point, to: Point, progress: number): Point => ({
  x: mix(from.x, to.x, progress),
  y: mix(from.y, to.y, progress),
});
