import { type APIModalInteractionResponseCallbackData, type Interaction, MessageFlags } from 'discord.js';
import type { Log } from '../platform/log.ts';
import { generalText } from '../text/commands.ts';
import type { DiscordApi } from './api.ts';
import { say } from './components.ts';
import { type Control, decodeControl } from './custom-id.ts';
import { failureOf } from './failures.ts';
import { type Choice, type Completion, type Pressed, type Slash, tell } from './interaction.ts';

export interface Handlers {
  command(interaction: Slash): Promise<void>;
  complete(interaction: Completion): Promise<Choice[]>;
  form(
    control: Control,
  ): { modal: APIModalInteractionResponseCallbackData; opened(interaction: Pressed): Promise<void> } | undefined;
  press(interaction: Pressed, control: Control): Promise<void>;
}

export interface Router {
  receive(interaction: Interaction): void;
  /** Lets handlers run. Until then interactions are acknowledged and wait. */
  open(): void;
  /** Takes no more interactions, and waits for those under way. */
  drain(): Promise<void>;
}

const REMEMBERED_IDS = 2000;
const MOST_CHOICES = 25;

/** Acknowledges first and acts second, so that what Discord shows as failed has changed nothing. */
export function createRouter(handlers: Handlers, api: DiscordApi, log: Log): Router {
  // Receipts stop a repeated delivery from acting twice. This also stops it from being answered twice.
  const seenIds = new Set<string>();
  const underWay = new Set<Promise<void>>();
  let isDraining = false;
  let open = (): void => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });

  async function route(interaction: Interaction): Promise<void> {
    if (!interaction.inGuild()) {
      if (interaction.isRepliable())
        await interaction.reply({ content: generalText.serversOnly, flags: MessageFlags.Ephemeral });
    } else if (interaction.isAutocomplete()) {
      await opened;
      await interaction.respond((await handlers.complete(interaction)).slice(0, MOST_CHOICES));
    } else if (interaction.isChatInputCommand()) {
      await acknowledged(interaction.deferReply({ flags: MessageFlags.Ephemeral }));
      await guarded(interaction, () => handlers.command(interaction));
    } else if (interaction.isMessageComponent() || (interaction.isModalSubmit() && interaction.isFromMessage())) {
      await routePress(interaction);
    }
  }

  async function routePress(interaction: Pressed): Promise<void> {
    const control = decodeControl(interaction.customId);
    const form = control && handlers.form(control);
    // A form has to be the acknowledgement itself.
    if (form && interaction.isMessageComponent()) {
      await interaction.showModal(form.modal);
      await opened;
      return form.opened(interaction);
    }
    await acknowledged(interaction.deferUpdate());
    await guarded(interaction, () =>
      control ? handlers.press(interaction, control) : tell(api, interaction, say(generalText.unknownControl)),
    );
  }

  async function guarded(interaction: Slash | Pressed, handle: () => Promise<void>): Promise<void> {
    try {
      await opened;
      await handle();
    } catch (error) {
      log.error({ error, interactionId: interaction.id }, 'an interaction failed');
      await tell(api, interaction, say(generalText.failed));
    }
  }

  return {
    receive(interaction) {
      if (isDraining || seenIds.has(interaction.id)) return;
      seenIds.add(interaction.id);
      const [oldest = ''] = seenIds;
      if (seenIds.size > REMEMBERED_IDS) seenIds.delete(oldest);

      const work = route(interaction)
        .catch((error: unknown) => log.warn({ error, interactionId: interaction.id }, 'an interaction went unanswered'))
        .finally(() => underWay.delete(work));
      underWay.add(work);
    },
    open: () => open(),
    async drain() {
      isDraining = true;
      await Promise.all(underWay);
    },
  };
}

/**
 * "Already acknowledged" means that an earlier try got through and only its answer was lost. The member has seen
 * their press accepted, so it must act; if it has acted already, its receipt says so.
 */
async function acknowledged(request: Promise<unknown>): Promise<void> {
  try {
    await request;
  } catch (error) {
    if (failureOf(error).kind !== 'acknowledged') throw error;
  }
}
