import { MemberError } from './errors.ts';
import { attachmentPayload, channelPayload, memberPayload, rolePayload, userPayload } from './payloads.ts';
import { permissionsOf } from './permissions.ts';
import { isBranch, OPTION, type OptionDefinition } from './validate/commands.ts';
import { CHANNEL_TYPE, type Channel, channelsOf, type Interaction, type Member, type World } from './world.ts';

/** A member, and the channel that they are looking at. */
export interface Visitor {
  member: Member;
  channel: Channel;
  /** This imitates a server that has overridden the commands' `default_member_permissions`. */
  seesAllCommands?: boolean;
  /** Discord sends a suggestion's label for its value if the member pastes the command or edits another option. */
  sendsLabels?: boolean;
}

/** Something that can be run: a command, or one of its subcommands. */
export interface Runnable {
  commandId: string;
  branches: OptionDefinition[];
  /** Such as "/casino set". */
  line: string;
  description: string;
  options: OptionDefinition[];
}

export interface Typed {
  runnable: Runnable;
  /** In the order in which they were typed. */
  values: [option: OptionDefinition, text: string][];
}

export function runnablesFor(world: World, { member, channel, seesAllCommands }: Visitor): Runnable[] {
  const expand = (runnable: Runnable): Runnable[] =>
    runnable.options.some(isBranch)
      ? runnable.options.flatMap((branch) => {
          const { name, options = [] } = branch;
          return expand({
            ...runnable,
            branches: [...runnable.branches, branch],
            line: `${runnable.line} ${name}`,
            description: descriptionFor(member, branch),
            options,
          });
        })
      : [runnable];
  const maySee = (bits: string | null | undefined): boolean =>
    seesAllCommands ||
    bits == null ||
    (bits !== '0' && (permissionsOf(member, channel.guild) & BigInt(bits)) === BigInt(bits));
  return world.commands
    .filter((command) => maySee(command.default_member_permissions))
    .flatMap((command) => {
      const { id, name, options = [] } = command;
      return expand({
        commandId: id,
        branches: [],
        line: `/${name}`,
        description: descriptionFor(member, command),
        options,
      });
    });
}

export const descriptionFor = (
  { locale }: Member,
  described: Pick<OptionDefinition, 'description' | 'description_localizations'>,
): string => described.description_localizations?.[locale] ?? described.description;

/** Reads `/give member:Jun amount:100`. A single word needs no option name, so `/give Jun 100` means the same. */
export function readLine(world: World, visitor: Visitor, line: string): Typed {
  const runnables = runnablesFor(world, visitor);
  const runnable = runnables.find((candidate) => `${line.toLowerCase()} `.startsWith(`${candidate.line} `));
  if (!runnable) {
    const family = runnables.filter((candidate) => candidate.line.startsWith(`${line.split(' ')[0]} `));
    const advice =
      family.length > 0 ? `Try ${family.map((one) => one.line).join(', ')}.` : 'Type / to see those you have.';
    throw new MemberError(`${visitor.member.nick} has no such command. ${advice}`);
  }

  const names = runnable.options.map(({ name }) => name).join('|') || '(?!)';
  const [unnamed = '', ...named] = line.slice(runnable.line.length).split(new RegExp(`\\s(${names}):`));
  const words = unnamed.match(/(?:[^\s,]|,\s*)+/g) ?? [];
  const open = runnable.options.flatMap((option) =>
    named.some((name, at) => at % 2 === 0 && name === option.name) ? [] : [option],
  );
  if (words.length > open.length) {
    const usage = runnable.options.map(({ name }) => ` ${name}:…`).join('');
    throw new MemberError(`That is more than the command takes. Write it as ${runnable.line}${usage}`);
  }
  const values = open.slice(0, words.length).map((option, at): Typed['values'][number] => [option, words[at] ?? '']);
  for (let at = 0; at < named.length; at += 2) {
    const option = runnable.options.find(({ name }) => name === named[at]);
    if (values.some(([given]) => given === option)) throw new MemberError(`${named[at]} is given twice.`);
    if (option) values.push([option, (named[at + 1] ?? '').trim()]);
  }
  return { runnable, values };
}

