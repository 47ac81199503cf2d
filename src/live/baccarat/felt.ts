// The cards and chips of a sight, and what is drawn under them.
import { BET_IDS, type BetId, netOfAll, verdictOn } from '../../games/baccarat/bets.ts';
import { SIDES, winnerOf } from '../../games/baccarat/coup.ts';
import type { BaccaratRulesTypes } from '../../games/baccarat/rules.ts';
import type { Bet, Result } from '../../games/baccarat/views.ts';
import { stakeOf } from '../../games/shared/stacks.ts';
import { drawLabel } from '../../render/baccarat/areas.ts';
import { cardBox, drawEmptyTrays, drawHeadings } from '../../render/baccarat/hands.ts';
import { BOARD, drawEmptyRoad, drawRoad } from '../../render/baccarat/road.ts';
import type { FeltScene } from '../../render/baccarat/scene.ts';
import type { Pen } from '../../render/canvas.ts';
import { centreOf, circle, rectangle } from '../../render/shapes.ts';
import { PALETTE } from '../../render/theme.ts';
import { CHAIRS, chairFor } from '../chairs.ts';
import type { LaidCard } from '../dealt-cards.ts';
import { drawAt, drawKeyCap, drawPlate, drawTable } from '../house-table/furniture.ts';
import type { Shown, Stake } from '../house-table/show.ts';
import type { Room } from '../scene.ts';
import { chipPlace, PLANS } from './plan.ts';

export type BaccaratRoom = Room<BaccaratRulesTypes>;
export type ShownTable = Shown<BaccaratRulesTypes>;

export const KEYS: Record<BetId, string> = { player: 'P', banker: 'B', tie: 'T', player_pair: '1', banker_pair: '2' };

export const resultOf = ({ sight, isResult }: ShownTable): Result | null => (isResult ? sight.view.result : null);

/** The table's moment counts the coups that it has paid, so a result belongs to the moment before. */
const coupOf = ({ sight, isResult }: ShownTable): number => sight.view.moment - Number(isResult);

export const isOpen = (...tables: ShownTable[]): boolean =>
  tables.every(({ sight }) => sight.view.phase.name === 'betting');

function handsOf(shown: ShownTable): FeltScene['hands'] {
  const { phase } = shown.sight.view;
  const faceDown = phase.name === 'noMoreBets' ? [null, null] : [];
  return resultOf(shown)?.coup ?? (phase.name === 'drawing' ? phase.coup : { player: faceDown, banker: faceDown });
}

/** The cards are dealt to each side in turn. Player's two are then turned before Banker's, and third cards come last. */
export function cardsIn({ layout }: BaccaratRoom, shown: ShownTable): LaidCard[] {
  const { hands: by } = PLANS[layout];
  const hands = handsOf(shown);
  const cards = SIDES.flatMap((side) =>
    hands[side].map((card, place) => {
      const box = cardBox(side, place);
      const turn = card && place < 2 ? 0 : place;
      return {
        key: `${coupOf(shown)} ${side} ${place}`,
        card,
        box: { ...box, x: box.x + by.x, y: box.y + by.y },
        turn,
      };
    }),
  );
  return cards.sort((a, b) => a.turn - b.turn);
}

export function stakesIn({ layout, you }: BaccaratRoom, shown: ShownTable): Stake[] {
  const plan = PLANS[layout];
  return (resultOf(shown) ?? shown.sight.view).seats.flatMap(({ index, player, bets }) =>
    bets.map(({ spot, amount, net }: Bet & { net?: number }) => ({
      ...{ key: `${coupOf(shown)} ${player.id} ${spot}`, seat: index, isOwn: player.id === you.id, amount },
      ...{ net: net ?? null, at: chipPlace(plan.areas[spot], index), home: centreOf(plan.chair(index)) },
    })),
  );
}

function atRoad(pen: Pen, { layout }: BaccaratRoom, draw: () => void): void {
  const { x, y, zoom } = PLANS[layout].road;
  drawAt(pen, { x: x - BOARD.x * zoom, y: y - BOARD.y * zoom }, zoom, draw);
}

export function drawCloth(pen: Pen, room: BaccaratRoom): void {
  const { t, layout } = room;
  const { areas, hands } = PLANS[layout];
  drawTable(pen, layout);
  drawAt(pen, hands, 1, () => drawEmptyTrays(pen));
  atRoad(pen, room, () => drawEmptyRoad(pen, t));
  for (const bet of BET_IDS) {
    rectangle(pen, areas[bet], 0, { stroke: PALETTE.line, lineWidth: 2.5 });
    drawLabel(pen, t, bet, areas[bet]);
  }
}

/** Draws the totals, the road and the chairs, as far as the cards that have been turned tell of them. */
export function drawTold(pen: Pen, room: BaccaratRoom, told: ShownTable, laid: ShownTable): void {
  const { t, layout, you } = room;
  const plan = PLANS[layout];
  const isCurrent = coupOf(told) === coupOf(laid);
  const result = isCurrent ? resultOf(told) : null;
  const hands = isCurrent ? handsOf(told) : { player: [], banker: [] };
  const isBetting = isOpen(told, laid);
  const { road, seats } = told.sight.view;
  drawAt(pen, plan.hands, 1, () => drawHeadings(pen, t, { hands, winner: result && winnerOf(result.coup) }));
  atRoad(pen, room, () => drawRoad(pen, t, road));

  for (const bet of BET_IDS.filter((id) => result && verdictOn(id, result.coup) === 'won')) {
    rectangle(pen, plan.areas[bet], 0, { fill: PALETTE.winning, stroke: PALETTE.brassLight, lineWidth: 7 });
    drawLabel(pen, t, bet, plan.areas[bet]);
  }
  // A ring in each area shows where the member's own chips will go.
  for (const bet of isBetting ? BET_IDS : []) {
    const { x, y, width, height } = plan.areas[bet];
    if (layout === 'wide') drawKeyCap(pen, KEYS[bet], { x: x + width / 2, y: y + height + 2 });
    const at = chipPlace(plan.areas[bet], chairFor(you, { seats }));
    circle(pen, at, at.size / 2 - 3, { stroke: PALETTE.brassDark, lineWidth: 3 });
  }
  for (const index of CHAIRS) {
    const seat = seats.find((one) => one.index === index);
    const settled = result?.seats.find(({ player }) => player.id === seat?.player.id);
    const plate = seat && {
      ...{ ...seat, isOwn: seat.player.id === you.id, staked: stakeOf(seat.bets) },
      isReady: seat.isReady && isBetting,
      net: settled ? netOfAll(settled.bets) : null,
    };
    drawPlate(pen, t, plan.chair(index), index, plate);
  }
}
