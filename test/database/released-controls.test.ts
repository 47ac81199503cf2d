import { describe, expect, it } from 'vitest';
import { useCasino } from '../support/casino.ts';
import { textOf } from '../support/guest.ts';
import { frozen, RELEASES } from '../support/releases/frozen.ts';
import { oldReply, pressOld, submitOld } from '../support/releases/pressing.ts';
import { momentOn, readId } from '../support/tour/controls.ts';
import { driverFor, until } from '../support/tour/driver.ts';

const casino = useCasino();
/** No field takes this, and the refusal quotes it, which shows that the field was read. */
const NONSENSE = 'zqzq';
const NEVER_OFFERED = ['nonsense', 'do:nonsense::', 'page:rules:nonsense:0', 'page:floor:nonsense:0'];

/** Presses frozen controls, and lists those that the bot answers as it answers a control that never existed. */
async function misunderstood(driver, who, controls, placeOf) {
  const { world } = casino;
  const wordsFor = (interaction) =>
    driver
      .answersTo(interaction)
      .map(({ json }) => textOf(json))
      .join('\n');

  async function answerTo(id, use) {
    const { source, customId } = await placeOf(id);
    const interaction = await driver.handled(() => use(source, customId));
    // A press on a table's own message has no answer if it changes nothing there.
    const isAnswered = !interaction.response.modal && readId(id).surface !== 'table';
    if (isAnswered) await until(`an answer to ${id}`, () => wordsFor(interaction));
    return { words: wordsFor(interaction), isForm: Boolean(interaction.response.modal) };
  }
  const press = (id, value?) => answerTo(id, (source, customId) => pressOld(world, who, source, customId, value));
  const submit = (id, fields) => answerTo(id, (source, customId) => submitOld(world, who, source, customId, fields));

  const { kind, game } = readId(controls[0].id);
  const unknownIds = kind === 'play' ? [...NEVER_OFFERED, `play:${game}:0:reply:::nonsense:`] : NEVER_OFFERED;
  const unknownWords = [];
  for (const id of unknownIds) unknownWords.push((await press(id)).words);
  const isUnknown = ({ words }) => unknownWords.some((unknown) => words.includes(unknown));

  const found = [];
  for (const { id, values = [undefined], fields, opensForm = false } of controls) {
    if (fields) {
      if (isUnknown(await submit(id, fields))) found.push(id);
      for (const name of Object.keys(fields)) {
        const { words } = await submit(id, { ...fields, [name]: NONSENSE });
        if (!words.includes(NONSENSE)) found.push(`${id} field ${name}`);
      }
      continue;
    }
    for (const value of values) {
      const answer = await press(id, value);
      if (isUnknown(answer) || (opensForm && !answer.isForm)) found.push([id, value ?? []].flat().join(' value '));
    }
  }
  return found;
}

describe.each(RELEASES)('the custom ids of release %s', (release) => {
  const controls = frozen(release, 'controls');
  const ofGame = (game) => controls.filter(({ id }) => readId(id).game === game);
  const games = [...new Set(controls.flatMap(({ id }) => readId(id).game ?? []))];

  it.each(games)('are understood at a live table of %s', async (game) => {
    const { ann, world } = casino;
    const driver = driverFor(casino);
    await driver.set({ 'house.enabled': 'off' });
    const table = await driver.sit(ann, `/${game}`);

    /** Aims the id at this table and its present moment, since a stale press could be refused without being read. */
    async function placeOf(id) {
      const { kind, surface, layout, moment, verb, argument } = readId(id);
      if (kind !== 'play') return { source: oldReply(world, ann), customId: id };
      if (!(await table.isSeated(ann))) await driver.sit(ann, `/${game}`);
      const showing = [table.message(), table.panel(ann)()];
      const now = Math.max(...showing.map(momentOn));
      return {
        source: { table: showing[0], panel: showing[1] }[surface] ?? oldReply(world, ann),
        customId: [kind, game, table.id, surface, layout, moment === undefined ? '' : now, verb, argument].join(':'),
      };
    }

    expect(await misunderstood(driver, ann, ofGame(game), placeOf)).toEqual([]);
    expect((await table.row()).status).toBe('open');
  });

  it('are understood on the replies to commands', async () => {
    const { admin, world } = casino;
    const placeOf = (id) => ({ source: oldReply(world, admin), customId: id });
    expect(await misunderstood(driverFor(casino), admin, ofGame(undefined), placeOf)).toEqual([]);
  });
});
