import { expect, it } from 'vitest';
import { cardText } from '../../src/games/shared/cards.ts';
import { SHOES } from '../support/baccarat.ts';
import { useCasino } from '../support/casino.ts';
import { buttonsOf, confirm, shows, textOf } from '../support/guest.ts';
import { wholeHelp } from '../support/help.ts';
import { commitmentsOn, playedOut, proved } from '../support/proof-play.ts';
import { stackShoe } from '../support/tour/cards.ts';

const casino = useCasino();

const set = (key, value) => casino.admin.run(`/casino set setting:${key} value:${value}`);

async function lostCoup() {
  stackShoe(casino, SHOES.player);
  await casino.ann.run('/baccarat banker 100');
  const round = await playedOut(casino);
  await casino.tableShows('Player wins 9 to 2');
  return round;
}

it('takes bets by command, button and form, shows the cards in turn, and pays', async () => {
  const { ann, bob } = casino;
  stackShoe(casino, SHOES.banker);
  await ann.run('/baccarat bet:banker amount:500');
  const table = await casino.tableShows('500 on Banker');
  await ann.press(ann.panel(), 'Chip −');
  await shows(ann.panel, 'a chip of 50');
  await ann.press(ann.panel(), 'Banker pair');
  await bob.press(table, 'Player');
  await shows(bob.panel, '100 on Player');
  await bob.fill(await bob.press(table, 'Bet…'), { bet: 'Tie', amount: '25' });
  await shows(bob.panel, '100 on Player and 25 on Tie');
  for (const member of [ann, bob]) await member.press(table, 'Ready');

  await casino.tableShows('No more bets');
  await casino.tableShows(/Player 5, Banker 0.*Player 4♣ A♥ · Banker Q♦ Q♠$/ms);
  await casino.tableShows(/Banker wins 8 to 7.*4♣ A♥ 2♠ · Banker Q♦ Q♠ 8♥.*won 1,025.*lost 125/s);
  await shows(ann.panel, /You won 1,025.*Banker pair paid 550 · Banker paid 475.*Wallet: 21,025/s);
  expect(await bob.balance()).toEqual({ wallet: 19_875, onTables: 0 });
});

it('deals once for a double tap on Again', async () => {
  const { ann } = casino;
  const first = await lostCoup();
  const panel = await shows(ann.panel, 'You lost 100');
  await ann.press(panel, 'Again');
  await ann.useId(panel, buttonsOf(panel).find(({ label }) => label === 'Again').custom_id);
  await playedOut(casino, first);
  expect(await ann.balance()).toEqual({ wallet: 19_800, onTables: 0 });
});

it('says what would work for a bet that it cannot take', async () => {
  const { ann } = casino;
  await set('baccarat.max_bet', '500');
  expect(await ann.ask('/baccarat amount:100')).toContain('`/baccarat bet:banker amount:100`');
  expect(await ann.ask('/baccarat bet:tie amount:5')).toContain('smallest bet here is 10');
  expect(await ann.ask('/baccarat bet:player_pair amount:501')).toContain('The most on Player pair is 500');
  const panel = await ann.run('/baccarat');
  await ann.fill(await ann.press(panel, 'Bet…'), { bet: '**dealer**', amount: '50' });
  await shows(ann.panel, '“\\*\\*dealer\\*\\*” is not a bet. Type `player`');
  expect(await ann.balance()).toEqual({ wallet: 20_000, onTables: 0 });
});

it.each([
  ['the game is off', () => set('baccarat.enabled', 'off'), /turned this game off/],
  ['the member is on a break', () => confirm(casino.ann, '/break 1d', /break/), /You are on a break/],
  ['the member is frozen', () => casino.moderator.run(`/floor freeze member:${casino.ann.id}`), /frozen/],
  ['it passes the loss limit', () => set('economy.loss_limit', '150'), /loss limit/],
])('refuses a bet when %s', async (_, forbid, words) => {
  await lostCoup();
  await forbid();
  expect(await casino.ann.ask('/baccarat banker 100')).toMatch(words);
  expect(await casino.ann.balance()).toEqual({ wallet: 19_900, onTables: 0 });
});

it('keeps its commitment and its cards through a restart, and proves them', async () => {
  const { ann } = casino;
  await ann.run('/baccarat banker 100');
  const table = await casino.tableShows('100 on Banker');
  const [{ round, commitment }] = commitmentsOn(table);
  await ann.press(table, 'Ready');
  await casino.tableShows(/No more bets|third card|wins|Tie at/);
  await casino.stop();
  await casino.start();
  await ann.run('/seed too-late');

  const result = /-# Player (.*) · Banker (.*) · Round/;
  await casino.playUntil(() => result.test(textOf(casino.table())));
  const [player, banker] = result
    .exec(textOf(casino.table()))
    .slice(1)
    .map((hand) => hand.split(' '));
  const { proof } = await proved(ann, round);
  expect(proof).toMatchObject({ commitment, seeds: [{ seed: 'default' }] });
  expect(proof.cards.map(cardText)).toEqual([0, 1, 2].flatMap((turn) => [player[turn], banker[turn]]).filter(Boolean));
});

it('returns the bets when staff close the table before the deal, and records the round as void', async () => {
  const { ann, moderator } = casino;
  await ann.run('/baccarat banker 100');
  const [{ round }] = commitmentsOn(await casino.tableShows('100 on Banker'));
  await moderator.run('/floor close');
  await casino.tableShows('A moderator closed');
  expect(await ann.ask(`/history ${round}`)).toMatch(/void.*bets 100 on Banker.*The table returned 100/s);
  expect((await proved(ann, round)).proof.cards).toEqual([]);
});

it('has the coup in the history, the statistics and the report, and staff can refund it', async () => {
  const { ann, moderator, admin } = casino;
  const { id } = await lostCoup();
  expect(await ann.ask('/history')).toMatch(/Baccarat · \*\*lost 100/);
  expect(await ann.ask(`/history ${id}`)).toMatch(
    /bets 100 on Banker.*Player wins 9 to 2.*4♣ 5♥: a natural 9.*K♦ 2♠: 2.*staked 100 and lost 100/s,
  );
  expect(await ann.ask('/stats')).toMatch(/Baccarat.*−100/);
  expect(await admin.read('/casino report')).toMatch(/Baccarat.*from 1\.06 % on Banker to 14\.36 % on Tie/s);
  await moderator.run(`/floor refund round:${id} member:${ann.id} reason:test`);
  expect((await ann.balance()).wallet).toBe(20_000);
});

it('is in /help, and /rules gives the pays and the limits', async () => {
  await set('baccarat.min_bet', '25');
  expect(await wholeHelp(casino.ann)).toContain('`/baccarat');
  expect(await casino.ann.read('/rules baccarat')).toMatch(/Banker\*\* pays 0\.95:1.*1\.06 %.*from 25 to 10,000/s);
});
