import { expect, it } from 'vitest';
import { useCasino } from '../support/casino.ts';
import { coinGame } from '../support/coin-game.ts';
import { menuOf, shows, textOf } from '../support/guest.ts';
import { wholeHelp } from '../support/help.ts';

const casino = useCasino(() => ({ moreGames: [coinGame] }));

it('a game that only the registry knows is played, explained, proved, counted and run by staff', async () => {
  const { ann, admin } = casino;
  expect(await wholeHelp(ann)).toContain('`/coin` calls heads.');
  expect(await ann.ask('/leave')).toContain(' or `/coin` takes a seat');
  expect(await admin.ask('/casino set coin.stake 70')).toContain('is now **70**');
  expect(menuOf(await admin.run('/casino settings'), 'See the settings').options.at(-1).label).toBe('Coin toss');
  expect(await ann.ask('/rules coin')).toBe('Heads wins 70.');

  const panel = await ann.run('/coin');
  const [{ roundId }] = await casino.rows();
  expect(await admin.ask('/floor tables')).toContain('**Coin toss, one stake**');
  await ann.press(panel, 'Toss');
  const [, side] = /shows (\w+)/.exec(textOf(await casino.tableShows(/shows (heads|tails)/)));
  expect(await ann.balance()).toEqual({ wallet: side === 'heads' ? 20_070 : 19_930, onTables: 0 });

  expect(await ann.ask(`/history ${roundId}`)).toContain(`**Marguerite** calls heads\n${side}`);
  expect(await ann.ask(`/verify ${roundId}`)).toMatch(
    new RegExp(`Coin toss: the proof holds[^]*The draw gives ${side}`),
  );
  expect(await ann.ask('/stats')).toContain('Coin toss');
  expect(menuOf(await ann.run('/leaderboard'), '').options.at(-1).label).toContain('Coin toss');
  expect(await admin.read('/casino report')).toContain('Coin toss');
  expect(await admin.ask('/floor rounds Marguerite')).toContain('called heads');

  await admin.run('/casino set coin.enabled off');
  expect(await casino.bob.ask('/coin')).toContain('turned this game off');
});

it('a refusal that its screen has no words for says that nothing changed, and not that the table has closed', async () => {
  const { ann } = casino;
  await ann.run('/coin');
  await ann.press(await casino.tableShows('The coin shows'), 'Heads');
  const reply = await shows(ann.lastPrivate, 'nothing was changed');
  expect(textOf(reply)).not.toMatch(/closed|void/);
  expect(await casino.rows()).toMatchObject([{ status: 'open', escrow: 50 }]);
});
