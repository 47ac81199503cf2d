import { expect, it } from 'vitest';
import { useCasino } from '../support/casino.ts';
import { pressOnPanel, sitTogether, whoseIs } from '../support/poker-guest.ts';
import { faultsInTotals } from '../support/standings.ts';

const casino = useCasino();

it('counts a hand that was folded with nothing staked in /stats', async () => {
  const guests = casino.everyone.slice(0, 3);
  await sitTogether(casino, guests);
  // Of three players, the first to act has posted no blind.
  const first = await whoseIs(guests);
  await pressOnPanel(first, 'Fold');
  await pressOnPanel(await whoseIs(guests.filter((guest) => guest !== first)), 'Fold');
  await casino.tableShows('🏆');
  const stats = await first.ask('/stats');
  expect(stats).toMatch(/Poker.* 1 round/);
  expect(stats).toContain('Staked 0');
  expect(await faultsInTotals(casino.db)).toEqual([]);
});
