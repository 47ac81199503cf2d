import { createCanvas } from '@napi-rs/canvas';
import { drawBlackjack, sampleBlackjack } from '../../scripts/sample-blackjack.ts';
import { type Canvas, toJpeg } from '../../src/render/canvas.ts';

const MOST_TIMES_THE_ENCODE = 1.6;
const LARGEST_KB = 150;
const LAPS = 7;
const FRAMES_A_LAP = 20;

/** CPU of the whole process, so that encoding on other threads counts. */
async function cpuMsEach(picture: () => Canvas): Promise<number> {
  const before = process.cpuUsage();
  for (let frame = 0; frame < FRAMES_A_LAP; frame += 1) await toJpeg(picture());
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / FRAMES_A_LAP;
}

/** The canvas puts off drawing until it is encoded, so the bare encode needs the finished pixels. */
function pixelsOf(canvas: Canvas): Canvas {
  const copy = createCanvas(canvas.width, canvas.height);
  copy.getContext('2d').putImageData(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height), 0, 0);
  return copy;
}

/** Returns whether the targets were met. */
export async function measureFrames(): Promise<boolean> {
  let isMet = true;
  for (const [name, view] of Object.entries(sampleBlackjack())) {
    const bare = pixelsOf(drawBlackjack(view));
    const laps: { frame: number; encode: number }[] = [];
    while (laps.length < LAPS) {
      laps.push({ frame: await cpuMsEach(() => drawBlackjack(view)), encode: await cpuMsEach(() => bare) });
    }
    // Other work on the machine only ever adds to a lap, so the best of each is the truest.
    const [frame, encode] = [Math.min(...laps.map((lap) => lap.frame)), Math.min(...laps.map((lap) => lap.encode))];
    const kb = (await toJpeg(drawBlackjack(view))).bytes.length / 1000;
    console.log(
      `Full blackjack table, ${name}: ${frame.toFixed(1)} ms of CPU, ${(frame / encode).toFixed(2)}x the bare encode ` +
        `(target: at most ${MOST_TIMES_THE_ENCODE}); ${kb.toFixed(0)} KB (target: at most ${LARGEST_KB})`,
    );
    isMet &&= frame / encode <= MOST_TIMES_THE_ENCODE && kb <= LARGEST_KB;
  }
  return isMet;
}
