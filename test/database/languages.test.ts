import { expect, it } from 'vitest';
import { createCatalogue, LANGUAGES } from '../../src/i18n/catalogue.ts';
import { setGuildLocale } from '../../src/sandbox/guilds.ts';
import { useCasino } from '../support/casino.ts';
import { shows, textOf } from '../support/guest.ts';
import { PSEUDO_LANGUAGE, pseudo } from '../support/pseudo-language.ts';

let language = PSEUDO_LANGUAGE;
const casino = useCasino(() => ({ catalogue: createCatalogue([...LANGUAGES, language]) }));

async function restart() {
  await casino.stop();
  casino.requests.length = 0;
  await casino.start();
}

function speaking(who, locale) {
  who.member.locale = locale;
  return who;
}

it("answers each member in their own language, and shows the table in the server's", async () => {
  const [ann, bob] = [speaking(casino.ann, 'ru'), speaking(casino.bob, 'ja')];
  expect(await ann.ask('/roulette red 100')).toContain(pseudo('Your seat'));
  expect(await bob.ask('/roulette red 100')).toContain('Your seat');
  expect(await ann.ask('/roulette red 1')).toContain(pseudo('The smallest bet here'));
  await casino.tableShows(/100 on Red.*100 on Red/s);
});

it("keeps the server's and each panel's language for clocks that run out after a restart", async () => {
  setGuildLocale(casino.world, casino.guild, 'ru');
  const [ann, bob] = [speaking(casino.ann, 'ru'), speaking(casino.bob, 'en-GB')];
  const panels = [await ann.run('/roulette red 100'), await bob.run('/roulette red 100')];
  await casino.tableShows(pseudo('Place your bets'));
  await casino.settled();
  await restart();
  casino.time.skip(35_000);
  await casino.tableShows(pseudo('No more bets'));
  await shows(() => panels[0], pseudo('No more bets'));
  await shows(() => panels[1], 'No more bets');
});

it("follows a change of the server's language at the next press, with a new picture", async () => {
  await casino.ann.run('/roulette');
  const table = await casino.tableShows('Place your bets');
  await casino.settled();
  const [english] = table.attachments;
  setGuildLocale(casino.world, casino.guild, 'ru');
  await casino.ann.press(table, 'Join');
  await casino.tableShows(pseudo('Place your bets'));
  await casino.settled();
  expect(textOf(table)).not.toContain('Place your bets');
  expect(table.attachments[0].bytes.equals(english.bytes)).toBe(false);
});

it('registers commands again when only a translation has changed, and not otherwise', async () => {
  const registrations = () => casino.requests.filter(({ method }) => method === 'PUT').length;
  const command = (name) => casino.world.commands.find((registered) => registered.name === name);
  expect(command('rules').options[0].choices[0]).toMatchObject({
    name: 'Roulette',
    name_localizations: { ru: pseudo('Roulette') },
  });
  await restart();
  expect(registrations()).toBe(0);

  for (const key of ['general.leave.description', 'general.rules.game', 'roulette.title']) {
    language = { ...language, messages: { ...language.messages, [key]: 'Иначе' } };
    await restart();
    expect(registrations(), key).toBe(1);
  }
  expect(command('leave')).toMatchObject({
    description: 'Leave your table',
    description_localizations: { ru: 'Иначе' },
  });
});
