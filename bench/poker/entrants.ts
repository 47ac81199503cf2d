import { isHousePlayer } from '../../src/games/game.ts';
import { decide, oneOf } from '../../src/games/poker/house/decide.ts';
import { type Read, remember } from '../../src/games/poker/house/sharp/reads.ts';
import type { Style } from '../../src/games/poker/house/styles.ts';
import { poker } from '../../src/games/poker/rules.ts';
import { nextLineUp } from '../../src/games/poker/table/line-up.ts';
import type { HandView } from '../../src/games/poker/views.ts';
import { playing, type Routine } from './routines.ts';
import { MEMBER } from './table.ts';
import type { Entrant } from './win-rate.ts';

export const following =
  (routine: Routine): Entrant =>
  (chance) => ({ strategy: playing(routine, chance) });

/** Plays one way until the house players have learnt it, and then the other way. */
export const switching =
  (first: Routine, second: Routine, turns: number): Entrant =>
  (chance) => {
    let turn = 0;
    return { strategy: (view, after) => playing(Math.floor(turn++ / turns) % 2 ? second : first, chance)(view, after) };
  };

/** A sharp regular in the member's seat, who remembers the house players as they would a member. */
export const sharpRegular: Entrant = (chance) => {
  const reads: Record<string, Read> = {};
  const mind = { style: 'regular', skill: 'sharp', samples: 1, reads } as const;
  return {
    mind,
    strategy: (view) => decide(view, mind, chance),
    review(state) {
      const hand = poker.tableView(state).hand as HandView;
      const rivals = hand.players.map(({ player }) => player.id).filter(isHousePlayer);
      for (const id of rivals) reads[id] = remember(reads[id] ?? {}, hand, id);
    },
  };
};

export const forgetfulRegular: Entrant = (chance) => ({ ...sharpRegular(chance), review: undefined });

/** A casual player in the member's seat, whose style is drawn as a house player's is. */
export const casualPlayer: Entrant = (chance) => {
  let style: Style | undefined;
  return {
    strategy(view) {
      const { styles, samples } = view.table.config.house;
      style ??= oneOf(styles, chance);
      return decide(view, { style, samples }, chance);
    },
  };
};

/** The same member, who opens a new table whenever their big blind is due. That also wipes the house players' memory. */
export const hopping =
  (entrant: Entrant): Entrant =>
  (chance) => ({
    ...entrant(chance),
    leaves(state) {
      const lineUp = nextLineUp(state);
      return lineUp.length < 2 || lineUp[lineUp.length === 2 ? 0 : 1].player.id === MEMBER.id;
    },
  });
