import { say } from '../discord/components.ts';
import {
  type Asked,
  answer,
  type Completion,
  callerOf,
  type Pressed,
  type Slash,
  tell,
} from '../discord/interaction.ts';
import { isAgeRestricted } from '../discord/permissions.ts';
import type { Handlers } from '../discord/router.ts';
import { choicesFrom, readLabelsAsValues } from '../discord/suggestions.ts';
import { translatorOf, type Voice } from '../discord/voice.ts';
import { DEFAULT_CURRENCY } from '../settings/currency.ts';
import type { Command, CommandContext, Services } from './command.ts';
import { pageOf } from './paging.ts';
import { SHARE_TOPIC } from './sharing/posts.ts';
import { createSharer } from './sharing/share.ts';
import { formFor, pressTable } from './table-press.ts';

/** Hands each interaction to the command or table that it names, with its caller and their language. */
export function createHandlers(commands: Command[], services: Services): Handlers {
  const { api, casino, catalogue } = services;
  const defined = commands.map((command) => ({ command, ...command.define(catalogue.fallback) }));
  const byName = new Map(defined.map((one) => [one.name, one]));
  const share = createSharer();

  /** Finds the command, and readies the interaction's options for it. */
  function invoked({ commandName, options }: Slash | Completion): Command | undefined {
    const found = byName.get(commandName);
    readLabelsAsValues(options.data, found?.options);
    return found?.command;
  }

  function contextOf(interaction: Asked, voice: Voice): CommandContext {
    const [own, shared] = [catalogue.translatorFor(interaction.locale), catalogue.translatorFor(voice.locale)];
    // Members read the tables in the server's language, so they may type its words too.
    const languages = shared === own || shared === catalogue.fallback ? [own] : [own, shared];
    return {
      caller: { ...callerOf(interaction), languages },
      currency: voice.currency,
      t: translatorOf(catalogue, { locale: interaction.locale, currency: voice.currency }),
      publicT: translatorOf(catalogue, voice),
      ...services,
    };
  }
  async function replyingContext(interaction: Slash | Pressed): Promise<CommandContext> {
    await casino.noteServerLocale(interaction.guildId, interaction.guildLocale);
    return contextOf(interaction, await casino.voiceIn(interaction.guildId, interaction.guildLocale));
  }
  /** A form must be answered at once, so it waits for no setting. Like a suggestion, it cannot show an emoji. */
  const formContext = (interaction: Pressed): CommandContext =>
    contextOf(interaction, { locale: interaction.guildLocale, currency: DEFAULT_CURRENCY });
  async function suggestingContext(interaction: Completion): Promise<CommandContext> {
    const { locale } = await casino.voiceIn(interaction.guildId, interaction.guildLocale);
    return contextOf(interaction, { locale, currency: DEFAULT_CURRENCY });
  }
  const unknown = (interaction: Slash | Pressed, { t }: CommandContext): Promise<void> =>
    tell(api, interaction, say(t('general.unknownControl')));

  function open(command: Command | undefined, interaction: Pressed, context: CommandContext): Promise<void> {
    // Discord keeps an age-restricted command out of other channels, but does not do so for a button.
    if (services.policy.isAgeRestricted && !isAgeRestricted(interaction))
      return tell(api, interaction, say(context.t('lobby.ageRestricted')));
    return command?.open?.(interaction, context) ?? unknown(interaction, context);
  }

  return {
    async command(interaction) {
      if (!(await casino.claim(interaction.id))) return;
      const context = await replyingContext(interaction);
      return invoked(interaction)?.run(interaction, context) ?? unknown(interaction, context);
    },
    complete: async (interaction) =>
      choicesFrom((await invoked(interaction)?.complete?.(interaction, await suggestingContext(interaction))) ?? []),
    async form(interaction, control) {
      if (control.kind === 'play') return formFor(interaction, control, formContext(interaction));
      if (control.kind !== 'do') return undefined;
      const modal = await byName.get(control.command)?.command.form?.(control, interaction, formContext(interaction));
      return modal && { modal };
    },
    // A reply's button asks again for one thing that was refused, even if the button that it stands in for is a chip.
    isRepeatable: (control) =>
      control.kind === 'play' &&
      control.surface !== 'reply' &&
      (services.screens.get(control.game)?.isRepeatable(control) ?? false),
    async press(interaction, control) {
      const context = await replyingContext(interaction);
      if (control.kind === 'play') return pressTable(interaction, control, context);

      if (!(await casino.claim(interaction.id))) return;
      const command = byName.get(control.command)?.command;
      if (control.kind === 'run') return open(command, interaction, context);
      const compose = command?.shared;
      if (control.kind === 'do' && control.topic === SHARE_TOPIC && compose)
        return share(interaction, context, () => compose(control.argument, interaction, context));
      if (control.kind === 'do')
        return command?.press?.(control, interaction, context) ?? unknown(interaction, context);
      const sections = await command?.sections?.(control.topic, interaction, context);
      if (!sections) return unknown(interaction, context);
      return answer(api, interaction, pageOf(context.t, sections, control.command, control.topic, control.page));
    },
  };
}
