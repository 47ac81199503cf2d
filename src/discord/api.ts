import {
  type APIChannel,
  type APIGatewayBotInfo,
  type APIGatewaySessionStartLimit,
  type APIMessage,
  type APIUser,
  ChannelType,
  type RawFile,
  REST,
  type RESTOptions,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import { MINUTE_MS, SECOND_MS } from '../platform/time.ts';

/** Every client is built from one of these, so none can fall back to an address of its own. */
export interface Connection {
  token: string;
  apiUrl: string;
}

export interface Payload {
  body: Record<string, unknown>;
  files: RawFile[];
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
  account(): Promise<Account>;
  post(channelId: string, payload: Payload): Promise<APIMessage>;
  followUp(token: string, payload: Payload): Promise<APIMessage>;
  edit(address: Address, payload: Payload): Promise<APIMessage>;
  remove(address: Address): Promise<void>;
  startThread(channelId: string, name: string): Promise<string>;
  stop(): void;
}

/** These clients neither retry nor wait: by the time they could, the painter may have a newer frame to send. */
export function createApi({ token, apiUrl }: Connection, applicationId: () => string): DiscordApi {
  const options: Partial<RESTOptions> = {
    api: apiUrl,
    retries: 0,
    timeout: 5 * SECOND_MS,
    rejectOnRateLimit: () => true,
    // Each interaction token gets a handler of its own.
    handlerSweepInterval: MINUTE_MS,
  };
  const channels = new REST(options).setToken(token);
  // Discord exempts token routes from its 50 requests a second, but the library's limiter does not.
  const tokens = new REST({ ...options, globalRequestsPerSecond: Number.POSITIVE_INFINITY });

  const routeTo = (address: Address): { rest: REST; route: `/${string}`; auth: boolean } =>
    'token' in address
      ? { rest: tokens, route: Routes.webhookMessage(applicationId(), address.token, address.messageId), auth: false }
      : { rest: channels, route: Routes.channelMessage(address.channelId, address.messageId), auth: true };

  return {
    async account() {
      const { id, username } = (await channels.get(Routes.user())) as APIUser;
      const gateway = (await channels.get(Routes.gatewayBot())) as APIGatewayBotInfo;
      return { id, username, logins: gateway.session_start_limit };
    },
    post: (channelId, payload) => channels.post(Routes.channelMessages(channelId), payload) as Promise<APIMessage>,
    followUp: (interactionToken, payload) =>
      tokens.post(Routes.webhook(applicationId(), interactionToken), {
        ...payload,
        auth: false,
      }) as Promise<APIMessage>,
    edit(address, payload) {
      const { rest, route, auth } = routeTo(address);
      return rest.patch(route, { ...payload, auth }) as Promise<APIMessage>;
    },
    async remove(address) {
      const { rest, route, auth } = routeTo(address);
      await rest.delete(route, { auth });
    },
    async startThread(channelId, name) {
      const body = { name, type: ChannelType.PublicThread, auto_archive_duration: ThreadAutoArchiveDuration.OneDay };
      return ((await channels.post(Routes.threads(channelId), { body })) as APIChannel).id;
    },
    stop() {
      for (const rest of [channels, tokens]) {
        rest.clearHandlerSweeper();
        rest.clearHashSweeper();
      }
    },
  };
}
