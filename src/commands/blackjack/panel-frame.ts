import type { APISelectMenuOption } from 'discord.js';
import { button, menu, paragraph, type Row, row } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { bold } from '../../discord/markdown.ts';
import type { PanelStage } from '../../discord/screen.ts';
import { priceOf } from '../../games/blackjack/decisions.ts';
import { DECISIONS } from '../../games/blackjack/moves.ts';
import { findSideBet, sideBetName } from '../../games/blackjack/side-bets/catalogue.ts';
import type { BlackjackSeatView, FinishedRound, Position, SideBetOption } from '../../games/blackjack/views.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines } from '../../platform/text.ts';
import { seatStyle } from '../../render/theme.ts';
import {
  actionButton,
  betButton,
  bettingCall,
  dotted,
  leaveButton,
  panelHeading,
  rulesButton,
} from '../bet-then-deal.ts';
import { netResult } from '../wording.ts';
import { decisionButton, insuranceButtons } from './controls.ts';
import { panelPicture } from './pictures.ts';
import {
  dealerLine,
  dealerResult,
  decisionCountdown,
  handText,
  insuranceText,
  sideBetText,
  stakedSideBets,
} from './wording.ts';

export function panelFrame(view: BlackjackSeatView, stage: PanelStage): Frame {
  const { seat } = view;
  const isBetting = view.phase === 'betting';
  const summary = isBetting ? bettingSummary(view, stage) : playSummary(view, stage);
  return {
    picture: panelPicture(stage.t, view),
    accent: seatStyle(seat.index).colour,
    body: [
      paragraph(lines(panelHeading(stage.t, seat.index), summary)),
      ...(isBetting ? bettingRows(view, stage) : playRows(view, stage)),
      row(rulesButton(stage), leaveButton(stage, !seat.isLeaving)),
    ],
  };
}

function holdings(t: Translator, seat: Position): string[] {
  const hands = seat.hands.map((view, index) => {
    const hand = handText(t, view);
    const words = dotted(
      seat.hands.length > 1
        ? t('blackjack.panel.splitHand', { number: index + 1, hand })
        : t('blackjack.panel.onlyHand', { hand }),
      t('blackjack.stake', { amount: view.stake }),
    );
    return view.isInPlay ? bold(`▸ ${words}`) : words;
  });
  const otherBets = [insuranceText(t, seat), ...stakedSideBets(seat).map((bet) => sideBetText(t, bet))];
  return [...hands, ...otherBets.flatMap((words) => (words ? [`- ${words}`] : []))];
}

function bettingSummary({ seat, config, lastRound }: BlackjackSeatView, stage: PanelStage): string {
  const { t, wallet } = stage;
  return lines(
    lastRound && ownResult(t, lastRound),
    t('tables.wallet', { wallet }),
    bettingCall(stage, 'dealing', config.bettingSeconds),
    seat.bet > 0 ? ownBets(t, seat) : !seat.isReady && t('blackjack.panel.firstBetHint'),
    seat.isReady && t(seat.bet > 0 ? 'blackjack.panel.ready' : 'blackjack.panel.readyWithoutBet'),
  );
}

function ownResult(t: Translator, { dealer, seats: [own] }: FinishedRound): string | null {
  if (!own) return null;
  const net = bold(t('betting.panel.net', netResult(own.net ?? 0)));
  return lines(`${net} ${t('blackjack.panel.dealerResult', dealerResult(dealer))}`, ...holdings(t, own), '');
}

function ownBets(t: Translator, seat: Position): string {
  const sideBets = stakedSideBets(seat).map((bet) => sideBetText(t, bet));
  return sideBets.length > 0
    ? t('blackjack.panel.yourBets', { amount: seat.bet, sideBets: t.list(sideBets) })
    : t('blackjack.panel.yourBet', { amount: seat.bet });
}

