import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The release that the speed targets are set against. */
export const RELEASE = 'de30681';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const BUILDS = join(ROOT, 'node_modules', '.cache', 'baize-releases');

/** The folder of that release, taken from git, with its own packages and `dist`. It is built once and then kept. */
export async function builtRelease(): Promise<string> {
  const folder = join(BUILDS, RELEASE);
  if (existsSync(folder)) return folder;

  console.log(`Building ${RELEASE} to measure against. This needs the whole git history, and is done once.`);
  await mkdir(BUILDS, { recursive: true });
  // The folder gets its name last, so that a build that was cut short is never used.
  const unfinished = await mkdtemp(`${folder}-`);
  const archive = join(unfinished, 'source.tar');
  execFileSync('git', ['archive', '--output', archive, RELEASE], { cwd: ROOT });
  execFileSync('tar', ['-xf', archive], { cwd: unfinished });
  execFileSync('npm', ['ci', '--include=dev'], { cwd: unfinished });
  await rename(unfinished, folder);
  return folder;
}
