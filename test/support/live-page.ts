import { afterAll, afterEach, expect, onTestFinished } from 'vitest';
import { STAGE } from '../../src/live/layout.ts';
import { launchChromium } from './chromium.ts';

export const TOUCH = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
export const KEYBOARD = { viewport: { width: 1280, height: 720 } };

/** The page takes a second press of the same key, or in the same place, for a double tap until then. */
const DOUBLE_TAP_MS = 470;

/** Gives `open(url, options)`, which opens a live page in one Chromium for the file. Any error on a page fails its test. */
export function useLivePages() {
  let launching;
  const trouble = [];
  afterEach(() => expect(trouble.splice(0)).toEqual([]));
  afterAll(async () => (await launching)?.close());
  return async (url, options, load = (page) => page.goto(url)) => {
    launching ??= launchChromium();
    const context = await (await launching).newContext(options);
    onTestFinished(() => context.close());
    const page = await context.newPage();
    const live = await watchLivePage(page, new URL(url).origin, trouble);
    await load(page);
    await page.locator('#felt, .curtain').waitFor();
    return live;
  };
}

/** Call it before the page loads. Errors, and requests to any other origin, are added to `trouble`. */
export async function watchLivePage(page, origin, trouble) {
  page.on('pageerror', (error) => trouble.push(error.stack));
  page.on(
    'console',
    (line) => line.type() === 'error' && !/^WebSocket conn/.test(line.text()) && trouble.push(line.text()),
  );
  page.on('request', (request) => request.url().startsWith(origin) || trouble.push(request.url()));
  // Headless Chromium plays to nobody, so the tones that are started are counted.
  await page.addInitScript(() => {
    const { start } = AudioScheduledSourceNode.prototype;
    window.tones = 0;
    AudioScheduledSourceNode.prototype.start = function (...when) {
      window.tones += 1;
      return start.apply(this, when);
    };
  });
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
  let last = { press: '', at: 0 };
  async function unhurried(press, run) {
    if (last.press === press) await page.waitForTimeout(Math.max(0, last.at + DOUBLE_TAP_MS - Date.now()));
    await run();
    last = { press, at: Date.now() };
  }
  /** Where a point in the stage's units is in the window. */
  function inWindow({ x, y }) {
    const { width, height } = page.viewportSize();
    const layout = width > height ? 'wide' : 'tall';
    const scale = Math.min(width / STAGE[layout].width, height / STAGE[layout].height);
    return [width / 2 + (x - STAGE[layout].width / 2) * scale, height / 2 + (y - STAGE[layout].height / 2) * scale];
  }

  return {
    page,
    button,
    inWindow,
    /** Taps a button once it is enabled. */
    tap: (name) => unhurried('tap', () => button(name).first().tap()),
    tapAt: (point) => page.touchscreen.tap(...inWindow(point)),
    /** Presses a move's key once that move is enabled. */
    async press(key) {
      await page.locator(`[aria-keyshortcuts="${key}"]:not([aria-disabled="true"])`).first().waitFor();
      await unhurried(key, () => page.keyboard.press(key.length === 1 ? key.toLowerCase() : key));
    },
    /** Waits until the display has these words. */
    shows: (words) => expect.poll(() => page.locator('body').textContent()).toMatch(words),
    announces: (words) => expect.poll(() => page.locator('[aria-live]').textContent()).toMatch(words),
    wallet: async () => Number((await page.locator('.purse dd').first().textContent()).replace(/\D/g, '')),
    tones: () => page.evaluate(() => window.tones),
    /** The lines that are cut short although they have been made as small as they may be. */
    cutLines: () =>
      page
        .locator('.fitted')
        .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent)),
    snap: (name) => page.screenshot({ path: `screenshots/live-${name}.png` }),
  };
}
