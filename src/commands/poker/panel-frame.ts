import { button, paragraph, type Row, row } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import type { PanelStage } from '../../discord/screen.ts';
import { SEAT_COUNT } from '../../games/game.ts';
import type { PokerSeatView } from '../../games/poker/views.ts';
import { cardText } from '../../games/shared/cards.ts';
import { lines } from '../../platform/text.ts';
import { seatStyle } from '../../render/theme.ts';
import { buttonText } from '../../text/poker/controls.ts';
import { buyInPrompt, ownCardsLine, seatHeading, seatNotes } from '../../text/poker/panel.ts';
import { tableText } from '../../text/tables.ts';
import { bettingRows, menuRows, onOff } from './buttons.ts';
import { formArgument } from './forms.ts';
import { handPicture } from './pictures.ts';
import { callOf, newsOf, playOf, rulesTopicOf } from './wording.ts';

type Range = NonNullable<PokerSeatView['buyIn']>;

export function panelFrame(view: PokerSeatView, stage: PanelStage): Frame {
  const { seat, table, seatClockKey } = view;
  const firstChips = buyInDue(view);
  const paragraphs = [
    seatHeading(view, stage.wallet),
    lines(playOf(table), ...newsOf(table)),
    // What to decide comes last, next to the buttons: on a phone the top of a panel is off the screen.
    lines(
      view.cards.length > 0 && ownCardsLine(view),
      firstChips ? buyInPrompt(firstChips, stage.wallet) : callOf(table, stage, seat.player.id),
      ...seatNotes(view, seatClockKey ? stage.deadline(seatClockKey) : undefined),
    ),
  ];
  const play = firstChips ? buyInRows(firstChips, stage) : playRows(view, stage);
  return {
    picture: handPicture(view),
    accent: seat.index < SEAT_COUNT ? seatStyle(seat.index).colour : undefined,
    body: [...paragraphs.map(paragraph), ...play, seatRow(view, stage)],
  };
}

/** Someone who is all in has no chips either, but is still playing. */
function buyInDue({ seat, table, cards, buyIn }: PokerSeatView): Range | null {
  const isPlaying = cards.length > 0 && table.phase.name === 'playing';
  return seat.stack + seat.adding === 0 && !isPlaying && !seat.isLeaving ? buyIn : null;
}

function buyInRows({ least, most }: Range, { id, wallet }: PanelStage): Row[] {
  if (wallet < least) return [];
  const affordable = { least, most: Math.min(most, wallet) };
  const amounts = [...new Set([least, affordable.most])];
  return [
    row(
      ...amounts.map((amount) =>
        button(id('buyIn', { argument: `${amount}` }), buttonText.buyIn(amount), { style: 'primary' }),
      ),
      button(id('form', { argument: formArgument('buyIn', affordable) }), buttonText.otherAmount),
    ),
  ];
}

function playRows(view: PokerSeatView, stage: PanelStage): Row[] {
  if (view.menu) return menuRows(view.menu, stage.id, view.moment);
  return [...decisionRows(view, stage), ...(view.draw ? [cardRow(view, stage)] : [])];
}

function decisionRows({ cards, draw, options, checkFold, moment }: PokerSeatView, { id }: PanelStage): Row[] {
  if (draw?.isTurn) {
    const count = cards.filter(({ isSelected }) => isSelected).length;
    return [row(button(id('discard', { moment }), buttonText.discard(count), { style: 'green' }))];
  }
  if (!checkFold) return options ? bettingRows(options, id, moment) : [];
  const { isOn } = checkFold;
  const inAdvance = button(id('checkFold', { argument: onOff(!isOn), moment }), buttonText.checkFold(isOn), {
    style: isOn ? 'primary' : 'plain',
  });
  return bettingRows(null, id, moment, inAdvance);
}

function cardRow({ cards, moment }: PokerSeatView, { id }: PanelStage): Row {
  return row(
    ...cards.map(({ card, isSelected }, position) => {
      if (!card) return false;
      const more = { argument: `${position}`, moment };
      return isSelected
        ? button(id('keep', more), buttonText.selected(cardText(card)), { style: 'red' })
        : button(id('throw', more), cardText(card));
    }),
  );
}

function seatRow(view: PokerSeatView, { id, wallet }: PanelStage): Row {
  const { seat, buyIn, isSittingOut, table } = view;
  const isSettled = !buyInDue(view) && !seat.isLeaving;
  const topUp = buyIn && wallet >= buyIn.least ? { ...buyIn, most: Math.min(buyIn.most, wallet) } : null;
  const argument = topUp ? formArgument('addChips', topUp) : '';
  return row(
    isSettled && button(id('form', { argument }), buttonText.addChips, { isEnabled: topUp !== null }),
    isSettled &&
      button(id('sitOut', { argument: onOff(!isSittingOut) }), isSittingOut ? buttonText.dealMeIn : buttonText.sitOut, {
        style: isSittingOut ? 'green' : 'plain',
      }),
    seat.isLeaving ? button(id('join'), buttonText.stay) : button(id('leave'), tableText.leave),
    button(id('rules', { argument: rulesTopicOf(table) }), tableText.rules),
  );
}
