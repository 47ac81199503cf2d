import { expect, it } from 'vitest';
import { numberOf } from '../../src/games/shared/cards.ts';
import { textOf } from '../support/guest.ts';
import { useLive } from '../support/live.ts';
import { KEYBOARD, TOUCH, useLivePages } from '../support/live-page.ts';
import { cardsIn } from '../support/poker.ts';
import { pressOnPanel, takeYourTime } from '../support/poker-guest.ts';

const { casino, live } = useLive();
const open = useLivePages();

const stack = (cards) => casino.stack('deck', cardsIn(cards).map(numberOf));

it("plays hold'em by touch in a chair of her choice, beside a member who presses buttons in Discord", async () => {
  const { bob } = casino;
  stack('As Ks Ad Kd 2c 7h 9d Jc 3s');
  await takeYourTime(casino.admin);
  await bob.run('/poker buyin:2000 house:false');
  await casino.tableShows('Waiting for players');
  const ann = await open(await live.link(casino.ann), TOUCH);
  await ann.shows('You are watching');
  await ann.tap('Chair 4');
  await ann.tap('Sit here');
  await ann.shows('Choose your buy-in');
  await ann.page.getByRole('slider').tap();
  const buyIn = Number((await ann.page.getByRole('slider').getAttribute('aria-valuetext')).replace(',', ''));
  expect(buyIn).toBeGreaterThan(2000);
  await ann.tap(/^Buy in/);
  await expect.poll(ann.wallet).toBe(20_000 - buyIn);
  expect((await casino.rows())[0].state.seats.map(({ index }) => index)).toEqual([0, 3]);

  await casino.playUntil(() => /Your turn/.test(textOf(bob.panel())));
  await ann.announces('Your cards: A♠ A♦. Pair of aces.');
  expect(await ann.page.locator('#felt').getAttribute('aria-label')).not.toContain('K♠');
  const tonesBefore = await ann.tones();
  await pressOnPanel(bob, 'Call 25');
  await ann.announces('Your turn');
  expect([await ann.page.locator('.seat-clock').count(), (await ann.tones()) > tonesBefore]).toEqual([1, true]);
  await ann.tap('Raise');
  await ann.tap('Pot 150');
  await ann.tap('More');
  await ann.snap('poker-phone-raising');
  await ann.tap('Raise to 175');
  await pressOnPanel(bob, 'Call 125');

  await ann.announces('The board is 2♣ 7♥ 9♦');
  await ann.tap('Bet');
  await ann.tap(/^All in/);
  await ann.page.locator('.moves .main').tap();
  await ann.shows('You cannot take it back');
  await ann.snap('poker-phone-confirming');
  await ann.page.locator('.notice .move').tap();
  await pressOnPanel(bob, 'Call 1,825');

  // What the page says is kept with the time, to show that the result waited for the last card.
  await ann.page.evaluate(() => {
    window.said = [];
    const note = () => window.said.push([performance.now(), document.querySelector('h2')?.textContent]);
    new MutationObserver(note).observe(document.body, { subtree: true, characterData: true, childList: true });
  });
  await casino.playUntil(async () => /River|Showdown/.test(await ann.page.locator('h2').textContent()));
  await ann.announces(/You won 2,000\. .* wins the pot of 4,000: pair of aces\..* shows K♠ K♦/);
  const said = await ann.page.evaluate(() => window.said);
  const firstAt = (call) => said.find(([, words]) => words === call)[0];
  expect(firstAt('Showdown') - firstAt('River')).toBeGreaterThan(400);
  await ann.snap('poker-phone-won');
  expect(await ann.cutLines()).toEqual([]);

  await ann.tap('Menu and keys');
  await ann.tap('Leave');
  await expect.poll(ann.wallet).toBe(22_000);
  expect(await bob.balance()).toEqual({ wallet: 18_000, onTables: 0 });
});

it("deals five-card draw at dealer's choice by keyboard, with reduced motion", async () => {
  const { bob } = casino;
  stack('Kc 3d Kd 4h 9s Ah 8s Ac 5c 6d 2s Qh');
  await takeYourTime(casino.admin);
  for (const who of [casino.ann, bob]) await who.run('/poker game:dealers-choice buyin:2000 house:false');
  await casino.playUntil(() => /picks the game/.test(textOf(casino.table())));
  const ann = await open(await live.link(casino.ann), { ...KEYBOARD, reducedMotion: 'reduce' });
  const { keyboard } = ann.page;
  await ann.announces('Your deal');
  await ann.press('W');
  await expect.poll(() => ann.button('Omaha').getAttribute('aria-disabled')).toBe('true');
  await keyboard.press('ArrowDown');
  await expect.poll(() => ann.button('5-card stud').getAttribute('aria-pressed')).toBe('true');
  await keyboard.press('ArrowUp');
  await ann.snap('poker-desktop-menu');
  await ann.press('Enter');

  await ann.announces('Your cards: 3♦ 4♥ A♥ A♣ 6♦');
  await ann.press('X');
  await ann.shows('You will check if that is free');
  await pressOnPanel(bob, 'Check');
  await pressOnPanel(bob, 'Discard none');
  await ann.announces('Your draw');
  for (const key of '12') await ann.press(key);
  await ann.button('Discard 2').waitFor();
  await ann.snap('poker-desktop-discarding');
  await ann.press('D');
  await ann.announces('Three of a kind, aces');

  await pressOnPanel(bob, 'Check');
  for (const key of ['R', '2', 'Enter']) await ann.press(key);
  await pressOnPanel(bob, 'Call 250');
  await ann.announces('You won 300');
  await ann.snap('poker-desktop-won');
  for (const key of ['T', 'D', 'Enter']) await ann.press(key);
  await expect.poll(ann.wallet).toBe(17_900);

  await ann.press('N');
  await pressOnPanel(bob, 'Next hand');
  await pressOnPanel(bob, '7-card stud');
  await ann.announces('Your cards');
  await keyboard.down('Backspace');
  await ann.press('Y');
  // Her nine brought it in, so leaving costs her that and the ante.
  await expect.poll(ann.wallet).toBe(20_300 - 50 - 50);
  expect(await ann.cutLines()).toEqual([]);
});
