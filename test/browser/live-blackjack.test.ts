import { expect, it } from 'vitest';
import { blackjack } from '../../src/games/blackjack/rules.ts';
import { bet, pureTable, shoeFor } from '../support/blackjack.ts';
import { useLive } from '../support/live.ts';
import { KEYBOARD, TOUCH, useLivePages } from '../support/live-page.ts';
import { stageHouse } from '../support/staged-house.ts';

const { casino, live } = useLive();
const open = useLivePages();

/** Bob has bet 200 in Discord, and Ann opens the page as a watcher. */
async function watching(options) {
  await casino.admin.run('/casino set blackjack.betting_seconds 120');
  await casino.admin.run('/casino set blackjack.action_seconds 120');
  await casino.bob.run('/blackjack 200');
  await casino.tableShows('bet 200');
  return open(await live.link(casino.ann), options);
}

const staged = (table, screen) => stageHouse(open, { game: 'blackjack', rules: blackjack, table, screen });

it('plays side bets, insurance and a split by touch, beside a member who presses buttons in Discord', async () => {
  casino.stack('shoe', shoeFor(['Ts 9s', '8s 8h'], 'Ad 7d', '3c Th Kd'));
  const ann = await watching(TOUCH);
  await ann.tap('Bet 100 on Main bet');
  await ann.shows('Yours here 100');
  await ann.tap('Bet 100 on 21+3');
  await ann.shows('make a poker hand');
  await ann.tap('Take back');
  await ann.tap('Chip: 10');
  await ann.tap('Bet 10 on Perfect Pairs');
  await expect.poll(ann.wallet).toBe(19_890);
  await ann.snap('blackjack-phone-betting');
  await ann.tap('Ready');
  await casino.bob.press(casino.table(), 'Ready');

  await ann.announces('Dealer shows A♦ · Your hand: 8♠ 8♥ (16) · Perfect Pairs · mixed pair +60 · Insurance?');
  await ann.shows('Costs 50. Pays 100');
  expect(await ann.page.locator('.seat-clock').count()).toBe(2);
  await ann.tap('Insurance');
  await casino.bob.press(await casino.tableShows('Insurance?'), 'No insurance');
  await ann.tap('Split');
  await ann.shows('Hand 1: 11');
  await ann.snap('blackjack-phone-split');
  await ann.tap('Double');
  await ann.shows('Hand 2: 18');
  await ann.tap('Stand');
  await ann.announces('The others play');
  await casino.bob.press(await casino.tableShows('Play your hands'), 'Stand');

  await ann.shows('You won 210.Hand 1: 21 +200Perfect Pairs · mixed pair +60Hand 2: 18 0Insurance −50');
  await ann.snap('blackjack-phone-paid');
  expect([await ann.wallet(), await ann.cutLines()]).toEqual([20_210, []]);
  expect(await casino.ann.balance()).toEqual({ wallet: 20_210, onTables: 0 });
  expect(await casino.bob.balance()).toEqual({ wallet: 20_200, onTables: 0 });
});

it('plays for a jackpot by keyboard, with reduced motion, and changes chair afterwards', async () => {
  casino.stack('shoe', shoeFor(['Ts 9s', '7h 7s'], '7d Td', '5c'));
  const ann = await watching({ ...KEYBOARD, reducedMotion: 'reduce' });
  await ann.button('Take seat 4').press('Enter');
  await ann.button('Ready').waitFor();
  await ann.page.waitForTimeout(600);
  for (const key of ['B', '3']) await ann.press(key);
  await expect.poll(ann.wallet).toBe(19_800);
  await ann.press('R');
  await casino.bob.press(casino.table(), 'Ready');
  await ann.announces('Sevens · Minor jackpot · Your move');
  await ann.press('H');
  await ann.shows('Your hand: 19');
  await ann.snap('blackjack-desktop-playing');
  await ann.press('S');
  await casino.bob.press(await casino.tableShows('Play your hands'), 'Stand');

  await ann.announces('Dealer has 17 · You won 25,010.');
  expect([await ann.wallet(), await ann.cutLines()]).toEqual([45_010, []]);
  await casino.tableShows('🟦 hits the Minor jackpot');
  await ann.button('Take seat 6').press('Enter');
  await casino.tableShows(/⚪️ \*\*Marguerite\*\* won 25,010.*⚪️ hits the Minor jackpot/s);
  await ann.press('E');
  await expect.poll(async () => (await casino.ann.balance()).onTables).toBe(200);
});

it('takes no move and tells no result while a card is on its way', async () => {
  const table = pureTable().deal(['Ts 2s'], '9d 8d', '3c Kc');
  const ann = await staged(table, KEYBOARD);
  const { keyboard } = ann.page;
  await keyboard.press('h');
  const { moment } = table.seat('ann');
  table.play('ann', 'hit');
  await ann.show();
  await ann.pass(480);
  await keyboard.press('h');
  expect(await ann.words()).toContain('Your hand: 12');
  await ann.pass(100);
  await ann.shows('Your hand: 15');
  await keyboard.press('h');
  await expect.poll(() => ann.sent('act').map((act) => act.moment)).toEqual([moment, moment + 1]);

  table.play('ann', 'hit');
  await ann.show();
  await ann.pass(500);
  expect(await ann.words()).not.toMatch(/bust|lost|Dealer has|Again/);
  await ann.pass(600);
  await ann.announces('Your hand: 10♠ 2♠ 3♣ K♣ (25) bust −100 · Dealer has 17 · You lost 100.');

  // The cards lie on the betting spot, so a click on them only sweeps them away.
  await ann.button('Place your bets').dblclick();
  await ann.announces('Place your bets');
  await ann.pass(700);
  await ann.button('Bet 100 on Main bet').click();
  await expect.poll(() => ann.sent('act').map(({ action }) => action.type)).toEqual(['hit', 'hit', 'addChip']);
});

it('deals a blackjack that was paid at once before it says so, and chimes for a turn', async () => {
  const table = pureTable();
  table.play('ann', bet(100));
  const ann = await staged(table, KEYBOARD);
  await ann.page.keyboard.press('+');
  table.deal(['As Ks'], '9d 8d');
  await ann.show();
  await ann.pass(1000);
  expect(await ann.words()).not.toMatch(/won|20,150|Dealer has|Again/);
  await ann.pass(500);
  await ann.shows(/You won 150.*20,150/);

  // The next round can begin before the payout has been shown.
  table.shoe = shoeFor(['Ts 2s'], '9d 8d');
  table.play('ann', 'again');
  await ann.show();
  expect(await ann.words()).not.toContain('won');
  await expect.poll(() => ann.sent('showing', 'shown').map(({ type }) => type)).toEqual(['showing', 'shown']);
  await ann.pass(750);
  const tonesBefore = await ann.tones();
  await ann.pass(300);
  await ann.announces('Your move');
  expect((await ann.tones()) - tonesBefore).toBe(4);
});

it('stakes nothing for a double click on a free chair, which becomes the betting spot', async () => {
  const table = pureTable();
  table.play('ann', 'join');
  const ann = await staged(table, KEYBOARD);
  const { x, y } = await ann.button('Take seat 3').boundingBox();
  const click = () => ann.page.mouse.click(x + 90, y + 120);
  await click();
  table.play('ann', { type: 'join', chair: 2 });
  await ann.show();
  await click();
  await ann.pass(700);
  await click();
  await expect
    .poll(() => ann.sent('act').map(({ action }) => action))
    .toEqual([
      { type: 'join', chair: 2 },
      { type: 'addChip', chip: 100 },
    ]);
});
