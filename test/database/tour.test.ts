import { beforeAll, expect, it } from 'vitest';
import { runnablesFor } from '../../src/sandbox/command-line.ts';
import { INTERACTION } from '../../src/sandbox/interactions.ts';
import { useCasino } from '../support/casino.ts';
import { TOUR } from '../support/tour/tour.ts';

const casino = useCasino();
const used = new Set();

function lineOf({ name, options = [] }) {
  const [branch] = options;
  return branch?.options ? `${name} ${lineOf(branch)}` : name;
}

beforeAll(() => {
  casino.world.events.on('responded', ({ type, data }) => {
    if (type === INTERACTION.command) used.add(`/${lineOf(data)}`);
    if (type === INTERACTION.autocomplete) used.add(`autocomplete of /${lineOf(data)}`);
  });
});

it.each(TOUR)('the tour gets through %s, and the bot has no request refused', async (_, walk) => {
  await walk(casino);
  expect(casino.requests.filter(({ status }) => status === 400)).toEqual([]);
});

it('the tour above has used every command and every autocomplete', () => {
  const offered = runnablesFor(casino.world, casino.admin.visitor).flatMap(({ line, options }) =>
    options.some(({ autocomplete }) => autocomplete) ? [line, `autocomplete of ${line}`] : [line],
  );
  expect([...used].sort()).toEqual(offered.sort());
});
