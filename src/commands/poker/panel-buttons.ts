import { type Button, button, type Row, row } from '../../discord/components.ts';
import type { PanelStage } from '../../discord/screen.ts';
import { buyInDue, isDecided, isSittingThisOut } from '../../games/poker/reading.ts';
import type { VariantId } from '../../games/poker/variants.ts';
import type { BetOptions, Menu, PokerSeatView } from '../../games/poker/views.ts';
import { cardText } from '../../games/shared/cards.ts';
import { liveButton } from '../live-link.ts';
import { mainRow, nextHandButton, rulesButton } from './buttons.ts';
import { formArgument, layoutAt } from './controls.ts';

// A chat grows upwards, so rows that come and go are on top, where they do not move the others.

type Range = NonNullable<PokerSeatView['buyIn']>;

/** A size's label has an amount in it, and a phone's row has room for two of those. */
const SIZES_IN_A_ROW = 2;

/** Each row fits a phone. The switch for wild cards shares the first. */
const MENU_ROWS: VariantId[][] = [
  ['showdown5'],
  ['draw5', 'lowball'],
  ['double-draw', 'triple-draw'],
  ['stud5', 'stud6', 'stud7'],
  ['holdem', 'omaha', 'no-peek'],
];

const onOff = (isOn: boolean): string => (isOn ? 'on' : 'off');

/** The rows that Raise or More has opened, if any. */
export function openedRows(view: PokerSeatView, stage: PanelStage): Row[] {
  const { options, moment } = view;
  if (options && stage.layout === layoutAt('sizes', moment)) return sizeRows(options, moment, stage);
  return isMoreOpen(view, stage) ? [moreRow(view, stage)] : [];
}

export function standingRows(view: PokerSeatView, stage: PanelStage): Row[] {
  const firstChips = buyInDue(view);
  if (firstChips) return buyInRows(view, firstChips, stage);
  const { menu, draw, options, moment } = view;
  if (menu) return [seatRow(view, stage), ...menuRows(menu, moment, stage)];
  return [
    ...(draw ? [cardRow(view, stage)] : []),
    seatRow(view, stage),
    mainRow(stage, options, moment, otherMove(view, stage)),
  ];
}

const isMoreOpen = (view: PokerSeatView, { layout }: PanelStage): boolean =>
  layout === layoutAt('more', view.moment) && !buyInDue(view) && !view.table.tournament;

/** The main move, at times when it is not a bet. */
function otherMove(view: PokerSeatView, stage: PanelStage): Button | undefined {
  const { id, t } = stage;
  const { draw, cards, moment, seat, table } = view;
  if (draw?.isTurn) {
    const count = cards.filter(({ isSelected }) => isSelected).length;
    return button(id('discard', { moment }), t('poker.buttons.discard', { count }), { style: 'green' });
  }
  if (isSittingThisOut(view)) return sitOutButton(view, stage);
  if (table.phase.name !== 'result') return undefined;
  const isLast = table.tournament !== null && (seat.stack === 0 || isDecided(table));
  return nextHandButton(stage, table.phase.waitingFor.includes(seat.player.id), isLast);
}

function sizeRows({ raise, allIn }: BetOptions, moment: number, { id, t }: PanelStage): Row[] {
  if (!raise) return [];
  const kind = raise.verb === 'bet' ? 'bet' : 'raise';
  const buttons = raise.presets.map(({ size, to, cost }) => {
    const label = t(`poker.buttons.${size === 'complete' ? size : kind}`, { size, to, cost });
    return button(id('raise', { argument: `${to}`, moment }), label, { style: 'primary' });
  });
  if (raise.isFreeSize && raise.least < raise.most)
    buttons.push(button(id('form', { argument: formArgument(kind, raise), moment }), t(`poker.buttons.typed.${kind}`)));
  if (allIn) buttons.push(button(id('allIn', { moment }), t('poker.buttons.allInFor', { chips: allIn })));
  return Array.from({ length: Math.ceil(buttons.length / SIZES_IN_A_ROW) }, (_, nth) =>
    row(...buttons.slice(nth * SIZES_IN_A_ROW, (nth + 1) * SIZES_IN_A_ROW)),
  );
}

