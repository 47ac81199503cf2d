import { ApiError } from '../errors.ts';
import { type Gateway, gatewayUrl } from '../gateway.ts';
import { userPayload } from '../payloads.ts';
import { validCommands } from '../validate/commands.ts';
import type { Call, Route } from './route.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
const CREATES_A_DAY = 200;

function storedCommands({ world, params: [applicationId] }: Call): object {
  if (applicationId !== world.bot.id) throw new ApiError('missingAccess');
  const defaults = {
    type: 1,
    application_id: world.bot.id,
    version: '1',
    default_member_permissions: null,
    nsfw: false,
  };
  return world.commands.map((command) => ({ ...defaults, ...command }));
}

/** Discord leaves the dictionaries out of the list, at every depth, unless the request asks for them. */
function listCommands(call: Call): object {
  const commands = storedCommands(call);
  if (call.query.get('with_localizations') === 'true') return commands;
  return JSON.parse(JSON.stringify(commands, (key, value) => (key.endsWith('_localizations') ? undefined : value)));
}

export function applicationRoutes(gateway: Gateway): Route[] {
  let createdAt: number[] = [];

  function replaceCommands(call: Call): object {
    const { world } = call;
    if (call.params[0] !== world.bot.id) throw new ApiError('missingAccess');
    const given = validCommands(call.json);
    const idOf = (name: string): string | undefined => world.commands.find((command) => command.name === name)?.id;
    const creates = given.filter(({ name }) => !idOf(name)).map(() => world.now());
    const today = [...createdAt.filter((at) => world.now() - at < DAY_MS), ...creates];
    if (today.length > CREATES_A_DAY) throw new ApiError('tooManyCreates');
    createdAt = today;
    world.commands = given.map((command) => ({ ...command, id: idOf(command.name) ?? world.nextId() }));
    return storedCommands(call);
  }

  return [
    {
      method: 'GET',
      path: '/gateway/bot',
      handle: ({ world }) => ({
        url: gatewayUrl(world),
        shards: 1,
        session_start_limit: {
          total: 1000,
          remaining: gateway.identifiesLeft(),
          reset_after: DAY_MS,
          max_concurrency: 1,
        },
      }),
    },
    { method: 'GET', path: '/users/@me', handle: ({ world }) => userPayload(world.bot) },
    { method: 'GET', path: '/applications/*/commands', handle: listCommands },
    { method: 'PUT', path: '/applications/*/commands', handle: replaceCommands },
  ];
}
