import { type Interaction, MessageFlags, type RepliableInteraction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Catalogue } from '../i18n/catalogue.ts';
import type { Translator } from '../i18n/translator.ts';
import { type Log, safeError } from '../platform/log.ts';
import { createPendingWork } from '../platform/pending-work.ts';
import { type Admission, budgetOf, type TurnedAway } from './admission.ts';
import type { DiscordApi } from './api.ts';
import { paragraph, say } from './components.ts';
import { type Control, decodeControl } from './custom-id.ts';
import { doubleTapDetector } from './double-taps.ts';
import { failureOf } from './failures.ts';
import type { Modal } from './forms.ts';
import { type Choice, type Completion, type Pressed, pressedMessageOf, type Slash, tell } from './interaction.ts';
import { isLockedOut } from './permissions.ts';

export interface FormOpening {
  modal: Modal;
  /** It is called once Discord has shown the form. */
  opened?(): Promise<void>;
}

export interface Handlers {
  command(interaction: Slash): Promise<void>;
  complete(interaction: Completion): Promise<Choice[]>;
  form(interaction: Pressed, control: Control): Promise<FormOpening | undefined>;
  press(interaction: Pressed, control: Control): Promise<void>;
  isRepeatable(control: Control): boolean;
}

export interface Router {
  receive(interaction: Interaction): void;
  /** Lets handlers run. Until then interactions are acknowledged and wait. */
  open(): void;
  /** Takes no more interactions, and waits for those under way. */
  drain(): Promise<void>;
  isIdle(): boolean;
}

export interface RouterNeeds {
  api: DiscordApi;
  admission: Admission;
  catalogue: Catalogue;
  log: Log;
  onInteraction?: (handling: Handling, seconds: number) => void;
}

type Handling = 'handled' | 'failed' | TurnedAway;

const REMEMBERED_IDS = 2000;
const LOCK_NOT_AVAILABLE = '55P03';
const MOST_CHOICES = 25;

/** Acknowledges first and acts second, so that what Discord shows as failed has changed nothing. */
export function createRouter(
  handlers: Handlers,
  { api, admission, catalogue, log, onInteraction }: RouterNeeds,
): Router {
  // Receipts stop a repeated delivery from acting twice. This also stops it from being answered twice.
  const seenIds = new LRUCache<string, true>({ max: REMEMBERED_IDS });
  const isDoubleTap = doubleTapDetector();
  const underWay = createPendingWork();
  let isDraining = false;
  let open = (): void => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });

  const translatorOf = ({ locale }: { locale: string }): Translator => catalogue.translatorFor(locale);

  async function admit(interaction: Interaction): Promise<Handling> {
    const pass = admission.enter(budgetOf(interaction.guildId, interaction.user.id, interaction.isAutocomplete()));
    if (typeof pass === 'function') {
      try {
        return (await route(interaction)) ?? 'handled';
      } finally {
        pass();
      }
    }
    if (interaction.isAutocomplete()) await interaction.respond([]);
    else await replyAtOnce(interaction, translatorOf(interaction)(`general.turnedAway.${pass}`));
    return pass;
  }

  async function route(interaction: Interaction): Promise<'failed' | undefined> {
    if (!interaction.inGuild()) {
      if (interaction.isRepliable())
        await interaction.reply({
          content: translatorOf(interaction)('general.serversOnly'),
          flags: MessageFlags.Ephemeral,
        });
    } else if (interaction.isAutocomplete()) {
      await opened;
      await interaction.respond((await handlers.complete(interaction)).slice(0, MOST_CHOICES));
    } else if (interaction.isChatInputCommand()) {
      return deferred(interaction, () => handlers.command(interaction));
    } else if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
      return routePress(interaction);
    }
    return undefined;
  }

  async function routePress(interaction: Pressed): Promise<'failed' | undefined> {
    const control = decodeControl(interaction.customId);
    // A chip does not count as a first tap either, so that Ready can follow it at once.
    if (interaction.isButton() && !(control && handlers.isRepeatable(control))) {
      const { user, message, createdTimestamp: pressedAt } = interaction;
      if (isDoubleTap({ memberId: user.id, messageId: message.id, pressedAt }))
        return void (await acknowledged(interaction.deferUpdate()));
    }
    if (control && interaction.isMessageComponent()) {
      // A form has to be the acknowledgement itself.
      const form = await handlers.form(interaction, control);
      if (form) {
        await interaction.showModal(form.modal);
        await opened;
        return void (await form.opened?.());
      }
    }
    return deferred(interaction, () =>
      control
        ? handlers.press(interaction, control)
        : tell(api, interaction, say(translatorOf(interaction)('general.unknownControl'))),
    );
  }

  async function deferred(interaction: Slash | Pressed, handle: () => Promise<void>): Promise<'failed' | undefined> {
    if (!interaction.isChatInputCommand() && pressedMessageOf(interaction)) {
      await acknowledged(interaction.deferUpdate());
    } else {
      // A deferred reply is filled in by an edit, which Discord may refuse in a locked thread.
      if (isLockedOut(interaction))
        return void (await replyAtOnce(interaction, translatorOf(interaction)('general.places.lockedThread')));
      await acknowledged(interaction.deferReply({ flags: MessageFlags.Ephemeral }));
    }
    return guarded(interaction, handle);
  }

  async function guarded(interaction: Slash | Pressed, handle: () => Promise<void>): Promise<'failed' | undefined> {
    try {
      await opened;
      await handle();
      return undefined;
    } catch (error) {
      const isBusy = safeError(error).code === LOCK_NOT_AVAILABLE;
      log[isBusy ? 'warn' : 'error']({ error, interactionId: interaction.id }, 'an interaction failed');
      await tell(
        api,
        interaction,
        say(translatorOf(interaction)(isBusy ? 'general.turnedAway.busy' : 'general.failed')),
      );
      return 'failed';
    }
  }

  return {
    receive(interaction) {
      if (isDraining || seenIds.has(interaction.id)) return;
      seenIds.set(interaction.id, true);

      const startedAt = performance.now();
      const work = admit(interaction)
        .catch(
          (error: unknown) => void log.warn({ error, interactionId: interaction.id }, 'an interaction went unanswered'),
        )
        .then((handling) => onInteraction?.(handling ?? 'failed', (performance.now() - startedAt) / 1000));
      void underWay.track(work);
    },
    open: () => open(),
    isIdle: underWay.isIdle,
    async drain() {
      isDraining = true;
      await underWay.settled();
    },
  };
}

function replyAtOnce(interaction: RepliableInteraction | Pressed, words: string): Promise<unknown> {
  const flags = MessageFlags.Ephemeral | MessageFlags.IsComponentsV2;
  return interaction.reply({ components: [paragraph(words)], flags });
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
