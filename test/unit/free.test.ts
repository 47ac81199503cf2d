import { createCanvas } from '@napi-rs/canvas';
import { expect, it } from 'vitest';
import { free } from '../../src/platform/free.ts';

it("frees a copy of a canvas's pixels, and leaves the canvas whole", () => {
  const canvas = createCanvas(100, 100);
  canvas.getContext('2d').fillRect(0, 0, 100, 100);
  const pixels = canvas.data();
  free(pixels);
  expect(pixels.length).toBe(0);
  expect([...canvas.data().subarray(-4)]).toEqual([0, 0, 0, 255]);
});

it('leaves alone a buffer that shares its memory', () => {
  const whole = Buffer.alloc(8, 1);
  free(whole.subarray(0, 4));
  expect(whole).toEqual(Buffer.alloc(8, 1));
});
