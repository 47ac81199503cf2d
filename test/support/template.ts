import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '../../src/db/database.ts';
import { createLog } from '../../src/platform/log.ts';

/** Creating an embedded database takes seconds and copying one does not, so the tests share a template. */
export default async function setup(project) {
  // Unit tests open no database.
  if (project.vitest.state.getPaths().every((path) => path.includes('/test/unit/'))) return undefined;
  const scratch = await mkdtemp(join(tmpdir(), 'baize-test-'));
  const template = await openDatabase({ folder: join(scratch, 'template') }, createLog('silent'));
  await template.close();
  // These are PostgreSQL's own two templates, which nothing opens. They are over half of the files to copy.
  for (const id of ['1', '4']) await rm(join(scratch, 'template/postgres/base', id), { recursive: true });
  project.provide('scratch', scratch);
  return () => rm(scratch, { recursive: true, force: true });
}
