import { loadImage } from '@napi-rs/canvas';
import { afterEach, expect, it, vi } from 'vitest';
import { canvasOf, drawCanvas, sketch } from '../../src/render/canvas.ts';
import { rectangle } from '../../src/render/shapes.ts';

afterEach(() => vi.doUnmock('@julusian/jpeg-turbo'));

it.each([
  ['libjpeg-turbo', true],
  ["the canvas's encoder, where libjpeg-turbo has no binary", false],
])('keeps the size and colour of a picture with %s', async (_, hasBinary) => {
  vi.resetModules();
  if (!hasBinary) vi.doMock('@julusian/jpeg-turbo', () => Promise.reject(new Error('Failed to find binding')));
  // Only a module that Vitest runs itself gets the mock.
  const { sketchToJpeg, toJpeg } = await import('../../src/render/jpeg.ts?source');
  const red = sketch(100, (pen) => rectangle(pen, { x: 0, y: 0, width: 1000, height: 100 }, 0, { fill: '#C82814' }));
  const canvas = canvasOf(red);
  const slowEncoder = vi.spyOn(canvas, 'encode');

  for (const { bytes } of [await toJpeg(canvas), await sketchToJpeg(red)]) {
    const image = await loadImage(bytes);
    const shown = drawCanvas(100, (pen) => pen.drawImage(image, 0, 0, 1000, 100));
    expect([image.width, image.height]).toEqual([800, 80]);
    expect([...shown.data().subarray(-4, -1)]).toEqual([200, 40, 20].map((value) => expect.closeTo(value, -1)));
  }
  expect(slowEncoder).toHaveBeenCalledTimes(hasBinary ? 0 : 1);
});
