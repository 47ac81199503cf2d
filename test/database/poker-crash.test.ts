import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, onTestFinished } from 'vitest';
import { startSandbox } from '../../src/sandbox/sandbox.ts';
import { channelsOf } from '../../src/sandbox/world.ts';
import { emptyFolder, newLocation } from '../support/database.ts';
import { guest, shows, tableMessagesIn, textOf } from '../support/guest.ts';
import { cardsIn, ownCards, pressOnPanel, whoseIs } from '../support/poker-guest.ts';
import { baize, envFor } from '../support/process.ts';

const withoutClock = (message) => textOf(message).replace(/<t:\d+:R>/g, '');

it('brings back the same cards and stacks after kill -9, and folds nobody for the outage', async () => {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  const connection = { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl };
  const env = { cwd: await emptyFolder(), ...envFor(await newLocation()), ...connection };
  const [channel] = channelsOf(sandbox.world, sandbox.homeGuild);
  const everyone = sandbox.homeGuild.members.map((member) => guest(sandbox.world, member, channel));
  const guests = everyone.slice(0, 2);
  const table = () => tableMessagesIn(sandbox.world, channel).find((message) => textOf(message).includes('Blinds'));

  let bot = baize(['start'], env);
  await bot.prints(/Baize is running/);
  await everyone.at(-1).run('/casino set poker.action_seconds 6');
  for (const each of guests) await each.run('/poker buyin:2000 house:false');
  const first = await whoseIs(guests);
  const second = guests.find((each) => each !== first);
  await pressOnPanel(first, 'Raise to 150');
  await shows(second.panel, '100 to call');
  const before = withoutClock(await shows(table, '100 to call'));
  const holes = guests.map(ownCards);
  await bot.kill('SIGKILL');

  // Past the turn, and the time that Discord is allowed to show it.
  await sleep(11_000);
  const { version } = table();
  bot = baize(['start'], env);
  await expect.poll(() => table().version, { timeout: 60_000 }).toBeGreaterThan(version);
  expect(withoutClock(table())).toBe(before);

  await second.press(table(), 'Call 100');
  for (const each of guests) await shows(each.panel, /Flop.*Pot \*\*300/);
  expect(guests.map(ownCards)).toEqual(holes);
  expect(new Set([...holes.flat(), ...cardsIn(textOf(table()))]).size).toBe(7);
  expect((await bot.kill('SIGTERM')).code).toBe(0);
  expect((await baize(['audit'], env).ended).code).toBe(0);
}, 180_000);
