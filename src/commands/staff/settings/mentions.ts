import { ChannelType, type Guild } from 'discord.js';
import type { Choice } from '../../../discord/interaction.ts';
import type { ValueType } from '../../../games/shared/settings.ts';
import { shortened } from '../../../platform/text.ts';
import { partsOfList } from '../../../settings/discord-ids.ts';
import { SERVER } from '../../../settings/values.ts';

// Discord fills in no mentions where an option has autocomplete, so channels and roles are taken by name as well.

type Kind = NonNullable<ValueType<unknown>['mentions']>;

interface Mentionable {
  id: string;
  mention: string;
  /** As `#casino` or `@Dealers`. */
  name: string;
}

type MentionRefusal = { refused: 'notHere' | 'ambiguous'; name: string };

const LONGEST_CHOICE = 100;

/** The server's own. A single channel is one to post in; a list is of places to play in, which forums are too. */
function mentionablesIn(guild: Guild | null, kind: Kind): Mentionable[] {
  if (!guild) return [];
  if (kind === 'role') {
    const roles = [...guild.roles.cache.values()].filter(({ id }) => id !== guild.id);
    return roles.map(({ id, name }) => ({ id, mention: `<@&${id}>`, name: `@${name}` }));
  }
  return [...guild.channels.cache.values()]
    .filter((channel) => (kind === 'channel' ? channel.isTextBased() : channel.type !== ChannelType.GuildCategory))
    .map(({ id, name }) => ({ id, mention: `<#${id}>`, name: `#${name}` }));
}

const bare = (name: string): string => name.trim().toLowerCase().replace(/^[#@]/, '');

function meantBy(typed: string, all: Mentionable[]): Mentionable[] {
  return all.filter(({ id, mention, name }) => typed === id || typed === mention || bare(typed) === bare(name));
}

const partsOf = (typed: string, kind: Kind): string[] => (kind === 'channels' ? partsOfList(typed) : [typed.trim()]);

/** Turns names and ids into mentions, and refuses any that is not this server's. Other values pass as they are. */
export function withMentions(
  guild: Guild | null,
  { mentions: kind, examples }: ValueType<unknown>,
  typed: string,
): string | MentionRefusal {
  if (!kind || examples.includes(typed.trim().toLowerCase())) return typed;
  const all = mentionablesIn(guild, kind);
  const mentions: string[] = [];
  for (const part of partsOf(typed, kind)) {
    const [meant, another] = meantBy(part, all);
    if (!meant || another) return { refused: meant ? 'ambiguous' : 'notHere', name: part };
    mentions.push(meant.mention);
  }
  return mentions.join(' ');
}

/** Completes the last name, and keeps those before it. */
export function mentionChoices(guild: Guild | null, kind: Kind, typed: string): Choice[] {
  const all = mentionablesIn(guild, kind);
  const parts = partsOf(typed, kind);
  const isBetweenNames = kind === 'channels' && /[\s,]$/.test(typed);
  const last = isBetweenNames ? '' : (parts.pop() ?? '');
  const listed = parts.flatMap((part) => meantBy(part, all));
  const readsBack = ({ name }: Mentionable): boolean =>
    partsOf(name, kind).length === 1 && meantBy(name, all).length === 1;
  return all
    .filter((one) => !listed.includes(one) && bare(one.name).includes(bare(last)))
    .slice(0, 25)
    .map((one) => ({
      name: shortened([...parts, one.name].join(' '), LONGEST_CHOICE),
      value: [...parts, readsBack(one) ? one.name : one.mention].join(' '),
    }))
    .filter(({ value }) => value.length <= LONGEST_CHOICE);
}

/** While Discord has not sent the server's channels, none counts as deleted. */
export function isDeletedIn(guild: Guild | null, channelId: string): boolean {
  return channelId !== SERVER && Boolean(guild?.available) && !guild?.channels.cache.has(channelId);
}
