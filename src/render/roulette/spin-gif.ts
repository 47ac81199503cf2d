// Every spin has the same opening, in which the rotor turns, and each pocket has a short ending that holds only the
// ball. Both are made by scripts/make-spins.ts and shipped, so a spin's GIF is two files joined together.
import { readFile } from 'node:fs/promises';
import type { Pocket } from '../../games/roulette/wheel.ts';
import type { Image } from '../canvas.ts';

export const spinFile = (part: Pocket | 'opening'): URL =>
  new URL(`../../../assets/spin/${part}.gif.part`, import.meta.url);

let opening: Buffer | undefined;

/** The animation that ends in this pocket. It plays once, and has no words in it. */
export async function spinGif(pocket: Pocket): Promise<Image> {
  opening ??= await readFile(spinFile('opening'));
  return { bytes: Buffer.concat([opening, await readFile(spinFile(pocket))]), extension: 'gif' };
}
