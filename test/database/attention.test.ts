import { describe, expect, it } from 'vitest';
import { ALERT_AFTER_MS } from '../../src/discord/painter/alerts.ts';
import { responseTo } from '../../src/sandbox/interactions.ts';
import { shoeFor } from '../support/blackjack.ts';
import { useCasino } from '../support/casino.ts';
import { shows, textOf } from '../support/guest.ts';

const casino = useCasino();
const mentions = () =>
  [...casino.world.messages.values()].filter(({ channel, pinged }) => channel === casino.channel && pinged.length > 0);

async function deal(...guests) {
  casino.stack(
    'shoe',
    shoeFor(
      guests.map(() => 'Td 6c'),
      '9d 8c',
    ),
  );
  for (const guest of guests) await guest.run('/blackjack 100');
  for (const guest of guests) await guest.press(guest.panel(), 'Ready');
  await casino.tableShows(/\b16\b/);
  await casino.settled();
}

describe('a member who lets their turn run', () => {
  it('is mentioned once, unless they have said not, and the mention goes when they act', async () => {
    const { ann, bob } = casino;
    expect(await bob.ask('/alerts off')).toContain('will not be mentioned');
    await deal(ann, bob);
    expect(mentions()).toEqual([]);
    casino.time.skip(ALERT_AFTER_MS);
    await expect.poll(() => mentions().map(({ pinged }) => pinged)).toEqual([[ann.id]]);
    casino.time.skip(4000);
    await casino.settled();
    expect(mentions()).toHaveLength(1);
    await ann.press(casino.table(), 'Stand');
    await expect.poll(mentions).toEqual([]);
  });

  it('is not timed out while the gateway is down', async () => {
    await deal(casino.ann);
    const [before] = await casino.rows();
    casino.sandbox.gateway.drop();
    await expect.poll(() => casino.vitals().isConnected, { interval: 1 }).toBe(false);
    casino.time.skip(60_000);
    await expect.poll(() => casino.vitals().isConnected).toBe(true);
    await expect.poll(async () => (await casino.rows())[0].seq).toBeGreaterThan(before.seq);
    await casino.settled();
    const [after] = await casino.rows();
    expect(after.state).toEqual(before.state);
    expect(after.dueAt - casino.time.now()).toBeGreaterThan(15_000);
  });
});

it('slows a member who hammers a button, privately, and serves the others', async () => {
  const { ann, bob } = casino;
  await ann.run('/roulette');
  const table = await casino.tableShows('Marguerite');
  const taps = Array.from({ length: 80 }, () => ann.tap(table, 'Red'));
  await bob.press(table, 'Black');
  await shows(bob.panel, 'Black');
  await Promise.all(taps.map((tap) => responseTo(casino.world, tap)));
  await casino.settled();

  const slowed = ann.privates().filter((message) => textOf(message).includes('Slow down'));
  expect(slowed.length).toBeGreaterThan(10);
  casino.time.skip(2000);
  expect((await ann.balance()).onTables).toBe(100 * taps.filter(({ response }) => response?.type === 6).length);
});
