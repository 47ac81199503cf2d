import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';

/** The parts of Emscripten's Node file system that are needed here. */
interface HostFiles {
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
  realPath(node: unknown): string;
}

class SyncingFS extends NodeFS {
  override async init(...args: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...args);
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
  }
}

/** As shipped, PGlite runs with `-F` and its file system has no fsync, so a power cut could lose commits. */
export async function openDurablePglite(path: string): Promise<PGlite> {
  if (!fs.existsSync(path)) await createCluster(path);
  return PGlite.create({
    fs: new SyncingFS(path),
    // Its fdatasync, the default method, is a no-op that cannot be replaced.
    startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== '-F'), '-c', 'wal_sync_method=fsync'],
  });
}

function addFsync(module: unknown): void {
  const files = (module as { NODEFS: HostFiles }).NODEFS;
  files.stream_ops.fsync = (stream) => {
    // A folder is opened without a descriptor.
    if (stream.nfd === undefined) syncPath(files.realPath(stream.node));
    else fs.fsyncSync(stream.nfd);
    return 0;
  };
}

/** It is made under another name first, so that a process killed halfway leaves nothing that looks like a database. */
async function createCluster(path: string): Promise<void> {
  const draft = `${path}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  const pglite = await PGlite.create(draft);
  await pglite.close();
  syncTree(draft);
  fs.renameSync(draft, path);
  syncPath(dirname(path));
}

function syncTree(folder: string): void {
  for (const name of fs.readdirSync(folder, { recursive: true, encoding: 'utf8' })) syncPath(join(folder, name));
  syncPath(folder);
}

function syncPath(path: string): void {
  const isFolder = fs.statSync(path).isDirectory();
  if (isFolder && process.platform === 'win32') return;
  const descriptor = fs.openSync(path, isFolder ? 'r' : 'r+');
  try {
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
