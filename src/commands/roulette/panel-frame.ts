import type { APISelectMenuOption } from 'discord.js';
import { button, menu, paragraph, type Row, row } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import type { PanelStage } from '../../discord/screen.ts';
import { pocketName } from '../../games/roulette/names.ts';
import { OUTSIDE_SPOTS, type Spot, spotsCovering } from '../../games/roulette/spots.ts';
import type { ResultView, RouletteSeatView } from '../../games/roulette/views.ts';
import { POCKETS, type Pocket } from '../../games/roulette/wheel.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines } from '../../platform/text.ts';
import type { Spins } from '../../render/roulette/spins.ts';
import { seatStyle } from '../../render/theme.ts';
import { actionButton, betButton, leaveButton, panelHeading } from '../bet-then-deal.ts';
import { netResult } from '../wording.ts';
import { type Layout, readLayout } from './controls.ts';
import { panelPicture } from './pictures.ts';
import { betText, callOf, settledBetLine, spotChoice, winnersFirst } from './wording.ts';

/** Bets are paged, because a menu holds 25 options and one member can have a stack on each of 161 spots. */
const BETS_PER_PAGE = 20;
/** The 38 numbers need two menus: the zeros with 1 to 18, and 19 to 36. */
const FIRST_HIGH = POCKETS.indexOf('19');

interface Paging {
  page: number;
  pages: number;
  of<T>(items: T[]): T[];
}

export function panelFrame(view: RouletteSeatView, stage: PanelStage, spins: Spins): Frame {
  const layout = readLayout(stage.layout);
  const paging = pagingOf(view, layout.page);
  return {
    picture: panelPicture(stage.t, view, layout.showsWheel, spins),
    accent: seatStyle(view.seat.index).colour,
    body: [
      paragraph(summary(view, stage, paging)),
      ...betMenus(view, stage, layout, paging),
      ...buttonRows(view, stage, layout, paging),
    ],
  };
}

function pagingOf({ seat, lastResult }: RouletteSeatView, wanted: number): Paging {
  const pagesFor = (items: unknown[]): number => Math.max(1, Math.ceil(items.length / BETS_PER_PAGE));
  const pages = Math.max(pagesFor(seat.stacks), pagesFor(lastResult?.seats[0]?.bets ?? []));
  const page = wanted % pages;
  return {
    page,
    pages,
    of(items) {
      const first = Math.min(page, pagesFor(items) - 1) * BETS_PER_PAGE;
      return items.slice(first, first + BETS_PER_PAGE);
    },
  };
}

function summary(view: RouletteSeatView, stage: PanelStage, paging: Paging): string {
  const { seat, config, phase, lastResult } = view;
  const { t, wallet } = stage;
  const isBetting = phase.name === 'betting';
  const needsHint = seat.staked === 0 && !seat.isReady && !lastResult?.seats.length;
  const bets = paging.of(seat.stacks).map((stack) => betText(t, stack));
  return lines(
    panelHeading(t, seat.index),
    isBetting && lastResult && lastSpin(t, lastResult, paging),
    t('tables.wallet', { wallet }),
    t('roulette.panel.thisRound', { staked: seat.staked, left: config.maxRound - seat.staked }),
    callOf(view, stage),
    bets.length > 0 && t('roulette.panel.yourBets', { bets: bets.join(', ') }),
    isBetting && needsHint && t('roulette.panel.firstBetHint', { chip: view.chipInHand }),
    isBetting && seat.isReady && t('roulette.panel.ready'),
    seat.isLeaving && t('betting.panel.leaving'),
  );
}

function lastSpin(t: Translator, { pocket, roundId, seats: [own] }: ResultView, paging: Paging): string {
  const spin = t('roulette.panel.lastSpin', { pocket: pocketName(t, pocket), round: roundId });
  if (!own) return spin;
  return lines(
    `${spin} ${t('betting.panel.net', netResult(own.net))}`,
    ...paging.of(winnersFirst(own.bets)).map((bet) => settledBetLine(t, bet)),
  );
}

function betMenus(view: RouletteSeatView, { id, t }: PanelStage, { pocket }: Layout, paging: Paging): Row[] {
  const { moment, config, seat, moves } = view;
  const canBet = moves.includes('bet');
  const spotOption = (spot: Spot): APISelectMenuOption => ({
    value: spot.id,
    ...spotChoice(t, spot, config, seat.stacks),
  });
  const numberOption = (value: Pocket): APISelectMenuOption => ({
    value,
    label: pocketName(t, value),
    default: value === pocket,
  });
  const chips = view.rack.map((chip) => ({
    value: `${chip}`,
    label: t('roulette.menus.chip', { chip }),
    default: chip === view.chipInHand,
  }));
  const stacks = paging.of(seat.stacks).map((stack) => ({ value: stack.spot, label: betText(t, stack) }));
  const numberMenus = (half: 'low' | 'high', pockets: Pocket[]): (Row | false)[] => [
    menu(id('number', { argument: half }), t(`roulette.menus.${half}Numbers`), pockets.map(numberOption)),
    pocket !== undefined &&
      pockets.includes(pocket) &&
      menu(
        id('bet', { argument: 'inside', moment }),
        t('roulette.menus.inside', { pocket }),
        spotsCovering(pocket, 'inside').map(spotOption),
        canBet,
      ),
  ];
  return [
    menu(id('chip'), t('roulette.menus.rack'), chips),
    menu(
      id('bet', { argument: 'outside', moment }),
      t('roulette.menus.outside'),
      OUTSIDE_SPOTS.map(spotOption),
      canBet,
    ),
    ...numberMenus('low', POCKETS.slice(0, FIRST_HIGH)),
    ...numberMenus('high', POCKETS.slice(FIRST_HIGH)),
    moves.includes('takeBack') && menu(id('takeBack', { moment }), t('roulette.menus.takeBack'), stacks),
  ].filter((present) => present !== false);
}

function buttonRows(
  { moment, moves, seat }: RouletteSeatView,
  stage: PanelStage,
  { showsWheel }: Layout,
  { page, pages }: Paging,
): Row[] {
  const { id, t } = stage;
  return [
    row(
      button(id('undo', { argument: `${seat.staked}`, moment }), t('roulette.buttons.undo'), {
        isEnabled: moves.includes('undo'),
      }),
      actionButton(stage, 'clear', moment, moves.includes('clear')),
      actionButton(stage, 'repeat', moment, moves.includes('repeat')),
      actionButton(stage, 'ready', moment, moves.includes('ready') && !seat.isReady),
    ),
    row(
      betButton(stage, moves.includes('bet')),
      button(id('picture'), t(showsWheel ? 'roulette.buttons.felt' : 'roulette.buttons.wheel')),
      leaveButton(stage, !seat.isLeaving),
      pages > 1 &&
        button(
          id('page', { argument: `${(page + 1) % pages}` }),
          t('roulette.buttons.moreBets', { page: page + 1, pages }),
        ),
    ),
  ];
}
