import { afterAll, describe, expect, it } from 'vitest';
import { flatten } from '../../src/sandbox/validate/components.ts';
import { useBroker } from '../../test/support/broker.ts';
import { useCasino } from '../../test/support/casino.ts';
import { textOf } from '../../test/support/guest.ts';
import { outlineOf } from '../../test/support/releases/commands.ts';
import { feedOptions, readFeed } from '../../test/support/releases/feed.ts';
import { withoutImplied } from '../../test/support/releases/frozen.ts';
import { settingsTrial } from '../../test/support/releases/settings.ts';
import { controlNamed, readId, shapeOf } from '../../test/support/tour/controls.ts';
import { driverFor } from '../../test/support/tour/driver.ts';
import { TOUR } from '../../test/support/tour/tour.ts';
import { save } from './save.ts';

const broker = useBroker();
const casino = useCasino(() => feedOptions(broker));

it('records the commands', () => {
  expect(casino.world.commands).not.toEqual([]);
  save('commands', casino.world.commands.map(outlineOf));
});

it('records the feed', async () => {
  const topics = Object.entries(await readFeed(casino, broker));
  expect(topics).not.toEqual([]);
  save('feed', Object.fromEntries(topics.map(([topic, fields]) => [topic, withoutImplied(fields)])));
});

async function settingKeys({ run, press }) {
  const list = await run(casino.admin, '/casino settings');
  const keys = new Set<string>();
  for (let page = 1; ; page += 1) {
    for (const [, key] of textOf(list).matchAll(/^`(\w+\.[^`]+)`/gm)) keys.add(key);
    if (!controlNamed(list, `settings:${page}`)) return keys;
    await press(casino.admin, list, `settings:${page}`);
  }
}

it('records the settings', async () => {
  const driver = driverFor(casino);
  const trySetting = settingsTrial(casino, driver);
  const settings = [];
  for (const key of await settingKeys(driver)) {
    const suggested = await driver.suggest(casino.admin, `/casino set setting:${key} value:`);
    let sample: { typed: string; default: string; stored: string } | undefined;
    for (const typed of [...suggested, 'Monte Carlo']) {
      const trial = await trySetting(key, typed);
      if (trial.stored) sample = { typed, ...trial };
      if (trial.stored !== trial.default) break;
    }
    expect(sample, `${key} needs a sample`).toBeDefined();
    const scope = (await trySetting(key, sample.typed, 'channel')).stored ? 'channel' : 'server';

    // A refusal names the ends of the range. Those that no other setting rules out are recorded too.
    const values = [{ typed: sample.typed, stored: sample.stored }];
    const refusal = textOf((await trySetting(key, '?'.repeat(50))).reply);
    for (const typed of /from (\d[\d,.]*) to (\d[\d,.]*\d|\d)/.exec(refusal)?.slice(1) ?? []) {
      const { stored } = await trySetting(key, typed);
      if (stored && typed !== sample.typed) values.push({ typed, stored });
    }
    settings.push({ key, default: sample.default, scope, values });
  }
  save('settings', settings);
});

describe('the custom ids', () => {
  const samples = new Map();
  const menuValues = new Set();
  afterAll(() =>
    save(
      'controls',
      [...samples.keys()].sort().map((shape) => samples.get(shape)),
    ),
  );

  function note(id, more = {}) {
    if (!samples.has(shapeOf(id))) samples.set(shapeOf(id), { id, ...more });
    return samples.get(shapeOf(id));
  }

  /** A value is kept once for each menu, whatever the layout. Of round ids and past seasons, one sample is enough. */
  function noteMenu({ custom_id, options }) {
    const { game, command, verb, argument } = readId(custom_id);
    const { values } = note(custom_id, { values: [] });
    for (const { value } of options) {
      const key = [game ?? command, verb, argument, game ? value : value.replace(/\d+/g, '#')].join();
      if (!menuValues.has(key) || values.length === 0) values.push(value);
      menuValues.add(key);
    }
  }

  it.each(TOUR)('are recorded from %s', async (_, walk) => {
    const interactions = [];
    const listen = (interaction) => interactions.push(interaction);
    casino.world.events.on('responded', listen);
    await walk(casino);
    casino.world.events.off('responded', listen);

    for (const { json } of casino.requests) {
      for (const part of flatten(json?.components ?? []).filter(({ custom_id, disabled }) => custom_id && !disabled)) {
        if (part.options) noteMenu(part);
        else note(part.custom_id);
      }
    }
    for (const { data, response } of interactions) {
      const { custom_id, components } = data;
      if (response.modal) note(custom_id).opensForm = true;
      if (!components) continue;
      note(custom_id, {
        fields: Object.fromEntries(components.map(({ component }) => [component.custom_id, component.value])),
      });
    }
    expect(casino.requests.length).toBeGreaterThan(0);
  });
});
