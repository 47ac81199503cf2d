import { blackjack, blackjackAlone } from '../tour/blackjack.ts';
import { driverFor, until } from '../tour/driver.ts';
import { fieldsOf } from './frozen.ts';

export const feedOptions = (broker) => ({ feed: { url: broker.url, topicPrefix: '{guild}/' } });

/** Plays the tour's blackjack, and returns the fields that a subscriber saw on each topic, and the states. */
export async function readFeed(casino, broker) {
  const prefix = `${casino.guild.id}/`;
  const received = await broker.subscribe(`${prefix}#`);
  const driver = driverFor(casino);
  await blackjack(casino, driver);
  await driver.run(casino.admin, '/casino reset setting:blackjack.side_bets');
  await blackjackAlone(casino, driver);
  const [{ ended }] = await driver.rows(
    `select count(*)::int as ended from rounds where guild_id = '${casino.guild.id}'`,
  );
  const endings = () => received.filter(({ state }) => state === 'finished' || state === 'void');
  await until(
    'the end of every round on the feed',
    () => new Set(endings().map(({ round_id }) => round_id)).size === ended,
  );

  const topics = {};
  for (const { topic, qos: _qos, retain: _retain, ...body } of received) {
    const name = topic.slice(prefix.length);
    const state = body.state ? [`state = ${body.state}`] : [];
    topics[name] = [...new Set([...(topics[name] ?? []), ...fieldsOf(body), ...state])];
  }
  return topics;
}
