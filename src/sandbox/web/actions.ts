import { z } from 'zod';
import { runnablesFor, type Visitor } from '../command-line.ts';
import { suggest } from '../completion.ts';
import { MemberError } from '../errors.ts';
import { CROUPIER_ID } from '../guilds.ts';
import { responseTo } from '../interactions.ts';
import { DEFAULT_LOCALE, LOCALES } from '../locales.ts';
import { withOptions } from '../menus.ts';
import type { PageAction, PageAnswer, PageView } from '../page/protocol.ts';
import { FLAG } from '../validate/message.ts';
import { mayDelete, messagesSeenBy, press, remove, runCommand, say, submit } from '../visitors.ts';
import { channelsOf, type Guild, type Interaction, type Message, type World } from '../world.ts';

const MESSAGES_SHOWN = 50;

const pageAction: z.ZodType<PageAction> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('send'), text: z.string() }),
  z.object({ type: z.literal('suggest'), text: z.string() }),
  z.object({
    type: z.literal('press'),
    messageId: z.string(),
    customId: z.string(),
    values: z.array(z.string()).optional(),
  }),
  z.object({
    type: z.literal('submit'),
    formId: z.string(),
    fields: z.record(z.string(), z.union([z.string(), z.array(z.string())])),
  }),
  z.object({ type: z.literal('setLocale'), locale: z.string() }),
  z.object({ type: z.literal('delete'), messageId: z.string() }),
]);

/** A page left open across a restart can name an unknown member or channel, so the first one is used instead. */
export function visitorFrom(world: World, guild: Guild, query: URLSearchParams): Visitor {
  const channels = channelsOf(world, guild);
  const member = guild.members.find(({ id }) => id === query.get('member')) ?? guild.members[0];
  const channel = channels.find(({ id }) => id === query.get('channel')) ?? channels[0];
  if (!member || !channel) throw new Error('The sandbox has no member or no channel');
  return { member, channel, seesAllCommands: member.roleIds.includes(CROUPIER_ID) };
}

export function viewFor(world: World, visitor: Visitor, games: readonly string[]): PageView {
  const { guild } = visitor.channel;
  const runnables = runnablesFor(world, visitor);
  return {
    members: guild.members.map(({ id, nick, role }) => ({ id, name: nick, role })),
    channels: channelsOf(world, guild).map(({ id, name, parent }) => ({ id, name, isThread: parent !== null })),
    roles: guild.roles.map(({ id, name }) => {
      const holders = guild.members.filter(({ roleIds }) => roleIds.includes(id));
      return { id, name, holders: holders.map(({ nick }) => nick) };
    }),
    emojiIds: guild.emojis.map(({ id }) => id),
    games: games.map((game) => {
      const options = runnables.find(({ line }) => line === `/${game}`)?.options;
      return { command: `/${game}`, needs: options?.find(({ required }) => required)?.name };
    }),
    locales: localesOffered(world),
    memberId: visitor.member.id,
    locale: visitor.member.locale,
    channelId: visitor.channel.id,
    messages: messagesSeenBy(world, visitor)
      .slice(-MESSAGES_SHOWN)
      .map((message) => ({
        id: message.id,
        version: message.version,
        author: guild.members.find(({ id }) => id === message.author.id)?.nick ?? message.author.username,
        isBot: message.author.isBot,
        isPrivate: message.viewerId !== null,
        isLoading: (message.flags & FLAG.loading) !== 0,
        canDelete: mayDelete(visitor, message),
        answers: message.answers,
        content: message.content,
        components: withOptions(world, visitor, message.components),
      })),
  };
}

/** English, and the locales in which the bot describes its commands. Any other would only show English again. */
function localesOffered({ commands }: World): string[] {
  const described = commands.flatMap(({ description_localizations }) => Object.keys(description_localizations ?? {}));
  return [...new Set([DEFAULT_LOCALE, ...described])];
}

export async function act(world: World, visitor: Visitor, given: unknown): Promise<PageAnswer> {
  const action = pageAction.safeParse(given).data;
  if (!action) return { problem: 'The page sent something that the sandbox cannot read. Reload it.' };
  try {
    return await perform(world, visitor, action);
  } catch (error) {
    if (!(error instanceof MemberError)) throw error;
    return action.type === 'suggest' ? { suggestions: [] } : { problem: error.message };
  }
}

async function perform(world: World, visitor: Visitor, action: PageAction): Promise<PageAnswer> {
  switch (action.type) {
    case 'suggest':
      return { suggestions: await suggest(world, visitor, action.text) };
    case 'send':
      if (action.text.startsWith('/')) return outcomeOf(world, runCommand(world, visitor, action.text));
      say(world, visitor, action.text);
      return {};
    case 'press':
      return outcomeOf(
        world,
        press(world, visitor, seen(world, visitor, action.messageId), action.customId, action.values),
      );
    case 'setLocale': {
      const locale = LOCALES.find((known) => known === action.locale);
      if (!locale) throw new MemberError('Discord has no such language.');
      visitor.member.locale = locale;
      world.events.emit('changed');
      return {};
    }
    case 'delete':
      remove(world, visitor, seen(world, visitor, action.messageId));
      return {};
    case 'submit': {
      const opener = [...world.interactions.values()].find(
        ({ id, member }) => id === action.formId && member === visitor.member,
      );
      if (!opener) throw new MemberError('That form is no longer open.');
      return outcomeOf(world, submit(world, opener, action.fields));
    }
  }
}

function seen(world: World, visitor: Visitor, messageId: string): Message {
  const message = messagesSeenBy(world, visitor).find(({ id }) => id === messageId);
  if (!message) throw new MemberError('That message is gone.');
  return message;
}

async function outcomeOf(world: World, interaction: Interaction): Promise<PageAnswer> {
  const response = await responseTo(world, interaction);
  if (!response) return { problem: 'The application did not respond.' };
  const { modal } = response;
  return {
    form: modal && { ...modal, id: interaction.id, components: withOptions(world, interaction, modal.components) },
  };
}
