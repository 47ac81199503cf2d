import type { RouletteSeat, RouletteState } from './state.ts';

const MOVES = ['bet', 'repeat', 'undo', 'takeBack', 'clear', 'ready'] as const;
export type Move = (typeof MOVES)[number];

export interface MoveRefusal {
  refused: 'bettingClosed' | 'nothingPlaced' | 'nothingToRepeat' | 'alreadyRepeated';
}

/** Why a move is not open to this seat, if it is not. Validation and buttons both read this. */
export function obstacleTo(move: Move, state: RouletteState, seat: RouletteSeat): MoveRefusal | null {
  if (state.phase.name !== 'betting') return { refused: 'bettingClosed' };
  switch (move) {
    case 'bet':
    case 'ready':
      return null;
    case 'repeat':
      if (seat.lastBets.length === 0) return { refused: 'nothingToRepeat' };
      return seat.hasRepeated ? { refused: 'alreadyRepeated' } : null;
    case 'undo':
    case 'takeBack':
    case 'clear':
      return seat.placements.length === 0 ? { refused: 'nothingPlaced' } : null;
  }
}

export function legalMoves(state: RouletteState, seat: RouletteSeat): Move[] {
  return MOVES.filter((move) => obstacleTo(move, state, seat) === null);
}
