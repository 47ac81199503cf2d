import { cpus } from 'node:os';
import { sampleTable } from '../scripts/sample-table.ts';
import { tableScene } from '../src/commands/roulette/pictures.ts';
import { POCKETS } from '../src/games/roulette/wheel.ts';
import { toJpeg } from '../src/render/canvas.ts';
import { encodeSpin } from '../src/render/roulette/spin-gif.ts';
import { drawTable } from '../src/render/roulette/table.ts';

const FRAMES = 100;
const LARGEST_SPIN_BYTES = 2_000_000;

/** Mean CPU of the whole process, so that encoding on other threads counts. */
async function cpuMsEach<Input>(inputs: readonly Input[], work: (input: Input) => Promise<unknown>): Promise<string> {
  const before = process.cpuUsage();
  for (const input of inputs) await work(input);
  const { user, system } = process.cpuUsage(before);
  return ((user + system) / 1000 / inputs.length).toFixed(0);
}

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}`);

for (const [name, view] of Object.entries(sampleTable())) {
  const scene = tableScene(view);
  const { bytes } = await toJpeg(drawTable(scene));
  const cpuMs = await cpuMsEach(Array(FRAMES).fill(scene), (each) => toJpeg(drawTable(each)));
  console.log(`Full roulette table, ${name}: ${cpuMs} ms of CPU, ${(bytes.length / 1000).toFixed(0)} KB`);
}

const sizes: number[] = [];
const cpuMs = await cpuMsEach(POCKETS, async (pocket) => sizes.push((await encodeSpin(pocket)).length));
const largest = Math.max(...sizes);
console.log(
  `Spin animation, all 38: ${cpuMs} ms of CPU each, at most ${(largest / 1e6).toFixed(2)} MB (target: under 2)`,
);
if (largest >= LARGEST_SPIN_BYTES) process.exitCode = 1;
