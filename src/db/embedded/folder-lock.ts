import { createHash, randomBytes } from 'node:crypto';
import { mkdir, mkdtemp, readdir, realpath, rm, rmdir, symlink, unlink } from 'node:fs/promises';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { OperatorError } from '../../platform/operator-error.ts';

export type Unlock = () => Promise<void>;

/** Node silently cuts a longer socket path: the limit is 104 bytes on macOS and 108 on Linux. */
const LONGEST_SOCKET_PATH = 100;

/**
 * PGlite lets a second process open a folder and then loses commits. The lock is a listening socket rather than a
 * file, so it ends with its process, even after `kill -9`. A missing folder is made, for its owner only.
 */
export async function lockFolder(folder: string): Promise<Unlock> {
  const locks = join(folder, 'locks');
  await mkdir(locks, { recursive: true, mode: 0o700 });
  const lock = process.platform === 'win32' ? lockByPipe : lockBySocket;
  const unlock = await lock(await realpath(locks));
  if (unlock) return unlock;
  throw new OperatorError(
    `Another Baize process is using the data in ${folder}. Stop it first. A second bot needs its own DATA_DIR. ` +
      'Only a PostgreSQL server (DATABASE_URL) can be shared.',
  );
}

async function lockByPipe(locks: string): Promise<Unlock | null> {
  const name = createHash('sha256').update(locks.toLowerCase()).digest('hex');
  try {
    const server = await listen(`\\\\.\\pipe\\baize-${name}`);
    return () => close(server);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return null;
    throw error;
  }
}

/** Each process listens before it looks for others, so two that race may both give up, but never both get the lock. */
function lockBySocket(locks: string): Promise<Unlock | null> {
  const own = `${randomBytes(6).toString('hex')}.sock`;
  return withShortPath(locks, own, async (short) => {
    const server = await listen(join(short, own));
    const unlock = async (): Promise<void> => {
      await close(server);
      await rm(join(locks, own), { force: true });
    };
    for (const other of (await readdir(locks)).filter((name) => name !== own && name.endsWith('.sock'))) {
      if (await isAlive(join(short, other))) return unlock().then(() => null);
      await rm(join(locks, other), { force: true });
    }
    return unlock;
  });
}

async function withShortPath<T>(folder: string, name: string, use: (folder: string) => Promise<T>): Promise<T> {
  if (Buffer.byteLength(join(folder, name)) <= LONGEST_SOCKET_PATH) return use(folder);
  const scratch = await mkdtemp(join(tmpdir().length > 60 ? '/tmp' : tmpdir(), 'baize-'));
  const link = join(scratch, 'l');
  await symlink(folder, link);
  try {
    return await use(link);
  } finally {
    await unlink(link);
    await rmdir(scratch);
  }
}

function listen(path: string): Promise<Server> {
  return new Promise((resolve, reject) => {
    const server = createServer((probe) => probe.destroy()).unref();
    server.once('error', reject).listen(path, () => resolve(server));
  });
}

function close(server: Server): Promise<void> {
  return new Promise((resolve) => server.close(() => resolve()));
}

/** Any answer but "nobody is listening" counts as alive: a socket owned by another user is still a lock. */
function isAlive(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = connect(path, () => {
      probe.destroy();
      resolve(true);
    });
    probe.on('error', ({ code }: NodeJS.ErrnoException) => resolve(code !== 'ECONNREFUSED' && code !== 'ENOENT'));
  });
}
