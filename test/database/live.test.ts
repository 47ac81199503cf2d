import { expect, it } from 'vitest';
import { useLive } from '../support/live.ts';

const { casino, live } = useLive();

it('lets a member watch, sit down and bet', async () => {
  await casino.ann.run('/roulette');
  await casino.tableShows('Place your bets');
  const page = await live.open(casino.bob);
  expect(page.messages[0]).toMatchObject({ type: 'welcome', you: { id: casino.bob.id }, language: 'en' });
  expect(page.sight()).toMatchObject({ game: 'roulette', seatView: null, wallet: 20_000, volume: 0.7 });
  expect(await page.act({ type: 'bet', spots: ['red'] })).toMatchObject({ refusal: null });
  expect(page.sight()).toMatchObject({ wallet: 19_900, seatView: { seat: { staked: 100 } } });
  await casino.tableShows('100 on Red');
});
