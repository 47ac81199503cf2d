import { describe, expect, it } from 'vitest';
import { useBroker } from '../support/broker.ts';
import { useCasino } from '../support/casino.ts';
import { narrowings, outlineOf } from '../support/releases/commands.ts';
import { feedOptions, readFeed } from '../support/releases/feed.ts';
import { frozen, missingFrom, RELEASES } from '../support/releases/frozen.ts';
import { settingsTrial } from '../support/releases/settings.ts';
import { driverFor } from '../support/tour/driver.ts';

const broker = useBroker();
const casino = useCasino(() => feedOptions(broker));

describe.each(RELEASES)('release %s', (release) => {
  it('registered no command, option or choice that has since been removed or narrowed', () => {
    expect(narrowings(frozen(release, 'commands'), casino.world.commands.map(outlineOf))).toEqual([]);
  });

  it('had settings that keep their keys, defaults, scopes and values', async () => {
    const trySetting = settingsTrial(casino, driverFor(casino));
    const changes = [];
    for (const { key, default: standard, scope, values } of frozen(release, 'settings')) {
      const trials = values.map((value) => ({ ...value, scope: 'server' }));
      if (scope === 'channel') trials.push({ ...values[0], scope });
      for (const { typed, stored, scope } of trials) {
        const trial = await trySetting(key, typed, scope);
        if (trial.stored !== stored)
          changes.push(`${key} stores ${typed} for the ${scope} as ${trial.stored ?? 'nothing'}`);
        else if (trial.default !== standard) changes.push(`${key} defaults to ${trial.default}, not ${standard}`);
      }
    }
    expect([...new Set(changes)]).toEqual([]);
  });

  it('published no topic or field that is missing from the feed', async () => {
    const topics = await readFeed(casino, broker);
    const missing = Object.entries(frozen(release, 'feed')).flatMap(([topic, fields]) =>
      topics[topic] ? missingFrom(topics[topic], fields).map((field) => `${topic} ${field}`) : topic,
    );
    expect(missing).toEqual([]);
  });
});