function playSummary(view: BlackjackSeatView, stage: PanelStage): string {
  const { seat, dealer } = view;
  const { t } = stage;
  const wallet = t('tables.wallet', { wallet: stage.wallet });
  if (seat.hands.length === 0) return lines(wallet, t('blackjack.panel.sittingOut'));
  return lines(wallet, dealerLine(t, dealer), ...holdings(t, seat), '', prompt(view, stage));
}

function prompt({ seat, phase, insurancePrice: price }: BlackjackSeatView, stage: PanelStage): string {
  const { t } = stage;
  if (seat.isLeaving) return t('betting.panel.leaving');
  if (seat.clockKey === null) return t(phase === 'dealer' ? 'blackjack.calls.dealer' : 'blackjack.panel.waiting');
  const countdown = decisionCountdown(seat, stage);
  const sentences =
    phase === 'insurance'
      ? [
          bold(t('blackjack.calls.insurance')),
          t('blackjack.panel.insurancePrice', { price, pays: 2 * price }),
          countdown && t('blackjack.panel.insuranceEnds', { countdown }),
        ]
      : [t('blackjack.panel.yourMove'), countdown && t('blackjack.panel.handStands', { countdown })];
  return sentences.filter(Boolean).join(' ');
}

function bettingRows(view: BlackjackSeatView, stage: PanelStage): Row[] {
  const { moment, moves, seat, rack } = view;
  const { id, t } = stage;
  return [
    row(...rack.map((chip) => button(id('chip', { argument: `${chip}`, moment }), t.signed(chip)))),
    row(
      betButton(stage),
      actionButton(stage, 'repeat', moment, moves.includes('repeat')),
      actionButton(stage, 'clear', moment, moves.includes('clear')),
      actionButton(stage, 'ready', moment, !seat.isReady),
    ),
    ...sideBetRows(view, stage),
  ];
}

/** Picking a side bet stakes its minimum. It gets its own chips, so that the main rack always adds to the main bet. */
function sideBetRows(
  { moment, moves, sideBetOptions, sideBetInHand }: BlackjackSeatView,
  { id, t }: PanelStage,
): Row[] {
  if (sideBetOptions.length === 0) return [];
  const canBet = moves.includes('sideBet');
  const placeholder = t(canBet ? 'blackjack.menu.sideBets' : 'blackjack.menu.needsMainBet');
  const options = sideBetOptions.map((option) => menuOption(t, option));
  const list = menu(id('side', { moment }), placeholder, options, canBet);
  const inHand = sideBetOptions.find((option) => option.id === sideBetInHand);
  if (!inHand) return [list];

  const chips = (inHand.topPay === null ? [] : inHand.rack).map((chip) =>
    button(
      id('sideChip', { argument: `${chip}-${inHand.id}`, moment }),
      t('blackjack.buttons.sideChip', { chip, id: inHand.id }),
    ),
  );
  const remove =
    chips.length > 0
      ? t('blackjack.buttons.remove')
      : t('blackjack.buttons.removeNamed', { bet: sideBetName(t, inHand.id) });
  return [list, row(...chips, button(id('dropSide', { argument: inHand.id, moment }), remove))];
}

function menuOption(t: Translator, { id, stake, topPay, rack: [least = 0] }: SideBetOption): APISelectMenuOption {
  const [bet, about] = [sideBetName(t, id), findSideBet(id)?.about];
  const label =
    stake > 0
      ? t('blackjack.menu.change', { bet, stake })
      : topPay === null
        ? t('blackjack.menu.forJackpots', { bet, least })
        : t('blackjack.menu.paysUpTo', { bet, least, topPay });
  return { value: id, label, description: about && t(about) };
}

function playRows({ moment, moves, seat, insurancePrice }: BlackjackSeatView, stage: PanelStage): Row[] {
  const { wallet } = stage;
  if (moves.includes('insure')) return [row(...insuranceButtons(stage, moment, insurancePrice <= wallet))];
  const buttons = DECISIONS.filter((decision) => moves.includes(decision)).map((decision) =>
    decisionButton(stage, decision, moment, priceOf(decision, seat.bet) <= wallet),
  );
  return buttons.length > 0 ? [row(...buttons)] : [];
}
