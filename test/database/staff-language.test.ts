import { expect, it } from 'vitest';
import { createCatalogue, LANGUAGES } from '../../src/i18n/catalogue.ts';
import { useCasino } from '../support/casino.ts';
import { configure, loseAtBlackjack, postsIn, recordOf } from '../support/staff.ts';

const [english] = LANGUAGES;
/** It takes English's Discord locales, so that everyone in the sandbox reads it. */
const german = {
  ...english,
  id: 'de',
  messages: {
    ...english.messages,
    'blackjack.title': 'Siebzehn und Vier',
    'staff.states.seated': 'am Tisch',
    'staff.states.stoodUp': 'aufgestanden',
    'staff.states.offUntil': 'aus bis {time} UTC',
    'staff.log.round': 'Runde {round}',
    'staff.ledger.round': '{gameId, select, other {{gameTitle}}}, Runde {round}',
  },
};
const casino = useCasino(() => ({ catalogue: createCatalogue([english, german]) }));

it("stores the record in English, and posts it in the server's language", async () => {
  const { moderator, ann, otherChannel: log } = casino;
  const round = await loseAtBlackjack(casino, ann);
  await configure(casino, { 'log.channel': log.id });
  for (const line of [`refund ${round} Marguerite lag`, 'kick Marguerite', 'close', 'pause', 'freeze Marguerite']) {
    await moderator.run(`/floor ${line}`);
  }
  await moderator.run('/pokeradmin bots off 2h');

  expect((await recordOf(casino)).map(({ target, change }) => [target, change.before, change.after])).toEqual([
    [`round ${round}`, 19_900, 20_000],
    ['Blackjack', 'seated', 'stood up'],
    ['Blackjack', 'open', 'closed'],
    [null, 'playing', 'paused'],
    [null, 'not frozen', 'frozen'],
    [null, 'on', expect.stringMatching(/^off until \d{4}-\d\d-\d\d \d\d:\d\d:\d\d UTC$/)],
  ]);
  await expect.poll(() => postsIn(casino, log).length).toBe(6);
  const posted = postsIn(casino, log).join('\n');
  expect(posted).toContain(`On: \`Runde ${round}\``);
  expect(posted).toContain('On: `Siebzehn und Vier`\nBefore: am Tisch\nAfter: aufgestanden');
  expect(posted).toContain('After: aus bis ');
});

it("lets a translation show a game's title in the ledger", async () => {
  const round = await loseAtBlackjack(casino, casino.ann);
  expect(await casino.moderator.ask('/floor ledger Marguerite')).toContain(`Siebzehn und Vier, Runde ${round}`);
});
