import { expect, it, onTestFinished } from 'vitest';
import { load } from '../../src/db/backup/load.ts';
import { addHomeGuild } from '../../src/sandbox/guilds.ts';
import { linesOf, unusedDatabase } from '../support/backups.ts';
import { useCasino } from '../support/casino.ts';
import { findings } from '../support/database.ts';
import { backupOf, frozen, RELEASES } from '../support/releases/frozen.ts';
import { finishRound, moveToHomeGuild, proofOf } from '../support/releases/rounds.ts';
import { controlNamed } from '../support/tour/controls.ts';
import { driverFor } from '../support/tour/driver.ts';

const casino = useCasino();

/** Restarts the bot on a restored backup, as after an upgrade. */
async function upgradeFrom(release, frozenAt) {
  const database = await unusedDatabase();
  const shared = casino.db;
  onTestFinished(async () => {
    await casino.stop();
    await database.close();
    casino.db = shared;
    await casino.start();
  });
  await database.db.transaction((tx) => load(tx, linesOf(backupOf(release))(), () => {}));
  expect(await findings(database.db)).toEqual([]);

  await casino.stop();
  // Message ids hold the time, so new ones must come after those in the backup.
  casino.time.skip(Math.max(0, frozenAt - casino.time.now()));
  casino.sandbox.homeGuild = addHomeGuild(casino.world);
  moveToHomeGuild(casino);
  casino.db = database.db;
  const driver = driverFor(casino);
  await casino.start();
  return driver;
}

it.each(RELEASES)(
  'the rounds that release %s left in play end as they did there, by its own buttons',
  async (release) => {
    const { frozenAt, inPlay, finished } = frozen(release, 'rounds');
    const driver = await upgradeFrom(release, frozenAt);
    for (const { outcome, ...round } of inPlay) {
      expect(await finishRound(casino, driver, round), round.name).toMatchObject(outcome);
    }
    for (const { roundId, proof } of finished) {
      expect(await proofOf(driver, casino.ann, roundId)).toMatchObject(proof);
      const story = await driver.run(casino.ann, `/history round:${roundId}`);
      expect(controlNamed(story, `round:${roundId}`), `round ${roundId} is retold`).toBeDefined();
    }
  },
);
