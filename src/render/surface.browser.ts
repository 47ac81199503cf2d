// This takes the place of surface.ts in the live page.

export type Pen = CanvasRenderingContext2D;
export type Bytes = Uint8Array;
/** A canvas that has no other kind of context always gives a 2D one. */
export type Canvas = { getContext(kind: '2d', options?: { alpha: boolean }): Pen } & HTMLCanvasElement;

export const { Path2D } = globalThis;
export type Path2D = globalThis.Path2D;

export const createCanvas = (width: number, height: number): Canvas =>
  Object.assign(document.createElement('canvas'), { width, height }) as Canvas;
