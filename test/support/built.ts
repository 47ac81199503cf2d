import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const [SOURCE, BUILD] = [join(ROOT, 'src'), join(ROOT, 'dist')];

const isIn = (folder, path) => resolve(path).startsWith(folder + sep);
/** The live page is only bundled, so its modules are not in the build one by one. */
const isCompiled = (path) => isIn(SOURCE, path) && !isIn(join(SOURCE, 'live'), path);
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function buildIfStale() {
  const builtAt = changedAt(join(BUILD, 'main.js'));
  const isNewer = (name) => changedAt(join(SOURCE, name)) > builtAt;
  if (readdirSync(SOURCE, { recursive: true }).some(isNewer))
    execSync('npm run prepare', { cwd: ROOT, stdio: 'inherit' });
}

/**
 * Gives a test the compiled module when it imports one from `src`, for Node to run by itself. Vitest would compile each
 * module, and call a getter at every use of an import, and each worker thread would load a compiler of its own.
 * An import that ends in `?source` gets the source.
 */
export const useBuild = () => ({
  name: 'use-build',
  enforce: 'pre',
  config() {
    buildIfStale();
    return { test: { server: { deps: { external: [new RegExp(`^${escaped(BUILD)}/`)] } } } };
  },
  resolveId(id, importer) {
    if (!importer || !/^\..*\.ts$/.test(id) || isCompiled(importer) || process.env.TEST_SOURCE) return;
    const path = resolve(dirname(importer), id);
    if (isCompiled(path)) return withSlashes(join(BUILD, relative(SOURCE, path))).replace(/ts$/, 'js');
  },
});

const withSlashes = (path) => path.replaceAll(sep, '/');
const escaped = (path) => withSlashes(path).replace(/[^\w/]/g, '\\$&');
