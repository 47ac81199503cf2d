import { beforeAll, expect, it } from 'vitest';
import { withoutNotes } from '../../src/discord/suggestions.ts';
import { runnablesFor } from '../../src/sandbox/command-line.ts';
import { INTERACTION } from '../../src/sandbox/interactions.ts';
import { useCasino } from '../support/casino.ts';
import { pseudoCatalogue } from '../support/pseudo-language.ts';
import { configure } from '../support/staff.ts';
import { strayEnglish, textsOfCommand } from '../support/stray-english.ts';
import { textsIn, watchDrawing } from '../support/texts.ts';
import { speak, TOUR } from '../support/tour/tour.ts';

// The tour takes over a minute, so one walk serves every check that needs all the screens.

const casino = useCasino(() => ({ catalogue: pseudoCatalogue() }));
const used = new Set();
const suggested = [];
const collected = {};
/** Its name has no letters, which would be taken for English. */
const COIN = '<:777:700000000000000021>';

/** Discord draws an emoji, a mention or a time only in a message's own text, and not in code or after a backslash. */
function showsMarkup([kind, text]) {
  const literal = kind === 'content' ? (text.match(/`[^`]+`|\\<a?:\S+/g) ?? []).join() : text;
  return /<(a?:\w+:|@&?|#|t:)\d/.test(literal);
}

function collect(texts) {
  for (const [kind, text] of texts) collected[kind] = (collected[kind] ?? new Set()).add(text);
  return texts;
}

function lineOf({ name, options = [] }) {
  const [branch] = options;
  return branch?.options ? `${name} ${lineOf(branch)}` : name;
}

beforeAll(() => {
  casino.world.events.on('responded', ({ type, data, response }) => {
    if (type === INTERACTION.command) used.add(`/${lineOf(data)}`);
    if (type !== INTERACTION.autocomplete) return;
    used.add(`autocomplete of /${lineOf(data)}`);
    suggested.push(...response.choices);
  });
});

it.each(TOUR)('the tour gets through %s, with no English, raw markup or refused request', async (leg, walk) => {
  // A server that has a setting is not greeted, so that leg chooses its own currency.
  if (leg !== 'setup') await configure(casino, { 'economy.currency': COIN });
  speak(casino, 'ru');
  const drawn = watchDrawing();
  await walk(casino);
  const texts = collect([...casino.requests.flatMap(textsIn), ...drawn()]);
  expect(strayEnglish(casino, texts)).toEqual([]);
  expect(texts.filter(showsMarkup)).toEqual([]);
  expect(casino.requests.filter(({ status }) => status === 400)).toEqual([]);
});

it('the tour above has used every command and every autocomplete', () => {
  const offered = runnablesFor(casino.world, casino.admin.visitor).flatMap(({ line, options }) =>
    options.some(({ autocomplete }) => autocomplete) ? [line, `autocomplete of ${line}`] : [line],
  );
  expect([...used].sort()).toEqual(offered.sort());
});

it('every label that the tour above was offered fits its option, and reads back as its value', () => {
  expect(suggested.length).toBeGreaterThan(100);
  expect(suggested.filter(({ name, value }) => withoutNotes(name) !== value)).toEqual([]);
  const options = runnablesFor(casino.world, casino.admin.visitor).flatMap((runnable) => runnable.options);
  expect(options.filter(({ autocomplete, max_length }) => autocomplete && max_length < 100)).toEqual([]);
});

it('describes every command, option and choice with no English', () => {
  expect(strayEnglish(casino, collect(casino.world.commands.flatMap(textsOfCommand)))).toEqual([]);
});

it('finds English that stands beside what is allowed', () => {
  const strays = ['**Jun** 100 on Ред', '`ред` or `17`', 'A ханд', '`poker.enabled` is **off**'];
  expect(
    strayEnglish(
      casino,
      strays.map((text) => ['content', text]),
    ),
  ).toHaveLength(strays.length);
});

it('has read many different texts of each kind in the tests above', () => {
  const fewest = {
    ...{ content: 1000, label: 120, placeholder: 15, option: 150, modalTitle: 5, suggestion: 100 },
    ...{ altText: 120, threadName: 1, drawn: 300, command: 70, choice: 10 },
  };
  for (const [kind, count] of Object.entries(fewest)) expect(collected[kind]?.size, kind).toBeGreaterThanOrEqual(count);
});
