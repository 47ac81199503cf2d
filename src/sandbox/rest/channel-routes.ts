import { z } from 'zod';
import { ApiError } from '../errors.ts';
import { addThread, setThreadState } from '../guilds.ts';
import { blankMessage, createMessage, deleteMessage, editMessage } from '../messages.ts';
import { channelPayload, messagePayload } from '../payloads.ts';
import { demand, visibleChannel } from '../permissions.ts';
import { check, object, parse, text } from '../validate/check.ts';
import { FLAG } from '../validate/message.ts';
import { CHANNEL_TYPE, createdAt, type Message } from '../world.ts';
import { BUCKETS, type Bucket } from './rate-limits.ts';
import { type Call, draftOf, type Route } from './route.ts';

const HOUR_MS = 60 * 60 * 1000;
const NONCE_LIFE_MS = 5 * 60 * 1000;

const threadBody = object({
  name: text(1, 100),
  type: z.literal(CHANNEL_TYPE.publicThread),
  auto_archive_duration: z.literal([60, 1440, 4320, 10_080]).optional(),
});

export function oldEditBuckets({ world }: Call, message: Message | undefined): Bucket[] {
  return message && world.now() - createdAt(message.id) > HOUR_MS ? [BUCKETS.oldEdits(message.channel.id)] : [];
}

/** Discord's channel routes cannot reach an ephemeral message, so it is reported as unknown. */
function messageOf({ world, params: [channelId = '', messageId = ''] }: Call): Message {
  const channel = visibleChannel(world, channelId);
  const message = world.messages.get(messageId);
  if (message?.channel !== channel || message.viewerId !== null) throw new ApiError('unknownMessage');
  return message;
}

function post(call: Call): object {
  const { world, params, uploads } = call;
  const channel = visibleChannel(world, params[0] ?? '');
  demand(channel, channel.parent ? 'sendInThreads' : 'sendMessages');
  if (uploads.length > 0) demand(channel, 'attachFiles');
  if (channel.isLocked) throw new ApiError('threadLocked');
  const draft = draftOf(call);
  check(!((draft.body.flags ?? 0) & FLAG.ephemeral), 'Only an interaction response can be ephemeral', 'flags');

  const nonce = draft.body.nonce?.toString() ?? null;
  const isTwin = (message: Message): boolean =>
    message.nonce === nonce && world.now() - createdAt(message.id) < NONCE_LIFE_MS;
  const twin = nonce && draft.body.enforce_nonce ? [...world.messages.values()].find(isTwin) : undefined;
  const message = twin ?? createMessage(world, blankMessage(world, channel, world.bot, { nonce }), draft);
  if (channel.isArchived) setThreadState(world, channel, { isArchived: false });
  return messagePayload(world, message);
}

export const CHANNEL_ROUTES: Route[] = [
  {
    method: 'GET',
    path: '/channels/*',
    handle: ({ world, params: [id = ''] }) => channelPayload(visibleChannel(world, id)),
  },
  {
    method: 'GET',
    path: '/channels/*/thread-members/*',
    handle({ world, params: [id = '', memberId = ''] }) {
      const thread = visibleChannel(world, id);
      if (!thread.parent) throw new ApiError('wrongChannelType');
      if (!thread.threadMemberIds.includes(memberId)) throw new ApiError('unknownMember');
      return { id, user_id: memberId, join_timestamp: new Date(createdAt(id)).toISOString(), flags: 0 };
    },
  },
  {
    method: 'POST',
    path: '/channels/*/messages',
    buckets: ({ params: [id = ''] }) => [BUCKETS.channel(id)],
    handle: post,
  },
  {
    method: 'GET',
    path: '/channels/*/messages/*',
    handle(call) {
      const message = messageOf(call);
      demand(message.channel, 'readHistory');
      return messagePayload(call.world, message);
    },
  },
  {
    method: 'PATCH',
    path: '/channels/*/messages/*',
    buckets(call) {
      const [channelId = '', messageId = ''] = call.params;
      return [BUCKETS.channel(channelId), ...oldEditBuckets(call, call.world.messages.get(messageId))];
    },
    handle(call) {
      const message = messageOf(call);
      if (!message.author.isBot) throw new ApiError('notOwnMessage');
      if (call.uploads.length > 0) demand(message.channel, 'attachFiles');
      return messagePayload(call.world, editMessage(call.world, message, draftOf(call)));
    },
  },
  {
    method: 'DELETE',
    path: '/channels/*/messages/*',
    buckets: ({ params: [id = ''] }) => [BUCKETS.deletes(id)],
    handle(call) {
      const message = messageOf(call);
      if (!message.author.isBot) demand(message.channel, 'manageMessages');
      deleteMessage(call.world, message);
      return undefined;
    },
  },
  {
    method: 'POST',
    path: '/channels/*/threads',
    handle({ world, params: [id = ''], json }) {
      const parent = visibleChannel(world, id);
      if (parent.kind !== 'text') throw new ApiError('wrongChannelType');
      demand(parent, 'createPublicThreads');
      return channelPayload(addThread(world, parent, parse(threadBody, json).name));
    },
  },
];
