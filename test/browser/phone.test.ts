import { expect, it, onTestFinished } from 'vitest';
import { button, paragraph, row } from '../../src/discord/components.ts';
import { commitmentLines } from '../../src/discord/painter/frames.ts';
import { movesBetween, READERS } from '../support/phone.ts';
import { startRuler } from '../support/ruler.ts';

const frameOf = (words, ...rows) => ({
  body: [paragraph(words), ...rows.map((labels) => row(...labels.map((label) => button(label, label))))],
});

it('the ruler finds buttons 44 px tall, and tells a main button that moves from one that stays', async () => {
  const ruler = await startRuler();
  onTestFinished(ruler.stop);
  const first = await ruler.measure(frameOf('Your turn', ['Fold', 'Check', 'Raise 40']));
  const movesTo = async (...parts) => movesBetween(first, await ruler.measure(frameOf(...parts)));

  const twoRows = await ruler.measure(frameOf('Your turn', ['Leave'], ['Fold', 'Check', 'Raise 40']));
  const gap = 8;
  expect(twoRows.height - first.height).toBe(44 + gap);

  expect(await movesTo('Two\nlines', ['Leave'], ['Fold', 'Check', 'Raise 1,200'])).toEqual([]);
  expect(await movesTo('Your turn', ['Fold', 'Check', 'All in'])).toEqual([]);
  expect(await movesTo('Your turn', ['Fold', 'Call 1,200', 'Raise 40'])).toContainEqual(
    expect.stringMatching(/^Raise 40 moved/),
  );
  expect(await movesTo('Your turn', ['Fold', 'Check'])).toEqual([expect.stringMatching(/^Raise 40 left its place/)]);
  expect(await movesTo('Your turn', ['Fold', 'Check', 'Raise 40'], ['Leave'])).toHaveLength(3);
});

it('a commitment takes one small line, even in the millionth round', async () => {
  const ruler = await startRuler();
  onTestFinished(ruler.stop);
  const { height } = await ruler.measure(frameOf('-# 🔒'));
  for (const { t, language } of READERS) {
    const [line] = commitmentLines(t, [{ roundId: '1000000', commitment: '0'.repeat(64) }]);
    expect.soft((await ruler.measure(frameOf(line))).height, language).toBe(height);
  }
});
