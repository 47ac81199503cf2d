import { afterAll, expect, it } from 'vitest';
import { sampleBaccarat } from '../../scripts/sample-baccarat.ts';
import { sampleBlackjack } from '../../scripts/sample-blackjack.ts';
import { samplePoker } from '../../scripts/sample-poker.ts';
import { sampleTable } from '../../scripts/sample-table.ts';
import * as baccarat from '../../src/commands/baccarat/pictures.ts';
import * as blackjack from '../../src/commands/blackjack/pictures.ts';
import * as poker from '../../src/commands/poker/pictures.ts';
import * as roulette from '../../src/commands/roulette/pictures.ts';
import { drawn } from '../../src/discord/frame.ts';
import { createCatalogue, ENGLISH } from '../../src/i18n/catalogue.ts';
import { createDrawingThread } from '../../src/render/thread/thread.ts';

const thread = createDrawingThread();
afterAll(() => thread.stop());

const notHere = (picture) => ({ ...picture, draw: () => expect.unreachable('drawn on the main thread') });
const felt = () => notHere(roulette.tablePicture(ENGLISH, sampleTable().result));

it('fails the orders that are under way if it dies, and starts again for the next', async () => {
  const fatal = { ...felt().order, module: 'data:text/javascript,process.exit(1)' };
  await expect(thread.draw(fatal)).rejects.toThrow('The drawing thread has ended');
  expect((await drawn(felt(), thread)).name).toMatch(/\.jpg$/);
});

it('finishes its orders before it stops', async () => {
  const pictures = Promise.all(Array(10).fill(felt().order).map(thread.draw));
  await thread.stop();
  expect(await pictures).toHaveLength(10);
});

it('gives each of many orders the very bytes that the main thread would draw, in English or Russian', async () => {
  const { betting, result } = sampleTable();
  const readers = [ENGLISH, createCatalogue().translatorFor('ru')];
  const pictures = [
    [roulette, { betting, result }],
    [blackjack, sampleBlackjack()],
    [baccarat, sampleBaccarat()],
    [poker, samplePoker()],
  ].flatMap(([game, views]) => Object.values(views).map((view, index) => game.tablePicture(readers[index % 2], view)));
  const [beside, here] = await Promise.all([
    Promise.all(pictures.map((picture) => drawn(notHere(picture), thread))),
    Promise.all(pictures.map((picture) => drawn(picture))),
  ]);
  expect(beside.map(({ bytes }, index) => bytes.equals(here[index].bytes))).toEqual(Array(10).fill(true));
});

it.each([
  [{ language: 'xx' }, /cannot draw table of .* in xx/],
  [{ scene: null }, /null/],
])('fails an order with %j, and goes on', async (fault, message) => {
  await expect(thread.draw({ ...felt().order, ...fault })).rejects.toThrow(message);
  expect((await drawn(felt(), thread)).bytes.length).toBeGreaterThan(50_000);
});

it('starts from the source too, as under tsx', async () => {
  const fromSource = (await import('../../src/render/thread/thread.ts?source')).createDrawingThread();
  const order = { ...felt().order, language: 'xx' };
  await expect(fromSource.draw(order).finally(fromSource.stop)).rejects.toThrow(/cannot draw table of .* in xx/);
});
