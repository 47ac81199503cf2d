// Bundles the live page into dist/live. The names of its script and style sheet hold their hashes, so that a browser
// may keep them for ever.
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import { build } from 'esbuild';
import { FONT_FILES } from '../src/render/fonts.ts';

const OUT = 'dist/live';

await rm(OUT, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ['src/live/main.tsx'],
  outdir: OUT,
  entryNames: '[name]-[hash]',
  bundle: true,
  minify: true,
  format: 'esm',
  // These are the first with every method that the shared code uses, such as `toSorted` and `roundRect`.
  target: ['chrome110', 'firefox115', 'safari16'],
  metafile: true,
  plugins: [
    {
      name: 'browser canvas',
      setup: (bundler) =>
        bundler.onResolve({ filter: /\/surface\.ts$/ }, ({ path, resolveDir, kind }) =>
          bundler.resolve(path.replace(/\.ts$/, '.browser.ts'), { resolveDir, kind }),
        ),
    },
  ],
});

let page = await readFile('src/live/index.html', 'utf8');
for (const path of Object.keys(metafile.outputs)) page = page.replace(`"main${extname(path)}"`, `"${basename(path)}"`);
await writeFile(`${OUT}/index.html`, page);
await copyFile('assets/sandbox/icon.svg', `${OUT}/icon.svg`);
await mkdir(`${OUT}/fonts`);
for (const file of Object.values(FONT_FILES).filter((name) => name.endsWith('.woff2')))
  await copyFile(`assets/fonts/${file}`, `${OUT}/fonts/${file}`);

// The bundle holds copies of other people's code, and their licences ask to go with it.
const packages = new Set(
  Object.keys(metafile.inputs).flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []),
);
const licences: string[] = [];
for (const folder of [...packages, 'assets/fonts']) {
  for (const file of (await readdir(folder)).filter((name) => /^licen[cs]e/i.test(name)))
    licences.push(`${basename(folder)}/${file}\n\n${await readFile(`${folder}/${file}`, 'utf8')}`);
}
await writeFile(`${OUT}/licences.txt`, licences.join('\n\n'));
