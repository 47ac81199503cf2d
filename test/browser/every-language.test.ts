import { mkdirSync, writeFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { useCasino } from '../support/casino.ts';
import { watchWords } from '../support/drawn-words.ts';
import { READERS, TALLEST } from '../support/phone.ts';
import { startRuler } from '../support/ruler.ts';
import { speak, TOUR } from '../support/tour/tour.ts';

const [GALLERY, FILE] = [12, 13];
/** These answers are for reading through, and may be as tall as a table's message. */
const LONG_READ = /\b(rules|history|settings|report|leaderboard|stats|floor tables|page)\b/;

function lineOf({ name, options = [] }) {
  const [branch] = options;
  return branch?.options ? `${name} ${lineOf(branch)}` : name;
}

// It walks the tour once for each language, which takes minutes, so only its own script runs it.
describe.runIf(process.env.npm_lifecycle_event === 'test:languages')('the tour', () => {
  const casino = useCasino();
  /** Those that differ only in their numbers are kept once. */
  const screens = new Map();
  let ruler;

  function keepScreen({ body: answer, path }) {
    const message = casino.world.messages.get(answer?.id);
    const parts = message?.components[0]?.components;
    if (!parts) return;
    const body = parts.filter(({ type }) => type !== GALLERY && type !== FILE);
    const file = parts[0].type === GALLERY ? message.attachments[0] : undefined;
    const [key, extension] = file?.filename.split('.') ?? [];
    const picture = file && { key, alt: key, draw: async () => ({ bytes: file.bytes, extension }) };
    const { data } = [...casino.world.interactions.values()].find(({ token }) => path.includes(token)) ?? {};
    const asked = data?.custom_id ?? (data ? lineOf(data) : 'a post');
    const isPrivate = message.viewerId !== null;
    screens.set(JSON.stringify(body).replace(/\d+/g, '0') + key, { body, picture, file, asked, isPrivate });
  }

  beforeAll(async () => {
    ruler = await startRuler();
    casino.sandbox.rest.observe(keepScreen);
  });
  afterAll(() => ruler?.stop());

  describe.each(READERS.map(({ language, locale }) => [language, locale]))('in %s', (language, locale) => {
    it.each(TOUR)('gets through %s, and its screens and pictures fit', async (leg, walk) => {
      speak(casino, locale);
      const drawing = watchWords();
      onTestFinished(drawing.stop);
      screens.clear();
      await walk(casino);
      expect.soft(drawing.take().faults).toEqual([]);
      expect.soft(casino.requests.filter(({ status }) => status === 400)).toEqual([]);

      const folder = `screenshots/tour/${language}`;
      mkdirSync(folder, { recursive: true });
      const tooTall = new Map();
      expect(screens.size).toBeGreaterThan(0);
      for (const { body, picture, file, asked, isPrivate } of [...screens.values()]) {
        if (file) writeFileSync(`${folder}/${leg}-${file.filename}`, file.bytes);
        const [{ height }] = await ruler.measureAll([{ frame: { body }, locale }], isPrivate, picture);
        const most = TALLEST[isPrivate && !LONG_READ.test(asked) ? 'panel' : 'table'];
        if (height > most) tooTall.set(asked, `${asked}: ${height} px: ${body[0].content?.slice(0, 60)}`);
      }
      expect([...tooTall.values()]).toEqual([]);
    });
  });
});
