import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, it, onTestFinished } from 'vitest';
import { startSandbox } from '../../src/sandbox/sandbox.ts';
import { channelsOf } from '../../src/sandbox/world.ts';
import { emptyFolder, newLocation } from '../support/database.ts';
import { guest, shows, tableMessagesIn } from '../support/guest.ts';
import { pressLive } from '../support/live.ts';
import { TOUCH, useLivePages } from '../support/live-page.ts';
import { baize, envFor } from '../support/process.ts';

const open = useLivePages();

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

it('loses nothing when the bot is killed in mid-spin, and the page comes back by itself', async () => {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  const port = await freePort();
  const env = {
    ...{ cwd: await emptyFolder(), ...envFor(await newLocation()) },
    ...{ DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl },
    ...{ HTTP_PORT: `${port}`, PUBLIC_URL: `http://127.0.0.1:${port}` },
  };
  const start = async () => {
    const bot = baize(['start'], env);
    await bot.prints(/Baize is running/);
    return bot;
  };
  const [channel] = channelsOf(sandbox.world, sandbox.homeGuild);
  const member = guest(sandbox.world, sandbox.homeGuild.members[0], channel);
  const table = () => tableMessagesIn(sandbox.world, channel).at(-1);

  const first = await start();
  await member.run('/roulette bet:red, black, 0-00 amount:100');
  const ann = await open(await pressLive(member, await shows(table, 'Red')), { ...TOUCH, reducedMotion: 'reduce' });
  await ann.tap('Ready');
  await shows(table, 'The ball is rolling');
  await first.kill('SIGKILL');
  await ann.shows('Reconnecting');
  // The page had the pocket already, so its ball lands while there is no bot.
  await ann.announces(/^\d+ (Red|Black|Green)$/);
  const called = await ann.page.locator('[aria-live]').textContent();

  const second = await start();
  const wallet = called.endsWith('Green') ? 21_500 : 19_900;
  await expect.poll(ann.wallet, { timeout: 40_000 }).toBe(wallet);
  await shows(table, `## ${called}`);
  await ann.tap('Repeat');
  await expect.poll(ann.wallet).toBe(wallet - 300);
  expect(await member.balance()).toEqual({ wallet: wallet - 300, onTables: 300 });
  await second.kill('SIGTERM');
  expect(await baize(['audit'], env).ended).toMatchObject({ code: 0 });
}, 180_000);
