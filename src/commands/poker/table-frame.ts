import { button, paragraph, type Row, row } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import type { Stage } from '../../discord/screen.ts';
import { isHousePlayer } from '../../games/game.ts';
import type { PokerTableView } from '../../games/poker/views.ts';
import { lines } from '../../platform/text.ts';
import { buttonText } from '../../text/poker/controls.ts';
import { GAME_NAMES } from '../../text/poker/names.ts';
import { limitsLine } from '../../text/poker/table.ts';
import { tableText } from '../../text/tables.ts';
import { bettingRows, menuRows } from './buttons.ts';
import { tablePicture } from './pictures.ts';
import { callOf, newsOf, playOf, rulesTopicOf } from './wording.ts';

export function tableFrame(view: PokerTableView, stage: Stage): Frame {
  const { config, seats, hand } = view;
  const { name, status, roundId } = stage.table;
  const isResting = seats.length === 0;
  const paragraphs = [
    lines(`### ${tableText.title(name, GAME_NAMES[config.stakes.game])}`, `-# ${limitsLine(config)}`),
    lines(playOf(view), ...newsOf(view)).trim(),
    lines(
      isResting ? tableText.resting : callOf(view, stage),
      status === 'closing' && tableText.closing,
      (hand || !isResting) && `-# ${tableText.round(hand?.roundId ?? roundId)}`,
    ),
  ];
  return {
    picture: tablePicture(view),
    body: [...paragraphs.filter(Boolean).map(paragraph), ...playRows(view, stage), seatRow(view, stage)],
  };
}

function playRows({ phase, hand, moment }: PokerTableView, { id }: Stage): Row[] {
  if (phase.name === 'choosing') return isHousePlayer(phase.dealerId) ? [] : menuRows(phase, id, moment);
  if (!hand || hand.result) return [];
  const { turn } = hand;
  return bettingRows(turn?.kind === 'bet' && !isHousePlayer(turn.playerId) ? turn.options : null, id, moment);
}

function seatRow(view: PokerTableView, { id }: Stage): Row {
  const isResting = view.seats.length === 0;
  return row(
    button(id('join'), tableText.join, { style: view.hand && !isResting ? 'plain' : 'primary' }),
    !isResting && button(id('seat'), tableText.mySeat),
    !isResting && button(id('leave'), tableText.leave),
    button(id('rules', { argument: rulesTopicOf(view) }), tableText.rules),
    view.canAskForSeat && button(id('askForSeat', { moment: view.moment }), buttonText.askForSeat),
  );
}
