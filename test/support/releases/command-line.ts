import { emptyFolder } from '../database.ts';
import { baize } from '../process.ts';

export const runBaize = async (args) => baize(args, { cwd: await emptyFolder() }).ended;

/** The first column of a section of `--help`. */
function termsUnder(heading, help) {
  const [section = ''] = help.split(`\n${heading}:\n`)[1]?.split('\n\n') ?? [];
  return [...section.matchAll(/^ {2}(\S.*?)(?: {2}|$)/gm)].map(([, term]) => term);
}

/** A value's name is only help, so `--decks <count>` is read as `--decks <>`. */
const unnamed = (term) => term.replace(/(?<=[<[])[\w-]+/g, '');

function flagsIn(help) {
  return termsUnder('Options', help).flatMap((term) => {
    const [value] = /[<[].*/.exec(unnamed(term)) ?? [];
    return term.match(/(?<![\w-])--?\w[\w-]*/g).map((flag) => (value ? `${flag} ${value}` : flag));
  });
}

/** Help does not say which flags are required. A missing one is reported before an unknown one, and nothing is run. */
async function requiredFlagsOf(command, flags) {
  const required = [];
  for (;;) {
    const given = required.flatMap((flag) => (flags.includes(flag) ? [flag] : [flag, '1']));
    const { output } = await runBaize([command, ...given, '--not-a-flag']);
    const [, flag] = /required option '(?:-\w, )?(--[\w-]+)/.exec(output) ?? [];
    if (!flag) return required;
    required.push(flag);
  }
}

/** Reads the built program's commands, arguments and flags from its own help. */
export async function readCommandLine() {
  const { output: help } = await runBaize(['--help']);
  const commands = {};
  for (const term of termsUnder('Commands', help)) {
    const [name, ...rest] = term.split(' ').filter((word) => word !== '[options]');
    if (name === 'help') continue;
    const flags = flagsIn((await runBaize([name, '--help'])).output);
    commands[name] = { arguments: rest.map(unnamed), flags, requiredFlags: await requiredFlagsOf(name, flags) };
  }
  return { flags: flagsIn(help), commands };
}
