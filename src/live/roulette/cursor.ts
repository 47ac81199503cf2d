import type { RouletteRulesTypes } from '../../games/roulette/rules.ts';
import { type Spot, spotById } from '../../games/roulette/spots.ts';
import type { Point } from '../../render/shapes.ts';
import type { FeltPointer, Room } from '../scene.ts';
import { GRIDS, spotAt, spotBeside } from './grid.ts';

/** The spot that the member is aiming at, by mouse, finger or keys. */
export interface Cursor {
  /** After a finger lifts, this is still the spot that it was on, so that the label can say what is there now. */
  readonly spot: Spot | undefined;
  /** What is aiming. There is a ghost chip unless it is nothing. */
  readonly by: 'finger' | 'pointing' | null;
  pointer(pointer: FeltPointer): void;
  key(key: string, isRepeat: boolean): boolean;
  /** Hides the cursor until it is moved again, so that the numbers it lights are not taken for winners. */
  hide(): void;
}

const [LEFT, RIGHT, UP, DOWN] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];
const DIRECTIONS: Record<string, Point> = {
  ...{ ArrowLeft: LEFT, ArrowRight: RIGHT, ArrowUp: UP, ArrowDown: DOWN },
  ...{ A: LEFT, D: RIGHT, W: UP, S: DOWN },
};
/** The keys start in the middle of the felt. */
const FIRST_SPOT = spotById('17');

export function createCursor(
  room: Room<RouletteRulesTypes>,
  does: { place(spot: Spot): void; takeBack(spot: Spot): void },
): Cursor {
  let spot: Spot | undefined;
  let hidden = FIRST_SPOT;
  let by: Cursor['by'] = null;

  return {
    get spot() {
      return spot;
    },
    get by() {
      return by;
    },
    pointer({ kind, at, isTouch }) {
      if (kind !== 'leave') spot = spotAt(GRIDS[room.layout], at);
      else if (!isTouch) spot = undefined;
      by = !spot || kind === 'leave' || (isTouch && kind !== 'aim') ? null : isTouch ? 'finger' : 'pointing';
      if (spot && (kind === 'place' || kind === 'takeBack')) does[kind](spot);
    },
    key(key, isRepeat) {
      const direction = DIRECTIONS[key];
      if (!direction && key !== 'Enter' && key !== 'Space') return false;
      // The first key only shows the cursor, so that nothing is staked on a spot that the member has not seen.
      if (!spot || by === null) spot ??= hidden;
      else if (direction) spot = spotBeside(GRIDS[room.layout], spot, direction);
      else if (!isRepeat) does[key === 'Enter' ? 'place' : 'takeBack'](spot);
      by = 'pointing';
      return true;
    },
    hide() {
      [spot, by, hidden] = [undefined, null, spot ?? hidden];
    },
  };
}
