import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  ApplicationCommandOptionType as Option,
} from 'discord.js';
import type { Caller } from '../casino/caller.ts';
import type { Shareable } from '../casino/shares.ts';
import { type Button, button } from '../discord/components.ts';
import { type CommandControl, encodeControl } from '../discord/custom-id.ts';
import type { Modal } from '../discord/forms.ts';
import type { Frame } from '../discord/frame.ts';
import type { Completion, Pressed, Slash } from '../discord/interaction.ts';
import type { PainterNeeds } from '../discord/painter/needs.ts';
import type { Painter } from '../discord/painter/painter.ts';
import type { Panels } from '../discord/painter/panels.ts';
import type { Definition } from '../discord/registration.ts';
import { LONGEST_SUGGESTION, type Suggestion } from '../discord/suggestions.ts';
import type { Translator } from '../i18n/translator.ts';
import type { GamePresenters } from './game-presenter.ts';
import type { RefusedInput } from './refused-input.ts';
import type { TableThreads } from './table-threads.ts';
import type { TournamentDoor } from './tournament/door.ts';

/** What the operator has decided, for every server. */
export interface Policy {
  privacyUrl?: string;
  supportUrl?: string;
  isAgeRestricted?: boolean;
  servesApi?: boolean;
}

/** What all commands share. They reach the database only through the casino. */
export interface Services
  extends Pick<PainterNeeds, 'api' | 'casino' | 'screens' | 'painting' | 'catalogue' | 'liveUrl' | 'time' | 'log'> {
  games: GamePresenters;
  painter: Painter;
  panels: Panels;
  threads: TableThreads;
  tournamentDoor: TournamentDoor;
  refusedInput: RefusedInput;
  /** The only origin besides Discord's own from which an attachment may be fetched. */
  apiOrigin: string;
  policy: Policy;
}

/** The services, and who is asking. */
export interface CommandContext extends Services {
  caller: Caller;
  /** The server's name for its play money, as it is stored. Forms and suggestions get the default. */
  currency: string;
  /** It speaks the member's language, for private messages. */
  t: Translator;
  /** It speaks the server's language, for public messages. */
  publicT: Translator;
}

/** What a command or subcommand does. The interaction has been acknowledged, and any reply is private. */
export interface CommandHandlers<Context = CommandContext> {
  run(interaction: Slash, context: Context): Promise<void>;
  complete?(interaction: Completion, context: Context): Promise<Suggestion[]>;
  /** The sections of a long answer. Turning a page asks for them again, so that permissions are checked again. */
  sections?(topic: string, interaction: Slash | Pressed, context: Context): Promise<string[]>;
  /**
   * The form that a button or menu opens. It runs before the press is acknowledged, so it must be quick and change
   * nothing. Without a form, the press goes to `press`.
   */
  form?(control: CommandControl, interaction: Pressed, context: Context): Promise<Modal | undefined>;
  /** A press on one of this command's own buttons or menus, or one of its forms, filled in. */
  press?(control: CommandControl, interaction: Pressed, context: Context): Promise<void>;
}

export interface Command extends CommandHandlers {
  /** It is called for each language. Only descriptions and the names of choices may differ between them. */
  define(t: Translator): Definition;
  /** What the command does without options, for a `runButton`. It answers as `run` does, with a reply of its own. */
  open?(interaction: Slash | Pressed, context: CommandContext): Promise<void>;
  /** What its `shareButton` with this argument posts, or the words that tell the member why there is nothing to post. */
  shared?(argument: string, interaction: Pressed, context: CommandContext): Promise<SharedPost | string>;
}

/** Its frame is in the server's language, and has no controls. */
export interface SharedPost extends Shareable {
  frame: Frame;
}

/** A command that a member can use without typing. */
export type PressableCommand = Command & Required<Pick<Command, 'open'>>;

/** It can go on any message, public or private. */
export const runButton = (command: string, label: string, look?: Parameters<typeof button>[2]): Button =>
  button(encodeControl({ kind: 'run', command }), label, look);

export function slashCommand(
  name: string,
  description: string,
  options: APIApplicationCommandOption[] = [],
): Definition {
  return {
    type: ApplicationCommandType.ChatInput,
    name,
    description,
    options,
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
}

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
    // Discord may send a suggestion's label as the option, so the longest label must fit.
    max_length: isCompleted ? Math.max(longest, LONGEST_SUGGESTION) : longest,
  };
}

export function memberOption(description: string, { isRequired = true } = {}): APIApplicationCommandBasicOption {
  return { type: Option.User, name: 'member', description, required: isRequired };
}