/** What can be picked for an option without asking the bot. */
export function choicesFor(
  world: World,
  { member, channel }: Visitor,
  option: Pick<OptionDefinition, 'type' | 'choices' | 'channel_types'>,
): { name: string; value: string | number | boolean }[] | null {
  if (option.type === OPTION.boolean) return [true, false].map((value) => ({ name: `${value}`, value }));
  if (option.type === OPTION.user) {
    return [
      ...channel.guild.members.map(({ nick, id }) => ({ name: nick, value: id })),
      { name: world.bot.username, value: world.bot.id },
    ];
  }
  if (option.type === OPTION.role) return channel.guild.roles.map(({ name, id }) => ({ name, value: id }));
  if (option.type === OPTION.attachment)
    return member.uploads.map(({ filename, id }) => ({ name: filename, value: id }));
  if (option.type !== OPTION.channel)
    return (
      option.choices?.map(({ name, name_localizations, value }) => ({
        name: name_localizations?.[member.locale] ?? name,
        value,
      })) ?? null
    );
  return channelsOf(world, channel.guild)
    .filter(({ kind }) => option.channel_types?.includes(CHANNEL_TYPE[kind]) ?? true)
    .map(({ name, id }) => ({ name, value: id }));
}

/** An interaction's `data`. With `isPartial` it is for autocomplete, and the last option typed has the focus. */
export function commandData(
  world: World,
  visitor: Visitor,
  { runnable, values }: Typed,
  isPartial = false,
): Interaction['data'] {
  const given = isPartial ? values : values.filter(([, text]) => text !== '');
  const missing = runnable.options.find((option) => option.required && !given.some(([typed]) => typed === option));
  if (missing && !isPartial) throw new MemberError(`${runnable.line} needs ${missing.name}:… (${missing.description})`);

  const leaves = given.map(([option, text], index) => {
    const focused = (isPartial && index === given.length - 1) || undefined;
    return {
      type: option.type,
      name: option.name,
      value: focused ? text : readValue(world, visitor, option, text),
      focused,
    };
  });
  const options = runnable.branches.reduceRight<object[]>(
    (inner, { type, name }) => [{ type, name, options: inner }],
    leaves,
  );
  const idsOf = (type: number): unknown[] => leaves.filter((leaf) => leaf.type === type).map(({ value }) => value);
  const resolved = resolvedData(world, visitor, idsOf);
  return { id: runnable.commandId, name: runnable.line.slice(1).split(' ')[0], type: 1, options, resolved };
}

/** `idsOf` gives the ids that were picked for each type of option. */
export function resolvedData(world: World, visitor: Visitor, idsOf: (type: number) => unknown[]): object {
  const byId = <T extends { id: string }>(all: T[], type: number, payload: (one: T) => object): object =>
    Object.fromEntries(all.filter(({ id }) => idsOf(type).includes(id)).map((one) => [one.id, payload(one)]));
  const { members, roles } = visitor.channel.guild;
  return {
    users: byId([...members, world.bot], OPTION.user, userPayload),
    members: byId(members, OPTION.user, (member) => memberPayload(member, visitor.channel.guild)),
    channels: byId([...world.channels.values()], OPTION.channel, channelPayload),
    roles: byId(roles, OPTION.role, rolePayload),
    attachments: byId(visitor.member.uploads, OPTION.attachment, (file) => attachmentPayload(world, file)),
  };
}

function readValue(world: World, visitor: Visitor, option: OptionDefinition, text: string): string | number | boolean {
  const { name, type, min_length = 0, max_length = 6000, min_value = -Infinity, max_value = Infinity } = option;
  const choices = choicesFor(world, visitor, option);
  if (type === OPTION.attachment && choices?.length === 0)
    throw new MemberError('Attach a file first, with the + button.');
  if (choices) {
    const wanted = text.replace(/^[@#]/, '').toLowerCase();
    const choice = [...choices, ...(option.choices ?? [])].find(
      (one) => one.name.toLowerCase() === wanted || `${one.value}` === wanted,
    );
    if (!choice) throw new MemberError(`${name} must be one of: ${choices.map((one) => one.name).join(', ')}.`);
    return choice.value;
  }
  if (type === OPTION.string) {
    if (text.length < min_length || text.length > max_length)
      throw new MemberError(`${name} takes ${min_length} to ${max_length} characters.`);
    return text;
  }
  if (type !== OPTION.integer && type !== OPTION.number) throw new MemberError(`The sandbox cannot fill in ${name}.`);
  const number = Number(text);
  const isNumber = type === OPTION.integer ? Number.isSafeInteger(number) : Number.isFinite(number);
  if (!isNumber || number < min_value || number > max_value)
    throw new MemberError(`${name} must be a number in its range.`);
  return number;
}
