import {
  type ApplicationCommandOptionChoiceData,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  MessageFlags,
  type ModalMessageModalSubmitInteraction,
  type User,
} from 'discord.js';
import type { Player } from '../games/game.ts';
import type { Place } from '../tables/table.ts';
import { printable, shortened } from '../text/format.ts';
import { type DiscordApi, ORIGINAL } from './api.ts';
import { withRetries } from './failures.ts';
import { drawn, type Frame, payloadOf } from './frame.ts';
import type { InteractionToken } from './painter/needs.ts';

type InServer = 'raw' | 'cached';
export type Slash = ChatInputCommandInteraction<InServer>;
export type Completion = AutocompleteInteraction<InServer>;
/** A button, a menu, or the form that one of them opened. */
export type Pressed = MessageComponentInteraction<InServer> | ModalMessageModalSubmitInteraction<InServer>;
export type Asked = Slash | Completion | Pressed;
export type Choice = ApplicationCommandOptionChoiceData<string>;

const LONGEST_NAME = 64;

export function nameOf(user: User, member: { nickname: string | null } | { nick?: string | null } | null): string {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return shortened(printable(nickname ?? user.globalName ?? ''), LONGEST_NAME) || printable(user.username);
}

export function playerOf({ user, member }: Asked): Player {
  return { id: user.id, name: nameOf(user, member), username: printable(user.username) };
}

export function roleIdsOf({ member }: Asked): string[] {
  return Array.isArray(member.roles) ? member.roles : [...member.roles.cache.keys()];
}

export function placeOf({ guildId, channelId, channel }: Asked): Place {
  if (!channelId) throw new Error('An interaction in a server came with no channel');
  return { guildId, channelId, homeChannelId: (channel?.isThread() && channel.parentId) || channelId };
}

export function tokenOf({ token, createdTimestamp }: Slash | Pressed): InteractionToken {
  return { token, issuedAt: createdTimestamp };
}

/** Fills in a deferred command's reply, or replaces the private message that was pressed. */
export async function answer(api: DiscordApi, { token }: Slash | Pressed, frame: Frame): Promise<void> {
  const payload = payloadOf(frame, frame.picture && (await drawn(frame.picture)));
  await withRetries(() => api.edit({ token, messageId: ORIGINAL }, payload));
}

/** Tells the member something privately: as the reply to a command, or beside the message that they pressed. */
export async function tell(api: DiscordApi, interaction: Slash | Pressed, frame: Frame): Promise<void> {
  if (interaction.isChatInputCommand()) return answer(api, interaction, frame);
  const payload = payloadOf(frame, frame.picture && (await drawn(frame.picture)), MessageFlags.Ephemeral);
  await withRetries(() => api.followUp(interaction.token, payload));
}
