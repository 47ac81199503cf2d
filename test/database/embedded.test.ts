import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openDurablePglite } from '../../src/db/embedded/durable-pglite.ts';
import { startEmbedded, VACUUM_EVERY_MS } from '../../src/db/embedded/embedded.ts';
import { lockFolder } from '../../src/db/embedded/folder-lock.ts';
import { createLog } from '../../src/platform/log.ts';
import { emptyFolder, newEmbeddedFolder, SERVER_URL } from '../support/database.ts';

describe.skipIf(SERVER_URL)('the embedded database', () => {
  it('syncs its log to disk before a commit returns', async () => {
    const cluster = join(await newEmbeddedFolder(), 'postgres');
    const pglite = await openDurablePglite(cluster);
    const fsync = vi.spyOn(fs, 'fsyncSync');
    onTestFinished(() => fsync.mockRestore());
    onTestFinished(() => pglite.close());
    const inodeOf = (name) => fs.statSync(join(cluster, 'pg_wal', name)).ino;
    const logInodes = fs.readdirSync(join(cluster, 'pg_wal')).map(inodeOf);

    for (const key of ['a', 'b', 'c']) {
      fsync.mockClear();
      await pglite.query(`insert into settings values ('1', '', '${key}', '')`);
      expect(fsync.mock.calls.filter(([descriptor]) => logInodes.includes(fs.fstatSync(descriptor).ino))).not.toEqual(
        [],
      );
    }
  });

  it('vacuums on a timer', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    onTestFinished(() => vi.useRealTimers());
    const { client, close } = await startEmbedded(await newEmbeddedFolder(), createLog('silent'));
    onTestFinished(close);
    const size = async () => Number((await client`select pg_relation_size('settings') as bytes`)[0].bytes);
    await client`insert into settings select '1', '', n::text, '' from generate_series(1, 5000) n`;
    await client`delete from settings`;
    expect(await size()).toBeGreaterThan(100_000);
    vi.advanceTimersByTime(VACUUM_EVERY_MS);
    await expect.poll(size).toBe(0);
  });

  it.each(['short', 'long'.repeat(40)])('has one holder of its lock at a time, in a folder called %s', async (name) => {
    const [folder, sibling] = await emptyFolder().then((root) => [join(root, name, 'a'), join(root, name, 'b')]);
    const unlock = await lockFolder(folder);
    await expect(lockFolder(folder)).rejects.toThrow('Another Baize process');
    await (await lockFolder(sibling))();
    await unlock();

    const racers = await Promise.allSettled(Array.from({ length: 5 }, () => lockFolder(folder)));
    const winners = racers.filter(({ status }) => status === 'fulfilled');
    expect(winners.length).toBeLessThanOrEqual(1);
    await winners[0]?.value();
    await (await lockFolder(folder))();
  });
});
