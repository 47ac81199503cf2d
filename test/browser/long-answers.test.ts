import { afterAll, beforeAll, expect, it } from 'vitest';
import { GAME_MODULES, GAMES } from '../../src/registry.ts';
import { addMember } from '../../src/sandbox/guilds.ts';
import { useCasino } from '../support/casino.ts';
import { buttonsOf, textOf } from '../support/guest.ts';
import { LONG_NAMES, READERS, TALLEST } from '../support/phone.ts';
import { startRuler } from '../support/ruler.ts';
import { addWallets, bookRound, transfer } from '../support/standings.ts';
import { waitUntil } from '../support/waiting.ts';

// The answers that are for reading through, at their longest. Each page must fit a phone as a table's message does.

const casino = useCasino();
const GALLERY = 12;
let ruler;
beforeAll(async () => {
  ruler = await startRuler();
});
afterAll(() => ruler?.stop());

/** Ann has played every game, and is last of 36 members who have long names and large wallets. */
async function fillServer() {
  const { db, world, guild, time, ann } = casino;
  const rich = Array.from({ length: 35 }, (_, at) => addMember(world, guild, `${at}`).id);
  await addWallets(db, guild.id, rich, (id) => LONG_NAMES[rich.indexOf(id) % LONG_NAMES.length]);
  await ann.run('/daily');
  const grants = rich.map((memberId, at) => ({ reason: 'starting', memberId, amount: 123_456_000 + at }));
  await transfer(db, guild.id, time.now(), grants);
  for (const { id: game } of GAMES)
    await bookRound(db, guild.id, time.now(), { memberId: ann.id, game, staked: 12_345, net: 123_456 });
}

async function heightOf(message, locale) {
  const parts = message.components[0].components;
  const [file] = parts[0].type === GALLERY ? message.attachments : [];
  const [key, extension] = file?.filename.split('.') ?? [];
  const picture = file && { key, alt: key, draw: async () => ({ bytes: file.bytes, extension }) };
  const body = parts.filter(({ type }) => type !== GALLERY);
  return (await ruler.measureAll([{ frame: { body }, locale }], true, picture))[0].height;
}

it('fits every page of the rules, the settings, the standings and the report on a phone, in every language', async () => {
  const { ann, admin, time } = casino;
  await fillServer();
  const uis = await Promise.all(GAME_MODULES.map(({ loadUi }) => loadUi()));
  const topics = [...uis.flatMap(({ rulesTopics }) => rulesTopics.map(({ id }) => id)), 'tournament'];
  const asked = [
    ...[...topics.map((topic) => `/rules game:${topic}`), '/leaderboard', '/stats'].map((line) => [ann, line]),
    ...['/casino settings', '/casino settings search:bet', '/casino report'].map((line) => [admin, line]),
  ];
  const pages = [];
  for (const { locale, t } of READERS) {
    for (const [who, line] of asked) {
      who.member.locale = locale;
      const message = await who.run(line);
      for (let page = 1; ; page += 1) {
        const [words, height] = [textOf(message), await heightOf(message, locale)];
        pages.push({ at: `${locale} ${line}, page ${page}: ${height} px`, height });
        // No reader turns pages this fast, so the rate limit is given time to refill.
        time.skip(250);
        if (!buttonsOf(message).some(({ label, disabled }) => label === t('general.next') && !disabled)) break;
        await who.press(message, t('general.next'));
        expect(await waitUntil(() => textOf(message) !== words)).toBe(true);
      }
    }
  }
  expect(pages.length).toBeGreaterThan(2 * READERS.length * asked.length);
  expect(pages.filter(({ height }) => height > TALLEST.table).map(({ at }) => at)).toEqual([]);
}, 240_000);
