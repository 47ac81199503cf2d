import { createCasino } from '../../src/casino/casino.ts';
import { openDiscordDoor } from '../../src/commands/door.ts';
import { shuffledPack } from '../../src/fair/pack.ts';
import { createCatalogue } from '../../src/i18n/catalogue.ts';
import { createChores } from '../../src/platform/chores.ts';
import { GAMES } from '../../src/registry.ts';
import { createMessageStore } from '../../src/tables/message-store.ts';
import { createRuntime } from '../../src/tables/runtime.ts';
import { gameModules, withPacks } from '../support/rigging.ts';

const NO_PICTURES = { draw: () => null };
const shards = { count: 1, ids: [0] };

/** One life of the bot: the real casino, painter, panels and screens. Real secrets would never replay, so packs are seeded. */
export async function startProcess({ seed, db, transact, api, time, log, chance, onOutcome }) {
  const secret = seed.toString(16).padStart(64, '0');
  const games = withPacks(GAMES, ({ roundId }, label, size) => shuffledPack(secret, `${roundId}:${label}`, size));
  const needs = {
    db,
    transact,
    time,
    log,
    shards,
    games,
    chance,
    lot: (count) => Math.floor(chance() * count),
    hasFeed: true,
  };
  const runtime = createRuntime(needs);
  const watched = (outcome, request) => {
    outcome.then(
      (result) => onOutcome(request, result),
      () => onOutcome(request, null),
    );
    return outcome;
  };
  const casino = createCasino(needs, {
    ...runtime,
    act: (tableId, request) => watched(runtime.act(tableId, request), request),
    openAndAct: (place, kind, request) => watched(runtime.openAndAct(place, kind, request), request),
  });
  const door = await openDiscordDoor(gameModules(games), {
    ...{ api, casino, time, log },
    messageStore: createMessageStore(db),
    policy: {},
    catalogue: createCatalogue(),
    renderLimiter: NO_PICTURES,
  });
  const chores = createChores(door.chores, { time, log });

  for (const table of await casino.play.resume(shards)) await door.panels.resume(table);
  chores.start();
  return {
    handlers: door.handlers,
    play: casino.play,
    stop: () => Promise.all([chores, casino, door].map((part) => part.stop())),
  };
}
