import { writeFileSync } from 'node:fs';
import { POCKETS } from '../src/games/roulette/wheel.ts';
import { quantize } from '../src/render/gif.ts';
import { spinFile } from '../src/render/roulette/spin-gif.ts';
import { drawMoment } from './spin/frames.ts';
import { encodeFrame, header, type Shown, UNCHANGED } from './spin/gif.ts';
import { endingIn, type Moment, OPENING } from './spin/motion.ts';

// Makes the files of roulette's spin in assets/spin. Run it after changing the wheel's drawing or its motion.

const palette = quantize(drawMoment(endingIn('0').at(-1) as Moment), UNCHANGED);

/** The first and last frames of the opening, and the whole of an ending, are seen at rest and so are made with care. */
async function encodeAll(moments: Moment[], start?: Shown): Promise<{ frames: Buffer[]; shown?: Shown }> {
  const frames: Buffer[] = [];
  let shown = start;
  for (const [index, moment] of moments.entries()) {
    const isRough = !start && index > 0 && index < moments.length - 1;
    const frame = encodeFrame(palette, drawMoment(moment), shown, isRough);
    frames.push(frame.bytes);
    shown = frame.shown;
    // A canvas's memory is freed only between turns of the event loop.
    await new Promise(setImmediate);
  }
  return { frames, shown };
}

const opening = await encodeAll(OPENING);
writeFileSync(spinFile('opening'), Buffer.concat([header(palette), ...opening.frames]));
for (const pocket of POCKETS) {
  const { frames } = await encodeAll(endingIn(pocket), opening.shown);
  writeFileSync(spinFile(pocket), Buffer.concat([...frames, Buffer.from([0x3b])]));
}
