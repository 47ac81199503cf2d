import { button, paragraph, type Row, row } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { countdown } from '../../discord/markdown.ts';
import type { PanelStage } from '../../discord/screen.ts';
import { type Chips, SEAT_COUNT } from '../../games/game.ts';
import type { PokerSeatView } from '../../games/poker/views.ts';
import { cardsText, cardText } from '../../games/shared/cards.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines } from '../../platform/text.ts';
import { seatStyle } from '../../render/theme.ts';
import { seatColour } from '../wording.ts';
import { bettingRows, menuRows, onOff, rulesButton } from './buttons.ts';
import { formArgument } from './controls.ts';
import { handName } from './hand-names.ts';
import { handPicture } from './pictures.ts';
import { callLine, tableText } from './table-text.ts';
import { dotted } from './wording.ts';

type Range = NonNullable<PokerSeatView['buyIn']>;

export function panelFrame(view: PokerSeatView, stage: PanelStage): Frame {
  const { seat, table, seatClockKey } = view;
  const { t, wallet } = stage;
  const firstChips = buyInDue(view);
  const paragraphs = [
    seatHeading(t, view, wallet),
    tableText(t, table),
    // What to decide comes last, next to the buttons, because on a phone the top of a panel is off the screen.
    lines(
      view.cards.length > 0 && ownCardsLine(t, view),
      firstChips ? buyInPrompt(t, firstChips, wallet) : callLine(table, stage, seat.player.id),
      ...seatNotes(t, view, seatClockKey ? stage.deadline(seatClockKey) : undefined),
    ),
  ];
  const play = firstChips ? buyInRows(firstChips, stage) : playRows(view, stage);
  return {
    picture: handPicture(t, view),
    accent: seat.index < SEAT_COUNT ? seatStyle(seat.index).colour : undefined,
    body: [...paragraphs.map(paragraph), ...play, seatRow(view, stage)],
  };
}

const isPlaying = ({ cards, table }: PokerSeatView): boolean => cards.length > 0 && table.phase.name === 'playing';

/** A member with no chips must buy in, unless they have none because they are all in. */
function buyInDue(view: PokerSeatView): Range | null {
  const { seat, buyIn } = view;
  return seat.stack + seat.adding === 0 && !isPlaying(view) && !seat.isLeaving ? buyIn : null;
}

function seatHeading(t: Translator, { seat, table }: PokerSeatView, wallet: Chips): string {
  const colour = seatColour(t, seat.index);
  const details = dotted(
    t(`poker.games.${table.config.stakes.game}`),
    t('poker.panel.stack', { stack: seat.stack }),
    t('tables.wallet', { wallet }),
  );
  return lines(
    `### ${colour ? t('poker.panel.heading', { colour }) : t('poker.panel.headingWithoutChair')}`,
    `-# ${details}`,
  );
}

function ownCardsLine(t: Translator, { cards, handSoFar, table: { hand } }: PokerSeatView): string {
  const known = cards.flatMap(({ card }) => card ?? []);
  const unseen = cards.length - known.length;
  const selected = cards.flatMap(({ card, isSelected }) => (card && isSelected ? card : []));
  return dotted(
    known.length > 0 ? t('poker.panel.cards', { cards: cardsText(known) }) : t('poker.panel.cardsUnseen'),
    unseen > 0 && t('poker.panel.faceDown', { count: unseen }),
    handSoFar && hand ? handName(t, hand.ranking, handSoFar) : unseen === 0 && t('poker.panel.folded'),
    selected.length > 0 && t('poker.panel.toDiscard', { cards: cardsText(selected) }),
  );
}

function buyInPrompt(t: Translator, { least, most }: Range, wallet: Chips): string {
  return wallet < least
    ? t('poker.panel.cannotAffordBuyIn', { least, wallet })
    : t('poker.panel.chooseBuyIn', { least, most });
}

