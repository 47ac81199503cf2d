import { expect, it, onTestFinished } from 'vitest';
import { LANGUAGES } from '../../src/i18n/catalogue.ts';
import { useCasino } from '../support/casino.ts';
import { helpPages } from '../support/help.ts';
import { TALLEST } from '../support/phone.ts';
import { startRuler } from '../support/ruler.ts';
import { configure } from '../support/staff.ts';

const casino = useCasino(() => ({
  policy: { privacyUrl: 'https://example.com/privacy', supportUrl: 'https://example.com/help' },
}));

it('every page of /help fits a phone, in every language', async () => {
  const ruler = await startRuler();
  onTestFinished(ruler.stop);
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
