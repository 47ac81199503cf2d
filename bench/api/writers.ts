import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { replyTo, textOf } from '../../scripts/harness/crowd.ts';
import { runCommand } from '../../src/sandbox/visitors.ts';
import { type Channel, channelsOf, type Guild, type Member, type World } from '../../src/sandbox/world.ts';
import { FIRST_ID } from '../economy/fill.ts';

export interface Program {
  guild: Guild;
  token: string;
}

export interface TimedWrite {
  sentAt: number;
  tookMs: number;
  /** It is 0 if there was no answer. */
  status: number;
}

const SERVERS = 10;
/** With the crowd's members, a server has 40, and so a tenth of the writes change the wallet of someone who is seated. */
const ABSENT_MEMBERS = 33;
const ANSWER_WAIT_MS = 20_000;

/** The admins of the last few servers, in which the crowd plays, each make a token. */
export function tokensFor(world: World): Promise<Program[]> {
  async function programIn(guild: Guild): Promise<Program> {
    const admin = { member: guild.members.at(-1) as Member, channel: channelsOf(world, guild)[0] as Channel };
    const asked = runCommand(world, admin, '/casino api create name:Bench access:write');
    for (let tries = 0; tries < 2000; tries += 1) {
      const [token] = /baize_\w+/.exec(textOf(replyTo(world, asked))) ?? [];
      if (token) return { guild, token };
      await sleep(10);
    }
    throw new Error('The bot made no token.');
  }
  return Promise.all([...world.guilds.values()].slice(-SERVERS).map(programIn));
}

/**
 * Writes to each member in turn, seated or not, with a reason and an idempotency key. It does not wait for answers, so
 * a slow bot cannot lower the rate. The returned function stops it, and gives every write.
 */
export function keepWriting(address: string, programs: Program[], perSecond: number): () => Promise<TimedWrite[]> {
  // This costs a fraction of what fetch does, and the bot shares the machine.
  const agent = new Agent({ keepAlive: true });
  const absentIds = Array.from({ length: ABSENT_MEMBERS }, (_, index) => `${FIRST_ID + BigInt(index)}`);
  const wallets = programs.flatMap(({ guild, token }) =>
    [...guild.members.map(({ id }) => id), ...absentIds].map((id) => ({
      token,
      url: `${address}/guilds/${guild.id}/users/${id}`,
    })),
  );
  const writes: Promise<TimedWrite>[] = [];

  function write(count: number): Promise<TimedWrite> {
    const { token, url } = wallets[count % wallets.length] as (typeof wallets)[number];
    const cash = Math.floor(count / wallets.length) % 2 === 0 ? 20 : -1;
    const [sentAt, headers] = [performance.now(), { authorization: token, 'idempotency-key': randomUUID() }];
    return new Promise((resolve) => {
      const end = (status = 0): void => resolve({ sentAt, tookMs: performance.now() - sentAt, status });
      request(url, { method: 'PATCH', agent, headers, signal: AbortSignal.timeout(ANSWER_WAIT_MS) }, (answer) =>
        end(answer.resume().statusCode),
      )
        .on('error', () => end())
        .end(JSON.stringify({ cash, reason: `Quiz ${count}` }));
    });
  }

  const startedAt = performance.now();
  const timer = setInterval(() => {
    const due = ((performance.now() - startedAt) / 1000) * perSecond;
    while (writes.length < due) writes.push(write(writes.length));
  }, 1000 / perSecond);
  return () => {
    clearInterval(timer);
    return Promise.all(writes).finally(() => agent.destroy());
  };
}