/** Lists what the member should know about their seat, with the most urgent first. */
function seatNotes(t: Translator, view: PokerSeatView, seatDeadline: number | undefined): string[] {
  const { seat, table, timeouts, draw, checkFold } = view;
  const isLastChance = timeouts > 0 && timeouts === table.config.maxTimeouts - 1;
  // Having no chips needs no note, because the buy-in prompt covers it.
  const absence = isPlaying(view)
    ? view.isSittingOut && t('poker.panel.sittingOutNext')
    : seat.absence && seat.absence !== 'noChips' && t(`poker.panel.absences.${seat.absence}`);
  // The seat's clock also runs between any two hands, and a member who is about to be dealt in needs no warning.
  const isIdle = seat.absence ? seat.absence !== 'waitingForBigBlind' : table.clockKey === null;
  const notes = [
    seat.isLeaving ? t('poker.panel.leaving') : absence,
    isIdle && seatDeadline && t('poker.panel.seatDeadline', { countdown: countdown(seatDeadline) }),
    isLastChance && t('poker.panel.lastTimeout'),
    checkFold?.isOn && t('poker.panel.checkFold'),
    draw && !draw.isTurn && `-# ${t('poker.panel.selectEarly')}`,
  ];
  return notes.flatMap((note) => note || []);
}

function buyInRows({ least, most }: Range, { id, t, wallet }: PanelStage): Row[] {
  if (wallet < least) return [];
  const affordable = { least, most: Math.min(most, wallet) };
  const amounts = [...new Set([least, affordable.most])];
  return [
    row(
      ...amounts.map((amount) =>
        button(id('buyIn', { argument: `${amount}` }), t('poker.buttons.buyIn', { amount }), { style: 'primary' }),
      ),
      button(id('form', { argument: formArgument('buyIn', affordable) }), t('poker.buttons.otherAmount')),
    ),
  ];
}

function playRows(view: PokerSeatView, stage: PanelStage): Row[] {
  if (view.menu) return menuRows(stage, view.menu, view.moment);
  return [...decisionRows(view, stage), ...(view.draw ? [cardRow(view, stage)] : [])];
}

function decisionRows({ cards, draw, options, checkFold, moment }: PokerSeatView, stage: PanelStage): Row[] {
  const { id, t } = stage;
  if (draw?.isTurn) {
    const count = cards.filter(({ isSelected }) => isSelected).length;
    return [row(button(id('discard', { moment }), t('poker.buttons.discard', { count }), { style: 'green' }))];
  }
  if (!checkFold) return options ? bettingRows(stage, options, moment) : [];
  const { isOn } = checkFold;
  const inAdvance = button(
    id('checkFold', { argument: onOff(!isOn), moment }),
    t('poker.buttons.checkFold', { isOn }),
    {
      style: isOn ? 'primary' : 'plain',
    },
  );
  return bettingRows(stage, null, moment, inAdvance);
}

function cardRow({ cards, moment }: PokerSeatView, { id }: PanelStage): Row {
  return row(
    ...cards.map(({ card, isSelected }, position) => {
      if (!card) return false;
      const more = { argument: `${position}`, moment };
      return isSelected
        ? button(id('keep', more), `✕ ${cardText(card)}`, { style: 'red' })
        : button(id('throw', more), cardText(card));
    }),
  );
}

function seatRow(view: PokerSeatView, stage: PanelStage): Row {
  const { id, t, wallet } = stage;
  const { seat, buyIn, isSittingOut, table } = view;
  const isSettled = !buyInDue(view) && !seat.isLeaving;
  const topUp = buyIn && wallet >= buyIn.least ? { ...buyIn, most: Math.min(buyIn.most, wallet) } : null;
  const argument = topUp ? formArgument('addChips', topUp) : '';
  const sitOutLabel = t(isSittingOut ? 'poker.buttons.dealMeIn' : 'poker.buttons.sitOut');
  return row(
    isSettled && button(id('form', { argument }), t('poker.buttons.addChips'), { isEnabled: topUp !== null }),
    isSettled &&
      button(id('sitOut', { argument: onOff(!isSittingOut) }), sitOutLabel, {
        style: isSittingOut ? 'green' : 'plain',
      }),
    seat.isLeaving ? button(id('join'), t('poker.buttons.stay')) : button(id('leave'), t('tables.buttons.leave')),
    rulesButton(stage, table),
  );
}
