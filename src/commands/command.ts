import {
  type APIApplicationCommandOption,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
} from 'discord.js';
import type { Asked, Choice, Completion, Pressed, Slash } from '../discord/interaction.ts';
import { placeOf } from '../discord/interaction.ts';
import type { PainterNeeds } from '../discord/painter/needs.ts';
import type { Painter } from '../discord/painter/painter.ts';
import type { Panels } from '../discord/painter/panels.ts';
import type { Definition } from '../discord/registration.ts';
import type { Screen } from '../discord/screen.ts';
import { type Balance, balanceOf, openWallet } from '../economy/wallets.ts';
import type { Queues } from '../platform/queues.ts';
import type { Settings } from '../settings/registry.ts';
import { loadSettings } from '../settings/store.ts';

export interface Services extends PainterNeeds {
  painter: Painter;
  panels: Panels;
  /** By channel, so that members who ask for a new thread together get the same one. */
  threadQueues: Queues;
}

export interface Command {
  definition: Definition;
  /** The reply has been deferred, privately. */
  run(interaction: Slash, services: Services): Promise<void>;
  complete?(interaction: Completion, services: Services): Promise<Choice[]>;
  /** The sections of a long answer. Turning a page asks again, so that permissions are checked again. */
  sections?(topic: string, interaction: Slash | Pressed, services: Services): Promise<string[]>;
}

/** What one game adds to Discord. */
export interface Offer {
  screens: Screen[];
  commands: Command[];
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
export async function welcome(interaction: Asked, services: Services): Promise<Balance> {
  const owner = { guildId: interaction.guildId, memberId: interaction.user.id };
  const known = await balanceOf(services.db, owner);
  if (known) return known;
  const settings = await settingsAt(interaction, services);
  return openWallet(services.db, owner, settings['economy.starting_chips'], services.time.now());
}
