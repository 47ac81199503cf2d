import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { expect, it } from 'vitest';
import { dump } from '../../src/db/backup/dump.ts';
import { usePokerCasino } from '../../test/support/poker-guest.ts';
import { backupOf } from '../../test/support/releases/frozen.ts';
import { finishRound, moveToHomeGuild, proofOf } from '../../test/support/releases/rounds.ts';
import { driverFor } from '../../test/support/tour/driver.ts';
import { RELEASE, save } from './save.ts';

// No cards are rigged here, so that every round matches its proof.

const casino = usePokerCasino();
const LONG_CLOCKS = [
  'roulette.betting_seconds',
  'blackjack.action_seconds',
  'poker.action_seconds',
  'choice.dealer_seconds',
];

async function fillTheBooks({ run, runAll, press, sit, set }) {
  const { ann, bob, everyone, moderator, admin, otherChannel } = casino;
  const [, , resting, frozen] = everyone;
  await run(ann, '/balance');
  await press(admin, await run(admin, '/casino season'), 'season:1');
  await set({
    'history.days': 3650,
    'tables.per_channel': 10,
    'tables.name': 'Café Royal',
    'poker.result_seconds': 60,
  });
  await set({ 'blackjack.side_bets': 'PP, 21+3, BUSTER, SEVENS', 'blackjack.pays.PP': '25, 10, 5' });
  await run(admin, `/casino set setting:roulette.max_inside value:5k channel:${otherChannel.id}`);
  admin.attach('balances.csv', `id,balance\n${ann.id},60000\n${bob.id},60000\n810000000000000001,1234`);
  await press(admin, await run(admin, '/casino import file:balances.csv'), /^import:\d/);
  await runAll(ann, ['/daily', '/seed text:four-leaf clover', `/give member:${bob.id} amount:500`]);
  await runAll(bob, ['/alerts off', '/losslimit 50k']);
  await press(resting, await run(resting, '/break 30d'), /^:\d/);
  await run(moderator, `/floor freeze member:${frozen.id}`);
  await run(admin, `/casino grant member:${bob.id} amount:1000`);

  const finished = [await (await sit(ann, '/roulette bet:red, black, 0-00 amount:100')).playOut()];
  await run(moderator, `/floor refund round:${finished[0]} member:${ann.id} reason:Goodwill`);
  finished.push(await (await sit(ann, '/blackjack 100')).playOut([ann]));
  await run(ann, '/leave');
  await set(Object.fromEntries(LONG_CLOCKS.map((key) => [key, 300])));
  return finished;
}

/** Leaves each table in the middle of a round, and returns the presses that its messages then offer. */
async function startRounds(driver, finished) {
  const { ann, bob, everyone, otherChannel } = casino;
  const { sit, offered } = driver;
  const rounds = [];

  async function keep(name, table, players, controls, more = {}) {
    const presses = [];
    for (const [who, { custom_id }] of controls) presses.push({ memberId: who.id, customId: custom_id });
    const memberIds = players.map(({ id }) => id);
    rounds.push({ name, tableId: table.id, roundId: (await table.row()).round_id, memberIds, presses, ...more });
  }
  const deciderAt = async (table) => {
    await table.untilTurn();
    const [id] = await table.deciders();
    return everyone.find((who) => who.id === id);
  };
  async function headsUp(options) {
    await sit(ann, `/poker ${options} buyin:2000 house:false`);
    return sit(bob, `/poker ${options} buyin:2000`);
  }
  async function decide(table, name) {
    const who = await deciderAt(table);
    await table.decide(who, table.panel(who), name);
  }
  async function nextPress(table, surface, name) {
    const who = await deciderAt(table);
    return [who, await table.turn(who, surface === 'table' ? table.message : table.panel(who), name)];
  }

  // House players take the most time, so they go first, before other tables have turns that could run out.
  const lone = everyone[4];
  const house = await sit(lone, '/poker stakes:medium buyin:4000');
  await keep("hold'em with house players", house, [lone], [await nextPress(house, 'panel', 'fold')], {
    hasHousePlayers: true,
  });

  const holdem = await headsUp('game:holdem');
  await holdem.untilTurn();
  finished.push(await holdem.playOut([ann, bob]));
  for (const name of ['call', 'check', 'raise']) await decide(holdem, name);
  await keep("hold'em", holdem, [ann, bob], [await nextPress(holdem, 'table', 'call')]);

  const omaha = await headsUp('game:omaha');
  await decide(omaha, 'call');
  await keep('Omaha', omaha, [ann, bob], [await nextPress(omaha, 'panel', 'raise')]);

  const choice = await headsUp('game:dealers-choice');
  for (const name of ['pick:double-draw', 'check', 'check']) await decide(choice, name);
  const drawer = await deciderAt(choice);
  await choice.act(drawer, choice.panel(drawer), 'throw:0');
  const draws = [await nextPress(choice, 'panel', 'throw:3'), await nextPress(choice, 'panel', 'discard')];
  await keep("dealer's choice", choice, [ann, bob], draws);

  // A natural or an ace on the dealer's side leaves no card to draw, so the deal is repeated until Hit is on offer.
  for (;;) {
    const table = await sit(ann, '/blackjack 100');
    const { round_id } = await table.row();
    for (const id of ['PP', '21+3', 'BUSTER', 'SEVENS']) await table.act(ann, table.panel(ann), 'side', id);
    await table.act(ann, table.panel(ann), 'ready');
    const first = (await table.deciders()).length > 0 && (await table.turn(ann, table.panel(ann), /^(hit|decline):/));
    if (first?.custom_id?.includes(':hit:')) {
      await keep('blackjack', table, [ann], [[ann, first]]);
      break;
    }
    await table.playOut([ann], round_id);
  }

  const far = [ann, bob].map((who) => who.in(otherChannel));
  await sit(far[0], '/roulette bet:17, 2nd 12 amount:100');
  const betting = await sit(far[1], '/roulette black 250');
  const spinning = await sit(ann, '/roulette bet:odd, corner 17 amount:100');
  await spinning.act(ann, spinning.panel(ann), 'ready');
  await keep('roulette, spinning', spinning, [ann], [[ann, await offered(spinning.message, 'leave')]]);
  // A press would join the entropy of a round that has not been drawn, and so change its pocket.
  await keep('roulette, taking bets', betting, far, []);
  return rounds;
}

it('records a database with every game in mid-round, and how the release ends those rounds', async () => {
  moveToHomeGuild(casino);
  const driver = driverFor(casino);
  const finishedIds = await fillTheBooks(driver);
  const rounds = await startRounds(driver, finishedIds);

  const write = (lines) => pipeline(lines, createGzip(), createWriteStream(backupOf(RELEASE)));
  await dump(casino.db, write, () => {});
  const frozenAt = casino.time.now();
  const playing = await driver.rows("select id::int from rounds where status = 'playing'");
  expect(new Set(playing.map(({ id }) => id))).toEqual(new Set(rounds.map(({ roundId }) => roundId)));

  const inPlay = [];
  for (const round of rounds) inPlay.push({ ...round, outcome: await finishRound(casino, driver, round) });
  const finished = [];
  for (const roundId of finishedIds) finished.push({ roundId, proof: await proofOf(driver, casino.ann, roundId) });
  save('rounds', { frozenAt, inPlay, finished });
});
