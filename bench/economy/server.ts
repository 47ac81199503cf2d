import { once } from 'node:events';
import { textOf } from '../../scripts/harness/crowd.ts';
import { withScratchDatabase } from '../../scripts/harness/postgres.ts';
import { startBot } from '../../src/bot.ts';
import { type Db, openDatabase } from '../../src/db/database.ts';
import { createLog } from '../../src/platform/log.ts';
import { MINUTE_MS, systemTime } from '../../src/platform/time.ts';
import type { Visitor } from '../../src/sandbox/command-line.ts';
import { startSandbox } from '../../src/sandbox/sandbox.ts';
import { runCommand } from '../../src/sandbox/visitors.ts';
import { channelsOf, type Message, type World } from '../../src/sandbox/world.ts';
import { fill, type Size } from './fill.ts';

export interface Server {
  db: Db;
  world: World;
  guildId: string;
  regular: Visitor;
  admin: Visitor;
}

/** Fills a new database, and runs the whole bot on it, logged in to a sandbox. */
export function withServer(size: Size, use: (server: Server) => Promise<void>): Promise<void> {
  return withScratchDatabase(async (url) => {
    const log = createLog('warn');
    const [{ db, close }, sandbox] = await Promise.all([openDatabase({ url }, log), startSandbox()]);
    const { world, homeGuild: guild } = sandbox;
    const visitors = guild.members.map((member) => ({ member, channel: channelsOf(world, guild)[0] }) as Visitor);
    const [regular, admin] = [visitors[0], visitors.at(-1)] as [Visitor, Visitor];
    const entries = await fill(db, guild.id, regular.member.id, size);
    console.log(`Filled a server with ${size.members} members and ${entries} ledger rows`);

    const connection = { token: sandbox.token, apiUrl: sandbox.apiUrl };
    const bot = await startBot({ connection, shards: { count: 1, ids: [0] }, db, log, time: systemTime });
    try {
      await use({ db, world, guildId: guild.id, regular, admin });
    } finally {
      await bot.stop();
      await Promise.all([sandbox.close(), close()]);
    }
  });
}

/** Waits until the message says this. The sandbox has the picture by then, since both come in one request. */
export async function saying(world: World, find: () => Message | undefined, words: RegExp): Promise<Message> {
  const signal = AbortSignal.timeout(2 * MINUTE_MS);
  while (!words.test(textOf(find()))) {
    await once(world.events, 'changed', { signal }).catch(() => {
      throw new Error(`Expected ${words}, but the reply is: ${textOf(find())}`);
    });
  }
  return find() as Message;
}

export async function ask(world: World, visitor: Visitor, line: string, words: RegExp): Promise<Message> {
  const interaction = runCommand(world, visitor, line);
  const reply = await saying(world, () => world.messages.get(interaction.originalId ?? ''), /./);
  if (!words.test(textOf(reply))) throw new Error(`${line} got an unexpected reply: ${textOf(reply)}`);
  return reply;
}

export async function msOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
