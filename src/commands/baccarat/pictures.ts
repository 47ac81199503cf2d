import { type Picture, sketched } from '../../discord/frame.ts';
import { BET_IDS, netOfAll, verdictOn } from '../../games/baccarat/bets.ts';
import { winnerOf } from '../../games/baccarat/coup.ts';
import { betName, outcomeText } from '../../games/baccarat/names.ts';
import { ROAD_ROWS } from '../../games/baccarat/road.ts';
import type { BaccaratSeatView, BaccaratTableView, PhaseView, PublicSeat, Result } from '../../games/baccarat/views.ts';
import { stakeOf } from '../../games/shared/stacks.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { FeltScene, TableScene } from '../../render/baccarat/scene.ts';
import { drawPanel, drawTable } from '../../render/baccarat/table.ts';
import { handsText } from './wording.ts';

export function tableScene({ phase, seats, result, road }: BaccaratTableView): TableScene {
  const lines = result
    ? result.seats.map(({ index, player, bets }) => ({ index, player, amount: netOfAll(bets) }))
    : seats.map(({ index, player, bets }) => ({ index, player, amount: stakeOf(bets) }));
  if (result) lines.sort((a, b) => b.amount - a.amount);
  return { felt: feltScene(phase, seats, result), road, seats: lines };
}

export function tablePicture(t: Translator, view: BaccaratTableView): Picture {
  const latest = view.road.slice(-ROAD_ROWS).map(({ winner }) => betName(t, winner));
  const felt = describeFelt(t, view);
  const alt = latest.length > 0 ? `${felt} ${t('baccarat.alt.road', { winners: t.list(latest) })}` : felt;
  return sketched(t, tableScene(view), alt, drawTable);
}

export function panelPicture(t: Translator, view: BaccaratSeatView): Picture {
  const felt = feltScene(view.phase, [view.seat], view.result);
  return sketched(t, felt, describeFelt(t, view), drawPanel);
}

function feltScene(phase: PhaseView, seats: PublicSeat[], result: Result | null): FeltScene {
  const areas = BET_IDS.map((bet) => ({
    bet,
    verdict: result && verdictOn(bet, result.coup),
    stakes: (result?.seats ?? seats).flatMap(({ index, bets }) =>
      bets.flatMap(({ spot, amount }) => (spot === bet ? { seat: index, amount } : [])),
    ),
  }));
  if (result) return { hands: result.coup, winner: winnerOf(result.coup), areas };
  const faceDown = phase.name === 'noMoreBets' ? [null, null] : [];
  return { hands: phase.name === 'drawing' ? phase.coup : { player: faceDown, banker: faceDown }, winner: null, areas };
}

function describeFelt(t: Translator, { phase, result }: BaccaratSeatView | BaccaratTableView): string {
  if (result)
    return t('baccarat.alt.result', { outcome: outcomeText(t, result.coup), hands: handsText(t, result.coup) });
  if (phase.name === 'drawing') return t('baccarat.alt.drawing', { hands: handsText(t, phase.coup) });
  return t(`baccarat.alt.${phase.name}`);
}
