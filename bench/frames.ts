import { createCanvas } from '@napi-rs/canvas';
import { drawBaccarat, sampleBaccarat } from '../scripts/sample-baccarat.ts';
import { drawBlackjack, sampleBlackjack } from '../scripts/sample-blackjack.ts';
import { drawPoker, samplePoker } from '../scripts/sample-poker.ts';
import { drawRoulette, sampleTable } from '../scripts/sample-table.ts';
import { POCKETS } from '../src/games/roulette/wheel.ts';
import { REEL_LENGTH } from '../src/games/slots/machine.ts';
import { ENGLISH } from '../src/i18n/catalogue.ts';
import { type Canvas, toJpeg } from '../src/render/canvas.ts';
import { spinGif as rouletteGif } from '../src/render/roulette/spin-gif.ts';
import { machineJpeg } from '../src/render/slots/machine.ts';
import { spinGif } from '../src/render/slots/spin-gif.ts';
import { drawMachine, type MachineScene } from '../src/render/videopoker/machine.ts';
import { cpuMsOf, judge } from './targets.ts';

const FRAMES = 100;
const JACKS_HELD: MachineScene = {
  bet: 50,
  cards: (['Jh', '7c', 'Js', '4d', '9s'] as const).map((card) => ({ card, isHeld: card[0] === 'J', isDimmed: false })),
  made: 'jacks_or_better',
  paid: null,
};

const scenesOf = <View>(
  game: string,
  views: Record<string, View>,
  draw: (view: View) => Canvas,
): [string, () => Canvas][] => Object.entries(views).map(([name, view]) => [`${game}, ${name}`, () => draw(view)]);

/** The same pixels with no drawing left to do: a canvas puts its drawing off until it is encoded. */
function flattened(canvas: Canvas): Canvas {
  const flat = createCanvas(canvas.width, canvas.height);
  flat.getContext('2d').putImageData(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height), 0, 0);
  return flat;
}

for (const [name, draw] of [
  ...scenesOf('Roulette', sampleTable(), drawRoulette),
  ...scenesOf('Blackjack', sampleBlackjack(), drawBlackjack),
  ...scenesOf('Poker', samplePoker(), drawPoker),
  ...scenesOf('Baccarat', sampleBaccarat(), drawBaccarat),
  ...scenesOf('Video poker', { holding: JACKS_HELD }, (scene) => drawMachine(scene, ENGLISH)),
]) {
  const bare = flattened(draw());
  const kilobytes = (await toJpeg(bare)).bytes.length / 1000;
  let [frameMs, encodeMs] = [0, 0];
  // In turn, so that both see the same machine.
  for (let frame = 0; frame < FRAMES; frame += 1) {
    frameMs += (await cpuMsOf(() => toJpeg(draw()))) / FRAMES;
    encodeMs += (await cpuMsOf(() => toJpeg(bare))) / FRAMES;
  }
  const ratio = frameMs / encodeMs;
  const figure = `${frameMs.toFixed(1)} ms, ${ratio.toFixed(2)}x its bare encode, ${kilobytes.toFixed(0)} KB`;
  judge(name, figure, '1.6x, 150 KB', ratio <= 1.6 && kilobytes <= 150);
}

for (const [name, draw] of [
  ['result', (stops: number[]) => machineJpeg({ bet: 50, stops, isPaid: true }, ENGLISH)],
  ['animation, from an empty cache', async (stops: number[]) => spinGif({ bet: 50, stops }, ENGLISH)],
] as const) {
  const sizes: number[] = [];
  const cpuMs = await cpuMsOf(async () => {
    for (let spin = 0; spin < FRAMES; spin += 1) {
      const stops = [1, 5, 11].map((stride) => (spin * stride + (spin >> 3)) % REEL_LENGTH);
      sizes.push((await draw(stops)).bytes.length / 1000);
    }
  });
  const figure = `${(cpuMs / FRAMES).toFixed(1)} ms, ${Math.min(...sizes).toFixed(0)} to ${Math.max(...sizes).toFixed(0)} KB`;
  judge(`Slots, ${name}`, figure, '150 KB', Math.max(...sizes) <= 150);
}

if (!process.argv.includes('--no-spins')) {
  let largest = 0;
  const cpuMs = await cpuMsOf(async () => {
    for (const pocket of POCKETS) largest = Math.max(largest, (await rouletteGif(pocket)).bytes.length / 1e6);
  });
  const figure = `${(cpuMs / POCKETS.length).toFixed(0)} ms each, at most ${largest.toFixed(2)} MB`;
  judge('Spin animations, all 38', figure, 'under 2 MB', largest < 2);
}
