import {
  type APIChannel,
  type APIEmoji,
  type APIGatewayBotInfo,
  type APIGatewaySessionStartLimit,
  type APIGuild,
  type APIGuildMember,
  type APIGuildScheduledEvent,
  type APIMessage,
  type APIThreadMember,
  type APIUser,
  ChannelType,
  GuildScheduledEventStatus,
  REST,
  type RESTOptions,
  type RESTPostAPIGuildScheduledEventJSONBody,
  RequestMethod,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import { free } from '../platform/free.ts';
import { MINUTE_MS, systemTime, type Time } from '../platform/time.ts';
import { forgettingLimitsAfterAStep } from './clock.ts';
import { multipart, type Upload } from './multipart.ts';
import { makeRequest } from './transport.ts';
import { createUploads, type Uploads } from './uploads.ts';

/** Every client is built from one of these, so none can fall back to an address of its own. */
export interface Connection {
  token: string;
  apiUrl: string;
}

export interface Payload {
  body: Record<string, unknown>;
  files: Upload[];
  /** It replaces the time limit that the files' size would give. */
  limitMs?: number;
  /** It is shown in the server's audit log. */
  reason?: string;
}

export const ORIGINAL = '@original';
export const TOKEN_LIFE_MS = 15 * MINUTE_MS;

/** A token of this age is close to expiry, so it is used only for a panel's last edit. */
export const TOKEN_EXPIRING_MS = TOKEN_LIFE_MS - MINUTE_MS;

/** An interaction's token reaches only its own message and follow-ups, and only for 15 minutes. */
export interface InteractionToken {
  token: string;
  issuedAt: number;
  /** The Discord locale of the member whose interaction it was. */
  locale: string | null;
}

export type Address = { token: string; messageId: string } | { channelId: string; messageId: string };

export interface Account {
  id: string;
  username: string;
  logins: APIGatewaySessionStartLimit;
}

export interface DiscordApi {
  uploads: Uploads;
  /** The scheduled events that the bot itself has made. */
  events: {
    own(guildId: string): Promise<APIGuildScheduledEvent[]>;
    create(guildId: string, event: RESTPostAPIGuildScheduledEventJSONBody): Promise<string>;
    start(guildId: string, eventId: string): Promise<void>;
    remove(guildId: string, eventId: string): Promise<void>;
  };
  account(): Promise<Account>;
  channel(channelId: string): Promise<APIChannel>;
  post(channelId: string, payload: Payload): Promise<APIMessage>;
  followUp(token: string, payload: Payload): Promise<APIMessage>;
  edit(address: Address, payload: Payload): Promise<APIMessage>;
  remove(address: Address): Promise<void>;
  startThread(channelId: string, name: string): Promise<string>;
  server(guildId: string): Promise<APIGuild>;
  emojis(guildId: string): Promise<APIEmoji[]>;
  member(guildId: string, memberId: string): Promise<APIGuildMember>;
  threadMember(threadId: string, memberId: string): Promise<APIThreadMember>;
  setRole(role: { guildId: string; memberId: string; roleId: string }, isHeld: boolean, reason: string): Promise<void>;
  stop(): void;
}

/** These clients neither retry nor wait: by the time they could, the painter may have a newer frame to send. */
export function createApi(
  { token, apiUrl }: Connection,
  applicationId: () => string,
  time: Time = systemTime,
): DiscordApi {
  const options: Partial<RESTOptions> = {
    api: apiUrl,
    makeRequest,
    retries: 0,
    // Each request has a limit of its own, so this one only has to be longer.
    timeout: TOKEN_LIFE_MS,
    rejectOnRateLimit: () => true,
    // Each interaction token gets a handler of its own.
    handlerSweepInterval: MINUTE_MS,
  };
  const channels = new REST(options).setToken(token);
  // Discord exempts token routes from its 50 requests a second, but the library's limiter does not.
  const tokens = new REST({ ...options, globalRequestsPerSecond: Number.POSITIVE_INFINITY });
  const uploads = createUploads(time);
  const checkHostClock = forgettingLimitsAfterAStep([channels, tokens]);

  type Target = { rest: REST; fullRoute: `/${string}`; auth: boolean; query?: URLSearchParams };
  const asBot = (fullRoute: `/${string}`): Target => ({ rest: channels, fullRoute, auth: true });
  const byToken = (fullRoute: `/${string}`): Target => ({ rest: tokens, fullRoute, auth: false });
  const messageAt = (address: Address): Target =>
    'token' in address
      ? byToken(Routes.webhookMessage(applicationId(), address.token, address.messageId))
      : asBot(Routes.channelMessage(address.channelId, address.messageId));

  async function request<Answer>(
    method: RequestMethod,
    { rest, fullRoute, auth, query }: Target,
    payload?: Partial<Payload>,
  ): Promise<Answer> {
    checkHostClock();
    const { body, files = [], limitMs, reason } = payload ?? {};
    const bytes = files.reduce((sum, { data }) => sum + data.length, 0);
    const form = files.length > 0 ? multipart(body, files) : undefined;
    const content = { body: form?.body ?? body, headers: form?.headers, passThroughBody: form !== undefined };
    const send = (signal: AbortSignal): Promise<unknown> =>
      rest.request({ fullRoute, auth, query, method, reason, signal, ...content });
    const answer = await uploads.timed(bytes, send, limitMs);
    // Only a success proves that the socket has finished with the body.
    if (form) free(form.body);
    return answer as Answer;
  }

  return {
    uploads,
    events: {
      async own(guildId) {
        const all = await request<APIGuildScheduledEvent[]>(
          RequestMethod.Get,
          asBot(Routes.guildScheduledEvents(guildId)),
        );
        return all.filter((event) => event.creator_id === applicationId());
      },
      async create(guildId, event) {
        const route = asBot(Routes.guildScheduledEvents(guildId));
        return (await request<APIGuildScheduledEvent>(RequestMethod.Post, route, { body: { ...event }, files: [] })).id;
      },
      async start(guildId, eventId) {
        const body = { status: GuildScheduledEventStatus.Active };
        await request(RequestMethod.Patch, asBot(Routes.guildScheduledEvent(guildId, eventId)), { body, files: [] });
      },
      remove: async (guildId, eventId) =>
        void (await request(RequestMethod.Delete, asBot(Routes.guildScheduledEvent(guildId, eventId)))),
    },
    async account() {
      const { id, username } = await request<APIUser>(RequestMethod.Get, asBot(Routes.user()));
      const gateway = await request<APIGatewayBotInfo>(RequestMethod.Get, asBot(Routes.gatewayBot()));
      return { id, username, logins: gateway.session_start_limit };
    },
    channel: (channelId) => request(RequestMethod.Get, asBot(Routes.channel(channelId))),
    post: (channelId, payload) => request(RequestMethod.Post, asBot(Routes.channelMessages(channelId)), payload),
    followUp: (interactionToken, payload) =>
      request(RequestMethod.Post, byToken(Routes.webhook(applicationId(), interactionToken)), payload),
    edit: (address, payload) => request(RequestMethod.Patch, messageAt(address), payload),
    remove: async (address) => void (await request(RequestMethod.Delete, messageAt(address))),
    async startThread(channelId, name) {
      const body = { name, type: ChannelType.PublicThread, auto_archive_duration: ThreadAutoArchiveDuration.OneDay };
      return (await request<APIChannel>(RequestMethod.Post, asBot(Routes.threads(channelId)), { body, files: [] })).id;
    },
    server: (guildId) =>
      request(RequestMethod.Get, { ...asBot(Routes.guild(guildId)), query: new URLSearchParams('with_counts=true') }),
    emojis: (guildId) => request(RequestMethod.Get, asBot(Routes.guildEmojis(guildId))),
    member: (guildId, memberId) => request(RequestMethod.Get, asBot(Routes.guildMember(guildId, memberId))),
    threadMember: (threadId, memberId) => request(RequestMethod.Get, asBot(Routes.threadMembers(threadId, memberId))),
    async setRole({ guildId, memberId, roleId }, isHeld, reason) {
      const route = asBot(Routes.guildMemberRole(guildId, memberId, roleId));
      await request(isHeld ? RequestMethod.Put : RequestMethod.Delete, route, { reason });
    },
    stop() {
      uploads.stop();
      for (const rest of [channels, tokens]) {
        rest.clearHandlerSweeper();
        rest.clearHashSweeper();
      }
    },
  };
}
