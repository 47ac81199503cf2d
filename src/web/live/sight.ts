import { leastLeftMs, type ViewerTable } from '../../casino/play.ts';
import type { Chips, PlayerId } from '../../games/game.ts';
import { isIdleClockOf } from '../../games/shared/state.ts';
import type { Words } from './needs.ts';
import type { Sight } from './protocol.ts';

/** A sight before it is sent. Equal fingerprints mean that the member would see no difference. */
export interface Draft {
  fingerprint: string;
  at(now: number, seq: number): Sight;
}

export interface Seen {
  memberId: PlayerId;
  table: ViewerTable;
  wallet: Chips;
  freeChips: Sight['freeChips'];
  /** A closed table has no view, so it keeps its last while its member waits for a seat at another. */
  view: unknown;
}

/** It is built field by field, so that nothing else that a table holds can reach a page. */
export async function draftSight({ memberId, table, wallet, freeChips, view }: Seen, words: Words): Promise<Draft> {
  const others = table.seats.filter(({ playerId }) => playerId !== memberId);
  // Another member's idle clock starts again at each of their presses, even one that only they can see.
  const clocks = table.clocks.filter(({ key }) => !others.some(({ playerId }) => isIdleClockOf(playerId, key)));
  const shown: Omit<Sight, 'seq' | 'clocks'> = {
    tableId: table.id,
    game: table.game,
    name: table.name,
    roundId: table.roundId,
    isTournament: table.tournamentId !== null,
    notice: await words.notice(),
    view,
    seatView: table.seatView ?? null,
    departure: await words.departure(),
    wallet,
    currency: words.currency,
    freeChips,
    volume: table.volume / 100,
  };
  return {
    fingerprint: JSON.stringify([shown, clocks.map(({ key, startedSeq, dueAt }) => [key, startedSeq, dueAt])]),
    at: (now, seq) => ({
      ...shown,
      seq,
      clocks: clocks.map((clock) => {
        const { key, durationMs, turnOf, awaitsPages } = clock;
        return { key, durationMs, leftMs: leastLeftMs(clock, now), turnOf, awaitsPages };
      }),
    }),
  };
}
