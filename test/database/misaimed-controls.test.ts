import { expect, it } from 'vitest';
import { PERMISSION } from '../../src/sandbox/permissions.ts';
import { useCasino } from '../support/casino.ts';
import { shows, textOf } from '../support/guest.ts';

// A client can send any custom id, from any message that it can see.

const casino = useCasino();
const UNKNOWN = 'That control no longer works';

function forge(who, message, customId) {
  message.offered.set(customId, { type: 2, custom_id: customId });
  return who.useId(message, customId);
}

async function openRoulette() {
  await casino.ann.run('/roulette red 100');
  await casino.tableShows('100 on Red');
  return (await casino.rows())[0];
}

it.each([
  ['poker', 'table', 'fold'],
  ['poker', 'panel', 'call'],
  ['poker', 'table', 'seat'],
  ['blackjack', 'table', 'clear'],
  ['blackjack', 'reply', 'leave'],
])("a control of %s's %s (%s) does nothing at a roulette table", async (game, surface, verb) => {
  const before = await openRoulette();
  await forge(casino.ann, casino.table(), `play:${game}:${before.id}:${surface}:::${verb}:`);
  await shows(casino.ann.lastPrivate, UNKNOWN);
  expect(await casino.rows()).toMatchObject([{ status: 'open', escrow: 100, seq: before.seq }]);
});

it('a press where the bot may not post does not close a table in another channel', async () => {
  const { id, seq } = await openRoulette();
  const bob = casino.bob.in(casino.otherChannel);
  casino.otherChannel.botDenied = PERMISSION.sendMessages;
  await forge(bob, await bob.run('/help'), `play:roulette:${id}:table:::bet:red`);
  await shows(bob.lastPrivate, 'cannot run a table here');
  expect(await casino.rows()).toMatchObject([{ status: 'open', escrow: 100, seq }]);
});

it("a press that claims to be on a table's message does nothing from another channel", async () => {
  const { id, seq } = await openRoulette();
  const bob = casino.bob.in(casino.otherChannel);
  await forge(bob, await bob.run('/help'), `play:roulette:${id}:table:::bet:red`);
  await shows(bob.lastPrivate, UNKNOWN);
  expect(await casino.rows()).toMatchObject([{ escrow: 100, seq }]);
});

it('Open another table opens nothing at stakes that the game does not have', async () => {
  const { id } = await openRoulette();
  const reply = await casino.bob.run('/help');
  await forge(casino.bob, reply, `play:poker:${id}:reply:::another:nosebleed`);
  await expect.poll(() => textOf(reply)).toContain(UNKNOWN);
  expect(await casino.rows()).toHaveLength(1);
  expect([...casino.world.channels.values()].filter(({ parent }) => parent === casino.channel)).toEqual([]);
});
