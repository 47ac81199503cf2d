import {
  choicesFor,
  commandData,
  descriptionFor,
  readLine,
  runnablesFor,
  type Typed,
  type Visitor,
} from './command-line.ts';
import { INTERACTION, responseTo, startInteraction } from './interactions.ts';
import type { Suggestion } from './page/protocol.ts';
import type { World } from './world.ts';

/** What could come next on a half-typed command line: a command, an option's name, or its value. */
export async function suggest(world: World, visitor: Visitor, line: string): Promise<Suggestion[]> {
  const commands = runnablesFor(world, visitor).filter((runnable) => runnable.line.startsWith(line.toLowerCase()));
  if (commands.length > 0)
    return commands.map((one) => ({ label: one.line, detail: one.description, text: `${one.line} ` }));

  const typed = readLine(world, visitor, line);
  const [, lastText = ''] = typed.values.at(-1) ?? [];
  const isBetweenOptions = typed.values.length === 0 || (/[^,\s]\s+$/.test(line) && lastText !== '');
  if (!isBetweenOptions) return suggestValues(world, visitor, typed);
  return typed.runnable.options
    .filter((option) => !typed.values.some(([given]) => given === option))
    .map((option) => ({
      label: `${option.name}:`,
      detail: descriptionFor(visitor.member, option),
      text: `${line.trimEnd()} ${option.name}:`,
    }));
}

async function suggestValues(world: World, visitor: Visitor, typed: Typed): Promise<Suggestion[]> {
  const [option, text = ''] = typed.values.at(-1) ?? [];
  if (!option) return [];
  const earlier = typed.values.slice(0, -1).map(([{ name }, value]) => `${name}:${value}`);
  const offer = (label: string, value: string): Suggestion => ({
    label,
    detail: '',
    text: `${[typed.runnable.line, ...earlier, `${option.name}:${value}`].join(' ')} `,
  });

  if (!option.autocomplete) {
    const choices = choicesFor(world, visitor, option) ?? [];
    return choices
      .filter(({ name }) => name.toLowerCase().includes(text.toLowerCase()))
      .map(({ name }) => offer(name, name));
  }
  const data = commandData(world, visitor, typed, true);
  const { member, channel } = visitor;
  const asked = startInteraction(world, { member, channel, type: INTERACTION.autocomplete, data, source: null });
  const choices = (await responseTo(world, asked))?.choices ?? [];
  return choices.map(({ name, value }) => offer(name, visitor.sendsLabels ? name : `${value}`));
}
