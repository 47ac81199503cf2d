import type { APISelectMenuOption } from 'discord.js';
import { button, menu, paragraph, type Row, row } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import type { PanelStage } from '../../discord/screen.ts';
import { heldOn, limitOf } from '../../games/roulette/betting.ts';
import { oddsOf } from '../../games/roulette/odds.ts';
import { OUTSIDE_SPOTS, type Spot, spotsCovering } from '../../games/roulette/spots.ts';
import type { RouletteSeatView } from '../../games/roulette/views.ts';
import { colourOf, POCKETS, type Pocket } from '../../games/roulette/wheel.ts';
import { lines } from '../../platform/text.ts';
import type { Spins } from '../../render/roulette/spins.ts';
import { seatStyle } from '../../render/theme.ts';
import { pocketName, spotFacts, spotWithOdds } from '../../text/roulette/names.ts';
import { rouletteText } from '../../text/roulette/play.ts';
import { tableText } from '../../text/tables.ts';
import { type Layout, readLayout } from './layout.ts';
import { panelPicture } from './pictures.ts';
import { callOf, named } from './wording.ts';

/** A menu holds 25 options, and one member can have a stack on each of 161 spots. */
const BETS_PER_PAGE = 20;
/** The 38 numbers need two menus: the zeros with 1 to 18, and 19 to 36. */
const FIRST_HIGH = POCKETS.indexOf('19');

const { buttons, menus } = rouletteText;

interface Paging {
  page: number;
  pages: number;
  of<T>(items: T[]): T[];
}

export function panelFrame(view: RouletteSeatView, stage: PanelStage, spins: Spins): Frame {
  const layout = readLayout(stage.layout);
  const paging = pagingOf(view, layout.page);
  return {
    picture: panelPicture(view, layout.showsWheel, spins),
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
  const isBetting = phase.name === 'betting';
  const own = lastResult?.seats[0];
  const winnersFirst = own?.bets.toSorted((a, b) => (b.winnings ?? -1) - (a.winnings ?? -1)) ?? [];
  return lines(
    rouletteText.yourSeat(seat.index),
    isBetting &&
      lastResult &&
      `${rouletteText.lastSpin(lastResult)}. ${own ? rouletteText.yourResult(own) : ''}`.trim(),
    ...(isBetting ? paging.of(winnersFirst).map(rouletteText.settledBet) : []),
    rouletteText.purse(stage.wallet, seat.staked, config.maxRound - seat.staked),
    callOf(view, stage),
    seat.staked > 0 && rouletteText.yourBets(named(paging.of(seat.stacks))),
    isBetting && seat.staked === 0 && !own && !seat.isReady && rouletteText.firstBetHint(view.chipInHand),
    isBetting && seat.isReady && rouletteText.youAreReady,
    seat.isLeaving && rouletteText.youAreLeaving,
  );
}

function betMenus(view: RouletteSeatView, { id }: PanelStage, { pocket }: Layout, paging: Paging): Row[] {
  const { moment, config, seat, moves } = view;
  const canBet = moves.includes('bet');
  const spotOption = (spot: Spot): APISelectMenuOption => ({
    value: spot.id,
    label: spotWithOdds(spot, oddsOf(spot, config.houseEdge)),
    description: spotFacts(spot, limitOf(spot, config), heldOn(seat.stacks, spot.id)),
  });
  const numberOption = (value: Pocket): APISelectMenuOption => ({
    value,
    label: pocketName(value, colourOf(value)),
    default: value === pocket,
  });
  const chips = view.rack.map((chip) => ({
    value: `${chip}`,
    label: menus.chip(chip),
    default: chip === view.chipInHand,
  }));
  const stacks = named(paging.of(seat.stacks)).map((stack) => ({ value: stack.spot.id, label: menus.stack(stack) }));
  const numberMenus = (half: 'low' | 'high', pockets: Pocket[]): (Row | false)[] => [
    menu(id('number', { argument: half }), menus[`${half}Numbers`], pockets.map(numberOption)),
    pocket !== undefined &&
      pockets.includes(pocket) &&
      menu(
        id('bet', { argument: 'inside', moment }),
        menus.touching(pocket),
        spotsCovering(pocket, 'inside').map(spotOption),
        canBet,
      ),
  ];
  return [
    menu(id('chip'), menus.rack, chips),
    menu(id('bet', { argument: 'outside', moment }), menus.outside, OUTSIDE_SPOTS.map(spotOption), canBet),
    ...numberMenus('low', POCKETS.slice(0, FIRST_HIGH)),
    ...numberMenus('high', POCKETS.slice(FIRST_HIGH)),
    moves.includes('takeBack') && menu(id('takeBack', { moment }), menus.takeBack, stacks),
  ].filter((present) => present !== false);
}

function buttonRows(
  { moment, moves, seat }: RouletteSeatView,
  { id }: PanelStage,
  { showsWheel }: Layout,
  paging: Paging,
): Row[] {
  const { page, pages } = paging;
  return [
    row(
      button(id('undo', { argument: `${seat.staked}`, moment }), buttons.undo, { isEnabled: moves.includes('undo') }),
      button(id('clear', { moment }), buttons.clear, { isEnabled: moves.includes('clear') }),
      button(id('repeat', { moment }), buttons.repeat, { isEnabled: moves.includes('repeat') }),
      button(id('ready', { moment }), buttons.ready, {
        isEnabled: moves.includes('ready') && !seat.isReady,
        style: 'green',
      }),
    ),
    row(
      button(id('form'), buttons.bet, { isEnabled: moves.includes('bet'), style: 'primary' }),
      button(id('picture'), showsWheel ? buttons.felt : buttons.wheel),
      button(id('leave'), tableText.leave, { isEnabled: !seat.isLeaving }),
      pages > 1 && button(id('page', { argument: `${(page + 1) % pages}` }), buttons.more(page + 1, pages)),
    ),
  ];
}
