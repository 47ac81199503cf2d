import turbo from '@julusian/jpeg-turbo';
import { POCKETS } from '../src/games/roulette/wheel.ts';
import { ENGLISH } from '../src/i18n/catalogue.ts';
import type { Canvas } from '../src/render/canvas.ts';
import { toJpeg } from '../src/render/jpeg.ts';
import { spinGif as rouletteGif } from '../src/render/roulette/spin-gif.ts';
import { spinGif as slotsGif } from '../src/render/slots/spin-gif.ts';
import { SUBJECTS, stopsOf } from './frames/scenes.ts';
import { cpuMsOf, judge } from './targets.ts';

// A frame is a scene that has not been drawn before, from the scene to the bytes that are sent. Its reference is
// libjpeg-turbo encoding the same pixels, with nothing to draw, copy or allocate.

const [WARM_UP, FRAMES] = [60, 100];
const MOST_TIMES = 4;
const output = Buffer.alloc(4_000_000);

const layoutOf = ({ width, height }: Canvas) => ({
  width,
  height,
  format: turbo.FORMAT_RGBA,
  subsampling: turbo.SAMP_420,
});

/** The peak signal-to-noise ratio of the picture as it is sent, in decibels. */
function psnr(pixels: Buffer, jpeg: Buffer): number {
  const { data } = turbo.decompressSync(jpeg, { format: turbo.FORMAT_RGBA });
  const squares = pixels.reduce((sum, value, at) => sum + (value - (data[at] as number)) ** 2, 0);
  return 10 * Math.log10((255 ** 2 * pixels.length * 0.75) / squares);
}

for (const { name, prepare, quality } of SUBJECTS) {
  for (let number = 0; number < WARM_UP; number += 1) {
    await toJpeg(prepare(number)(), quality);
    await new Promise(setImmediate);
  }
  const frames = Array.from({ length: FRAMES }, (_, index) => prepare(WARM_UP + index));
  let mostBytes = 0;
  // Timed as a whole, so that collecting the frames' garbage counts.
  const frameMs = await cpuMsOf(async () => {
    for (const draw of frames) {
      mostBytes = Math.max(mostBytes, (await toJpeg(draw(), quality)).bytes.length);
      await new Promise(setImmediate);
    }
  });
  const samples = frames
    .slice(0, 5)
    .map((draw) => draw())
    .map((canvas) => ({ pixels: canvas.data(), ...layoutOf(canvas) }));
  const encodeMs = await cpuMsOf(() => {
    for (let round = 0; round < FRAMES / samples.length; round += 1)
      for (const { pixels, ...layout } of samples)
        turbo.compressSync(pixels, output, { ...layout, quality: quality ?? 85 });
  });
  const decibels = psnr(samples[0]?.pixels as Buffer, (await toJpeg(prepare(WARM_UP)(), quality)).bytes);

  const ratio = frameMs / encodeMs;
  const figure = `${(frameMs / FRAMES).toFixed(1)} ms, ${ratio.toFixed(1)}x libjpeg-turbo, at most ${(mostBytes / 1000).toFixed(0)} KB, ${decibels.toFixed(1)} dB`;
  judge(name, figure, `${MOST_TIMES}x, 150 KB`, ratio <= MOST_TIMES && mostBytes <= 150_000);
}

const range = (sizes: number[]): string =>
  `${(Math.min(...sizes) / 1000).toFixed(0)} to ${(Math.max(...sizes) / 1000).toFixed(0)} KB`;

const reels: number[] = [];
const reelsMs = await cpuMsOf(() => {
  for (let spin = 0; spin < FRAMES; spin += 1)
    reels.push(slotsGif({ bet: 50, stops: stopsOf(spin) }, ENGLISH).bytes.length);
});
const reelsFigure = `${(reelsMs / FRAMES).toFixed(1)} ms, ${range(reels)}`;
judge("Slots' animation, from an empty cache", reelsFigure, '150 KB', Math.max(...reels) <= 150_000);

const startedAt = performance.now();
await rouletteGif('17');
const firstMs = performance.now() - startedAt;
const spins: number[] = [];
const spinsMs = await cpuMsOf(async () => {
  for (const pocket of POCKETS) spins.push((await rouletteGif(pocket)).bytes.length);
});
const spinsFigure = `${range(spins)}, ${(spinsMs / POCKETS.length).toFixed(1)} ms each; the first is ready in ${firstMs.toFixed(0)} ms`;
judge("Roulette's animation, all 38", spinsFigure, '600 KB', Math.max(...spins) <= 600_000);
