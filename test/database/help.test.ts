import { expect, it } from 'vitest';
import { useCasino } from '../support/casino.ts';
import { buttonsOf, shows, textOf } from '../support/guest.ts';
import { helpPages } from '../support/help.ts';
import { configure } from '../support/staff.ts';

const casino = useCasino();
const labelsOf = (page) => buttonsOf(page).map(({ label }) => label);

it('names every command, has a way back from every topic, and has buttons only for games that are on', async () => {
  await configure(casino, { 'baccarat.enabled': 'off' });
  const { start, ...topics } = await helpPages(casino.ann);
  const words = Object.values(topics).map(textOf).join('\n');
  for (const { name } of casino.world.commands.filter((command) => command.name !== 'help'))
    expect(words).toContain(`/${name}`);
  for (const page of Object.values(topics)) expect(labelsOf(page).slice(-2)).toEqual(['Back', 'Play']);
  expect(textOf(topics.fairness)).toContain('🔒');
  expect(textOf(start)).toContain('Everyone starts with 20,000 chips');
  expect(labelsOf(topics.tableGames).slice(0, -2).sort()).toEqual(['Blackjack', 'Poker', 'Roulette']);
  expect(labelsOf(topics.quickGames).slice(0, -2).sort()).toEqual(['Coin flip', 'Slots', 'Video poker']);
});

it('leads to a game with nothing typed, and stays where it is', async () => {
  const { ann } = casino;
  const help = await ann.run('/help');
  await ann.press(help, 'Play');
  await shows(ann.lastPrivate, 'Tap a game to play');
  await ann.press(help, 'Table games');
  await ann.press(help, 'Roulette');
  await shows(ann.panel, 'Your seat');
  expect(textOf(help)).toContain('`/roulette` takes a seat');
});
