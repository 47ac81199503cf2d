import { expect, it } from 'vitest';
import { outbox } from '../../src/db/schema/tables.ts';
import { shoeFor } from '../support/blackjack.ts';
import { useBroker, withoutRepeats } from '../support/broker.ts';
import { useCasino } from '../support/casino.ts';
import { shows, textOf } from '../support/guest.ts';

const broker = useBroker();
const casino = useCasino(() => ({ feed: { url: broker.url, topicPrefix: 'casino/{guild}/{table}/' } }));

const nameOf = ({ topic, state }) => (topic.endsWith('state_changed') ? state : topic.split('/').at(-1));

it('tells a subscriber of a whole round in order, though the broker stops in the middle of it', async () => {
  const { ann, bob, admin, guild, db } = casino;
  const received = await broker.subscribe(`casino/${guild.id}/#`);
  await admin.run('/casino set blackjack.side_bets value:BUSTER, PP');
  casino.stack('shoe', shoeFor(['8s 8s', 'Td 9d'], '6h Qc', '2d Kd'));
  await ann.run('/blackjack 100');
  await ann.pick('Side bets', 'PP');
  await bob.run('/blackjack 50');
  await ann.press(await casino.tableShows('bet 50'), 'Ready');
  await bob.press(casino.table(), 'Ready');
  const table = await casino.tableShows('Dealer shows 6♥');
  await expect.poll(() => received.map(nameOf).filter((name) => name === 'side_bet_results')).toHaveLength(2);
  expect(JSON.stringify(received)).not.toContain('Qc');

  await broker.stop();
  await ann.press(table, 'Hit');
  await bob.press(table, 'Stand');
  await ann.press(await shows(ann.panel, '(18)'), 'Stand');
  await casino.playUntil(() => textOf(casino.table()).includes('Dealer busts with 26'));
  expect(await db.$count(outbox)).toBeGreaterThanOrEqual(7);
  await broker.start();
  await casino.playUntil(async () => (await db.$count(outbox)) === 0);
  await expect.poll(() => received.map(nameOf)).toContain('round_summary');

  const messages = withoutRepeats(received);
  expect(messages.map(nameOf)).toEqual([
    ...['betting', 'live_update', 'live_update', 'live_update'],
    ...['playing', 'live_update', 'side_bet_results', 'side_bet_results'],
    ...['live_update', 'dealer', 'live_update'],
    ...['live_update', 'side_bet_results', 'finished', 'round_summary'],
  ]);
  const [{ id }] = await casino.rows();
  const [, roundId] = /Round (\d+)/.exec(textOf(casino.table()));
  for (const message of received) {
    expect(message).toMatchObject({ qos: 1, guild_id: guild.id, table_id: id, round_id: roundId });
    expect(message.topic).toMatch(`casino/${guild.id}/${id}/blackjack/`);
  }
  const brief = ({ side_bet_id, is_played, result }) =>
    `${side_bet_id}${is_played ? '*' : ''} ${result.payout ?? result.type}`;
  const results = messages.filter((message) => nameOf(message) === 'side_bet_results');
  expect(results.map(({ players }) => players.map((player) => player.side_bet_results.map(brief).join(', ')))).toEqual([
    ['BUSTER NotYetDetermined, PP* NotYetDetermined', 'BUSTER NotYetDetermined, PP NotYetDetermined'],
    ['BUSTER NotYetDetermined, PP* 25', 'BUSTER NotYetDetermined, PP -1'],
    ['BUSTER 2, PP* 25', 'BUSTER 2, PP -1'],
  ]);

  // A retained message would reach a newcomer before the next bet does.
  const late = await broker.subscribe(`casino/${guild.id}/#`);
  await ann.run('/blackjack 100');
  await expect.poll(() => late.map(nameOf)).toEqual(['betting', 'live_update']);
  expect(late[0].round_id).not.toBe(roundId);
});
