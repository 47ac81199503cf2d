import { expect, it } from 'vitest';
import { createCatalogue, LANGUAGES } from '../../src/i18n/catalogue.ts';
import { setGuildLocale } from '../../src/sandbox/guilds.ts';
import { useCasino } from '../support/casino.ts';
import { shows, textOf } from '../support/guest.ts';
import { configure, postsIn } from '../support/staff.ts';

let languages = LANGUAGES;
const casino = useCasino(() => ({ catalogue: createCatalogue(languages) }));
/** The start of a message, up to its first argument. */
const says = (id, key) => LANGUAGES.find((one) => one.id === id).messages[key].replace(/^\W*?(?=\p{L})|\s*\{.*/gsu, '');

async function restart() {
  await casino.stop();
  casino.requests.length = 0;
  await casino.start();
}

function speaking(who, locale) {
  who.member.locale = locale;
  return who;
}

it('answers each member in their own language, also for clocks that run out after a restart', async () => {
  setGuildLocale(casino.world, casino.guild, 'ru');
  const [ann, bob, jun] = ['de', 'es-419', 'ja'].map((locale, seat) => speaking(casino.everyone[seat], locale));
  const panels = [
    await ann.run('/roulette bet:2. Dutzend amount:1,5k'),
    await bob.run('/roulette bet:rojo amount:1 mil'),
    await jun.run('/roulette bet:чёрное amount:100'),
  ];
  await shows(() => panels[0], '1.500 auf 2. Dutzend');
  await casino.tableShows(/1\s500 на «?2-я дюжина.*1\s000 на «?Красное.*100 на «?Чёрное/s);
  await casino.settled();
  await restart();
  casino.time.skip(35_000);
  await casino.tableShows(says('ru', 'roulette.calls.noMoreBets'));
  for (const [seat, id] of ['de', 'es', 'en'].entries())
    await shows(() => panels[seat], says(id, 'roulette.calls.noMoreBets'));
});

it("follows a change of the server's language at the next press, with a new picture", async () => {
  await casino.ann.run('/roulette');
  const table = await casino.tableShows('Place your bets');
  await casino.settled();
  const [english] = table.attachments;
  setGuildLocale(casino.world, casino.guild, 'fr');
  await casino.ann.press(table, 'Join');
  await casino.tableShows('Faites vos jeux');
  await casino.settled();
  expect(textOf(table)).not.toContain('Place your bets');
  expect(table.attachments[0].bytes.equals(english.bytes)).toBe(false);
});

it("puts casino.language before the server's own in every public message, and in no private one", async () => {
  const { admin, ann, channel, otherChannel: log } = casino;
  setGuildLocale(casino.world, casino.guild, 'ru');
  await configure(casino, { 'log.channel': log.id });
  await ann.run('/roulette');
  await ann.run('/leave');
  await admin.run('/casino lobby');
  await casino.settled();
  const posts = () => [channel, log].flatMap((place) => postsIn(casino, place));
  const inRussian = () => posts().map((post) => /[а-я]/.test(post));
  const becomes = (...expected) => casino.playUntil(() => `${inRussian()}` === `${expected}`);
  // These are the empty table, the lobby, and the log's entry for the lobby.
  await expect.poll(inRussian).toEqual([true, true, true]);

  expect(await admin.ask('/casino set casino.language Deutsch')).toContain('is now **de**');
  await ann.run('/tournament create Cup');
  await becomes(false, false, false, true, false);
  expect(posts()[2]).toContain('angemeldet');
  expect(posts()[4]).toContain('Vorher');

  await admin.run('/casino reset casino.language');
  await becomes(true, true, true, true, false, true);
});

it("reads forms and staff's amounts in the member's language, and refuses what the server's reads otherwise", async () => {
  const [admin, ann] = [speaking(casino.admin, 'pt-BR'), speaking(casino.ann, 'es-ES')];
  expect(await admin.ask('/casino grant member:Marguerite amount:5 mil')).toContain('25.000');
  expect(await admin.ask('/casino set setting:economy.daily_chips value:3 mil')).toContain('3,000');
  expect(await ann.ask('/break duration:3 días')).toContain('descanso de 3 días');
  const panel = await ann.run('/baccarat');
  await ann.fill(await ann.press(panel, 'Poner…'), { bet: 'pareja de la banca', amount: '0,2 mil' });
  await shows(() => panel, /200 \S+ Pareja Banca/);

  await admin.run('/casino set casino.language es');
  expect(await casino.bob.ask('/slots amount:1 mil')).toContain('could be read in two ways');
});

it('registers commands again when only a translation has changed, and not otherwise', async () => {
  const registrations = () => casino.requests.filter(({ method }) => method === 'PUT').length;
  const command = (name) => casino.world.commands.find((registered) => registered.name === name);
  expect(command('rules').options[0].choices[0]).toMatchObject({
    name: 'Roulette',
    name_localizations: { 'es-ES': 'Ruleta', 'es-419': 'Ruleta', 'pt-BR': 'Roleta', ru: 'Рулетка' },
  });
  await restart();
  expect(registrations()).toBe(0);

  for (const key of ['general.leave.description', 'roulette.title']) {
    languages = languages.map((one) =>
      one.id === 'ru' ? { ...one, messages: { ...one.messages, [key]: 'Иначе' } } : one,
    );
    await restart();
    expect(registrations(), key).toBe(1);
  }
  expect(command('leave')).toMatchObject({
    description: 'Leave your table',
    description_localizations: { ru: 'Иначе' },
  });
});
