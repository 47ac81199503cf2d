import { wholeOffer } from '../../src/commands/offers.ts';
import { createAlerts } from '../../src/discord/painter/alerts.ts';
import { createPainter } from '../../src/discord/painter/painter.ts';
import { createPanels } from '../../src/discord/painter/panels.ts';
import { shuffledPack } from '../../src/fair/pack.ts';
import { createChores } from '../../src/platform/chores.ts';
import { createQueues } from '../../src/platform/queues.ts';
import { CATALOGUE } from '../../src/tables/catalogue.ts';
import { createRuntime } from '../../src/tables/runtime.ts';
import { withPacks } from '../support/rigging.ts';

const NO_PICTURES = { draw: () => null };
const NO_SPINS = { get: () => new Promise(() => {}) };
const shards = { count: 1, ids: [0] };

/** One life of the bot: the real runtime, painter, panels and screens. Real secrets would never replay, so packs are seeded. */
export async function startProcess({ seed, db, transact, api, time, log, chance, onOutcome }) {
  const secret = seed.toString(16).padStart(64, '0');
  const catalogue = withPacks(CATALOGUE, ({ roundId }, label, size) =>
    shuffledPack(secret, `${roundId}:${label}`, size),
  );
  const runtime = createRuntime({ db, transact, time, log, catalogue, chance, hasFeed: true });
  const watched = (outcome, request) => {
    outcome.then(
      (result) => onOutcome(request, result),
      () => onOutcome(request, null),
    );
    return outcome;
  };
  const tables = {
    ...runtime,
    act: (tableId, request) => watched(runtime.act(tableId, request), request),
    openAndAct: (place, kind, request) => watched(runtime.openAndAct(place, kind, request), request),
  };
  const offer = wholeOffer(NO_SPINS, log);
  const needs = { api, db, tables, screens: offer.screens, renderLimiter: NO_PICTURES, time, log };
  const [painter, panels, alerts] = [createPainter(needs), createPanels(needs), createAlerts(needs)];
  const services = { ...needs, painter, panels, shards, threadQueues: createQueues() };
  const chores = createChores(
    offer.chores.filter(({ name }) => name === 'adopting'),
    services,
  );
  runtime.onChange((table) => {
    for (const follower of [painter, panels, alerts]) follower.tableChanged(table);
  });

  for (const table of await runtime.resume(shards)) await panels.resume(table);
  chores.start();
  return { services, stop: () => Promise.all([chores, runtime, painter, panels, alerts].map((part) => part.stop())) };
}
