import { z } from 'zod';
import { ApiError } from '../errors.ts';
import { FIRST_RESPONSE_MS, INTERACTION } from '../interactions.ts';
import { blankMessage, createMessage, type Draft, editMessage } from '../messages.ts';
import { messagePayload } from '../payloads.ts';
import { check, object, parse } from '../validate/check.ts';
import { choiceList } from '../validate/commands.ts';
import { validModal } from '../validate/components.ts';
import { FLAG } from '../validate/message.ts';
import { createdAt, type Interaction, type Message, type World } from '../world.ts';
import { type Call, draftOf, type Route } from './route.ts';

const CALLBACK = { message: 4, deferMessage: 5, deferUpdate: 6, update: 7, choices: 8, modal: 9 } as const;

const ALLOWED: Record<number, number[]> = {
  [INTERACTION.command]: [CALLBACK.message, CALLBACK.deferMessage, CALLBACK.modal],
  [INTERACTION.component]: [
    CALLBACK.message,
    CALLBACK.deferMessage,
    CALLBACK.deferUpdate,
    CALLBACK.update,
    CALLBACK.modal,
  ],
  [INTERACTION.autocomplete]: [CALLBACK.choices],
  [INTERACTION.modalSubmit]: [CALLBACK.message, CALLBACK.deferMessage, CALLBACK.deferUpdate, CALLBACK.update],
};

const callbackBody = object({ type: z.int(), data: z.unknown().optional() });
const deferral = object({ flags: z.literal([0, FLAG.ephemeral]).nullish() }).nullish();
const completion = object({ choices: choiceList });

/** A new message on an interaction's token: its response, or a follow-up. Without a draft it shows "thinking". */
export function createReply(
  world: World,
  { channel, member, data, type }: Interaction,
  flags: number,
  draft?: Draft,
): Message {
  if (!world.channels.has(channel.id)) throw new ApiError('unknownChannel');
  const viewerId = flags & FLAG.ephemeral ? member.id : null;
  const answers = type === INTERACTION.command ? `/${data.name}` : null;
  const about = { viewerId, answers, flags: draft ? 0 : flags | FLAG.loading };
  return createMessage(world, blankMessage(world, channel, world.bot, about), draft);
}

function respond({ world, json, uploads }: Call, interaction: Interaction): Message | null {
  const { type, data } = parse(callbackBody, json);
  const isUpdate = type === CALLBACK.deferUpdate || type === CALLBACK.update;
  check(
    ALLOWED[interaction.type]?.includes(type) && (!isUpdate || interaction.source),
    'Not allowed for this interaction',
    'type',
  );

  const response: Interaction['response'] = { type };
  let message = isUpdate ? interaction.source : null;
  if (type === CALLBACK.choices) response.choices = parse(completion, data).choices;
  else if (type === CALLBACK.modal) response.modal = validModal(data);
  else if (type === CALLBACK.deferMessage) message = createReply(world, interaction, parse(deferral, data)?.flags ?? 0);
  else if (type !== CALLBACK.deferUpdate) {
    const draft = draftOf({ json: data, uploads });
    if (message && !world.messages.has(message.id)) throw new ApiError('unknownMessage');
    message = message
      ? editMessage(world, message, draft)
      : createReply(world, interaction, draft.body.flags ?? 0, draft);
  }
  interaction.response = response;
  interaction.originalId = message?.id ?? null;
  world.events.emit('responded', interaction);
  return message;
}

export const CALLBACK_ROUTE: Route = {
  method: 'POST',
  path: '/interactions/*/*/callback',
  isTokenRoute: true,
  handle(call) {
    const {
      world,
      params: [id, token = ''],
      query,
    } = call;
    const interaction = world.interactions.get(token);
    if (!interaction || interaction.id !== id) throw new ApiError('unknownInteraction');
    if (interaction.response) throw new ApiError('alreadyAcknowledged');
    if (world.now() - createdAt(interaction.id) > FIRST_RESPONSE_MS) throw new ApiError('unknownInteraction');

    const message = respond(call, interaction);
    if (query.get('with_response') !== 'true') return undefined;
    const { type } = parse(callbackBody, call.json);
    const hasMessage = message && (type === CALLBACK.message || type === CALLBACK.update);
    return {
      interaction: {
        id,
        type: interaction.type,
        response_message_id: message?.id,
        response_message_loading: message ? (message.flags & FLAG.loading) !== 0 : undefined,
        response_message_ephemeral: message ? message.viewerId !== null : undefined,
      },
      resource: { type, message: hasMessage ? messagePayload(world, message) : undefined },
    };
  },
};
