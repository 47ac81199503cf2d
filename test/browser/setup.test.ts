import { expect, it } from 'vitest';
import { shuffledPack } from '../../src/fair/pack.ts';
import { GAMES } from '../../src/registry.ts';
import { useCasino } from '../support/casino.ts';
import { seeded } from '../support/context.ts';
import { openPage } from '../support/page.ts';
import { gameModules, withPacks } from '../support/rigging.ts';

const seededPack = (_context, label, size) => shuffledPack('00'.repeat(32), label, size);
const casino = useCasino(() => ({
  games: gameModules(withPacks(GAMES, seededPack, { chance: seeded(1) })),
}));

/** What a member presses in each game, and then whenever it is their turn. */
const ROUNDS = {
  Roulette: { presses: [/^Red$/, 'Ready'] },
  Blackjack: { presses: ['+100', 'Ready'], moves: /^(No insurance|Stand)$/ },
  Baccarat: { presses: [/^Banker$/, 'Ready'] },
  Slots: { presses: ['Spin'] },
  'Video poker': { presses: ['Deal', 'Draw'] },
  'Coin flip': { presses: ['Heads'] },
  Poker: { presses: ['Buy in 1,000'], moves: /^(Check$|Call )/ },
};

it('an admin opens a casino within ten taps, and a member plays every game without typing', async () => {
  const { sandbox, time } = casino;
  casino.guild = sandbox.homeGuild;
  sandbox.rest.hasRateLimits = false;
  const { page, tap, pick, type, snap, playAs, expectNoTrouble } = await openPage(sandbox.pageUrl, time);
  const newest = page.locator('article.private').last();
  const countInput = () =>
    page.evaluate(() => {
      window.used = { pointerdown: 0, input: 0 };
      for (const kind of Object.keys(window.used)) addEventListener(kind, () => (window.used[kind] += 1), true);
    });
  async function reaches(words, name) {
    await newest.getByText(words).first().waitFor();
    await snap(`setup-${name}`);
    const { y, height } = await newest.boundingBox();
    expect([y > 0, y + height < 800], `${name} fits the screen`).toEqual([true, true]);
  }

  await playAs('Priya (admin)');
  await type('/casino setup');
  await reaches('Where to play', '1-channels');
  await countInput();
  await tap(newest, "Pick the casino's channels");
  await pick('#casino');
  await tap(page, /^Select$/);
  await reaches('played only in #casino', '1-picked');
  await tap(newest, 'Next');
  await tap(newest, 'Casual');
  await reaches('Limits for the server: Casual', '2-money');
  await tap(newest, 'Next');
  await reaches('Moderator role', '3-staff');
  await tap(newest, 'Next');
  await reaches('has the permissions', '4-finish');
  await tap(newest, 'Post the lobby');
  await reaches('The casino is open', '5-open');
  expect(await page.evaluate(() => window.used)).toEqual({ pointerdown: 8, input: 0 });

  await type('/casino settings');
  await tap(newest, 'Change…');
  await pick('Blackjack limits');
  await page.getByLabel('blackjack.max_bet').fill('5');
  await snap('settings-form');
  await tap(page, 'Submit');
  await newest.getByText('Nothing was changed').waitFor();
  await snap('settings-refused');
  await type('/casino settings search:currency');
  await newest.getByText('“currency”').waitFor();
  await tap(newest, 'Change…');
  await pick('economy.currency');
  await page.getByLabel('economy.currency').fill(':coin:');
  await tap(page, 'Submit');
  await newest.getByRole('img', { name: ':coin:' }).first().waitFor();
  await snap('settings-currency');

  await playAs('Marguerite');
  const typedBefore = await page.evaluate(() => window.used.input);
  const lobby = page.locator('article.public').first();
  await snap('setup-6-lobby');
  expect(Object.keys(ROUNDS)).toHaveLength(GAMES.length);
  for (const [game, { presses, moves }] of Object.entries(ROUNDS)) {
    const count = await page.locator('article.private').count();
    await tap(lobby, new RegExp(`^\\W*${game}$`));
    await expect.poll(() => page.locator('article.private').count()).toBeGreaterThan(count);
    for (const name of presses) await tap(newest, name);
    const result = newest.getByText(/You (won|lost|broke even)|🏆.* pot of/).first();
    const move = moves && newest.getByRole('button', { name: moves, disabled: false }).first();
    async function playOn() {
      await casino.settled();
      if (await result.isVisible()) return true;
      time.skip(1000);
      // The panel may be redrawn under the click, and then the next look tries again.
      if (await move?.isVisible()) await move.click({ timeout: 2000 }).catch(() => {});
      return false;
    }
    await expect.poll(playOn, { timeout: 60_000, message: game }).toBe(true);
  }
  expect(await page.evaluate(() => window.used.input)).toBe(typedBefore);
  await snap('setup-7-played');
  await expectNoTrouble();
}, 240_000);
