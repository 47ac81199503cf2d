import { parentPort } from 'node:worker_threads';
import pLimit from 'p-limit';
import { LANGUAGES, translatorOfLanguage } from '../../i18n/catalogue.ts';
import type { Image } from '../canvas.ts';
import type { Drawing, Order } from './portable.ts';

export type Answer = { id: number } & ({ bytes: Uint8Array; extension: Image['extension'] } | { error: unknown });

/** Each holds megabytes of pixels. With two, one is drawn while the other is encoded. */
const inTurn = pLimit(2);
const modules = new Map<string, { DRAWINGS: Record<string, Drawing<unknown>> }>();

async function draw({ module, name, scene, language }: Order): Promise<Image> {
  if (!modules.has(module)) modules.set(module, await import(module));
  const [drawing, found] = [modules.get(module)?.DRAWINGS[name], LANGUAGES.find(({ id }) => id === language)];
  if (!drawing || !found) throw new Error(`The drawing thread cannot draw ${name} of ${module} in ${language}`);
  return drawing(scene, translatorOfLanguage(found));
}

parentPort?.on('message', async ({ id, ...order }: Order & { id: number }) => {
  const outcome = await inTurn(draw, order).catch((error: unknown) => ({ error }));
  parentPort?.postMessage({ id, ...outcome } satisfies Answer);
});
