import { type Button, button, type Row, row } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import type { Stage } from '../../discord/screen.ts';
import { pocketName, spotName } from '../../games/roulette/names.ts';
import type { PublicSeat, ResultView, RouletteTableView, SeatResult } from '../../games/roulette/views.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines } from '../../platform/text.ts';
import type { Spins } from '../../render/roulette/spins.ts';
import {
  actionButton,
  betButton,
  bettingTableFrame,
  dotted,
  seatNets,
  seatResultLine,
  seatStatus,
} from '../bet-then-deal.ts';
import { seatLabel } from '../wording.ts';
import { tablePicture } from './pictures.ts';
import { betText, callOf, winnersFirst } from './wording.ts';

/** Six seats must fit a phone's screen, so the table names this many of each one's bets. The panel lists them all. */
const BETS_IN_PUBLIC = 2;

export function tableFrame(view: RouletteTableView, stage: Stage, spins: Spins): Frame {
  const { config, lastResult, showsResult, phase, seats } = view;
  const { t } = stage;
  const isBetting = phase.name === 'betting';
  const { minChip, maxInside, maxOutside, maxRound } = config;
  return bettingTableFrame(stage, {
    title: t('roulette.title'),
    picture: tablePicture(t, view, spins),
    terms: [t('roulette.table.limits', { minChip, maxInside, maxOutside, maxRound })],
    result: lastResult && showsResult && fullResult(t, lastResult),
    call: callOf(view, stage),
    seats: seats.map((seat) =>
      dotted(seatLabel(t, seat.index, seat.player), stakes(t, seat), seatStatus(t, seat, isBetting)),
    ),
    earlierResult: lastResult && !showsResult && isBetting && briefResult(t, lastResult),
    controls: controls(view, stage),
  });
}

function stakes(t: Translator, { staked, stacks }: PublicSeat): string {
  if (stacks.length === 0) return t('roulette.table.noBets');
  if (stacks.length > BETS_IN_PUBLIC) return t('roulette.table.stakedOnMany', { staked, count: stacks.length });
  const bets = t.list(stacks.map((stack) => betText(t, stack)));
  return stacks.length > 1 ? t('roulette.table.stakedOnFew', { staked, bets }) : bets;
}

function fullResult(t: Translator, { pocket, groups, roundId, seats }: ResultView): string {
  const outside = groups.length > 0 ? groups.map((spot) => spotName(t, spot)) : [t('roulette.outsideBetsLose')];
  return lines(
    `## ${pocketName(t, pocket)}`,
    `-# ${dotted(...outside, t('tables.round', { round: roundId }))}`,
    ...seats.map((seat) => seatResult(t, seat)),
  );
}

export function seatResult(t: Translator, seat: SeatResult): string {
  const won = winnersFirst(seat.bets).flatMap(({ spot, winnings }) =>
    winnings === null ? [] : [{ spot: spotName(t, spot), winnings }],
  );
  const wins = won.slice(0, BETS_IN_PUBLIC).map((bet) => t('roulette.table.spotPaid', bet));
  if (won.length > BETS_IN_PUBLIC) wins.push(t('roulette.table.moreWon', { count: won.length - BETS_IN_PUBLIC }));

  const lost = seat.bets.filter(({ winnings }) => winnings === null).map(({ spot }) => spotName(t, spot));
  const count = lost.length;
  const losses =
    count > BETS_IN_PUBLIC
      ? t('roulette.table.betsLost', { count })
      : count > 0 && t('roulette.table.spotsLost', { count, spots: t.list(lost) });
  return seatResultLine(t, seat, [wins.join(', '), losses].filter(Boolean).join('; '));
}

function briefResult(t: Translator, { pocket, roundId, seats }: ResultView): string {
  return dotted(t('roulette.table.lastSpin', { pocket: pocketName(t, pocket), round: roundId }), ...seatNets(t, seats));
}

/** The bet buttons are disabled and not removed while the wheel spins, so that the other buttons do not move. */
function controls({ phase, moment }: RouletteTableView, stage: Stage): Row[] {
  const isEnabled = phase.name === 'betting';
  const quickBet = (spot: 'red' | 'black' | 'odd' | 'even'): Button =>
    button(stage.id('bet', { argument: spot, moment }), stage.t(`roulette.spots.${spot}`), {
      isEnabled,
      style: spot === 'red' ? 'red' : 'plain',
    });
  return [
    row(quickBet('red'), quickBet('black'), quickBet('odd'), quickBet('even')),
    row(
      betButton(stage, isEnabled),
      actionButton(stage, 'repeat', moment, isEnabled),
      actionButton(stage, 'ready', moment, isEnabled),
    ),
  ];
}
