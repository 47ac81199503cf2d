import { button, menu, paragraph, type Row, row } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import type { PanelStage } from '../../discord/screen.ts';
import { priceOf } from '../../games/blackjack/decisions.ts';
import { DECISIONS } from '../../games/blackjack/moves.ts';
import type { BlackjackSeatView, Position } from '../../games/blackjack/views.ts';
import { lines } from '../../platform/text.ts';
import { seatStyle } from '../../render/theme.ts';
import { betsText, dealerLine, insuranceText, sideBetText, stakedOf } from '../../text/blackjack/hands.ts';
import { blackjackText } from '../../text/blackjack/play.ts';
import { walletLine } from '../../text/format.ts';
import { tableText } from '../../text/tables.ts';
import { decisionButton, insuranceButtons } from './controls.ts';
import { panelPicture } from './pictures.ts';
import { bettingCall, deadlineOf } from './wording.ts';

const { buttons, calls } = blackjackText;

export function panelFrame(view: BlackjackSeatView, stage: PanelStage): Frame {
  const { seat } = view;
  const isBetting = view.phase === 'betting';
  const summary = lines(blackjackText.yourSeat(seat.index), isBetting ? betting(view, stage) : play(view, stage));
  return {
    picture: panelPicture(view),
    accent: seatStyle(seat.index).colour,
    body: [
      paragraph(summary),
      ...(isBetting ? bettingRows(view, stage) : playRows(view, stage)),
      row(
        button(stage.id('rules'), tableText.rules),
        button(stage.id('leave'), tableText.leave, { isEnabled: !seat.isLeaving }),
      ),
    ],
  };
}

function holdings(seat: Position): string[] {
  const hands = seat.hands.map((hand, at) => blackjackText.yourHand(hand, at + 1, seat.hands.length));
  const extras = [insuranceText(seat), ...stakedOf(seat).map(sideBetText)];
  return [...hands, ...extras.flatMap((words) => (words ? [`- ${words}`] : []))];
}

function betting({ seat, config, lastRound }: BlackjackSeatView, stage: PanelStage): string {
  const [played] = lastRound?.seats ?? [];
  return lines(
    lastRound && played && lines(blackjackText.yourResult(lastRound, played.net ?? 0), ...holdings(played), ''),
    walletLine(stage.wallet),
    bettingCall(config, stage),
    seat.bet > 0 ? blackjackText.yourBets(betsText(seat)) : !seat.isReady && blackjackText.firstBetHint,
    seat.isReady && (seat.bet > 0 ? blackjackText.youAreReady : blackjackText.youPass),
  );
}

function play(view: BlackjackSeatView, stage: PanelStage): string {
  const { seat, dealer } = view;
  if (seat.hands.length === 0) return lines(walletLine(stage.wallet), blackjackText.youSitOut);
  return lines(walletLine(stage.wallet), dealerLine(dealer), ...holdings(seat), '', prompt(view, stage));
}

function prompt({ seat, phase, insurancePrice }: BlackjackSeatView, stage: PanelStage): string {
  if (seat.isLeaving) return blackjackText.youAreLeaving;
  if (seat.clockKey === null) return phase === 'dealer' ? calls.dealer : blackjackText.youWait;
  const deadline = deadlineOf(seat, stage);
  const parts =
    phase === 'insurance'
      ? [
          `**${calls.insurance}**`,
          blackjackText.yourInsurance(insurancePrice),
          deadline && blackjackText.declinedAt(deadline),
        ]
      : [blackjackText.yourMove, deadline && blackjackText.standsAt(deadline)];
  return parts.filter(Boolean).join(' ');
}

function bettingRows(view: BlackjackSeatView, stage: PanelStage): Row[] {
  const { moment, moves, seat, rack } = view;
  const { id } = stage;
  return [
    row(...rack.map((chip) => button(id('chip', { argument: `${chip}`, moment }), buttons.chip(chip)))),
    row(
      button(id('form'), buttons.bet, { style: 'primary' }),
      button(id('repeat', { moment }), buttons.repeat, { isEnabled: moves.includes('repeat') }),
      button(id('clear', { moment }), buttons.clear, { isEnabled: moves.includes('clear') }),
      button(id('ready', { moment }), buttons.ready, { isEnabled: !seat.isReady, style: 'green' }),
    ),
    ...sideBetRows(view, stage),
  ];
}

/** Picking a side bet stakes its least. A row of chips for it then appears, so that the main rack keeps its meaning. */
function sideBetRows({ moment, moves, offers, sideBetInHand }: BlackjackSeatView, { id }: PanelStage): Row[] {
  if (offers.length === 0) return [];
  const words = blackjackText.menu;
  const canBet = moves.includes('sideBet');
  const options = offers.map((offer) => ({ value: offer.id, label: words.option(offer), description: offer.about }));
  const list = menu(id('side', { moment }), canBet ? words.placeholder : words.needsMainBet, options, canBet);
  const inHand = offers.find((offer) => offer.id === sideBetInHand);
  if (!inHand) return [list];

  const chips = (inHand.topPay === null ? [] : inHand.rack).map((chip) =>
    button(id('sideChip', { argument: `${chip}-${inHand.id}`, moment }), buttons.sideChip(inHand.id, chip)),
  );
  return [
    list,
    row(
      ...chips,
      button(
        id('dropSide', { argument: inHand.id, moment }),
        chips.length > 0 ? buttons.remove : buttons.removeNamed(inHand.name),
      ),
    ),
  ];
}

function playRows({ moment, moves, seat, insurancePrice }: BlackjackSeatView, { id, wallet }: PanelStage): Row[] {
  if (moves.includes('insure')) return [row(...insuranceButtons(id, moment, insurancePrice <= wallet))];
  const legal = DECISIONS.filter((decision) => moves.includes(decision));
  if (legal.length === 0) return [];
  return [row(...legal.map((decision) => decisionButton(decision, id, moment, priceOf(decision, seat.bet) <= wallet)))];
}
