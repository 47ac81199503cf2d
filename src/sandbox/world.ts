import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Locale } from './locales.ts';
import type { Component, Modal } from './page/protocol.ts';
import type { CommandDefinition } from './validate/commands.ts';

export interface User {
  id: string;
  username: string;
  isBot: boolean;
}

export interface Member extends User {
  nick: string;
  role: 'member' | 'moderator' | 'admin';
  roleIds: string[];
  /** The language of their Discord app, which is sent with each of their interactions. */
  locale: Locale;
  /** When a moderator's timeout ends. Discord goes on sending the time after it has passed. */
  timeoutEndsAt: number | null;
  /** Files that they have picked lately, for a command's attachment option. */
  uploads: Attachment[];
  rejoinedAt?: number;
}

/** Change one with `changeRole`, so that the bot is told. */
export interface Role {
  id: string;
  name: string;
  /** A higher role outranks a lower one. @everyone is at 0. */
  position: number;
  /** They are added to those that `Member.role` gives. */
  permissions: bigint;
  /** It belongs to a bot or an integration, so nobody can hand it out. */
  isManaged: boolean;
}

export interface Emoji {
  id: string;
  name: string;
  isAnimated: boolean;
}

export interface Guild {
  id: string;
  name: string;
  members: Member[];
  ownerId: string;
  /** @everyone is not listed. */
  roles: Role[];
  /** The bot's one role, which is also in `roles`. */
  botRole: Role;
  emojis: Emoji[];
  /** Where Discord posts its own greetings, if anywhere. */
  systemChannelId: string | null;
  botJoinedAt: number;
  /** The server asks moderators for two-factor authentication, and the bot's owner has none. */
  demandsTwoFactor: boolean;
  /** Without the bot, the server still has its commands, as after an install with no `bot` scope. */
  hasBot: boolean;
  /** Discord can stop a whole server's uploads for a time. */
  areUploadsLimited: boolean;
  /** Change it with `setGuildLocale`, so that the bot is told. */
  locale: Locale;
}

export const CHANNEL_TYPE = { text: 0, voice: 2, publicThread: 11, privateThread: 12 } as const;

export interface Channel {
  id: string;
  kind: keyof typeof CHANNEL_TYPE;
  guild: Guild;
  name: string;
  /** Set for a thread, which takes its parent's permissions. */
  parent: Channel | null;
  botDenied: bigint;
  /** The permissions that members lose here, unless they are administrators. */
  membersDenied: bigint;
  slowModeSeconds: number;
  isAgeRestricted: boolean;
  /** A private thread lets the bot in only once a member has mentioned it there. A command does not add it. */
  isBotShutOut: boolean;
  /** Those who have been added to a private thread. */
  threadMemberIds: string[];
  isArchived: boolean;
  isLocked: boolean;
}

export const EVENT_STATUS = { scheduled: 1, active: 2, completed: 3 } as const;

/** An external event that the bot has made. */
export interface ScheduledEvent {
  id: string;
  guild: Guild;
  name: string;
  description: string | null;
  location: string;
  startsAt: number;
  endsAt: number;
  /** The bot has started it before its time. */
  isStarted: boolean;
}

export interface Attachment {
  id: string;
  filename: string;
  bytes: Buffer;
}

export interface Message {
  id: string;
  channel: Channel;
  author: User;
  flags: number;
  content: string;
  embeds: unknown[];
  components: Component[];
  attachments: Attachment[];
  /** The one member who sees an ephemeral message. */
  viewerId: string | null;
  answers: string | null;
  nonce: string | null;
  version: number;
  /** The members whom the message's mentions have notified. */
  pinged: string[];
  /** Controls from recent edits can still be pressed, because a member's screen can lag behind the message. */
  offered: Map<string, Component>;
}

export interface Interaction {
  id: string;
  token: string;
  type: number;
  member: Member;
  channel: Channel;
  data: { name?: string } & Record<string, unknown>;
  /** The message whose component was used. A form arrives without it, if it was deleted while the form was open. */
  source: Message | null;
  /** The callback, once the bot has made it. */
  response: { type: number; modal?: Modal; choices?: { name: string; value: string | number }[] } | null;
  originalId: string | null;
  followUpIds: Set<string>;
}

export interface WorldEvents {
  dispatch: [event: string, guildId: string, data: object];
  /** Something that a member can see has changed. */
  changed: [];
  responded: [Interaction];
}

/** The sandbox keeps all of its state here, in memory only. */
export interface World {
  now(): number;
  nextId(): string;
  token: string;
  bot: User;
  /** Such as `http://127.0.0.1:4747`, once it is listening. */
  origin: string;
  guilds: Map<string, Guild>;
  channels: Map<string, Channel>;
  messages: Map<string, Message>;
  /** Past this many, the oldest message is forgotten. */
  messagesKept: number;
  scheduledEvents: Map<string, ScheduledEvent>;
  /** By token. */
  interactions: Map<string, Interaction>;
  commands: (CommandDefinition & { id: string })[];
  /**
   * Discord probably fails a press on a custom id that an edit has replaced, but does not say so. The bot must be right
   * either way, so such a press is delivered unless a test sets this.
   */
  failsReplacedIds: boolean;
  events: EventEmitter<WorldEvents>;
}

const DISCORD_EPOCH = 1_420_070_400_000n;

export const createdAt = (id: string): number => Number((BigInt(id) >> 22n) + DISCORD_EPOCH);

export const idFrom = (time: number): bigint => (BigInt(Math.floor(time)) - DISCORD_EPOCH) << 22n;

export function channelsOf(world: World, guild: Guild): Channel[] {
  return [...world.channels.values()].filter((channel) => channel.guild === guild);
}

export function createWorld(now: () => number): World {
  let lastId = 0n;
  return {
    now,
    nextId() {
      const fromClock = idFrom(now());
      lastId = fromClock > lastId ? fromClock : lastId + 1n;
      return `${lastId}`;
    },
    token: `sandbox.${randomBytes(16).toString('hex')}`,
    bot: { id: '900000000000000001', username: 'Baize', isBot: true },
    origin: '',
    guilds: new Map(),
    channels: new Map(),
    messages: new Map(),
    messagesKept: 2000,
    scheduledEvents: new Map(),
    interactions: new Map(),
    commands: [],
    failsReplacedIds: false,
    events: new EventEmitter<WorldEvents>().setMaxListeners(0),
  };
}
