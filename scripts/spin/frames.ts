import { drawCanvas } from '../../src/render/canvas.ts';
import {
  drawBall,
  drawPlaque,
  drawWheelAt,
  inPicture,
  PICTURE_HEIGHT,
  RADIUS,
  WHEEL_SIZE,
} from '../../src/render/roulette/wheel.ts';
import type { Moment } from './motion.ts';

export const [WIDTH, HEIGHT] = [480, 360];

/** `at` counts pixels row by row. */
export const isOnRotor = (at: number): boolean =>
  Math.hypot((at % WIDTH) - WIDTH / 2, Math.floor(at / WIDTH) - HEIGHT / 2) < (RADIUS.rotor * HEIGHT) / WHEEL_SIZE;

/** Returns the frame's pixels, as red, green, blue and alpha. */
export function drawMoment({ rotor, ball, result }: Moment): Uint8Array {
  const canvas = drawCanvas(
    PICTURE_HEIGHT,
    (pen) => {
      drawWheelAt(pen, rotor);
      inPicture(pen, () => {
        if (result) drawPlaque(pen, result);
        drawBall(pen, ball);
      });
    },
    WIDTH,
  );
  return canvas.data();
}
