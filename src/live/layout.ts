import type { Box } from '../render/shapes.ts';

/** The page is laid out on one of two stages, which is then scaled as a whole to fit the window. */
export type Layout = 'tall' | 'wide';

export const STAGE: Record<Layout, { width: number; height: number }> = {
  tall: { width: 390, height: 800 },
  wide: { width: 1600, height: 900 },
};

/** The part of the stage that the display leaves free. */
export const FELT: Record<Layout, Box> = {
  tall: { x: 0, y: 78, width: 390, height: 561 },
  wide: { x: 0, y: 148, width: 1600, height: 568 },
};

export interface Fit {
  layout: Layout;
  scale: number;
}

export function fitTo(width: number, height: number): Fit {
  const layout = width > height ? 'wide' : 'tall';
  return { layout, scale: Math.min(width / STAGE[layout].width, height / STAGE[layout].height) };
}
