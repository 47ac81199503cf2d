import { paragraph } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { bold, countdown, smallPrint } from '../../discord/markdown.ts';
import type { PanelStage } from '../../discord/screen.ts';
import { netResult, SEAT_COUNT } from '../../games/game.ts';
import { handName } from '../../games/poker/hand-names.ts';
import { obstacleWords } from '../../games/poker/names.ts';
import { buyInDue, isPlaying } from '../../games/poker/reading.ts';
import type { PokerSeatView } from '../../games/poker/views.ts';
import { cardsText } from '../../games/shared/cards.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted, lines, type Optional } from '../../platform/text.ts';
import { seatStyle } from '../../render/theme.ts';
import { seatMark } from '../wording.ts';
import { callLine } from './call-line.ts';
import { openedRows, standingRows } from './panel-buttons.ts';
import { handPicture } from './pictures.ts';
import { tableText } from './table-text.ts';
import { blindsLine } from './tournament-text.ts';
import { sentences } from './wording.ts';

export function panelFrame(view: PokerSeatView, stage: PanelStage): Frame {
  const { seat, table, cards } = view;
  const { t } = stage;
  const opened = openedRows(view, stage);
  const paragraphs = [
    lines(
      ownResult(t, view),
      heading(view, stage),
      !table.hand && bold(t(`poker.games.${table.config.stakes.game}`)),
      tableText(t, table),
    ),
    // What to decide comes last, next to the buttons.
    lines(
      cards.length > 0 && !buyInDue(view) && ownCardsLine(t, view),
      prompt(view, stage),
      ...(table.tournament ? tournamentNotes(t, view) : seatNotes(view, stage)),
    ),
  ];
  return {
    // Opened rows take the picture's room, so that the panel stays on one screen.
    picture: opened.length === 0 ? handPicture(t, view) : undefined,
    accent: seat.index < SEAT_COUNT ? seatStyle(seat.index).colour : undefined,
    body: [...paragraphs.filter(Boolean).map(paragraph), ...opened, ...standingRows(view, stage)],
  };
}

/** In a tournament the member's place stands where their wallet would, since the wallet plays no part there. */
function heading({ seat, place, table: { tournament, phase } }: PokerSeatView, { t, wallet }: PanelStage): string {
  const own = dotted(
    `${seatMark(seat.index)} ${t('poker.panel.heading')}`.trim(),
    t('poker.panel.stack', { stack: seat.stack }),
  );
  if (!tournament) return lines(smallPrint(dotted(own, t('tables.wallet', { wallet }))));
  const { level, playersLeft: left } = tournament;
  // The place is as of the deal, so a result outdates it until the tournament has heard of that.
  const isCurrent = phase.name !== 'result' || (tournament.isBetweenHands && seat.stack > 0);
  const standing =
    place !== null && isCurrent && t('tournament-table.place', { place: t('tournament.place', { place }), left });
  return lines(
    smallPrint(dotted(own, standing, t('tournament-table.level', { level }))),
    smallPrint(blindsLine(t, tournament)),
  );
}

function ownResult(t: Translator, { seat, table }: PokerSeatView): string | undefined {
  const own = table.hand?.result?.players.find(({ playerId }) => playerId === seat.player.id);
  return own && `### ${t('poker.panel.result', netResult(own.net))}`;
}

function ownCardsLine(t: Translator, { cards, handSoFar, table: { hand } }: PokerSeatView): string {
  const known = cards.flatMap(({ card }) => card ?? []);
  const unseen = cards.length - known.length;
  const selected = cards.flatMap(({ card, isSelected }) => (card && isSelected ? card : []));
  const holding =
    handSoFar && hand ? handName(t, hand.ranking, handSoFar, 'short') : unseen === 0 && t('poker.panel.folded');
  return dotted(
    known.length > 0 ? t('poker.panel.cards', { cards: cardsText(known) }) : t('poker.panel.cardsUnseen'),
    unseen > 0 && t('poker.panel.faceDown', { count: unseen }),
    selected.length > 0 ? t('poker.panel.toDiscard', { cards: cardsText(selected) }) : holding,
  );
}

function prompt(view: PokerSeatView, stage: PanelStage): string | false {
  const { t, wallet } = stage;
  const { seat, table } = view;
  if (table.tournament && seat.absence === 'noChips') return t('tournament-table.youAreOut');
  if (table.tournament && seat.absence === 'sittingOut') return t('tournament-table.youAreAway');
  const firstChips = buyInDue(view);
  if (!firstChips) return callLine(table, stage, seat.player.id);
  // No buy-in would be taken from a member who is barred, and their note says why.
  if (seat.absence !== 'noChips' && seat.absence !== 'waitingForChair') return false;
  if (wallet < firstChips.least) return t('poker.panel.cannotAffordBuyIn', { least: firstChips.least, wallet });
  return view.obstacle
    ? sentences(
        t('poker.panel.noHandYet'),
        obstacleWords(t, view.obstacle, table.config),
        t('poker.panel.buyInToWait', firstChips),
      )
    : t(table.hand ? 'poker.panel.buyInBesideHand' : 'poker.panel.chooseBuyIn', firstChips);
}

function tournamentNotes(t: Translator, { seat, timeouts, checkFold }: PokerSeatView): Optional[] {
  if (seat.absence) return [];
  return [smallPrint(timeouts > 0 ? t('tournament-table.lastTimeout') : checkFold?.isOn && t('poker.panel.checkFold'))];
}

/** Lists what the member should know about their seat, with the most urgent first. */
function seatNotes(view: PokerSeatView, { t, deadline }: PanelStage): string[] {
  const { seat, table, timeouts, draw, checkFold, options, seatClockKey } = view;
  const isLastChance = timeouts > 0 && timeouts === table.config.maxTimeouts - 1;
  // Having no chips needs no note, because the buy-in prompt covers it.
  const absence =
    !isPlaying(view) && seat.absence && seat.absence !== 'noChips' && t(`poker.panel.absences.${seat.absence}`);
  // The seat's clock also runs between any two hands, and a member who is about to be dealt in needs no warning.
  const isIdle = seat.absence ? seat.absence !== 'waitingForBigBlind' : table.clockKey === null;
  const freedAt = isIdle && seatClockKey && deadline(seatClockKey);
  // Only one of these is given, because each line costs height.
  const tip =
    (isLastChance && t('poker.panel.lastTimeout')) ||
    (checkFold?.isOn && t('poker.panel.checkFold')) ||
    (options?.raise?.presets[0]?.cost === 0 && t('poker.panel.freeComplete')) ||
    (view.isSittingOut && isPlaying(view) && t('poker.panel.sittingOutNext')) ||
    (draw && !draw.isTurn && !options && t('poker.panel.selectEarly'));
  const notes = [
    seat.isLeaving ? t('poker.panel.leaving') : absence,
    freedAt && smallPrint(t('poker.panel.seatDeadline', { countdown: countdown(freedAt) })),
    tip && !seat.isLeaving && smallPrint(tip),
  ];
  return notes.flatMap((note) => note || []);
}
