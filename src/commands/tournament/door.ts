import type { TournamentView } from '../../casino/tournaments/interface.ts';
import type { Painter } from '../../discord/painter/painter.ts';
import type { Panels } from '../../discord/painter/panels.ts';
import type { Chore } from '../../platform/chores.ts';
import { SECOND_MS } from '../../platform/time.ts';
import { factsOf, type KeptFacts } from './facts.ts';
import type { PaintNeeds } from './needs.ts';
import { createTournamentPainter, type TournamentPainter } from './painter.ts';
import { createSeatGuide, type SeatGuide } from './seats.ts';
import { threadMaker } from './threads.ts';

/** All that shows tournaments in Discord without being asked. */
export interface TournamentDoor {
  seats: SeatGuide;
  /** Records whether the bot may give this tournament's tables threads. */
  noteThreads(tournament: TournamentView, hasThreads: boolean): Promise<void>;
  chore: Chore;
  stop(): Promise<void>;
}

export function openTournamentDoor(
  needs: Omit<PaintNeeds, 'seats'>,
  tablePainter: Painter,
  panels: Panels,
): TournamentDoor {
  const { tournaments } = needs.casino;
  const seats = createSeatGuide(needs, panels);
  const painters = new Map<string, TournamentPainter>();
  let isResumed = false;
  let isStopped = false;

  function paint(tournament: TournamentView): void {
    if (isStopped) return;
    const painter: TournamentPainter =
      painters.get(tournament.id) ??
      createTournamentPainter({ ...needs, seats }, tournament, () => {
        painters.delete(tournament.id);
        void painter.stop();
      });
    painters.set(tournament.id, painter);
    painter.request();
  }

  tournaments.watchAll(paint);
  // The language or the currency may have changed.
  needs.casino.onServerChange((guildId) => {
    for (const painter of painters.values()) if (painter.guildId === guildId) painter.request();
  });
  tournaments.useVenues(threadMaker(needs));
  tablePainter.onMessageDeleted((messageId) => {
    for (const painter of painters.values()) painter.messageDeleted(messageId);
  });

  return {
    seats,
    async noteThreads(tournament, hasThreads) {
      if (factsOf(tournament).hasThreads === hasThreads) return;
      await tournaments.keep(tournament.id, { hasThreads } satisfies KeptFacts);
      paint(tournament);
    },
    chore: {
      name: 'tournament messages',
      everyMs: 5 * SECOND_MS,
      async run() {
        // A message or its channel may have been deleted while the bot was down, which only an edit reveals.
        if (!isResumed) for (const tournament of await tournaments.unfinished()) paint(tournament);
        isResumed = true;
        for (const tournament of await tournaments.unshown()) paint(tournament);
      },
    },
    async stop() {
      isStopped = true;
      await Promise.all([...painters.values()].map((painter) => painter.stop()));
    },
  };
}
