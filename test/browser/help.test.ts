import { afterAll, beforeAll, expect, it } from 'vitest';
import { say } from '../../src/discord/components.ts';
import { LANGUAGES } from '../../src/i18n/catalogue.ts';
import { useCasino } from '../support/casino.ts';
import { helpPages } from '../support/help.ts';
import { TALLEST } from '../support/phone.ts';
import { startRuler } from '../support/ruler.ts';
import { configure } from '../support/staff.ts';

const casino = useCasino(() => ({
  policy: { privacyUrl: 'https://example.com/privacy', supportUrl: 'https://example.com/help' },
}));

let ruler;
beforeAll(async () => {
  ruler = await startRuler();
});
afterAll(() => ruler?.stop());

it('every page of /help fits a phone, in every language', async () => {
  casino.sandbox.rest.hasRateLimits = false;
  await configure(casino, { 'economy.currency': 'doubloons' });
  for (const [index, { id, discordLocales }] of LANGUAGES.entries()) {
    const reader = casino.everyone[index % casino.everyone.length];
    [reader.member.locale] = discordLocales;
    for (const [topic, { components }] of Object.entries(await helpPages(reader))) {
      const { height } = await ruler.measure({ body: components[0].components }, true);
      if (process.env.SCREENSHOTS) await ruler.screenshot(`screenshots/help/${id}-${topic}.png`);
      expect.soft(height, `The height of "${id} ${topic}"`).toBeLessThanOrEqual(TALLEST.panel);
    }
  }
});

it('the sandbox page shows a link by its label, however long its address is', async () => {
  const heightOf = async (words) => (await ruler.measure(say(words), true)).height;
  expect(await heightOf(`[Privacy](<${'https://example.com/'.padEnd(300, 'a')}>)`)).toBe(await heightOf('Privacy'));
});
