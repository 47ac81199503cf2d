import { expect, it } from 'vitest';
import { baccarat } from '../../src/games/baccarat/rules.ts';
import { baccaratTable, bet, SHOES } from '../support/baccarat.ts';
import { useLive } from '../support/live.ts';
import { KEYBOARD, TOUCH, useLivePages } from '../support/live-page.ts';
import { stageHouse } from '../support/staged-house.ts';
import { stackShoe } from '../support/tour/cards.ts';

const { casino, live } = useLive();
const open = useLivePages();

/** Bob has 200 on Player in Discord, and Ann opens the page as a watcher. */
async function watching(options) {
  await casino.admin.run('/casino set baccarat.betting_seconds 300');
  await casino.bob.run('/baccarat player 200');
  await casino.tableShows('200 on Player');
  return open(await live.link(casino.ann), options);
}

async function playOut(wallet) {
  await casino.bob.press(casino.table(), 'Ready');
  await casino.playUntil(async () => (await casino.bob.balance()).onTables === 0);
  expect(await casino.ann.balance()).toEqual({ wallet, onTables: 0 });
}

it('plays a coup by touch, beside a member who presses buttons in Discord', async () => {
  stackShoe(casino, SHOES.banker);
  const ann = await watching(TOUCH);
  await ann.tap('Take seat 5');
  await ann.shows('Player, Banker or Tie?');
  await ann.page.waitForTimeout(200);
  await ann.tap('Bet 100 on Banker');
  await ann.tap('Bet 100 on Tie');
  await ann.shows('TiePays 8:1Limit 10,000Yours here 100');
  await ann.tap('Take back');
  await ann.shows('BankerPays 0.95:1');
  await ann.tap('Chip: 50');
  await ann.tap('Bet 50 on Banker pair');
  await casino.tableShows('100 on Banker and 50 on Banker pair');
  await ann.snap('baccarat-phone-betting');
  await ann.tap('Ready');
  await ann.shows('You are ready');

  const tonesBefore = await ann.tones();
  await playOut(20_645);
  await ann.announces('Player has 4♣ A♥ 2♠: 7 · Banker has Q♦ Q♠ 8♥: 8 · Banker wins 8 to 7 · You won 645.');
  await ann.shows('50 on Banker pair +550100 on Banker +95');
  await ann.snap('baccarat-phone-paid');
  expect([await ann.wallet(), await ann.cutLines()]).toEqual([20_645, []]);
  expect(await ann.tones()).toBeGreaterThan(tonesBefore);
  expect(await ann.page.locator('#felt').getAttribute('aria-label')).toContain('oldest first: Banker.');
  expect((await live.open(casino.ann)).sight().seatView.seat.index).toBe(4);
});

it('plays a coup by keyboard and mouse, with reduced motion and a typed bet', async () => {
  stackShoe(casino, SHOES.tie);
  const ann = await watching({ ...KEYBOARD, reducedMotion: 'reduce' });
  const { keyboard } = ann.page;
  await ann.press('P');
  await ann.press('2');
  await expect.poll(ann.wallet).toBe(19_800);
  await ann.button('Bet 100 on Banker pair').click({ button: 'right' });
  await expect.poll(ann.wallet).toBe(19_900);

  // Each of these letters is also a key of the page.
  await ann.press('A');
  await ann.page.getByLabel('Bet on').selectOption('Tie');
  await ann.page.getByLabel('Amount').pressSequentially('crab');
  await keyboard.press('Enter');
  await ann.shows('“crab” is not an amount');
  await ann.page.getByLabel('Amount').fill('25');
  await keyboard.press('Enter');
  await casino.tableShows('100 on Player and 25 on Tie');
  await ann.press('R');
  await ann.shows('You are ready');

  await playOut(20_200);
  await ann.announces('Tie at 8 · You won 200.');
  await ann.snap('baccarat-desktop-paid');
  await ann.press('E');
  await expect.poll(ann.wallet).toBe(20_075);
  expect(await ann.cutLines()).toEqual([]);
});

it('tells nothing of a result until its cards are turned, and holds the table while it pays', async () => {
  const table = baccaratTable(SHOES.banker);
  table.act('ann', bet('banker'));
  table.closeBetting();
  table.showMore();
  const ann = await stageHouse(open, { game: 'baccarat', rules: baccarat, table, screen: TOUCH });
  const holds = () => ann.sent('showing', 'shown').map(({ type, clockKey }) => `${type} ${clockKey}`);
  table.showMore();
  await ann.show();
  await ann.pass(600);
  expect(await ann.words()).not.toMatch(/wins|won|20,095|Again/);
  expect(await ann.page.locator('#felt').getAttribute('aria-label')).not.toContain('road');
  await ann.pass(600);
  await ann.shows(/Banker wins 8 to 7.*20,095.*Again/);
  expect(holds()).toEqual(['showing payingOut']);
  await ann.pass(4000);
  await expect.poll(holds).toEqual(['showing payingOut', 'shown payingOut']);
  await ann.pass(2500);
  await ann.announces('Place your bets');
});
