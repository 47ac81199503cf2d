import { type Button, button, paragraph, type Row, row } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import type { Stage } from '../../discord/screen.ts';
import type { PublicSeat, ResultView, RouletteTableView } from '../../games/roulette/views.ts';
import { lines } from '../../platform/text.ts';
import type { Spins } from '../../render/roulette/spins.ts';
import { KIND_NAMES } from '../../text/roulette/names.ts';
import { rouletteText } from '../../text/roulette/play.ts';
import { seatLabel, tableText } from '../../text/tables.ts';
import { tablePicture } from './pictures.ts';
import { callOf, named } from './wording.ts';

export function tableFrame(view: RouletteTableView, stage: Stage, spins: Spins): Frame {
  const { lastResult, showsResult, phase } = view;
  const title = tableText.title(stage.table.name, rouletteText.game);
  const paragraphs = [
    lines(`### ${title}`, `-# ${rouletteText.limits(view.config)}`),
    lastResult && showsResult && freshResult(lastResult),
    view.seats.length === 0 ? tableText.resting : round(view, stage),
    lastResult && !showsResult && phase.name === 'betting' && earlierResult(lastResult),
  ];
  return {
    picture: tablePicture(view, spins),
    body: [...paragraphs.flatMap((words) => (words ? [paragraph(words)] : [])), ...controls(view, stage)],
  };
}

function freshResult(result: ResultView): string {
  return lines(
    `## ${rouletteText.result(result)}`,
    `-# ${rouletteText.groups(result)} · ${tableText.round(result.roundId)}`,
    ...result.seats.map(rouletteText.seatResult),
  );
}

function earlierResult(result: ResultView): string {
  return `-# ${rouletteText.lastSpin(result)} · ${rouletteText.nets(result.seats)}`;
}

function round(view: RouletteTableView, stage: Stage): string {
  return lines(
    callOf(view, stage),
    ...view.seats.map((seat) => seatLine(seat, view.phase.name === 'betting')),
    stage.table.status === 'closing' && tableText.closing,
    `-# ${tableText.round(stage.table.roundId)}`,
  );
}

function seatLine({ index, player, staked, stacks, isReady, isLeaving }: PublicSeat, isBetting: boolean): string {
  const note = isLeaving ? 'leaving' : isReady && isBetting ? 'ready' : null;
  return rouletteText.seat(seatLabel(index, player), staked, named(stacks), note);
}

/** Bet buttons stay in place while the wheel spins, so that nothing moves under a thumb. */
function controls({ phase, seats, moment }: RouletteTableView, { id }: Stage): Row[] {
  const rules = button(id('rules'), tableText.rules);
  if (seats.length === 0) return [row(button(id('join'), tableText.join, { style: 'primary' }), rules)];

  const isEnabled = phase.name === 'betting';
  const { buttons } = rouletteText;
  const quickBet = (spot: 'red' | 'black' | 'odd' | 'even'): Button =>
    button(id('bet', { argument: spot, moment }), KIND_NAMES[spot], {
      isEnabled,
      style: spot === 'red' ? 'red' : 'plain',
    });
  return [
    row(quickBet('red'), quickBet('black'), quickBet('odd'), quickBet('even')),
    row(
      button(id('form'), buttons.bet, { isEnabled, style: 'primary' }),
      button(id('repeat', { moment }), buttons.repeat, { isEnabled }),
      button(id('ready', { moment }), buttons.ready, { isEnabled, style: 'green' }),
    ),
    row(
      button(id('join'), tableText.join),
      button(id('seat'), tableText.mySeat),
      button(id('leave'), tableText.leave),
      rules,
    ),
  ];
}
