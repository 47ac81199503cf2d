import { type Button, type Row, row } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { bold, smallPrint } from '../../discord/markdown.ts';
import type { Stage } from '../../discord/screen.ts';
import {
  cardsWithTotal,
  dealerLine,
  dealerResult,
  handText,
  insuranceText,
  jackpotOf,
  totalText,
} from '../../games/blackjack/names.ts';
import type { BlackjackTableView, FinishedRound, HandView, Position, PublicSeat } from '../../games/blackjack/views.ts';
import { type Meters, TIERS, total } from '../../games/game.ts';
import { cardsText } from '../../games/shared/cards.ts';
import type { Translator } from '../../i18n/translator.ts';
import { dotted, lines } from '../../platform/text.ts';
import { hasJackpots } from '../../render/blackjack/scene-of.ts';
import { bettingCall, bettingTableFrame, type TableParts, tableBettingRow } from '../bet-then-deal.ts';
import { seatMark } from '../wording.ts';
import { INSURANCE_MOVES, MAIN_MOVES, type PlayVerb, playButton } from './controls.ts';
import { tablePicture } from './pictures.ts';
import { decisionCountdown, sideBetsInBrief } from './wording.ts';

export function tableFrame(view: BlackjackTableView, stage: Stage): Frame {
  const { config, lastRound, showsResult, phase, seats } = view;
  const { minBet, maxBet, naturalPays, hitsSoft17 } = config;
  const { t } = stage;
  const isBetting = phase === 'betting';
  // The jackpot's line names a winner only by their chair's mark, which would point to whoever has sat down there since.
  const hasOwnMark = (old: Position): boolean =>
    seats.every(({ index, player }) => index !== old.index || player.id === old.player.id);
  const terms = [
    dotted(t('blackjack.table.limits', { minBet, maxBet, naturalPays }), hitsSoft17 && t('blackjack.table.hitsSoft17')),
    hasJackpots(config) && jackpots(t, view.meters),
  ];
  return bettingTableFrame(stage, {
    title: t('blackjack.title'),
    picture: tablePicture(t, view),
    terms: isBetting ? terms : [],
    result: lastRound && showsResult ? resultOf(t, lastRound) : null,
    call: lines(
      jackpotHit(t, lastRound && showsResult ? lastRound.seats.filter(hasOwnMark) : seats),
      callOf(view, stage),
    ),
    isBetting,
    seats: seats.map((seat) => ({ ...seat, wordings: seatWordings(t, seat) })),
    controls: isBetting ? [tableBettingRow(stage, view.openedAt, true)] : publicPlayRows(view, stage),
    liveRow: isBetting ? undefined : 1,
  });
}

function jackpots(t: Translator, meters: Meters): string {
  const each = TIERS.map((tier) =>
    t('blackjack.table.meter', { tier: t(`blackjack.tiers.${tier}`), amount: meters[tier] }),
  );
  return t('blackjack.table.jackpots', { meters: dotted(...each) });
}

/** A seat's line seldom has room for its side bets, so the round's largest jackpot gets a line of its own. */
function jackpotHit(t: Translator, seats: (Position & { index: number })[]): string | null {
  for (const tier of TIERS) {
    const winners = seats.filter(({ sideBets }) => sideBets.some((bet) => jackpotOf(bet) === tier));
    if (winners.length === 0) continue;
    const marks = winners.map(({ index }) => seatMark(index)).join('');
    return bold(t('blackjack.table.jackpotHit', { marks, count: winners.length, tier: t(`blackjack.tiers.${tier}`) }));
  }
  return null;
}

function callOf({ phase, dealer, seats }: BlackjackTableView, stage: Stage): string {
  if (phase === 'betting') return bettingCall(stage, 'dealing');
  const { t } = stage;
  const clockKeys = seats.map((seat) => seat.clockKey);
  const countdown = decisionCountdown(clockKeys, stage);
  return lines(
    `${bold(t(`blackjack.calls.${phase}`))} ${dealerLine(t, dealer)}`,
    smallPrint(phase === 'insurance' && t('blackjack.table.aboutInsurance')),
    smallPrint(countdown && t('blackjack.table.timeRunsOut', { countdown })),
  );
}

function seatWordings(t: Translator, seat: PublicSeat): string[] {
  if (seat.bet === 0) return [];
  const stake = t('blackjack.stake', { amount: total(seat.hands.map((hand) => hand.stake)) || seat.bet });
  const toAct = seat.clockKey !== null && !seat.isLeaving && t('blackjack.table.toAct');
  const hands = seat.hands.length > 0 ? handWordings(t, seat) : [];
  return [...withOtherBets(t, seat, dotted(stake, hands[0])), ...hands].map((words) => dotted(words, toAct));
}

function resultOf(t: Translator, { dealer, roundId, seats }: FinishedRound): TableParts['result'] {
  return {
    outcome: t('blackjack.table.result', dealerResult(dealer)),
    detail: cardsText(dealer.cards),
    roundId,
    seats: seats.map((seat) => {
      const [fullest, ...briefer] = handWordings(t, { ...seat, hands: withoutRepeatedNet(seat) });
      return { ...seat, wordings: [...withOtherBets(t, seat, fullest), ...briefer] };
    }),
  };
}

/** A seat's line gives its net first, so a hand that accounts for all of it does not say so again. */
function withoutRepeatedNet({ hands, net }: Position): HandView[] {
  const [only] = hands;
  if (!only || hands.length > 1 || only.net !== net) return hands;
  const isPlain = only.outcome === 'win' || only.outcome === 'loss' || only.outcome === 'push';
  const status = only.status === 'stood' ? 'open' : only.status;
  return [isPlain ? { ...only, status, outcome: null, net: null } : { ...only, net: null }];
}

/** These words with two side bets named, with one, and alone. */
function withOtherBets(t: Translator, seat: Position, words: string): string[] {
  return [...[2, 1].map((most) => dotted(words, insuranceText(t, seat), ...sideBetsInBrief(t, seat, most))), words];
}

/** From the fullest to the briefest. After a split, only the hand in play ever shows its cards. */
function handWordings(t: Translator, { hands }: Position): [string, ...string[]] {
  const each = (words: (hand: HandView) => string): string => hands.map(words).join(' / ');
  const name = (hand: HandView): string =>
    hands.length === 1 || hand.isInPlay ? cardsWithTotal(t, hand) : totalText(t, hand.total);
  return [
    each((hand) => handText(t, hand, name(hand))),
    each(name),
    each((hand) => t.number(hand.total.points)),
    ...(hands.length > 1 ? [t('blackjack.table.hands', { count: hands.length })] : []),
  ];
}

/** These act on the presser's own hand, so the table cannot know which of them are legal. A refusal says why. */
function publicPlayRows(view: BlackjackTableView, stage: Stage): Row[] {
  const buttonFor = (verb: PlayVerb): Button =>
    playButton(stage, verb, {
      isPublic: true,
      moment: verb === 'double' || verb === 'split' ? view.splitAt : view.openedAt,
      isEnabled: view.phase === (verb === 'insure' || verb === 'decline' ? 'insurance' : 'playing'),
    });
  return [
    row(...INSURANCE_MOVES.map(buttonFor), view.config.surrender && buttonFor('surrender')),
    row(...MAIN_MOVES.map(buttonFor)),
  ];
}
