import { button, paragraph, type Row, row } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { smallPrint } from '../../discord/markdown.ts';
import { tableHeading } from '../../discord/painter/frames.ts';
import type { Stage } from '../../discord/screen.ts';
import { isHousePlayer } from '../../games/game.ts';
import { isDecided } from '../../games/poker/reading.ts';
import type { PokerTableView } from '../../games/poker/views.ts';
import { dotted, lines } from '../../platform/text.ts';
import { liveButton } from '../live-link.ts';
import { shortName } from '../wording.ts';
import { mainRow, nextHandButton, rulesButton } from './buttons.ts';
import { callLine } from './call-line.ts';
import { tablePicture } from './pictures.ts';
import { tableText } from './table-text.ts';
import { blindsLine } from './tournament-text.ts';
import { limitsLine, stakesLine } from './wording.ts';

/** Buttons that are switched off all carry this moment, so that their ids hold still while others play. */
const NO_TURN = 0;
/** With the level, this much of a name fits a heading's one line on a phone. */
const TOURNAMENT_NAME_ROOM = 18;

export function tableFrame(view: PokerTableView, stage: Stage): Frame {
  const { table, t } = stage;
  const text = lines(
    heading(view, stage),
    tableText(t, view),
    view.seats.length === 0 ? t('tables.resting') : callLine(view, stage),
    view.tournament && !view.hand && t('tournament-table.getCards'),
    table.status === 'closing' && smallPrint(t('tables.closing')),
  );
  return { picture: tablePicture(t, view), body: [paragraph(text), seatRow(view, stage), ...playRows(view, stage)] };
}

function heading({ config, seats, hand, tournament }: PokerTableView, { table, t }: Stage): string {
  const isResting = seats.length === 0;
  const round = (hand || !isResting) && t('tables.round', { round: hand?.roundId ?? table.roundId });
  const hasHouse = seats.some(({ player }) => isHousePlayer(player.id));
  const skill = hasHouse && t('poker.limits.skill', { skill: config.house.skill });
  if (tournament) {
    const { name, level, blinds, playersLeft: left, paidPlaces: paid } = tournament;
    const ante = blinds.ante > 0 && t('poker.limits.ante', blinds);
    return lines(
      `### ${dotted(shortName(name, TOURNAMENT_NAME_ROOM), t('tournament-table.level', { level }))}`,
      smallPrint(dotted(round, t('tournament-table.playersLeft', { left, paid }), ante, skill)),
      smallPrint(blindsLine(t, tournament)),
    );
  }
  const terms = hand && !isResting ? stakesLine(t, config) : limitsLine(t, config);
  return lines(tableHeading(table, t(`poker.games.${config.stakes.game}`)), smallPrint(dotted(round, terms, skill)));
}

/** A dealer picks the game on their panel, and Raise brings up the panel with its sizes, as neither fits here. */
function playRows(view: PokerTableView, stage: Stage): Row[] {
  const { phase, hand, moment, tournament } = view;
  if (phase.name === 'result')
    return [mainRow(stage, null, NO_TURN, nextHandButton(stage, !tournament?.isBetweenHands, isDecided(view)))];
  if (phase.name !== 'playing') return [];
  const turn = hand?.turn;
  const isMembersBet = turn?.kind === 'bet' && !isHousePlayer(turn.playerId);
  return [isMembersBet ? mainRow(stage, turn.options, moment) : mainRow(stage, null, NO_TURN)];
}

function seatRow(view: PokerTableView, stage: Stage): Row {
  const { id, t } = stage;
  if (view.tournament) {
    return row(
      button(id('seat'), t('tables.buttons.mySeat'), { style: 'primary' }),
      button(id('rules', { argument: 'tournament' }), t('tables.buttons.rules')),
      liveButton(stage),
    );
  }
  const isResting = view.seats.length === 0;
  return row(
    button(id('join'), t('tables.buttons.join'), { style: view.hand && !isResting ? 'plain' : 'primary' }),
    !isResting && button(id('seat'), t('tables.buttons.mySeat')),
    rulesButton(stage, view),
    liveButton(stage),
  );
}
