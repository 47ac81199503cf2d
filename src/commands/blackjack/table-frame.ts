import { type Button, button, paragraph, type Row, row } from '../../discord/components.ts';
import type { MakeId } from '../../discord/custom-id.ts';
import type { Frame } from '../../discord/frame.ts';
import type { Stage } from '../../discord/screen.ts';
import type { Decision } from '../../games/blackjack/moves.ts';
import type { BlackjackTableView, FinishedRound } from '../../games/blackjack/views.ts';
import { lines } from '../../platform/text.ts';
import { dealerHeadline, dealerLine } from '../../text/blackjack/hands.ts';
import { blackjackText } from '../../text/blackjack/play.ts';
import { tableText } from '../../text/tables.ts';
import { decisionButton, insuranceButtons } from './controls.ts';
import { hasJackpots, tablePicture } from './pictures.ts';
import { bettingCall, deadlineOf } from './wording.ts';

const { buttons, calls } = blackjackText;

export function tableFrame(view: BlackjackTableView, stage: Stage): Frame {
  const { config, lastRound, showsResult, phase } = view;
  const paragraphs = [
    lines(
      `### ${tableText.title(stage.table.name, blackjackText.game)}`,
      `-# ${blackjackText.limits(config)}`,
      hasJackpots(config) && `-# ${blackjackText.meters(view.meters)}`,
    ),
    lastRound && showsResult && freshResult(lastRound),
    view.seats.length === 0 ? tableText.resting : round(view, stage),
    lastRound && !showsResult && phase === 'betting' && `-# ${blackjackText.lastRound(lastRound)}`,
  ];
  return {
    picture: tablePicture(view),
    body: [...paragraphs.flatMap((words) => (words ? [paragraph(words)] : [])), ...controls(view, stage)],
  };
}

function freshResult(result: FinishedRound): string {
  return lines(
    `## ${dealerHeadline(result.dealer)}`,
    `-# ${blackjackText.dealerCards(result)}`,
    ...result.seats.map(blackjackText.seatResult),
  );
}

function round({ phase, config, dealer, seats }: BlackjackTableView, stage: Stage): string {
  return lines(
    phase === 'betting' ? bettingCall(config, stage) : `**${calls[phase]}** ${dealerLine(dealer)}`,
    phase === 'insurance' && `-# ${blackjackText.aboutInsurance}`,
    ...seats.map((seat) => blackjackText.seat(seat, phase, deadlineOf(seat, stage))),
    stage.table.status === 'closing' && tableText.closing,
    `-# ${tableText.round(stage.table.roundId)}`,
  );
}

function controls(view: BlackjackTableView, { id }: Stage): Row[] {
  const rules = button(id('rules'), tableText.rules);
  if (view.seats.length === 0) return [row(button(id('join'), tableText.join, { style: 'primary' }), rules)];
  return [
    ...moves(view, id),
    row(
      button(id('join'), tableText.join),
      button(id('seat'), tableText.mySeat),
      button(id('leave'), tableText.leave),
      rules,
    ),
  ];
}

/** These act on the presser's own hand, so the table cannot know which of them are legal. A refusal says why. */
function moves({ phase, config, moment }: BlackjackTableView, id: MakeId): Row[] {
  if (phase === 'insurance') return [row(...insuranceButtons(id, moment))];
  if (phase !== 'betting') {
    const offer = (decision: Decision): Button => decisionButton(decision, id, moment, phase === 'playing');
    return [
      row(offer('hit'), offer('stand'), offer('double')),
      row(offer('split'), config.surrender && offer('surrender')),
    ];
  }
  return [
    row(
      button(id('form'), buttons.bet, { style: 'primary' }),
      button(id('repeat', { moment }), buttons.repeat),
      button(id('clear', { moment }), buttons.clear),
      button(id('ready', { moment }), buttons.ready, { style: 'green' }),
    ),
  ];
}
