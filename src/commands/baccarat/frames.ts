import { type Button, button, paragraph, type Row, row } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { smallPrint } from '../../discord/markdown.ts';
import type { PanelStage, Stage } from '../../discord/screen.ts';
import { type BetId, netOfAll } from '../../games/baccarat/bets.ts';
import { totalOf } from '../../games/baccarat/coup.ts';
import { betName, betsText, outcomeText } from '../../games/baccarat/names.ts';
import type { BaccaratSeatView, BaccaratTableView, Bet, PhaseView, Result } from '../../games/baccarat/views.ts';
import { stakeOf } from '../../games/shared/stacks.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted, lines } from '../../platform/text.ts';
import { seatStyle } from '../../render/theme.ts';
import {
  betButton,
  bettingCall,
  bettingTableFrame,
  firstThatFits,
  leaveButton,
  panelBettingRow,
  panelResult,
  rulesButton,
  seatAndWallet,
  tableBettingRow,
  waitForMeButton,
} from '../bet-then-deal.ts';
import { liveButton } from '../live-link.ts';
import { panelPicture, tablePicture } from './pictures.ts';
import { handsText, settledTexts } from './wording.ts';

const MAIN_BETS = ['player', 'banker', 'tie'] as const;
const PAIR_BETS = ['player_pair', 'banker_pair'] as const;
/** Each has the colour that it has on the felt, as nearly as Discord allows. */
const STYLES: Partial<Record<BetId, 'primary' | 'red'>> = { player: 'primary', banker: 'red' };
/** The widths, in letters, that fill lines of a phone. */
const ROOM = { twoLines: 70, smallLine: 48 };

export function tableFrame(view: BaccaratTableView, stage: Stage): Frame {
  const { config, phase, result, moment } = view;
  const { t } = stage;
  const isBetting = phase.name === 'betting';
  return bettingTableFrame(stage, {
    title: t('baccarat.title'),
    picture: tablePicture(t, view),
    terms: [phase.name === 'drawing' ? handsText(t, phase.coup) : t('baccarat.limits', config)],
    result: result && {
      outcome: outcomeText(t, result.coup),
      detail: handsText(t, result.coup),
      roundId: result.roundId,
      seats: result.seats.map((seat) => ({
        ...seat,
        net: netOfAll(seat.bets),
        wordings: [settledTexts(t, seat.bets, result.coup, 'brief').join(', ')],
      })),
    },
    call: callOf(phase, stage),
    isBetting,
    seats: view.seats.map((seat) => ({ ...seat, wordings: stakeWordings(t, seat.bets) })),
    controls: [row(...spotButtons(stage, MAIN_BETS, moment, isBetting)), tableBettingRow(stage, moment, isBetting)],
    liveRow: 0,
  });
}

export function panelFrame(view: BaccaratSeatView, stage: PanelStage): Frame {
  const { seat, moment, moves } = view;
  const canBet = moves.includes('bet');
  return {
    picture: panelPicture(stage.t, view),
    accent: seatStyle(seat.index).colour,
    body: [
      paragraph(panelText(view, stage)),
      chipRow(view, stage),
      row(
        ...spotButtons(stage, PAIR_BETS, moment, canBet),
        seat.isAway && !canBet ? waitForMeButton(stage) : liveButton(stage),
      ),
      row(...spotButtons(stage, MAIN_BETS, moment, canBet), betButton(stage, canBet)),
      panelBettingRow(stage, view),
    ],
  };
}

function panelText({ seat, phase, result, chipInHand }: BaccaratSeatView, stage: PanelStage): string {
  const { t } = stage;
  const bets = stakeWordings(t, seat.bets).map((words) => t('baccarat.panel.yourBets', { bets: words }));
  const isBetting = phase.name === 'betting';
  return lines(
    result && resultText(t, result),
    seat.isLeaving ? t('betting.panel.leaving') : callOf(phase, stage),
    smallPrint(phase.name === 'drawing' && handsText(t, phase.coup)),
    bets.length > 0 && firstThatFits(ROOM.twoLines, bets),
    smallPrint(isBetting && t(seat.isReady ? 'baccarat.panel.ready' : 'baccarat.panel.chip', { chip: chipInHand })),
    seatAndWallet(stage, seat.index, chipInHand),
  );
}

function resultText(t: Translator, { coup, seats: [own] }: Result): string {
  const wordings = (['full', 'brief'] as const).map((length) => settledTexts(t, own?.bets ?? [], coup, length));
  const won = own?.bets.filter(({ net }) => net > 0) ?? [];
  return lines(
    panelResult(t, outcomeText(t, coup), own ? netOfAll(own.bets) : null),
    smallPrint(handsText(t, coup)),
    smallPrint(
      firstThatFits(
        ROOM.smallLine,
        [...wordings, settledTexts(t, won, coup, 'brief')].map((texts) => dotted(...texts)),
      ),
    ),
  );
}

function callOf(phase: PhaseView, stage: Stage): string {
  if (phase.name === 'betting') return bettingCall(stage, 'dealing');
  if (phase.name !== 'drawing') return stage.t('baccarat.calls.noMoreBets');
  return stage.t('baccarat.calls.drawing', { player: totalOf(phase.coup.player), banker: totalOf(phase.coup.banker) });
}

/** From the fullest to the briefest. */
function stakeWordings(t: Translator, bets: Bet[]): string[] {
  if (bets.length === 0) return [];
  return [betsText(t, bets), t('baccarat.staked', { staked: stakeOf(bets), count: bets.length })];
}

const spotButtons = ({ id, t }: Stage, bets: readonly BetId[], moment: number, isEnabled: boolean): Button[] =>
  bets.map((bet) => button(id('bet', { argument: bet, moment }), betName(t, bet), { style: STYLES[bet], isEnabled }));

function chipRow({ rack, chipInHand, seat }: BaccaratSeatView, stage: PanelStage): Row {
  const { id, t } = stage;
  const chipButton = (verb: 'smaller' | 'larger', step: number): Button => {
    const chip = rack[rack.indexOf(chipInHand) + step];
    const control = id(verb, { argument: `${chip ?? chipInHand}` });
    return button(control, t(`baccarat.buttons.${verb}`), { isEnabled: chip !== undefined });
  };
  return row(
    chipButton('smaller', -1),
    chipButton('larger', 1),
    rulesButton(stage),
    leaveButton(stage, !seat.isLeaving),
  );
}
