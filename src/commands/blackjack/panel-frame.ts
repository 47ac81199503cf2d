import type { APISelectMenuOption } from 'discord.js';
import { type Button, button, menu, paragraph, type Row, row } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { bold, smallPrint } from '../../discord/markdown.ts';
import type { PanelStage } from '../../discord/screen.ts';
import { priceOf } from '../../games/blackjack/decisions.ts';
import { dealerLine, dealerResult, handText, insuranceText, totalText } from '../../games/blackjack/names.ts';
import { findSideBet, sideBetName } from '../../games/blackjack/side-bets/catalogue.ts';
import { pointsOf } from '../../games/blackjack/totals.ts';
import type { BlackjackSeatView, FinishedRound, Position, SideBetOption } from '../../games/blackjack/views.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted, lines, type Optional } from '../../platform/text.ts';
import { seatStyle } from '../../render/theme.ts';
import {
  betButton,
  bettingCall,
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
import { liveButton } from '../live-link.ts';
import { INSURANCE_MOVES, MAIN_MOVES, type PlayVerb, playButton } from './controls.ts';
import { panelPicture } from './pictures.ts';
import { decisionCountdown, sideBetsInBrief } from './wording.ts';

/** How many side bets to name, in the order in which the wordings are tried. */
const NAMED_SIDE_BETS = [6, 3, 2, 1];

/** Rules and Leave keep the row above the main moves in every phase, so that no move is ever where Leave was. */
export function panelFrame(view: BlackjackSeatView, stage: PanelStage): Frame {
  const { seat } = view;
  const isBetting = view.phase === 'betting';
  const summary = isBetting ? bettingSummary(view, stage) : playSummary(view, stage);
  const rows = isBetting ? bettingRows(view, stage) : playRows(view, stage);
  return {
    picture: panelPicture(stage.t, view),
    accent: seatStyle(seat.index).colour,
    body: [paragraph(lines(summary, seatAndWallet(stage, seat.index))), ...rows],
  };
}

/** One line for each hand. A finished hand of a split gives up its stake, and then its cards, to keep to that line. */
function handLines(t: Translator, { hands }: Position): string[] {
  return hands.map((view, index) => {
    const named = (hand: string): string =>
      hands.length > 1
        ? t('blackjack.panel.splitHand', { number: index + 1, hand })
        : t('blackjack.panel.onlyHand', { hand });
    const withCards = named(handText(t, view));
    const inFull = view.net === null ? dotted(withCards, t('blackjack.stake', { amount: view.stake })) : withCards;
    if (view.isInPlay) return bold(`▸ ${firstThatFits(ROOM.twoLines, [inFull, withCards])}`);
    if (hands.length === 1) return inFull;
    return firstThatFits(ROOM.line, [inFull, withCards, named(handText(t, view, totalText(t, view.total)))]);
  });
}

function otherBets(t: Translator, seat: Position): Optional {
  const wordings = NAMED_SIDE_BETS.map((most) => dotted(insuranceText(t, seat), ...sideBetsInBrief(t, seat, most)));
  return smallPrint(firstThatFits(ROOM.twoSmallLines, wordings) || null);
}

function bettingSummary({ seat, lastRound, config }: BlackjackSeatView, stage: PanelStage): string {
  const { minBet, maxBet, naturalPays } = config;
  const { t } = stage;
  return lines(
    lastRound
      ? ownResult(t, lastRound, seat.bet === 0)
      : lines(bold(t('blackjack.title')), smallPrint(t('blackjack.table.limits', { minBet, maxBet, naturalPays }))),
    bettingCall(stage, 'dealing'),
    seat.bet > 0 ? ownBets(t, seat) : !seat.isReady && !lastRound && t('blackjack.panel.firstBetHint'),
    seat.isReady && t(seat.bet > 0 ? 'blackjack.panel.ready' : 'blackjack.panel.readyWithoutBet'),
  );
}

/** The details give way to the member's next bet. */
function ownResult(t: Translator, { dealer, seats: [own] }: FinishedRound, hasDetails: boolean): string | null {
  if (!own) return null;
  const outcome = panelResult(t, t('blackjack.table.result', dealerResult(dealer)), own.net);
  if (!hasDetails) return outcome;
  return lines(
    outcome,
    ...handLines(t, own).map(own.hands.length > 1 ? smallPrint : (line) => line),
    otherBets(t, own),
  );
}

function ownBets(t: Translator, seat: Position): string {
  const wordings = NAMED_SIDE_BETS.map((most) => {
    const sideBets = sideBetsInBrief(t, seat, most);
    return sideBets.length > 0
      ? t('blackjack.panel.yourBets', { amount: seat.bet, sideBets: t.list(sideBets) })
      : t('blackjack.panel.yourBet', { amount: seat.bet });
  });
  return firstThatFits(ROOM.twoLines, wordings);
}

function playSummary(view: BlackjackSeatView, stage: PanelStage): string {
  const { seat, dealer } = view;
  const { t } = stage;
  if (seat.hands.length === 0) return lines(t('blackjack.panel.sittingOut'), waitingNote(t, seat));
  return lines(dealerLine(t, dealer), ...handLines(t, seat), otherBets(t, seat), prompt(view, stage));
}

function prompt({ seat, phase, insurancePrice: price }: BlackjackSeatView, stage: PanelStage): string {
  const { t } = stage;
  if (seat.isLeaving) return t('betting.panel.leaving');
  if (phase === 'dealer') return t('blackjack.calls.dealer');
  if (seat.clockKey === null) return waiting(stage);
  const countdown = decisionCountdown([seat.clockKey], stage);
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

/** The seat's view leaves the others out, so their clocks come from the table. */
function waiting(stage: PanelStage): string {
  const { t, table } = stage;
  const clockKeys = table.clocks.flatMap(({ key, turnOf }) => (turnOf ? [key] : []));
  const countdown = decisionCountdown(clockKeys, stage);
  return lines(t('blackjack.panel.waiting'), smallPrint(countdown && t('blackjack.table.timeRunsOut', { countdown })));
}

const seatRow = ({ seat }: BlackjackSeatView, stage: PanelStage, last: Button | false): Row =>
  row(rulesButton(stage), leaveButton(stage, !seat.isLeaving), liveButton(stage), last);

function bettingRows(view: BlackjackSeatView, stage: PanelStage): Row[] {
  const { moment, moves, rack, lacksLastBets } = view;
  const { id, t } = stage;
  return [
    ...sideBetRows(view, stage),
    row(...rack.map((chip) => button(id('chip', { argument: `${chip}`, moment }), t.signed(chip)))),
    seatRow(view, stage, betButton(stage)),
    panelBettingRow(stage, { ...view, moves: moves.filter((move) => move !== 'repeat' || lacksLastBets) }),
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
  return [row(...chips, button(id('dropSide', { argument: inHand.id, moment }), remove)), list];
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

/** Every button stays for the whole round, and is disabled when it is not legal. */
function playRows(view: BlackjackSeatView, stage: PanelStage): Row[] {
  const { moment, moves, seat, insurancePrice, config } = view;
  function isEnabled(verb: PlayVerb): boolean {
    if (verb === 'decline') return moves.includes('insure');
    return moves.includes(verb) && (verb === 'insure' ? insurancePrice : priceOf(verb, seat.bet)) <= stage.wallet;
  }
  const buttonFor = (verb: PlayVerb): Button => playButton(stage, verb, { moment, isEnabled: isEnabled(verb) });
  const [upCard] = view.dealer.cards;
  const offersInsurance = seat.hands.length > 0 && upCard !== undefined && pointsOf(upCard) === 1;
  return [
    ...(offersInsurance ? [row(...INSURANCE_MOVES.map(buttonFor))] : []),
    seatRow(view, stage, seat.isAway ? waitForMeButton(stage) : config.surrender && buttonFor('surrender')),
    row(...MAIN_MOVES.map(buttonFor)),
  ];
}
