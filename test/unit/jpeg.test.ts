import { loadImage } from '@napi-rs/canvas';
import { afterEach, expect, it, vi } from 'vitest';
import { drawCanvas } from '../../src/render/canvas.ts';
import { rectangle } from '../../src/render/shapes.ts';

afterEach(() => vi.doUnmock('@julusian/jpeg-turbo'));

it.each([
  ['libjpeg-turbo', true],
  ["the canvas's encoder, where libjpeg-turbo has no binary", false],
])('keeps the size and colour of a picture with %s', async (_, hasBinary) => {
  vi.resetModules();
  if (!hasBinary) vi.doMock('@julusian/jpeg-turbo', () => Promise.reject(new Error('Failed to find binding')));
  // Only a module that Vitest runs itself gets the mock.
  const { toJpeg } = await import('../../src/render/jpeg.ts?source');
  const canvas = drawCanvas(100, (pen) =>
    rectangle(pen, { x: 0, y: 0, width: 1000, height: 100 }, 0, { fill: '#C82814' }),
  );
  const slowEncoder = vi.spyOn(canvas, 'encode');

  const image = await loadImage((await toJpeg(canvas)).bytes);
  const shown = drawCanvas(100, (pen) => pen.drawImage(image, 0, 0));
  expect([image.width, image.height]).toEqual([800, 80]);
  expect([...shown.data().subarray(0, 3)]).toEqual([200, 40, 20].map((value) => expect.closeTo(value, -1)));
  expect(slowEncoder).toHaveBeenCalledTimes(hasBinary ? 0 : 1);
});
