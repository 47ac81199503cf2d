import turbo from '@julusian/jpeg-turbo';
import { total } from '../src/games/game.ts';
import { POCKETS } from '../src/games/roulette/wheel.ts';
import { ENGLISH } from '../src/i18n/catalogue.ts';
import { free } from '../src/platform/free.ts';
import { type Canvas, canvasOf, type Image, recycle, type Sketch } from '../src/render/canvas.ts';
import { sketchToJpeg, toJpeg } from '../src/render/jpeg.ts';
import { spinGif as rouletteGif } from '../src/render/roulette/spin-gif.ts';
import { spinGif as slotsGif } from '../src/render/slots/spin-gif.ts';
import { SUBJECTS, type Subject, stopsOf } from './frames/scenes.ts';
import { cpuMsOf, judge } from './targets.ts';

// A frame is a scene that has not been drawn before, from the scene to the bytes that are sent. Its reference is
// libjpeg-turbo encoding the same pixels, with nothing to draw, copy or allocate.

/** With fewer turns, one collection of the whole heap decides the figure of whichever subject it falls on. */
const [WARM_UP_TURNS, TURNS, FRAMES] = [3, 30, 10];
const SLOT_SPINS = 100;
const MOST_TIMES = 4;
const output = Buffer.alloc(4_000_000);

const layoutOf = ({ width, height }: Canvas) => ({
  width,
  height,
  format: turbo.FORMAT_RGBA,
  subsampling: turbo.SAMP_420,
});

const wholeOf = (drawn: Canvas | Sketch): Canvas => ('draw' in drawn ? canvasOf(drawn) : drawn);
const jpegOf = (drawn: Canvas | Sketch, quality?: number): Promise<Image> =>
  'draw' in drawn ? sketchToJpeg(drawn, quality) : toJpeg(drawn, quality);

/** The peak signal-to-noise ratio of the picture as it is sent, in decibels. */
function psnr(pixels: Buffer, jpeg: Buffer): number {
  const { data } = turbo.decompressSync(jpeg, { format: turbo.FORMAT_RGBA });
  const squares = pixels.reduce((sum, value, at) => sum + (value - (data[at] as number)) ** 2, 0);
  return 10 * Math.log10((255 ** 2 * pixels.length * 0.75) / squares);
}

/** Returns the CPU of some frames and of their bare encodes, and the size of the largest. */
async function takeTurn({ prepare, quality }: Subject, turn: number) {
  const frames = Array.from({ length: FRAMES }, (_, index) => prepare(turn * FRAMES + index));
  let bytes = 0;
  // Timed as a whole, so that collecting the frames' garbage counts.
  const frameMs = await cpuMsOf(async () => {
    for (const draw of frames) {
      bytes = Math.max(bytes, (await jpegOf(draw(), quality)).bytes.length);
      await new Promise(setImmediate);
    }
  });
  const canvas = wholeOf(prepare(turn * FRAMES)());
  const [pixels, options] = [canvas.data(), { ...layoutOf(canvas), quality: quality ?? 85 }];
  recycle(canvas);
  const encodeMs = await cpuMsOf(() => frames.map(() => turbo.compressSync(pixels, output, options)));
  free(pixels);
  return { frameMs, encodeMs, bytes };
}

// The subjects take turns, so that they compete for the caches as tables do, and share any change in the machine's speed.
const turns = new Map(SUBJECTS.map((subject) => [subject, [] as Awaited<ReturnType<typeof takeTurn>>[]]));
for (let turn = 0; turn < WARM_UP_TURNS + TURNS; turn += 1) {
  for (const [subject, taken] of turns) {
    // Similar subjects would share tiles if their turns had the same number.
    taken.push(await takeTurn(subject, turn * SUBJECTS.length + SUBJECTS.indexOf(subject)));
  }
}

for (const [{ name, prepare, quality }, taken] of turns) {
  const timed = taken.slice(WARM_UP_TURNS);
  const frameMs = total(timed.map((turn) => turn.frameMs));
  const ratio = frameMs / total(timed.map((turn) => turn.encodeMs));
  const mostBytes = Math.max(...taken.map(({ bytes }) => bytes));
  const decibels = psnr(wholeOf(prepare(0)()).data(), (await jpegOf(prepare(0)(), quality)).bytes);
  const figure = `${(frameMs / TURNS / FRAMES).toFixed(1)} ms, ${ratio.toFixed(1)}x libjpeg-turbo, at most ${(mostBytes / 1000).toFixed(0)} KB, ${decibels.toFixed(1)} dB`;
  judge(name, figure, `${MOST_TIMES}x, 150 KB`, ratio <= MOST_TIMES && mostBytes <= 150_000);
}

const range = (sizes: number[]): string =>
  `${(Math.min(...sizes) / 1000).toFixed(0)} to ${(Math.max(...sizes) / 1000).toFixed(0)} KB`;

const reels: number[] = [];
const reelsMs = await cpuMsOf(() => {
  for (let spin = 0; spin < SLOT_SPINS; spin += 1)
    reels.push(slotsGif({ bet: 50, stops: stopsOf(spin) }, ENGLISH).bytes.length);
});
const reelsFigure = `${(reelsMs / SLOT_SPINS).toFixed(1)} ms, ${range(reels)}`;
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
