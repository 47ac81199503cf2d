import type { Pocket } from '../../games/roulette/wheel.ts';
import { type Canvas, drawCanvas, type Pen } from '../../render/canvas.ts';
import { drawChip } from '../../render/chips.ts';
import {
  angleOf,
  drawBall,
  drawBowl,
  drawPlaque,
  drawRotor,
  drawTurret,
  HUB,
  RADIUS,
  WHEEL_SIZE,
} from '../../render/roulette/wheel.ts';
import { type Point, placed, polar } from '../../render/shapes.ts';
import { ballAt, rotorAt, SPIN_MS } from './ball.ts';

export interface WheelPlace extends Point {
  size: number;
}

export interface WheelState {
  /** Where the ball is going or lies, and how far the spin has got. With no pocket there is no ball. */
  pocket: Pocket | undefined;
  spunMs: number;
  hasPlaque: boolean;
  /** The numbers that the member has chips on, which are marked on the rotor. */
  covered: { seat: number; pockets: Pocket[] } | null;
}

/** The rotor has some hundreds of shapes, so it is drawn once for each size and then turned as a picture. */
let rotor: Canvas | undefined;

export function drawLiveWheel(pen: Pen, place: WheelPlace, { pocket, spunMs, hasPlaque, covered }: WheelState): void {
  const pixels = Math.ceil(place.size * pen.getTransform().a);
  if (rotor?.width !== pixels)
    rotor = drawCanvas(WHEEL_SIZE, (blank) => placed(blank, HUB, 0, () => drawRotor(blank)), pixels);
  const [picture, angle] = [rotor, rotorAt(spunMs)];
  placed(pen, place, 0, () => {
    pen.scale(place.size / WHEEL_SIZE, place.size / WHEEL_SIZE);
    pen.translate(-HUB.x, -HUB.y);
    drawBowl(pen);
    placed(pen, HUB, angle, () => pen.drawImage(picture, -HUB.x, -HUB.y, WHEEL_SIZE, WHEEL_SIZE));
    drawTurret(pen, angle);
    for (const number of covered?.pockets ?? []) {
      drawChip(pen, { ...polar(angle + angleOf(number), RADIUS.cone - 28, HUB), size: 40 }, covered?.seat ?? 0);
    }
    if (pocket === undefined) return;
    if (hasPlaque && spunMs >= SPIN_MS) drawPlaque(pen, pocket);
    drawBall(pen, ballAt(pocket, spunMs));
  });
}
