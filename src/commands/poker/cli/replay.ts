import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { replayFile } from '../../../games/poker/phh/file.ts';
import { quoted } from '../../../games/poker/phh/verdict.ts';
import { decodeText } from '../../../platform/decode.ts';
import { OperatorError } from '../../../platform/operator-error.ts';

export async function replay(paths: readonly string[]): Promise<void> {
  const files = (await Promise.all(paths.map(filesAt))).flat();
  const counts = { match: 0, differ: 0, unsupported: 0 };
  for (const [done, file] of files.entries()) {
    showProgress(`Replaying file ${done + 1} of ${files.length}`);
    const hands = replayFile(tidied(decodeText(await readFile(file).catch(cannotRead(file)))));
    showProgress('');
    for (const hand of hands) {
      counts[hand.verdict] += 1;
      if (hand.verdict === 'match') continue;
      const where = hand.name === null ? file : `${file} [${quoted(hand.name).slice(1, -1)}]`;
      console.log(`${where} ${hand.verdict === 'differ' ? 'differs' : 'is unsupported'}: ${hand.why}`);
    }
  }
  const { match, differ, unsupported } = counts;
  console.log(`${match + differ + unsupported} hands: ${match} match, ${differ} differ, ${unsupported} unsupported`);
  // A thrown failure would be printed, and the count must stay the last line.
  if (differ > 0) process.exitCode = 1;
}

async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(cannotRead(path))).isDirectory()) return [path];
  const entries = await readdir(path, { recursive: true, withFileTypes: true }).catch(cannotRead(path));
  const files = entries.filter((entry) => !entry.isDirectory() && /^[^.].*\.phhs?$/i.test(entry.name));
  if (files.length === 0) throw new OperatorError(`${path} holds no .phh or .phhs file.`, 'usage');
  return files.map(({ parentPath, name }) => join(parentPath, name)).sort();
}

function cannotRead(path: string): (error: NodeJS.ErrnoException) => never {
  return ({ code }) => {
    const why = code === 'ENOENT' ? 'there is no such file or folder' : code;
    throw new OperatorError(`Cannot read ${path}: ${why}. Give .phh or .phhs files, or a folder of them.`, 'usage');
  };
}

/** Editors save other line ends, and text that was pasted from a page has no-break spaces. TOML allows neither. */
function tidied(text: string): string {
  return text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
}

function showProgress(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${line}`);
}
