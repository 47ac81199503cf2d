import { SEAT_COUNT } from '../../games/game.ts';
import type { HandView, PokerSeatView, PokerTableView } from '../../games/poker/views.ts';

/** What the page says of the table. While cards move, that is less than it knows. */
export interface Shown {
  view: PokerTableView;
  seatView: PokerSeatView | null;
}

/** A member who has no chair sees the table as Discord's picture has it. */
export function ownChair({ seatView }: Shown): number {
  const index = seatView?.seat.index ?? 0;
  return index < SEAT_COUNT ? index : 0;
}

/** The table as it stands until its new cards lie still: no hand has a name, nobody has won, and nobody may bet. */
export function veiled({ view, seatView }: Shown): Shown {
  const { hand } = view;
  if (!hand) return { view, seatView };
  const stackBefore = (id: string, stack: number): number =>
    Math.max(0, stack - (hand.result?.players.find(({ playerId }) => playerId === id)?.won ?? 0));
  const players = hand.players.map((held) => ({
    ...held,
    stack: stackBefore(held.player.id, held.stack),
    showing: null,
  }));
  const dealing: HandView = { ...hand, players, result: null, turn: null, leaderId: null };
  const table: PokerTableView = { ...view, hand: dealing, phase: { name: 'playing' }, clockKey: null };
  if (!seatView) return { view: table, seatView };
  const { seat, draw } = seatView;
  return {
    view: table,
    seatView: {
      ...seatView,
      ...{ table, handSoFar: null, options: null, draw: draw && { ...draw, isTurn: false } },
      seat: { ...seat, stack: stackBefore(seat.player.id, seat.stack) },
    },
  };
}
