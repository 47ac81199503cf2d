import { createProgram } from '../../../src/cli/program.ts';
import { emptyFolder } from '../database.ts';
import { baize } from '../process.ts';

export const runBaize = async (args) => baize(args, { cwd: await emptyFolder() }).ended;

/** A value's name is only help, so `--decks <count>` is read as `--decks <>`. */
function unnamed({ required, variadic }) {
  const dots = variadic ? '...' : '';
  return required ? `<${dots}>` : `[${dots}]`;
}

function flagsOf(command) {
  const options = command.createHelp().visibleOptions(command);
  return options.flatMap((option) =>
    [option.short, option.long]
      .filter(Boolean)
      .map((flag) => (option.required || option.optional ? `${flag} ${unnamed(option)}` : flag)),
  );
}

/** The commands, arguments and flags that the program's help offers. */
export function readCommandLine() {
  const program = createProgram();
  const described = (command) => ({
    arguments: command.registeredArguments.map(unnamed),
    flags: flagsOf(command),
    requiredFlags: command.options.filter(({ mandatory }) => mandatory).map(({ long }) => long),
  });
  const commands = Object.fromEntries(program.commands.map((command) => [command.name(), described(command)]));
  return { flags: flagsOf(program), commands };
}
