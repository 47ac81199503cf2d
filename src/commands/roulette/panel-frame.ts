import type { APISelectMenuOption } from 'discord.js';
import type { Button } from '../../discord/components.ts';
import { button, menu, paragraph, type Row, row } from '../../discord/components.ts';
import { idsFor } from '../../discord/custom-id.ts';
import type { Frame } from '../../discord/frame.ts';
import { smallPrint } from '../../discord/markdown.ts';
import type { PanelStage } from '../../discord/screen.ts';
import { oddsName, pocketName } from '../../games/roulette/names.ts';
import { oddsOf } from '../../games/roulette/odds.ts';
import { OUTSIDE_SPOTS, spotsCovering } from '../../games/roulette/spots.ts';
import type { ResultView, RouletteSeatView } from '../../games/roulette/views.ts';
import { POCKETS, type Pocket } from '../../games/roulette/wheel.ts';
import { heldOn } from '../../games/shared/stacks.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted, lines } from '../../platform/text.ts';
import { seatStyle } from '../../render/theme.ts';
import {
  betButton,
  firstThatFits,
  leaveButton,
  panelBettingRow,
  panelResult,
  ROOM,
  rulesButton,
  seatAndWallet,
  waitForMeButton,
  waitingNote,
} from '../bet-then-deal.ts';
import { hasRoomForLive, liveButton } from '../live-link.ts';
import { type Layout, NEXT_PAGE, quickBetButton, readLayout, writeLayout } from './controls.ts';
import { panelPicture } from './pictures.ts';
import { padLabel, spotPad } from './spot-pad.ts';
import { betText, callOf, settledBetText, settledInBrief, spotChoice, winnersFirst } from './wording.ts';

/** Stacks are paged, because a menu holds 25 options and one member can have a stack on each of 161 spots. */
const STACKS_PER_PAGE = 24;
/** The 38 numbers need two menus: the zeros with 1 to 18, and 19 to 36. */
const FIRST_HIGH = POCKETS.indexOf('19');

/**
 * The last two rows never change. A number's spots or the minor controls take the picture's place above them, since
 * a phone has no room for both. While the wheel spins it is always in view.
 */
export function panelFrame(view: RouletteSeatView, given: PanelStage): Frame {
  const layout = layoutAt(view.moment, given.layout);
  const stage = { ...given, id: idsFor(given.table, 'panel', writeLayout(layout)) };
  const { shows } = layout;
  const isBetting = view.phase.name === 'betting';
  const hasPicture = !isBetting || shows === 'felt' || shows === 'wheel';
  return {
    picture: hasPicture ? panelPicture(stage.t, view, shows === 'wheel') : undefined,
    accent: seatStyle(view.seat.index).colour,
    body: [
      paragraph(summary(view, stage, layout)),
      ...(isBetting ? bettingRows(view, stage, layout) : spinRows(view, stage, layout)),
      quickRow(view, stage, layout),
      panelBettingRow(stage, view),
    ],
  };
}

function layoutAt(moment: number, written: string): Layout {
  const layout = readLayout(written);
  return (layout.moment ?? moment) === moment ? { ...layout, moment } : { shows: 'felt', page: 0, moment };
}

function summary(view: RouletteSeatView, stage: PanelStage, { shows }: Layout): string {
  const { seat, config, phase, lastResult, chipInHand: chip } = view;
  const { staked } = seat;
  const { t } = stage;
  const call = seat.isLeaving ? t('betting.panel.leaving') : callOf(phase, stage);
  const ownSeat = seatAndWallet(stage, seat.index, chip);
  const bets = ownBets(t, view, ROOM.twoLines);
  if (phase.name !== 'betting') return lines(call, bets ?? waitingNote(t, seat), ownSeat);
  if (typeof shows === 'object') {
    const odds = padOdds(t, view, shows.spotsOf);
    return lines(call, bets, ownSeat, smallPrint(t('roulette.panel.spots', { chip, odds })));
  }
  const result = staked === 0 ? lastResult : null;
  const needsHint = shows === 'felt' && staked === 0 && !seat.isReady && !result?.seats.length;
  return lines(
    result && resultText(t, result),
    call,
    seat.isReady ? ownBets(t, view, ROOM.line) : bets,
    seat.isReady && t('roulette.panel.ready'),
    smallPrint(needsHint && t('roulette.panel.chip', { chip })),
    smallPrint(shows === 'more' && staked > 0 && t('roulette.panel.limitLeft', { left: config.maxRound - staked })),
    ownSeat,
  );
}

function resultText(t: Translator, { pocket, seats: [own] }: ResultView): string {
  if (!own) return t('roulette.panel.lastSpin', { pocket: pocketName(t, pocket) });
  const outcome = panelResult(t, pocketName(t, pocket), own.net);
  const inFull = dotted(...winnersFirst(own.bets).map((bet) => settledBetText(t, bet)));
  const inBrief = [3, 2, 1].map((most) => settledInBrief(t, own.bets, most));
  return lines(outcome, smallPrint(firstThatFits(ROOM.twoSmallLines, [inFull, ...inBrief])));
}

