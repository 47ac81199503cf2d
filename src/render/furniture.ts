import { LAYOUT_WIDTH, type Pen } from './canvas.ts';
import { type Box, centreOf, inset, rectangle } from './shapes.ts';
import { PALETTE } from './theme.ts';

/** Draws a walnut table top. `bed` is the part of it that is covered in baize. */
export function drawTableTop(pen: Pen, height: number, bed: Box): void {
  const whole = { x: 0, y: 0, width: LAYOUT_WIDTH, height };
  rectangle(pen, whole, 0, { fill: PALETTE.walnut });
  rectangle(pen, inset(whole, 6), 10, { stroke: PALETTE.walnutLight, lineWidth: 3 });
  rectangle(pen, inset(bed, -6), 32, { fill: PALETTE.walnutDark });

  const { x, y } = centreOf(bed);
  const vignette = pen.createRadialGradient(x, y, bed.width * 0.25, x, y, bed.width * 0.7);
  vignette.addColorStop(0, PALETTE.baize);
  vignette.addColorStop(1, PALETTE.vignette);
  rectangle(pen, bed, 26, {});
  pen.fillStyle = vignette;
  pen.fill();
  rectangle(pen, bed, 26, { stroke: PALETTE.brass, lineWidth: 2.5 });
}
