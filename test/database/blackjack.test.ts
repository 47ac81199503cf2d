import { expect, it } from 'vitest';
import { shoeFor } from '../support/blackjack.ts';
import { useCasino } from '../support/casino.ts';
import { buttonsOf, shows, textOf } from '../support/guest.ts';

const casino = useCasino();
const stack = (...deal) => casino.stack('shoe', shoeFor(...deal));
const idOf = (message, label) => buttonsOf(message).find((button) => button.label === label).custom_id;
const told = (member, words) =>
  shows(() => member.privates().findLast((message) => textOf(message).includes(words)), words);

it('plays a lone member through a split, a double and a side bet, and shows the balance after the result', async () => {
  const { ann } = casino;
  stack(['8s 8h'], '6d Td', '3c Tc 9c Kc');
  await ann.run('/blackjack 100');
  await ann.pick('Side bets', 'PP');
  await ann.press(ann.panel(), 'Ready');
  await shows(ann.panel, '**Perfect Pairs wins 60** (mixed pair)');
  await ann.press(await shows(ann.panel, 'Dealer shows 6♦'), 'Split');
  await ann.press(await shows(ann.panel, '▸ Hand 1: 8♠ 3♣'), 'Double');
  await ann.press(await shows(ann.panel, '▸ Hand 2: 8♥ 10♣'), 'Stand');

  const results = [];
  const watch = () => textOf(ann.panel()).includes('You won') && results.push(textOf(ann.panel()));
  casino.world.events.on('changed', watch);
  await casino.playUntil(() => results.length > 0);
  casino.world.events.off('changed', watch);
  expect(results[0]).toMatch(/^\*\*Dealer busts with 26 · You won 360\.\*\*.*Wallet: 20,360/s);
  const table = await casino.tableShows('## Dealer busts with 26');
  expect(textOf(table)).toContain('won 360 · 20 doubled, wins 200 / 18 wins 100');
  expect(table.attachments).toHaveLength(1);
  expect(ann.panels()).toHaveLength(1);
});

it('draws one card for a double tap on Hit, and one each for two members who hit together', async () => {
  const { ann, bob, everyone } = casino;
  stack(['2s 3s', '2h 3h'], '9d 8d', '4c 4d 5c 5d');
  await bob.run('/blackjack');
  await ann.run('/blackjack 100');
  await bob.press(await shows(bob.panel, 'Deal <t:'), '+100');
  await shows(bob.panel, 'Your bet:');
  await casino.playUntil(() => textOf(casino.table()).includes('Dealer shows'));
  const table = casino.table();
  const hit = idOf(table, 'Hit');
  for (const member of [ann, bob]) member.pressId(table, hit);
  ann.tap(table, 'Hit', 300);
  await casino.tableShows(/2♠ 3♠ 4. \(9\).*\n.*2♥ 3♥ 4. \(9\)/);
  await casino.settled();
  expect((await casino.rows())[0].state.dealt).toBe(8);
  expect(idOf(table, 'Hit')).toBe(hit);

  const latecomer = everyone[2];
  await latecomer.press(await latecomer.run('/blackjack 100'), 'Join');
  await shows(latecomer.panel, 'You can bet as soon as it ends');
  await casino.playUntil(() => textOf(casino.table()).includes('## Dealer has 17'));
  expect(await ann.balance()).toEqual({ wallet: 19_900, onTables: 0 });
});

it('nets an insured bet zero against a blackjack, and takes the next bet at once after a natural', async () => {
  const { ann } = casino;
  stack(['Ts 9s'], 'Ad Kd');
  await ann.press(await ann.run('/blackjack 100'), 'Ready');
  await ann.press(await casino.tableShows('Insurance?'), 'Insurance');
  await casino.tableShows('broke even · 10♠ 9♠ (19) loses 100');
  await shows(ann.panel, 'insurance won 100');

  stack(['As Ks'], '9d 5d');
  await ann.press(await shows(ann.panel, 'Wallet: 20,000'), 'Repeat');
  await ann.press(await shows(ann.panel, 'Your bet:'), 'Ready');
  await shows(ann.panel, 'You won 150');
  expect(await ann.ask('/blackjack 2k')).toContain('**Your bet:** 2,000');
  expect(await ann.balance()).toEqual({ wallet: 18_150, onTables: 2000 });
});

it("follows an admin's settings, and refuses a double that the member cannot afford", async () => {
  const { ann, admin } = casino;
  expect(await admin.ask('/casino set blackjack.pays.PP value:40, 12, 6')).toContain('would favour the player');
  expect(await admin.ask('/casino set blackjack.pays.21+3 value:100, 40, 30, 10, 4')).toContain('21+3 10.46 %');
  expect(await admin.ask('/casino set blackjack.side_bets value:21+3, HOT3')).toContain('Warning');
  await admin.run('/casino set blackjack.max_bet 15k');
  expect(await ann.read('/rules blackjack')).toContain('**4:1** flush');
  expect(await ann.ask('/blackjack lots')).toContain('is not an amount');

  stack(['5s 6s'], '9d 8d', '9c');
  await ann.run('/blackjack');
  await ann.fill(await ann.press(await casino.tableShows('no bet'), 'Bet…'), { amount: 'all' });
  await ann.press(await casino.tableShows('bet 15,000'), 'Ready');
  await ann.press(await casino.tableShows('Dealer shows'), 'Double');
  await told(ann, 'That takes 15,000 more, and you have 5,000');
  await ann.press(casino.table(), 'Hit');
  await ann.press(await casino.tableShows('(20)'), 'Stand');
  await casino.tableShows('won 15,000');
});
