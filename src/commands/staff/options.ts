import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandOptionType as Option,
} from 'discord.js';
import { nameOf, type Slash } from '../../discord/interaction.ts';
import type { Player } from '../../games/game.ts';
import { printable } from '../../text/format.ts';

export function subcommand(
  name: string,
  description: string,
  ...options: APIApplicationCommandBasicOption[]
): APIApplicationCommandSubcommandOption {
  return { type: Option.Subcommand, name, description, options };
}

export function textOption(
  name: string,
  description: string,
  { isRequired = true, isCompleted = false, longest = 100 } = {},
): APIApplicationCommandBasicOption {
  return {
    type: Option.String,
    name,
    description,
    required: isRequired,
    autocomplete: isCompleted,
    max_length: longest,
  };
}

export function memberOption(description: string): APIApplicationCommandBasicOption {
  return { type: Option.User, name: 'member', description, required: true };
}

/** Whom the `member` option names. */
export function subjectOf({ options }: Slash): Player & { isBot: boolean } {
  const user = options.getUser('member', true);
  return {
    id: user.id,
    name: nameOf(user, options.getMember('member')),
    username: printable(user.username),
    isBot: user.bot,
  };
}
