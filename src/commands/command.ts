import {
  type APIApplicationCommandOption,
  type APIApplicationCommandSubcommandGroupOption,
  type APIApplicationCommandSubcommandOption,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
} from 'discord.js';
import type { CommandControl } from '../discord/custom-id.ts';
import type { Asked, Choice, Completion, Pressed, Slash } from '../discord/interaction.ts';
import { placeOf, playerOf } from '../discord/interaction.ts';
import type { PainterNeeds } from '../discord/painter/needs.ts';
import type { Painter } from '../discord/painter/painter.ts';
import type { Panels } from '../discord/painter/panels.ts';
import type { Definition } from '../discord/registration.ts';
import type { Screen } from '../discord/screen.ts';
import { type Balance, greet, openWallet } from '../economy/wallets.ts';
import type { Queues } from '../platform/queues.ts';
import type { Settings } from '../settings/registry.ts';
import { loadSettings } from '../settings/store.ts';
import type { Shards } from '../tables/directory.ts';

export interface Services extends PainterNeeds {
  painter: Painter;
  panels: Panels;
  /** By channel, so that members who ask for a new thread together get the same one. */
  threadQueues: Queues;
  shards: Shards;
  /** The only origin besides Discord's own from which an attachment may be fetched. */
  apiOrigin: string;
}

export interface Command {
  definition: Definition;
  /** The reply has been deferred, privately. */
  run(interaction: Slash, services: Services): Promise<void>;
  complete?(interaction: Completion, services: Services): Promise<Choice[]>;
  /** The sections of a long answer. Turning a page asks again, so that permissions are checked again. */
  sections?(topic: string, interaction: Slash | Pressed, services: Services): Promise<string[]>;
  /** A press on one of this command's own buttons or menus, which has been acknowledged. */
  press?(control: CommandControl, interaction: Pressed, services: Services): Promise<void>;
}

/** One subcommand of a staff command, which checks permissions before each of these. Its topics begin `name-`. */
export interface Subcommand extends Omit<Command, 'definition'> {
  definition: APIApplicationCommandSubcommandOption | APIApplicationCommandSubcommandGroupOption;
}

/** Work that is done soon after start-up and then again and again. Several processes may be at it at once. */
export interface Chore {
  name: string;
  everyMs: number;
  run(services: Services): Promise<void>;
}

/** What one game or area adds to the bot. */
export interface Offer {
  screens?: Screen[];
  commands: Command[];
  chores?: Chore[];
}

export function define(name: string, description: string, options: APIApplicationCommandOption[] = []): Definition {
  return {
    type: ApplicationCommandType.ChatInput,
    name,
    description,
    options,
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
  };
}

export function settingsAt(interaction: Asked, { db }: Services): Promise<Settings> {
  return loadSettings(db, interaction.guildId, placeOf(interaction).homeChannelId);
}

/** The member's balance. Their first use opens a wallet, and only then are the settings read. */
export async function ensureWallet(interaction: Asked, services: Services): Promise<Balance> {
  const owner = { guildId: interaction.guildId, memberId: interaction.user.id };
  const known = await greet(services.db, owner.guildId, playerOf(interaction));
  if (known) return known;
  const settings = await settingsAt(interaction, services);
  await openWallet(services.db, owner, settings['economy.starting_chips'], services.time.now());
  return ensureWallet(interaction, services);
}
