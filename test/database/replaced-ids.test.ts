import { beforeAll, expect, it } from 'vitest';
import { shoeFor } from '../support/blackjack.ts';
import { useCasino } from '../support/casino.ts';
import { buttonsOf, shows } from '../support/guest.ts';
import { pressOnPanel, sitTogether, whoseIs } from '../support/poker-guest.ts';

// A member's screen lags behind the table. Here the sandbox fails a press on an id that an edit has replaced.

const casino = useCasino();

beforeAll(() => {
  casino.world.failsReplacedIds = true;
});

/** The custom ids of the table's buttons, by label, as a screen that then stops updating would have them. */
const idsOnTable = () => Object.fromEntries(buttonsOf(casino.table()).map((one) => [one.label, one.custom_id]));

/** The labels whose buttons are still on the table, but under another id. */
function replacedSince(before) {
  const now = idsOnTable();
  return Object.keys(before).filter((label) => label in now && now[label] !== before[label]);
}

it("roulette's buttons outlast other members' bets, and a bet does not outlast its spin", async () => {
  const { ann, bob } = casino;
  await ann.run('/roulette red 100');
  const table = await casino.tableShows('100 on Red');
  const before = idsOnTable();
  await ann.press(table, 'Odd');
  await casino.tableShows('on Odd');
  await bob.useId(table, before.Black);
  await casino.tableShows('100 on Black');
  expect(replacedSince(before)).toEqual([]);

  for (const who of [ann, bob]) await who.useId(table, before.Ready);
  await casino.spin();
  await casino.playUntil(() => idsOnTable().Black !== before.Black);
  expect(() => bob.pressId(table, before.Black)).toThrow('This interaction failed');
});

it("blackjack's buttons outlast other members' bets and moves", async () => {
  const { ann, bob } = casino;
  await ann.run('/blackjack 100');
  const table = await casino.tableShows('Marguerite');
  const betting = idsOnTable();
  await bob.run('/blackjack 200');
  await casino.tableShows('Jun');
  expect(replacedSince(betting)).toEqual([]);

  casino.stack('shoe', shoeFor(['2d 3h', '4d 5h'], '9d 9c', '2s 6s'));
  for (const who of [ann, bob]) await who.useId(table, betting.Ready);
  await expect.poll(() => idsOnTable().Hit).toBeDefined();
  const deciding = idsOnTable();
  await ann.press(table, 'Hit');
  await casino.tableShows('2♠');
  expect(replacedSince(deciding)).toEqual([]);
  await bob.useId(table, deciding.Hit);
  await shows(bob.panel, '6♠');
});

it("poker's buttons outlast a turn, except those that decide it", async () => {
  const { ann, bob, everyone } = casino;
  const players = [ann, bob, everyone[2]];
  await sitTogether(casino, players);
  const first = await whoseIs(players);
  const [table, before] = [casino.table(), idsOnTable()];
  const call = Object.keys(before).find((label) => label.startsWith('Call'));
  await pressOnPanel(first, 'Call');
  await expect.poll(() => idsOnTable().Fold).not.toBe(before.Fold);

  const second = await whoseIs(players.filter((who) => who !== first));
  expect(() => second.pressId(table, before[call])).toThrow('This interaction failed');
  expect(replacedSince(before).filter((label) => !/^(Fold|Call|Check|All in|Raise|Bet)/.test(label))).toEqual([]);
  await second.useId(table, before['My seat']);
});
