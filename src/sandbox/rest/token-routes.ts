import { ApiError } from '../errors.ts';
import { TOKEN_LIFE_MS } from '../interactions.ts';
import { deleteMessage, editMessage } from '../messages.ts';
import { messagePayload } from '../payloads.ts';
import { FLAG } from '../validate/message.ts';
import { createdAt, type Interaction, type Message } from '../world.ts';
import { createReply } from './callback.ts';
import { oldEditBuckets } from './channel-routes.ts';
import { BUCKETS, type Bucket } from './rate-limits.ts';
import { type Call, draftOf, type Route } from './route.ts';

function interactionOf({ world, params: [applicationId, token = ''] }: Call): Interaction {
  const interaction = world.interactions.get(token);
  if (applicationId !== world.bot.id || !interaction?.response) throw new ApiError('unknownWebhook');
  if (world.now() - createdAt(interaction.id) > TOKEN_LIFE_MS) throw new ApiError('expiredToken');
  return interaction;
}

/** Discord lets an interaction's token reach only that interaction's response and follow-ups. */
function findMessage({ world, params: [, token = '', wanted = ''] }: Call): Message | undefined {
  const interaction = world.interactions.get(token);
  const id = wanted === '@original' ? interaction?.originalId : interaction?.followUpIds.has(wanted) && wanted;
  return world.messages.get(id || '');
}

function messageOf(call: Call): Message {
  interactionOf(call);
  const message = findMessage(call);
  if (!message) throw new ApiError('unknownMessage');
  return message;
}

function followUp(call: Call): object {
  const { world } = call;
  const interaction = interactionOf(call);
  const draft = draftOf(call);
  const original = world.messages.get(interaction.originalId ?? '');
  // Straight after a deferral, a follow-up fills in the placeholder, and its ephemeral flag is ignored.
  const fillsPlaceholder = original && original.flags & FLAG.loading;
  const message = fillsPlaceholder
    ? editMessage(world, original, draft)
    : createReply(world, interaction, draft.body.flags ?? 0, draft);
  interaction.followUpIds.add(message.id);
  return messagePayload(world, message);
}

const buckets = ({ params: [, token = ''] }: Call): Bucket[] => [BUCKETS.token(token)];
const onMessage = { path: '/webhooks/*/*/messages/*', isTokenRoute: true, buckets };

export const TOKEN_ROUTES: Route[] = [
  { method: 'POST', path: '/webhooks/*/*', isTokenRoute: true, buckets, handle: followUp },
  { ...onMessage, method: 'GET', handle: (call) => messagePayload(call.world, messageOf(call)) },
  {
    ...onMessage,
    method: 'PATCH',
    buckets: (call) => [...buckets(call), ...oldEditBuckets(call, findMessage(call))],
    handle: (call) => messagePayload(call.world, editMessage(call.world, messageOf(call), draftOf(call))),
  },
  { ...onMessage, method: 'DELETE', handle: (call) => void deleteMessage(call.world, messageOf(call)) },
];
