import { expect, it } from 'vitest';
import { shoeFor } from '../support/blackjack.ts';
import { useCasino } from '../support/casino.ts';
import { shows, textOf } from '../support/guest.ts';
import { callToShowdown, pressOnPanel, sitTogether } from '../support/poker-guest.ts';

const casino = useCasino();
const REFUSAL = 'You are in a timeout';

function timeOut({ member }, forMs = 24 * 60 * 60_000) {
  member.timeoutEndsAt = casino.time.now() + forMs;
}

it('a member in a timeout takes no seat and places no bet until it has ended', async () => {
  const { ann } = casino;
  timeOut(ann, 60_000);
  const solo = ['/slots 100', '/videopoker 100', '/flip 100', '/flip amount:100 opponent:jun'];
  for (const line of ['/roulette', '/roulette red 100', '/blackjack 100', '/poker buyin:min', ...solo]) {
    expect(await ann.ask(line)).toContain(REFUSAL);
  }
  expect(await ann.balance()).toEqual({ wallet: 20_000, onTables: 0 });
  casino.time.skip(60_000);
  expect(await ann.ask('/roulette red 100')).toContain('100 on Red');
});

it('adds nothing to a bet, and can leave with it', async () => {
  const { ann } = casino;
  await ann.run('/roulette red 100');
  const table = await casino.tableShows('100 on Red');
  timeOut(ann);
  await ann.press(table, 'Black');
  await shows(ann.lastPrivate, REFUSAL);
  await ann.press(table, 'Leave');
  await expect.poll(ann.balance).toEqual({ wallet: 20_000, onTables: 0 });
});

it('finishes a hand of blackjack, and is paid', async () => {
  const { ann } = casino;
  await ann.run('/blackjack 100');
  casino.stack('shoe', shoeFor(['5d 6h'], '9d 9c', '9s'));
  await ann.press(await casino.tableShows('Marguerite'), 'Ready');
  timeOut(ann);
  await ann.press(ann.panel(), 'Hit');
  await shows(ann.panel, '9♠');
  await ann.press(ann.panel(), 'Stand');
  await casino.playUntil(() => textOf(casino.table()).includes('won 100'));
});

it('finishes a hand of poker, and sits out until the timeout has ended', async () => {
  const { ann, bob } = casino;
  await sitTogether(casino, [ann, bob]);
  timeOut(ann);
  await callToShowdown(casino, [ann, bob]);
  await pressOnPanel(ann, 'Deal me in');
  await shows(ann.panel, REFUSAL);
  await casino.playUntil(() => !textOf(casino.table()).includes('Showdown') || casino.time.skip(20_000));
  expect(textOf(casino.table())).not.toContain(' to act:');

  ann.member.timeoutEndsAt = null;
  await pressOnPanel(ann, 'Deal me in');
  await casino.playUntil(() => textOf(casino.table()).includes(' to act:'));
});
