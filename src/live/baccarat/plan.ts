// Where everything lies on the felt, in the units of house-table.tsx.
import type { BetId } from '../../games/baccarat/bets.ts';
import type { PlacedChip } from '../../render/chips.ts';
import type { Box, Point } from '../../render/shapes.ts';
import type { Layout } from '../layout.ts';

export interface Plan {
  /** How far the trays are moved from where Discord's picture has them. */
  hands: Point;
  /** The road's top left corner. */
  road: Point & { zoom: number };
  areas: Record<BetId, Box>;
  chair(index: number): Box;
}

export const PLANS: Record<Layout, Plan> = {
  tall: {
    road: { x: 95, y: 22, zoom: 1.4 },
    hands: { x: -12.5, y: 318 },
    areas: {
      player_pair: { x: 16, y: 606, width: 314, height: 254 },
      tie: { x: 330, y: 606, width: 315, height: 254 },
      banker_pair: { x: 645, y: 606, width: 314, height: 254 },
      player: { x: 16, y: 860, width: 471.5, height: 290 },
      banker: { x: 487.5, y: 860, width: 471.5, height: 290 },
    },
    chair: (index) => ({ x: 16 + (index % 3) * 318, y: 1170 + Math.floor(index / 3) * 113, width: 307, height: 101 }),
  },
  wide: {
    road: { x: 1335, y: 68, zoom: 1 },
    hands: { x: 358, y: 24 },
    areas: {
      player_pair: { x: 96, y: 316, width: 330, height: 270 },
      player: { x: 426, y: 316, width: 480, height: 270 },
      tie: { x: 906, y: 316, width: 321, height: 270 },
      banker: { x: 1227, y: 316, width: 480, height: 270 },
      banker_pair: { x: 1707, y: 316, width: 330, height: 270 },
    },
    chair: (index) => ({ x: 198 + index * 292, y: 616, width: 277, height: 92 }),
  },
};

const LABEL_HEIGHT = 62;
const CHIP_SIZE = 82;

/** Each chair has its own place in every area, so that no chip moves when another member bets. */
export function chipPlace({ x, y, width, height }: Box, chair: number): PlacedChip {
  const [across, down] = [Math.min(width / 3 - 4, 130), (height - LABEL_HEIGHT - 16) / 2];
  return {
    x: x + width / 2 + ((chair % 3) - 1) * across,
    y: y + LABEL_HEIGHT + (Math.floor(chair / 3) + 0.5) * down,
    size: CHIP_SIZE,
  };
}
