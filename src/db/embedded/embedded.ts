import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Duplex } from 'node:stream';
import type { Worker } from 'node:worker_threads';
import postgres from 'postgres';
import { type Log, safeError } from '../../platform/log.ts';
import { OperatorError } from '../../platform/operator-error.ts';
import { MINUTE_MS, SECOND_MS, within } from '../../platform/time.ts';
import { startWorker } from '../../platform/worker.ts';
import { lockFolder, type Unlock } from './folder-lock.ts';

export interface Embedded {
  client: postgres.Sql;
  died: Promise<Error>;
  close(): Promise<void>;
}

export const VACUUM_EVERY_MS = 5 * MINUTE_MS;
const CLOSE_MS = 2 * SECOND_MS;
const TERMINATE = 'X'.charCodeAt(0);

const clusterIn = (folder: string): string => join(folder, 'postgres');

export function hasEmbeddedDatabase(folder: string): boolean {
  return existsSync(clusterIn(folder));
}

/** Runs PGlite in a worker and connects the ordinary driver to it, with no port open. */
export async function startEmbedded(folder: string, log: Log): Promise<Embedded> {
  const { worker, unlock } = await startLocked(folder);
  const died = new Promise<Error>((resolve) => worker.on('error', resolve));
  const exited = new Promise((resolve) => worker.once('exit', resolve));
  const client = postgres({
    socket: () => socketTo(worker),
    host: 'embedded',
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    max: 1,
    max_lifetime: null,
    idle_timeout: null,
    onnotice: false,
  });

  // PGlite has neither autovacuum nor a checkpointer, and a table's row is rewritten by every action.
  const vacuum = setInterval(async () => {
    try {
      await client`vacuum (analyze)`;
      await client`checkpoint`;
    } catch (error) {
      log.warn({ error }, 'vacuum failed');
    }
  }, VACUUM_EVERY_MS).unref();

  return {
    client,
    died,
    async close() {
      clearInterval(vacuum);
      await client.end({ timeout: 1 });
      worker.postMessage('close');
      // Every commit is on disk already, so a worker that is stuck can be cut off.
      if ((await within(CLOSE_MS, exited)) === undefined) await worker.terminate();
      await unlock();
    },
  };
}

async function startLocked(folder: string): Promise<{ worker: Worker; unlock: Unlock }> {
  let unlock: Unlock | undefined;
  try {
    unlock = await lockFolder(folder);
    const worker = startWorker(import.meta.url, 'worker', clusterIn(folder));
    await once(worker, 'message');
    return { worker, unlock };
  } catch (error) {
    await unlock?.();
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(
      `Cannot open the embedded database in ${folder}: ${safeError(error).message}. ` +
        'DATA_DIR must be a folder that Baize can write to.',
    );
  }
}

function socketTo(worker: Worker): Duplex {
  const receive = (bytes: Uint8Array): boolean => socket.push(bytes);
  const hangUp = (): Duplex => socket.destroy();
  const socket: Duplex = new Duplex({
    read() {},
    write(bytes: Buffer, _encoding, done) {
      // The bytes are copied, because posting a Buffer would clone the whole pool that it is a view of.
      if (bytes[0] !== TERMINATE) worker.postMessage(new Uint8Array(bytes));
      done();
    },
    final(done) {
      done();
      hangUp();
    },
    destroy(error, done) {
      worker.off('message', receive).off('exit', hangUp);
      done(error);
    },
  });
  worker.on('message', receive).on('exit', hangUp);
  return socket;
}
