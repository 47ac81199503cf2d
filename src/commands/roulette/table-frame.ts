import { row } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import type { Stage } from '../../discord/screen.ts';
import { pocketName, spotName } from '../../games/roulette/names.ts';
import type { PublicSeat, ResultView, RouletteTableView } from '../../games/roulette/views.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted } from '../../platform/text.ts';
import { bettingTableFrame, type TableParts, tableBettingRow } from '../bet-then-deal.ts';
import { quickBetButton } from './controls.ts';
import { tablePicture } from './pictures.ts';
import { betText, callOf, settledInBrief } from './wording.ts';

export function tableFrame(view: RouletteTableView, stage: Stage): Frame {
  const { config, lastResult, showsResult, phase, seats, moment } = view;
  const { t } = stage;
  const isBetting = phase.name === 'betting';
  const { minChip, maxInside, maxOutside, maxRound } = config;
  const quickBets = (['red', 'black', 'odd', 'even'] as const).map((spot) =>
    quickBetButton(stage, spot, moment, isBetting),
  );
  return bettingTableFrame(stage, {
    title: t('roulette.title'),
    picture: tablePicture(t, view),
    terms: [t('roulette.table.limits', { minChip, maxInside, maxOutside, maxRound })],
    result: lastResult && showsResult ? resultOf(t, lastResult) : null,
    call: callOf(phase, stage),
    isBetting,
    seats: seats.map((seat) => ({ ...seat, wordings: stakeWordings(t, seat) })),
    controls: [row(...quickBets), tableBettingRow(stage, moment, isBetting)],
    liveRow: 0,
  });
}

function stakeWordings(t: Translator, { staked, stacks }: PublicSeat): string[] {
  if (stacks.length === 0) return [];
  return [
    t.list(stacks.map((stack) => betText(t, stack))),
    t('roulette.table.stakedOnMany', { staked, count: stacks.length }),
    t('roulette.table.staked', { staked }),
  ];
}

function resultOf(t: Translator, { pocket, groups, roundId, seats }: ResultView): TableParts['result'] {
  const outside = groups.length > 0 ? groups.map((spot) => spotName(t, spot)) : [t('roulette.outsideBetsLose')];
  return {
    outcome: pocketName(t, pocket),
    detail: dotted(...outside),
    roundId,
    seats: seats.map((seat) => ({ ...seat, wordings: [2, 1].map((most) => settledInBrief(t, seat.bets, most)) })),
  };
}
