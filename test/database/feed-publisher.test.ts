import { eq } from 'drizzle-orm';
import { beforeAll, beforeEach, expect, it, onTestFinished } from 'vitest';
import { outbox } from '../../src/db/schema/tables.ts';
import { startPublisher } from '../../src/feed/publisher.ts';
import { createLog } from '../../src/platform/log.ts';
import { useBroker, withoutRepeats } from '../support/broker.ts';
import { emptyDatabase } from '../support/database.ts';
import { skippableTime } from '../support/time.ts';

const broker = useBroker();
const time = skippableTime();
const [EVEN, ODD] = [`${2n << 22n}`, `${3n << 22n}`];
const queue = (guildId, numbers) =>
  db.insert(outbox).values(
    numbers.map((number) => ({
      guildId,
      tableId: 't',
      roundId: 1,
      topic: 'n',
      body: `{"number":${number}}`,
      at: new Date(),
    })),
  );
const waiting = (guildId) => db.$count(outbox, eq(outbox.guildId, guildId));
const numbersIn = (received) => withoutRepeats(received).map(({ number }) => number);
let db;
let logs;

function start(more) {
  const log = createLog('debug', { write: (line) => logs.push(line) });
  const shards = { count: 2, ids: [0] };
  const publisher = startPublisher({ db, log, time, shards, url: broker.url, topicPrefix: 'own', ...more });
  onTestFinished(publisher.stop);
  return publisher;
}

beforeAll(async () => {
  const database = await emptyDatabase();
  db = database.db;
  return () => database.close();
});
beforeEach(async () => {
  logs = [];
  await db.delete(outbox);
});

it("sends only its own shards' rows, more than a batch of them, and one that became visible late", async () => {
  const received = await broker.subscribe('own/#');
  const [held] = await queue(ODD, [-1]).returning();
  await queue(EVEN, [...Array(250).keys()]);
  const publisher = start();
  await expect.poll(() => numbersIn(received)).toEqual([...Array(250).keys()]);
  expect(await waiting(ODD)).toBe(1);

  await db.update(outbox).set({ guildId: EVEN }).where(eq(outbox.id, held.id));
  publisher.wake();
  await expect.poll(() => received.at(-1).number).toBe(-1);
  await publisher.stop();
  expect(await waiting(EVEN)).toBe(0);
});

it('keeps what was sent but never acknowledged, and its password out of the log', async () => {
  const [received, relay] = [await broker.subscribe('own/#'), await broker.relay()];
  await queue(EVEN, [1]);
  const publisher = start({ url: `mqtt://croupier:s3cret%3Aword@${relay.address}` });
  await expect.poll(() => waiting(EVEN)).toBe(0);
  expect(relay.sent).toContain('croupier\0\x0bs3cret:word');

  relay.isSwallowing = true;
  await queue(EVEN, [2, 3]);
  publisher.wake();
  await expect.poll(() => relay.sent).toContain('"number":3');
  expect(await waiting(EVEN)).toBe(2);
  relay.isSwallowing = false;
  relay.cut();
  await expect.poll(() => numbersIn(received)).toEqual([1, 2, 3]);
  expect(logs.join()).toContain('cannot be published');
  expect(logs.join()).not.toContain('s3cret');
});

it('drops the oldest beyond its backlog while the broker is away', async () => {
  const received = await broker.subscribe('own/#');
  await broker.stop();
  start({ backlogLimit: 3 });
  await queue(ODD, [0]);
  await queue(EVEN, [1, 2, 3, 4, 5]);
  await expect.poll(() => logs.join().includes('"dropped":2') || time.skip(60_000)).toBe(true);
  expect(await waiting(ODD)).toBe(1);
  await broker.start();
  await expect.poll(() => received.length >= 3 || time.skip(5000)).toBe(true);
  expect(numbersIn(received)).toEqual([3, 4, 5]);
});

it.runIf(process.env.TEST_BROKER === 'mosquitto')(
  'keeps what the broker refuses, says so once, sends the rest, and sends it too when it is allowed',
  async () => {
    const OTHER = `${4n << 22n}`;
    const received = await broker.subscribe('own/#');
    const restart = (rules?) => broker.stop().then(() => broker.start(rules));
    await restart(['topic read own/#', `topic write own/${OTHER}/#`]);
    await queue(EVEN, [...Array(150).keys()]);
    await queue(OTHER, [-1]);
    start({ topicPrefix: 'own/{guild}' });
    await expect.poll(() => waiting(OTHER)).toBe(0);
    await expect.poll(() => numbersIn(received)).toEqual([-1]);
    expect(await waiting(EVEN)).toBe(150);

    await restart();
    await expect.poll(() => received.at(-1).number === 149 || time.skip(5000)).toBe(true);
    expect(numbersIn(received.filter(({ number }) => number >= 0))).toEqual([...Array(150).keys()]);
    expect(logs.filter((line) => line.includes('refuses'))).toEqual([expect.stringContaining('Not authorized')]);
  },
);