/** The games are buttons, because a select menu cannot show a game as switched off. */
function menuRows({ games, isWild }: Menu, moment: number, { id, t }: PanelStage): Row[] {
  const pick = (variant: VariantId): Button =>
    button(id('pick', { argument: variant, moment }), t(`poker.variants.${variant}`), {
      isEnabled: games.some((game) => game.variant === variant && game.isEnabled),
      style: 'primary',
    });
  const wild = button(id('wild', { argument: onOff(!isWild), moment }), t('poker.buttons.wild', { isWild }), {
    style: isWild ? 'green' : 'plain',
  });
  return MENU_ROWS.map((variants, nth) => row(...variants.map(pick), nth === 0 && wild));
}

function cardRow({ cards, moment }: PokerSeatView, { id }: PanelStage): Row {
  return row(
    ...cards.map(({ card, isSelected }, position) => {
      if (!card) return false;
      const more = { argument: `${position}`, moment };
      // The cross takes the place of the suit, since a wider label would move the cards beside it.
      return isSelected
        ? button(id('keep', more), `✕${cardText(card).slice(0, -1)}`, { style: 'red' })
        : button(id('throw', more), cardText(card));
    }),
  );
}

function buyInRows(view: PokerSeatView, { least, most }: Range, stage: PanelStage): Row[] {
  const { id, t, wallet } = stage;
  const { heldBuyIn } = view;
  if (wallet < least) return [row(leaveButton(view, stage), rulesButton(stage, view.table))];
  const affordable = { least, most: Math.min(most, wallet) };
  const isHeld = heldBuyIn !== null && heldBuyIn >= least && heldBuyIn <= affordable.most;
  const amounts = [...new Set(isHeld ? [heldBuyIn] : [least, affordable.most])].map((amount) =>
    button(id('buyIn', { argument: `${amount}` }), t('poker.buttons.buyIn', { amount }), { style: 'primary' }),
  );
  const typed = button(id('form', { argument: formArgument('buyIn', affordable) }), t('poker.buttons.otherAmount'));
  return [row(leaveButton(view, stage), typed), row(...amounts)];
}

function seatRow(view: PokerSeatView, stage: PanelStage): Row {
  const { id, t } = stage;
  const { checkFold, moment } = view;
  const [isOpen, isOn] = [isMoreOpen(view, stage), checkFold?.isOn ?? false];
  const more = button(id('show', { argument: isOpen ? '' : layoutAt('more', moment) }), t('poker.buttons.more'), {
    style: isOpen ? 'primary' : 'plain',
  });
  return row(
    leaveButton(view, stage),
    // In a tournament, More would hold nothing but Rules.
    view.table.tournament ? rulesButton(stage, view.table) : more,
    button(id('checkFold', { argument: onOff(!isOn), moment }), t('poker.buttons.checkFold', { isOn }), {
      isEnabled: checkFold !== null,
      style: isOn ? 'primary' : 'plain',
    }),
    liveButton(stage),
  );
}

function moreRow(view: PokerSeatView, stage: PanelStage): Row {
  const { id, t, wallet } = stage;
  const { seat, buyIn, table } = view;
  const topUp = buyIn && wallet >= buyIn.least ? { ...buyIn, most: Math.min(buyIn.most, wallet) } : null;
  const argument = topUp ? formArgument('addChips', topUp) : '';
  return row(
    rulesButton(stage, table),
    !seat.isLeaving && button(id('form', { argument }), t('poker.buttons.addChips'), { isEnabled: topUp !== null }),
    !seat.isLeaving && !isSittingThisOut(view) && sitOutButton(view, stage),
  );
}

function sitOutButton({ isSittingOut, table }: PokerSeatView, { id, t }: PanelStage): Button {
  const comeBack = table.tournament ? 'tournament-table.buttons.back' : 'poker.buttons.dealMeIn';
  const label = t(isSittingOut ? comeBack : 'poker.buttons.sitOut');
  return button(id('sitOut', { argument: onOff(!isSittingOut) }), label, { style: isSittingOut ? 'green' : 'plain' });
}

function leaveButton({ seat, table }: PokerSeatView, { id, t }: PanelStage): Button {
  if (table.tournament) return button(id('leave'), t('poker.buttons.sitOut'), { isEnabled: seat.absence === null });
  return seat.isLeaving ? button(id('join'), t('poker.buttons.stay')) : button(id('leave'), t('tables.buttons.leave'));
}
