import { createAlerts } from '../discord/painter/alerts.ts';
import { createBacklog } from '../discord/painter/backlog.ts';
import type { PainterNeeds } from '../discord/painter/needs.ts';
import { createPainter, type Painter } from '../discord/painter/painter.ts';
import { createPanels, type Panels } from '../discord/painter/panels.ts';
import { createPictureCache } from '../discord/painter/picture-cache.ts';
import { type Definition, localised } from '../discord/registration.ts';
import type { Handlers } from '../discord/router.ts';
import type { Screens } from '../discord/screen.ts';
import type { Chore } from '../platform/chores.ts';
import { createPendingWork } from '../platform/pending-work.ts';
import { SECOND_MS } from '../platform/time.ts';
import { allCommands } from './all-commands.ts';
import type { Services } from './command.ts';
import type { GameModule } from './game-module.ts';
import { createHandlers } from './handlers.ts';
import { lobbyKeeping } from './lobby/posted.ts';
import { ALL_NOTICES } from './notices/all-notices.ts';
import { noticeDelivery } from './notices/delivery.ts';
import { createRefusedInput } from './refused-input.ts';
import { createTableThreads } from './table-threads.ts';
import { openTournamentDoor } from './tournament/door.ts';

/** All that shows the casino in Discord and takes members' presses to it. It needs no gateway connection. */
export interface DiscordDoor {
  handlers: Handlers;
  /** The commands to register. */
  definitions: Definition[];
  screens: Screens;
  painter: Painter;
  panels: Panels;
  chores: Chore[];
  isIdle(): boolean;
  stop(): Promise<void>;
}

export async function openDiscordDoor(
  modules: readonly GameModule[],
  doorNeeds: Omit<PainterNeeds, 'screens' | 'painting' | 'backlog' | 'pictures'> &
    Pick<Services, 'apiOrigin' | 'policy'>,
): Promise<DiscordDoor> {
  const { casino, catalogue, policy } = doorNeeds;
  const games = new Map(
    await Promise.all(modules.map(async ({ definition, loadUi }) => [definition.id, await loadUi()] as const)),
  );
  const needs = {
    ...doorNeeds,
    painting: createPendingWork(),
    pictures: createPictureCache(),
    backlog: createBacklog(doorNeeds.time),
    screens: new Map([...games].map(([id, { screen }]) => [id, screen])),
  };
  const painter = createPainter(needs);
  const [panels, alerts] = [createPanels({ ...needs, painter }), createAlerts(needs)];
  const tournamentDoor = openTournamentDoor({ ...needs, games }, painter, panels);
  const commands = allCommands(games);

  const adopting: Chore = {
    name: 'adopting',
    everyMs: 5 * SECOND_MS,
    async run() {
      for (const table of await casino.play.adoptOrphans()) await panels.resume(table);
    },
  };

  const lobbies = lobbyKeeping({ ...needs, games });
  const handlers = createHandlers(commands, {
    ...needs,
    games,
    painter,
    panels,
    tournamentDoor,
    threads: createTableThreads(needs),
    refusedInput: createRefusedInput(needs.time),
  });

  return {
    handlers,
    definitions: commands.map(({ define }) => ({ ...localised(define, catalogue), nsfw: policy.isAgeRestricted })),
    screens: needs.screens,
    painter,
    panels,
    chores: [adopting, tournamentDoor.chore, lobbies, noticeDelivery({ ...needs, games }, ALL_NOTICES)],
    isIdle: needs.painting.isIdle,
    async stop() {
      await Promise.all([painter, panels, alerts, tournamentDoor].map((part) => part.stop()));
    },
  };
}
