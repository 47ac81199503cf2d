import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { describe, expect, it, onTestFinished } from 'vitest';
import { pipelinedTransaction } from '../../src/db/prepared.ts';
import { meters } from '../../src/db/schema/ledger.ts';
import { lockMeters } from '../../src/economy/meters.ts';
import { balanceOf, openWallet } from '../../src/economy/wallets.ts';
import { createLog } from '../../src/platform/log.ts';
import { systemTime } from '../../src/platform/time.ts';
import { startSandbox } from '../../src/sandbox/sandbox.ts';
import { channelsOf } from '../../src/sandbox/world.ts';
import { createRuntime } from '../../src/tables/runtime.ts';
import { bet, shoeFor } from '../support/blackjack.ts';
import { emptyFolder, findings, newLocation, SERVER_URL, withDatabase } from '../support/database.ts';
import { guest, shows, tableMessagesIn } from '../support/guest.ts';
import { baize, envFor } from '../support/process.ts';
import { riggable } from '../support/rigging.ts';

const metersIn = async (db) =>
  Object.fromEntries((await db.select().from(meters)).map(({ tier, balance }) => [tier, balance]));

const guildId = '100000000000000000';
const at = (id, memberId = id) => ({ guildId, channelId: id, memberId });

/** A process of its own, in which a member has 100 on the hand and 100 on Sevens, and is about to lose the hand. */
async function dealtTo(db, { guildId, channelId, memberId }, hand, transact) {
  const { games, stack } = riggable();
  const runtime = createRuntime({ db, time: systemTime, log: createLog('silent'), games, transact });
  onTestFinished(() => runtime.stop());
  stack('shoe', shoeFor([hand], '7h Td'));
  await openWallet(db, { guildId, memberId }, 20_000, Date.now());
  async function act(action) {
    const request = {
      guildId,
      player: { id: memberId, name: 'Lucky', username: 'lucky' },
      action,
      requestId: randomUUID(),
    };
    const place = { guildId, channelId, homeChannelId: channelId };
    expect((await runtime.openAndAct(place, { game: 'blackjack', stakes: '' }, request)).refusal).toBeNull();
  }
  for (const action of [bet(100), { type: 'sideBet', id: 'SEVENS' }, { type: 'ready' }]) await act(action);
  return { stand: () => act({ type: 'stand' }), stop: runtime.stop };
}

it('pays a meter once when two tables hit it together, and the other the reset value', async () => {
  await withDatabase(await newLocation(), async (db) => {
    await (await dealtTo(db, at('1'), '2c 3c')).stand();
    const lucky = [await dealtTo(db, at('2'), '7h 7h'), await dealtTo(db, at('3'), '7h 7h')];
    await Promise.all(lucky.map(({ stand }) => stand()));

    const wallets = await Promise.all(['2', '3'].map(async (id) => (await balanceOf(db, at(id))).wallet));
    expect(wallets.sort()).toEqual([19_800 + 500_010, 19_800 + 500_020]);
    expect(await metersIn(db)).toEqual({ GRAND: 500_000, MAJOR: 100_030, MINOR: 25_030 });
    expect(await findings(db)).toEqual([]);
  });
});

