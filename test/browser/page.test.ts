import { expect, it } from 'vitest';
import { GAMES } from '../../src/registry.ts';
import { openSandboxPage } from '../support/page.ts';

it('a newcomer plays roulette with a friend, then the other games, on the sandbox page, at phone width', async () => {
  const { page, line, liftThumb, tap, pick, type, snap, playAs, finish } = await openSandboxPage();
  const table = page.locator('article.public', { hasText: 'Baize · Roulette' });
  const panel = page.locator('article.private', { hasText: 'Your seat' });
  const pictureWidth = () => table.locator('img').evaluate((image) => image.naturalWidth);

  const welcome = page.locator('#welcome');
  const offered = welcome.getByRole('button');
  await expect.poll(() => offered.allTextContents()).toEqual([...GAMES.map(({ id }) => `/${id}`), '/help']);
  await snap('0-welcome');
  await playAs('Priya (admin)');
  await type('/casino set roles.moderator Croupier');
  await page.getByText('is now @Croupier').waitFor();
  await playAs('Teodor');
  await type('/floor tables');
  await page.getByText('No table is open').waitFor();
  await playAs('Priya (admin)');
  await type('/casino set roulette.betting_seconds 300');
  await page.getByText('is now 300').waitFor();
  await type('<img src=x onerror=alert(1)>');
  await page.getByText('<img src=x onerror=alert(1)>').waitFor();

  await playAs('Marguerite');
  await type('/casino settings');
  await page.getByRole('alert').getByText('has no such command').waitFor();
  await line.fill('/rou');
  await pick('/roulette');
  await pick('bet:');
  await pick(/^red .*pays 1:1/i);
  await line.press('Enter');
  await table.getByText('100 on Red').waitFor();
  await expect.poll(pictureWidth).toBe(800);
  await snap('1-table');

  await tap(panel, 'Pick a number: 0');
  await pick('0 Green');
  await tap(panel, /^0-00$/);
  await panel.getByText('Wallet: 19,800').waitFor();
  await tap(panel, 'Bet…');
  await page.getByLabel('Where').fill('17-21');
  await tap(page, 'Submit');
  const refusal = await panel.getByText('must touch on the felt').boundingBox();
  expect([refusal.y > 0, refusal.y + refusal.height < 800]).toEqual([true, true]);
  await tap(panel, 'Bet…');
  await page.getByLabel('Where').fill('black');
  await tap(page, 'Submit');
  await panel.getByText('Wallet: 19,700').waitFor();
  await snap('2-panel');

  await playAs('Wilhelmina Featherstonehaugh');
  expect(await panel.count()).toBe(0);
  await tap(table, 'Odd');
  await panel.getByText('🔷 Your seat').waitFor();
  await tap(table, 'Ready');
  await table.getByText('✓ Ready').waitFor();
  await playAs('Marguerite');
  await tap(table, 'Ready');

  await table.getByText('The ball is rolling').waitFor();
  await expect.poll(pictureWidth).toBeGreaterThan(0);
  await snap('3-spin');
  const result = await table.locator('.h2').textContent();
  await snap('4-result');
  await panel.getByText(`Wallet: ${result.includes('Green') ? '21,500' : '19,900'}`).waitFor();

  // The live page comes with the package, and needs no set-up in the sandbox.
  await tap(table, 'Live');
  const opening = page.context().waitForEvent('page');
  await page.locator('article.private').last().getByRole('link').click();
  const live = await opening;
  await live.getByRole('button', { name: 'Repeat' }).click();
  await panel.getByText('Your bets:').waitFor();
  await live.close();

  await type('/leave');
  await page.getByText('You left Roulette').waitFor();

  /** Presses whichever of these the newest panel offers, until the table says these words. */
  async function playOut(title, labels, words) {
    const shared = page.locator('article.public', { hasText: title });
    const move = panel.last().getByRole('button', { name: labels, disabled: false }).first();
    const isOver = () => shared.getByText(words).first().isVisible();
    const soon = (check) => expect.poll(check, { timeout: 60_000 }).toBe(true);
    for (let turn = 1; !(await isOver()); turn += 1) {
      await soon(async () => (await isOver()) || move.isVisible());
      const before = await panel.last().innerText();
      await snap(`${title}-${turn}`);
      await liftThumb();
      // The panel may be redrawn under the click, and then the loop looks again.
      const wasPressed = await move.click({ timeout: 1000 }).then(
        () => true,
        () => false,
      );
      if (wasPressed) await soon(async () => (await panel.last().innerText()) !== before);
    }
    await shared.locator('img').scrollIntoViewIfNeeded();
    await expect.poll(() => shared.locator('img').evaluate((image) => image.naturalWidth)).toBe(800);
    await snap(`${title}-result`);
  }
  await type('/blackjack 100');
  await panel.last().getByText('Your bet: 100').waitFor();
  await playOut('Blackjack', /^(Ready|No insurance|Stand)$/, /\b(won|lost|broke even)\b/);
  await type('/leave');
  await page.getByText('You left Blackjack').waitFor();

  const newest = page.locator('article.private').last();
  const saysResult = () => newest.getByText(/You (won|lost|broke even)/).waitFor();
  await tap(welcome, '/slots');
  await tap(newest, 'Spin');
  await saysResult();
  await snap('slots-result');
  await tap(welcome, '/flip');
  await expect.poll(() => line.inputValue()).toBe('/flip amount:');
  await page.keyboard.type('100\n');
  await newest.getByText(/It is (heads|tails)/).waitFor();
  await snap('flip-result');
  await tap(welcome, '/videopoker');
  await tap(newest, 'Deal');
  await tap(newest, 'Draw');
  await saysResult();
  await snap('videopoker-result');
  await tap(welcome, '/baccarat');
  await tap(newest, /^Banker$/);
  await tap(newest, 'Ready');
  await saysResult();
  await snap('baccarat-result');

  await playAs('Priya (admin)');
  await type('/casino set house.think_scale 0.1');
  await page.getByText('is now 0.1').waitFor();
  await playAs('Marguerite');
  await type('/poker');
  await playOut("hold'em", /^(Buy in|Check$|Call )/, '🏆');

  await page.getByLabel('Language').selectOption({ label: 'Deutsch' });
  await page.locator('#messages[lang="de"]').waitFor();
  await line.fill('/fli');
  await page.getByRole('option', { name: /Münze/ }).waitFor();
  await type('/flip amount:1,5k side:Zahl');
  await newest.getByText('Einsatz: 1.500').waitFor();
  await snap('german');

  await finish();
}, 240_000);
