import {
  type APIComponentInContainer,
  type ApplicationCommandOptionChoiceData,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  ComponentType,
  type Message,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  type User,
} from 'discord.js';
import type { Caller, Rank } from '../casino/caller.ts';
import type { Player } from '../games/game.ts';
import { isVisible, printable, shortened } from '../platform/text.ts';
import { type DiscordApi, type InteractionToken, ORIGINAL, type Payload } from './api.ts';
import { paragraph } from './components.ts';
import { decodeControl } from './custom-id.ts';
import { failureOf, withRetries } from './failures.ts';
import { drawn, type Frame, payloadOf } from './frame.ts';
import { isMissingFrom } from './known-threads.ts';
import type { Origin, PanelToken } from './painter/panel-message.ts';

type InServer = 'raw' | 'cached';
export type Slash = ChatInputCommandInteraction<InServer>;
export type Completion = AutocompleteInteraction<InServer>;
/** A button, a menu, or the form that one of them opened. A form has no `message` if that was deleted meanwhile. */
export type Pressed = MessageComponentInteraction<InServer> | ModalSubmitInteraction<InServer>;
export type Asked = Slash | Completion | Pressed;
export type Choice = ApplicationCommandOptionChoiceData<string>;

const LONGEST_NAME = 64;

/** The Discord permission that gives each rank. */
export const RANK_PERMISSIONS: Record<Rank, bigint> = {
  admin: PermissionFlagsBits.ManageGuild,
  moderator: PermissionFlagsBits.ModerateMembers,
};

export function playerFrom(
  user: Pick<User, 'id' | 'username' | 'globalName'>,
  member: { nickname: string | null } | { nick?: string | null } | null,
): Player {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  const username = printable(user.username);
  const name = shortened(printable(nickname ?? user.globalName ?? ''), LONGEST_NAME);
  return { id: user.id, name: isVisible(name) ? name : username, username };
}

/** Discord may still send the end of a timeout that is over. Both times are by its own clock. */
function isInTimeout({ member, createdTimestamp }: Asked): boolean {
  const endsAt = 'guild' in member ? member.communicationDisabledUntil : member.communication_disabled_until;
  return new Date(endsAt ?? 0).getTime() > createdTimestamp;
}

export function callerOf(interaction: Asked): Caller {
  const { guildId, channelId, channel, user, member, memberPermissions } = interaction;
  if (!channelId) throw new Error('An interaction in a server came with no channel');
  return {
    guildId,
    channelId,
    homeChannelId: (channel?.isThread() && channel.parentId) || channelId,
    player: playerFrom(user, member),
    roleIds: Array.isArray(member.roles) ? member.roles : [...member.roles.cache.keys()],
    isInTimeout: isInTimeout(interaction),
    isDeleted: (id) => isMissingFrom(interaction.guild, id),
    permission: (['admin', 'moderator'] as const).find((rank) => memberPermissions.has(RANK_PERMISSIONS[rank])) ?? null,
  };
}

/** Whom the command's option names, or else whoever used the command. */
export function subjectOf({ options, user, member }: Slash, option = 'member'): Player & { isBot: boolean } {
  const named = options.getUser(option);
  return named
    ? { ...playerFrom(named, options.getMember(option)), isBot: named.bot }
    : { ...playerFrom(user, member), isBot: false };
}

export function tokenOf({ token, createdTimestamp, locale }: Slash | Pressed): InteractionToken {
  return { token, issuedAt: createdTimestamp, locale };
}

/**
 * The message that an answer would replace. Null if the interaction gets a reply of its own: a command, a button that
 * runs one, or a form whose message has gone.
 */
export function pressedMessageOf(interaction: Slash | Pressed): Message | null {
  if (interaction.isChatInputCommand() || decodeControl(interaction.customId)?.kind === 'run') return null;
  return interaction.message ?? null;
}

/** How to reach the interaction's own private message: a command's reply, or the message that was pressed. */
export function ownMessageOf(interaction: Slash | Pressed): { token: PanelToken; origin: Origin } {
  const pressed = pressedMessageOf(interaction);
  function body(): APIComponentInContainer[] {
    const container = pressed?.components[0]?.toJSON();
    return container?.type === ComponentType.Container ? container.components : [];
  }
  return {
    token: { ...tokenOf(interaction), isOriginal: true, messageId: pressed?.id ?? null },
    origin: { channelId: interaction.channelId ?? '', id: pressed?.id ?? interaction.id, body },
  };
}

/** Whether an edit through this interaction would change a message that everybody sees. */
export function isOnPublicMessage(interaction: Slash | Pressed): boolean {
  const pressed = pressedMessageOf(interaction);
  return pressed !== null && !pressed.flags.has(MessageFlags.Ephemeral);
}

/** Fills in a deferred reply, or replaces the private message that was pressed. A public one gets a private reply. */
export function answer(api: DiscordApi, interaction: Slash | Pressed, frame: Frame): Promise<void> {
  if (isOnPublicMessage(interaction)) return tell(api, interaction, frame);
  const { token, guildId } = interaction;
  return deliver(api, guildId, frame, 0, (payload) =>
    api.edit({ token, messageId: ORIGINAL }, payload).catch((error: unknown) => {
      // The message has been removed meanwhile, so nobody is waiting for the answer.
      if (failureOf(error).kind !== 'messageGone') throw error;
    }),
  );
}

/** Tells the member something privately: beside the message that they pressed, or else as the deferred reply. */
export function tell(api: DiscordApi, interaction: Slash | Pressed, frame: Frame): Promise<void> {
  if (!pressedMessageOf(interaction)) return answer(api, interaction, frame);
  const { token, guildId } = interaction;
  return deliver(api, guildId, frame, MessageFlags.Ephemeral, (payload) => api.followUp(token, payload));
}

/** A reply whose upload fails goes as text, or the member would be left with "thinking" and no answer. */
async function deliver(
  { uploads }: DiscordApi,
  guildId: string,
  frame: Frame,
  flags: number,
  send: (payload: Payload) => Promise<unknown>,
): Promise<void> {
  const { picture, downloads } = frame;
  if ((picture || downloads) && !uploads.isPaused(guildId)) {
    const payload = payloadOf(frame, picture && (await drawn(picture)), flags);
    try {
      return void (await withRetries(() => send(payload)));
    } catch (error) {
      if (failureOf(error).kind === 'uploadsPaused') uploads.pause(guildId);
    }
  }
  const body = downloads ? [...frame.body, paragraph(downloads.ifRefused)] : frame.body;
  await withRetries(() => send(payloadOf({ accent: frame.accent, body }, undefined, flags)));
}
