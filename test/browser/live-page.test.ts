import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { SAMPLE_MEMBER, sampleTable } from '../../scripts/sample-table.ts';
import { spotById } from '../../src/games/roulette/spots.ts';
import { LANGUAGES, translatorOfLanguage } from '../../src/i18n/catalogue.ts';
import { chipsAt, GRIDS } from '../../src/live/roulette/grid.ts';
import { launchChromium } from '../support/chromium.ts';
import { KEYBOARD, TOUCH, watchLivePage } from '../support/live-page.ts';
import { STAGED_ORIGIN, stagePage } from '../support/staged-page.ts';

// What the page does by itself, with a test in the server's place.

const sample = sampleTable();
const at = (phase) => ({ game: 'roulette', view: sample[phase], seatView: sample.seatViews[phase] });
let browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

async function open({ screen = TOUCH, language = 'en', ...more } = {}) {
  const context = await browser.newContext({ ...screen, reducedMotion: 'reduce' });
  const [page, trouble] = [await context.newPage(), []];
  onTestFinished(async () => {
    await context.close();
    expect(trouble).toEqual([]);
  });
  const live = await watchLivePage(page, STAGED_ORIGIN, trouble);
  await page.clock.install();
  const server = await stagePage(page, { you: SAMPLE_MEMBER, language, sight: { ...at('betting'), ...more } });
  const sent = (type) => server.sent.filter((message) => message.type === type);
  return { ...live, server, sent };
}

it('sends an unanswered action again under the same id, and an answered or an old one never', async () => {
  const { page, server, sent, tapAt, shows } = await open();
  const bet = async (spot) => {
    await tapAt(chipsAt(GRIDS.tall, spotById(spot)));
    await expect.poll(() => sent('act').at(-1)?.action.spots).toEqual([spot]);
    return sent('act').at(-1);
  };
  const reconnect = async () => {
    const { length } = sent('enter');
    await server.socket.close();
    await expect.poll(() => sent('enter').length).toBe(length + 1);
    await expect.poll(() => page.locator('main.lost').count()).toBe(0);
  };
  const answered = await bet('1');
  server.send({ type: 'answer', id: answered.id, refusal: null, words: null });
  const lost = await bet('2');
  await reconnect();
  expect(sent('act')).toEqual([answered, lost, lost]);
  expect(sent('enter').map(({ link }) => link)).toEqual(['link', undefined]);
  expect(new Set(sent('enter').map(({ pass }) => pass)).size).toBe(1);

  await page.clock.fastForward(11_000);
  await reconnect();
  await shows('Place your bets');
  expect(sent('act')).toHaveLength(3);
});

it('acts once for a double tap, even when the first tap puts another move under the thumb', async () => {
  const { page, server, sent, button, shows } = await open();
  await page.clock.pauseAt(Date.now() + 5000);
  const { x, y } = await button('Clear').boundingBox();
  await page.touchscreen.tap(x + 20, y + 20);
  server.show({ ...at('result'), view: { ...sample.result, moment: 0 } });
  await shows('Repeat');
  await page.touchscreen.tap(x + 25, y + 22);
  await page.clock.runFor(500);
  await page.touchscreen.tap(x + 25, y + 22);
  await expect.poll(() => sent('act').map(({ action }) => action.type)).toEqual(['clear', 'repeat']);
});

it('tells the table when it has shown the spin and the payout, and calls the number only once the ball is in', async () => {
  const { page, server, announces } = await open();
  const told = () => server.sent.slice(1).map(({ type, clockKey }) => `${type} ${clockKey}`);
  await page.clock.pauseAt(Date.now() + 5000);
  server.show({ ...at('rolling'), clocks: [{ key: 'rolling', durationMs: 6500, leftMs: 6500 }] });
  await announces('No more bets');
  await page.clock.fastForward(6000);
  expect(await page.locator('header, footer').allTextContents()).not.toContainEqual(expect.stringContaining('17'));
  await page.clock.fastForward(1000);
  await announces('17 Black');
  expect(told()).toEqual(['showing rolling']);
  await page.clock.fastForward(1000);
  await expect.poll(told).toEqual(['showing rolling', 'shown rolling']);

  server.show(at('result'));
  await expect.poll(() => told().at(-1)).toBe('showing payingOut');
  await page.clock.fastForward(5000);
  await expect.poll(() => told().at(-1)).toBe('shown payingOut');
});

it("keeps members' text as text, and offers free chips with a refusal for want of them", async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const seats = sample.betting.seats.map((seat) => ({ ...seat, player: { ...seat.player, name: markup } }));
  const freeChips = [{ source: 'daily', label: 'Daily' }];
  const { page, server, sent, tap, shows } = await open({
    name: markup,
    view: { ...sample.betting, seats },
    freeChips,
  });
  await tap('Ready');
  await expect.poll(() => sent('act')).toHaveLength(1);
  const refusal = { refused: 'noFunds', needed: 100, wallet: 0 };
  server.send({ type: 'answer', id: sent('act')[0].id, refusal, words: `**${markup}** ends <t:1893456000:R>.` });
  await shows(`${markup} ends 1 Jan 2030`);
  expect(await page.locator('img').count()).toBe(0);
  await page.clock.runFor(500);
  await tap('Daily');
  await expect.poll(() => sent('collect')).toMatchObject([{ source: 'daily' }]);
});

it("plays at the server's volume, more quietly for a watcher, and not at all when muted", async () => {
  const { page, server, tap } = await open({ volume: 0.5 });
  await page.evaluate(() => {
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (to) {
      if (to instanceof AudioDestinationNode) window.master = this;
      return connect.call(this, to);
    };
  });
  const volume = () => page.evaluate(() => window.master.gain.value);
  await tap('Chip: 50');
  await expect.poll(volume).toBeCloseTo(0.5);
  server.show({ seatView: null });
  await expect.poll(volume).toBeCloseTo(0.2);
  await tap('Mute');
  await expect.poll(volume).toBe(0);
});

it.each(LANGUAGES.map((language) => [language.id, translatorOfLanguage(language)]))(
  'cuts no line short in %s, on a phone or a wide screen',
  async (language, t) => {
    const { page, server, cutLines, shows, snap, inWindow } = await open({ language, screen: KEYBOARD });
    for (const [layout, { viewport }] of Object.entries({ tall: TOUCH, wide: KEYBOARD })) {
      await page.setViewportSize(viewport);
      server.show({ seatView: null, wallet: 1_234_567 });
      await shows(t('live.sitDown'));
      expect(await cutLines()).toEqual([]);
      server.show({ wallet: 1_234_567, clocks: [{ key: 'betting', durationMs: 30_000, leftMs: 18_000 }] });
      await page.mouse.move(...inWindow(chipsAt(GRIDS[layout], spotById('dozen2'))));
      await shows(t('live-roulette.areas.outside') + t('live-roulette.limit', { limit: 10_000 }));
      expect(await cutLines()).toEqual([]);
      if (['de', 'ru'].includes(language)) await snap(`${language}-${layout}`);
      server.show(at('result'));
      await shows(t('betting.buttons.again'));
      expect(await cutLines()).toEqual([]);
    }
  },
);