function ownBets(t: Translator, { seat: { stacks, staked } }: RouletteSeatView, room: number): string | null {
  if (staked === 0) return null;
  return firstThatFits(room, [
    t('roulette.panel.yourBets', { bets: stacks.map((stack) => betText(t, stack)).join(', ') }),
    t('roulette.panel.yourBetsInBrief', { staked, count: stacks.length }),
  ]);
}

/** The buttons show only their numbers, so this says what each count of numbers pays. */
function padOdds(t: Translator, { config }: RouletteSeatView, pocket: Pocket): string {
  const spots = spotsCovering(pocket, 'inside');
  const byCount = new Map(spots.map((spot) => [spot.pockets.length, oddsName(t, oddsOf(spot, config.houseEdge))]));
  return [...byCount].map(([count, odds]) => t('roulette.panel.spotOdds', { count, odds })).join(', ');
}

function bettingRows(view: RouletteSeatView, stage: PanelStage, { shows, page }: Layout): Row[] {
  if (shows === 'wheel') return [];
  if (shows === 'felt') return numberMenus(stage);
  if (shows === 'more') return [minorRow(view, stage), ...minorMenus(view, stage, page), ...numberMenus(stage)];
  const { id, t } = stage;
  const pad = spotPad(shows.spotsOf).map((spots) =>
    row(
      ...spots.map((spot) =>
        button(id('bet', { argument: spot.id, moment: view.moment }), padLabel(t, spot), {
          style: heldOn(view.seat.stacks, spot.id) > 0 ? 'green' : spot.kind === 'straight' ? 'primary' : 'plain',
        }),
      ),
    ),
  );
  return [...pad, ...numberMenus(stage)];
}

function spinRows(view: RouletteSeatView, stage: PanelStage, { shows }: Layout): Row[] {
  if (shows === 'more') return [minorRow(view, stage)];
  return view.seat.isAway ? [row(waitForMeButton(stage))] : [];
}

function quickRow({ moment, moves }: RouletteSeatView, stage: PanelStage, { shows }: Layout): Row {
  const canBet = moves.includes('bet');
  const verb = shows === 'felt' || (!canBet && shows !== 'more') ? 'more' : 'back';
  const bets = [
    ...(['red', 'black'] as const).map((spot) => quickBetButton(stage, spot, moment, canBet)),
    betButton(stage, canBet),
  ];
  const turn = (to: typeof verb): Button => button(stage.id(to), stage.t(`roulette.buttons.${to}`));
  // The table's message always has Live. It is here only if it fits beside either label, so that it does not come and go.
  const hasRoom = (['more', 'back'] as const).every((to) => hasRoomForLive(stage, [...bets, turn(to)]));
  return row(...bets, turn(verb), hasRoom && liveButton(stage));
}

function numberMenus({ id, t }: PanelStage): Row[] {
  const halves = { low: POCKETS.slice(0, FIRST_HIGH), high: POCKETS.slice(FIRST_HIGH) };
  return (['low', 'high'] as const).map((half) =>
    menu(
      id('number', { argument: half }),
      t(`roulette.menus.${half}Numbers`),
      halves[half].map((value) => ({ value, label: pocketName(t, value) })),
    ),
  );
}

function minorRow({ moment, moves, seat }: RouletteSeatView, stage: PanelStage): Row {
  const { id, t } = stage;
  return row(
    button(id('undo', { argument: `${seat.staked}`, moment }), t('roulette.buttons.undo'), {
      isEnabled: moves.includes('undo'),
    }),
    button(id('picture'), t('roulette.buttons.wheel'), { isEnabled: moves.includes('bet') }),
    rulesButton(stage),
    leaveButton(stage, !seat.isLeaving),
  );
}

function minorMenus(view: RouletteSeatView, { id, t }: PanelStage, page: number): Row[] {
  const { moment, config, seat } = view;
  const chips = view.rack.map((chip) => ({
    value: `${chip}`,
    label: t('roulette.menus.chip', { chip }),
    default: chip === view.chipInHand,
  }));
  const outside = OUTSIDE_SPOTS.map((spot) => ({ value: spot.id, ...spotChoice(t, spot, config, seat.stacks) }));
  const hasStacks = seat.stacks.length > 0;
  // A menu needs an option even when it is disabled, and removing it would move the row above.
  const stacks = hasStacks ? stackOptions(t, view, page) : [{ value: NEXT_PAGE, label: t('betting.seat.noBet') }];
  return [
    menu(id('takeBack', { moment }), t('roulette.menus.takeBack'), stacks, hasStacks),
    menu(id('chip'), t('roulette.menus.rack'), chips),
    menu(id('bet', { argument: 'outside', moment }), t('roulette.menus.outside'), outside),
  ];
}

function stackOptions(t: Translator, { seat: { stacks } }: RouletteSeatView, wanted: number): APISelectMenuOption[] {
  const pages = Math.ceil(stacks.length / STACKS_PER_PAGE);
  const page = wanted % pages;
  const listed = stacks.slice(page * STACKS_PER_PAGE, (page + 1) * STACKS_PER_PAGE);
  const next = { value: NEXT_PAGE, label: t('roulette.menus.nextStacks', { page: page + 1, pages }) };
  return [...listed.map((stack) => ({ value: stack.spot, label: betText(t, stack) })), ...(pages > 1 ? [next] : [])];
}
