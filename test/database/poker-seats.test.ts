import { eq } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { wallets } from '../../src/db/schema/ledger.ts';
import { dayOf } from '../../src/platform/time.ts';
import { useCasino } from '../support/casino.ts';
import { shows, textOf } from '../support/guest.ts';
import { enabledLabels } from '../support/poker-frames.ts';
import {
  callDown,
  ownCards,
  pressBehind,
  pressOnPanel,
  says,
  sitTogether,
  takeYourTime,
  whoseIs,
} from '../support/poker-guest.ts';

const casino = useCasino();

it('offers the minimum, the maximum and a typed buy-in, and buys in once on a double tap', async () => {
  const { ann, bob } = casino;
  const panel = await ann.run('/poker stakes:medium house:false');
  expect(enabledLabels(panel)).toEqual(['Leave', 'Other amount…', 'Buy in 4,000', 'Buy in 20,000']);
  await ann.fill(await ann.press(panel, 'Other amount'), { amount: '3k' });
  await shows(ann.panel, 'from 4,000 to 20,000 to this table');
  await Promise.all([ann.press(panel, 'Buy in 4,000'), ann.press(panel, 'Buy in 4,000')]);
  await shows(ann.panel, 'Stack: 4,000 · Wallet: 16,000');
  expect(textOf(await casino.tableShows('Waiting for players'))).toContain('opened without house players');

  await bob.press(casino.table(), 'Join');
  await bob.fill(await pressOnPanel(bob, 'Other amount'), { amount: '7.5k' });
  await shows(bob.panel, 'Wallet: 12,500');
  expect(await ann.balance()).toEqual({ wallet: 16_000, onTables: 4000 });
});

it.each([
  ['buyin:lots', 'is not an amount'],
  ['buyin:10', 'from 1,000 to 5,000'],
  ['stakes:high buyin:50k', 'That takes 50,000, and you have 20,000'],
  ['game:dealers-choice stakes:high', 'one level of stakes'],
])('refuses /poker %s, and opens no table', async (options, words) => {
  expect(await casino.ann.ask(`/poker ${options}`)).toContain(words);
  expect(await casino.rows()).toEqual([]);
});

it('answers a buy-in from a member who has chips at the table, and offers to add some', async () => {
  const { ann } = casino;
  await ann.run('/poker buyin:2000 house:false');
  const answer = await ann.run('/poker buyin:3000');
  expect(textOf(answer)).toContain('You already have chips at this table, so nothing was taken.');
  await ann.fill(await ann.press(answer, 'Add chips'), { amount: '500' });
  await shows(ann.panel, 'Stack: 2,500 · Wallet: 17,500');
});

it('adds chips from the next hand, sits out, and deals in again', async () => {
  const { ann, bob } = casino;
  await sitTogether(casino, [ann, bob]);
  const first = await whoseIs([ann, bob]);
  await first.fill(await pressBehind(first, 'More', 'Add chips'), { amount: '500' });
  await casino.tableShows('adding 500');
  await pressBehind(first, 'More', 'Sit out');
  await shows(first.panel, 'sit out from the next hand');
  await pressOnPanel(first, 'Fold');

  await callDown(casino, [], () => says(first.panel(), /Waiting for players/));
  expect(textOf(await casino.tableShows('Waiting for players'))).toContain(
    `**${first.member.nick}** 2,475 · sitting out`,
  );
  await pressOnPanel(first, 'Deal me in');
  await casino.playUntil(() => ownCards(first).length === 2);
  expect(await first.balance()).toEqual({ wallet: 17_500, onTables: 2475 });
});

it('asks again before Leave folds a hand, and then returns the rest of the stack', async () => {
  const { ann, bob } = casino;
  await sitTogether(casino, [ann, bob]);
  const first = await whoseIs([ann, bob]);
  await pressOnPanel(first, 'Leave');
  await shows(first.panel, 'That folds your hand');
  await pressOnPanel(first, 'Back');
  await expect.poll(() => enabledLabels(first.panel())).toContain('Call 25');

  await first.press(await first.run('/leave'), 'Leave and fold');
  await casino.playUntil(() => says(first.panel(), /no longer at/));
  expect(await first.balance()).toEqual({ wallet: 19_975, onTables: 0 });
});

it('seats someone who asks a house player for the seat at a full table, after the hand', async () => {
  const { ann, bob, admin } = casino;
  await takeYourTime(admin);
  for (const setting of ['house.fill_to 6', 'house.max 5']) await admin.run(`/casino set ${setting}`);
  await ann.run('/poker buyin:max');
  await casino.playUntil(() => says(ann.panel(), /Your turn/));

  await bob.press(await bob.run('/poker buyin:1k'), 'Ask for the seat');
  await shows(bob.panel, 'will make room after this hand');
  await casino.tableShows('Waiting for a chair: **Jun**');
  await callDown(casino, [ann], () => says(ann.panel(), /\*\*Jun\*\* 1,000/));
  expect(await bob.balance()).toEqual({ wallet: 19_000, onTables: 1000 });
  await shows(bob.panel, /^-# \S+ Your seat/m);
});

it("prints the server's own figures in /rules, and the table's game from its button", async () => {
  const { ann, admin } = casino;
  await admin.run('/casino set choice.ante 25');
  await admin.run('/casino set poker.low.big_blind 80');
  expect(await ann.ask('/rules stud7')).toContain('Everyone antes 25');
  await ann.run('/poker game:omaha');
  await ann.press(await casino.tableShows('Blinds 40/80'), 'Rules');
  expect(textOf(await shows(ann.lastPrivate, '## Omaha'))).toContain('Low: Blinds 40/80');
});

it('tells a member that no hand can start before it takes their buy-in', async () => {
  const { ann, admin } = casino;
  await admin.run('/casino set house.enabled off');
  await ann.run('/poker buyin:3000');
  await shows(ann.panel, '**No hand can start for you yet.** House players are turned off.');
  expect(await ann.balance()).toEqual({ wallet: 20_000, onTables: 0 });
  await pressOnPanel(ann, 'Buy in 3,000');
  await shows(ann.panel, 'Stack: 3,000');
});

it('offers a table of members to one who has won the limit from house players', async () => {
  const { ann, bob, admin } = casino;
  await takeYourTime(admin);
  await ann.run('/balance');
  await bob.run('/poker buyin:2000');
  await casino.playUntil(() => says(casino.table(), /\(house\)/));
  await casino.db
    .update(wallets)
    .set({ dayHouseNet: 50_000, countedOn: dayOf(casino.time.now()) })
    .where(eq(wallets.memberId, ann.id));

  const refusal = await ann.run('/poker buyin:2000');
  expect(textOf(refusal)).toContain('you have won as much from them as a member may in a day');
  await ann.press(refusal, 'Table of members');
  await shows(ann.panel, 'so this is a table of members until midnight UTC');
  expect(await casino.rows()).toHaveLength(2);
  expect(await ann.balance()).toEqual({ wallet: 20_000, onTables: 0 });
});