describe.runIf(SERVER_URL)('while transactions overlap', () => {
  const standAll = (tables) => Promise.all(tables.map(({ stand }) => stand()));
  const losers = (db, ids, memberId) => Promise.all(ids.map((id) => dealtTo(db, at(id, memberId), '2c 3c')));

  it('seeds the meters once, and a later feed waits for no lock', async () => {
    await withDatabase(await newLocation(), async (db) => {
      await standAll(await losers(db, ['1', '2', '3', '4', '5', '6']));
      expect(await metersIn(db)).toEqual({ GRAND: 500_060, MAJOR: 100_060, MINOR: 25_060 });

      const later = await losers(db, ['7', '8']);
      await db.transaction((tx) => lockMeters(tx, guildId).then(() => standAll(later)));
      expect(await metersIn(db)).toEqual({ GRAND: 500_080, MAJOR: 100_080, MINOR: 25_080 });
      expect(await findings(db)).toEqual([]);
    });
  });

  it('keeps for the next jackpot what is fed in the middle of a payout', async () => {
    await withDatabase(await newLocation(), async (db) => {
      await standAll(await losers(db, ['1']));
      let meanwhile;
      const lucky = await dealtTo(db, at('2'), '7h 7h', (_db, work) =>
        pipelinedTransaction(db, (tx) => work(tx).finally(() => standAll(meanwhile?.splice(0) ?? []))),
      );
      meanwhile = await losers(db, ['3']);
      await lucky.stand();

      expect((await balanceOf(db, at('2'))).wallet).toBe(19_800 + 500_020);
      expect(await metersIn(db)).toEqual({ GRAND: 500_010, MAJOR: 100_030, MINOR: 25_030 });
      expect(await findings(db)).toEqual([]);
    });
  });

  it('pays out exactly what was seeded and fed, when one member wins and feeds at many tables at once', async () => {
    await withDatabase(await newLocation(), async (db) => {
      const feeders = await losers(db, ['1', '2', '3', '4', '5', '6'], '1');
      const winners = await Promise.all(['7', '8', '9'].map((id) => dealtTo(db, at(id, '1'), '7h 7h')));
      await standAll([...feeders, ...winners]);

      const [{ wallet }, { GRAND, ...others }] = [await balanceOf(db, at('1')), await metersIn(db)];
      expect(wallet + GRAND).toBe(20_000 - 9 * 200 + 4 * 500_000 + 9 * 10);
      expect(GRAND).toBeGreaterThanOrEqual(500_000);
      expect(others).toEqual({ MAJOR: 100_090, MINOR: 25_090 });
      expect(await findings(db)).toEqual([]);
    });
  });
});

// Only on a server can the test see that the payout has begun.
it.runIf(SERVER_URL)(
  'pays a jackpot once when the bot is killed in the middle of paying it',
  async () => {
    const [sandbox, location] = [await startSandbox(), await newLocation()];
    onTestFinished(() => sandbox.close());
    const { world, homeGuild, token, apiUrl } = sandbox;
    const env = { cwd: await emptyFolder(), ...envFor(location), DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl };
    const [channel] = channelsOf(world, homeGuild);
    const ann = guest(world, homeGuild.members[0], channel);
    const owner = { guildId: homeGuild.id, channelId: channel.id, memberId: ann.id };
    const tableShows = (words) => shows(() => tableMessagesIn(world, channel).at(-1), words);
    async function standAtNewBot() {
      const bot = baize(['start'], env);
      await bot.prints(/Baize is running/);
      await ann.press(await tableShows('hits the Grand jackpot'), 'Stand');
      return bot;
    }

    await withDatabase(location, async (db) => {
      await (await dealtTo(db, owner, '7h 7h')).stop();
      // Holds the payout open at its last write, when the wallet has changed and the ledger has the jackpot.
      await db.execute(
        sql`create function stall() returns trigger language plpgsql as 'begin perform pg_sleep(600); return new; end'`,
      );
      await db.execute(
        sql`create trigger stall before update on tables for each row when (new.escrow = 0) execute function stall()`,
      );
    });
    const stalled = sql`from pg_stat_activity where datname = current_database() and wait_event = 'PgSleep'`;
    const doomed = await standAtNewBot();
    await withDatabase(location, (db) => expect.poll(() => db.execute(sql`select 1 ${stalled}`)).toHaveLength(1));
    await doomed.kill('SIGKILL');

    await withDatabase(location, async (db) => {
      // A sleeping backend does not notice that its client has gone.
      await db.execute(sql`select pg_terminate_backend(pid) ${stalled}`);
      await db.execute(sql`drop trigger stall on tables`);
      expect(await balanceOf(db, owner)).toMatchObject({ wallet: 19_800, onTables: 200 });
      expect(await findings(db)).toEqual([]);
    });
    const survivor = await standAtNewBot();
    await tableShows('won 499,810');
    expect(await ann.balance()).toEqual({ wallet: 519_810, onTables: 0 });
    await survivor.kill('SIGKILL');
    expect(await baize(['audit'], env).ended).toMatchObject({
      code: 0,
      output: expect.stringContaining('The books balance'),
    });
  },
  180_000,
);
