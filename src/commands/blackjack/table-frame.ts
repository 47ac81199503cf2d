import { type Button, type Row, row } from '../../discord/components.ts';
import type { Frame } from '../../discord/frame.ts';
import { bold } from '../../discord/markdown.ts';
import type { Stage } from '../../discord/screen.ts';
import type { Decision } from '../../games/blackjack/moves.ts';
import type {
  BlackjackTableView,
  FinishedRound,
  Phase,
  Position,
  PublicSeat,
  SideBetView,
} from '../../games/blackjack/views.ts';
import { type Meters, TIERS, total } from '../../games/game.ts';
import { cardsText } from '../../games/shared/cards.ts';
import type { Translator } from '../../i18n/translator.ts';
import { lines } from '../../platform/text.ts';
import {
  actionButton,
  betButton,
  bettingCall,
  bettingTableFrame,
  dotted,
  seatNets,
  seatResultLine,
  seatStatus,
} from '../bet-then-deal.ts';
import { netResult, seatLabel } from '../wording.ts';
import { decisionButton, insuranceButtons } from './controls.ts';
import { hasJackpots, tablePicture } from './pictures.ts';
import {
  dealerLine,
  dealerResult,
  decisionCountdown,
  handText,
  hasWon,
  insuranceText,
  jackpotOf,
  sideBetText,
  stakedSideBets,
} from './wording.ts';

/** Six seats must fit a phone's screen, so the table names this many side bets for each. The panel lists them all. */
const SIDE_BETS_IN_PUBLIC = 2;

export function tableFrame(view: BlackjackTableView, stage: Stage): Frame {
  const { config, lastRound, showsResult, phase, seats } = view;
  const { minBet, maxBet, naturalPays, hitsSoft17 } = config;
  const { t } = stage;
  return bettingTableFrame(stage, {
    title: t('blackjack.title'),
    picture: tablePicture(t, view),
    terms: [
      dotted(
        t('blackjack.table.limits', { minBet, maxBet, naturalPays }),
        hitsSoft17 && t('blackjack.table.hitsSoft17'),
      ),
      hasJackpots(config) && jackpots(t, view.meters),
    ],
    result: lastRound && showsResult && fullResult(t, lastRound),
    call: callOf(view, stage),
    seats: seats.map((seat) => seatLine(seat, phase, stage)),
    earlierResult: lastRound && !showsResult && phase === 'betting' && briefResult(t, lastRound),
    controls: controls(view, stage),
  });
}

function jackpots(t: Translator, meters: Meters): string {
  const each = TIERS.map((tier) =>
    t('blackjack.table.meter', { tier: t(`blackjack.tiers.${tier}`), amount: meters[tier] }),
  );
  return t('blackjack.table.jackpots', { meters: dotted(...each) });
}

function callOf({ phase, config, dealer }: BlackjackTableView, stage: Stage): string {
  if (phase === 'betting') return bettingCall(stage, 'dealing', config.bettingSeconds);
  const { t } = stage;
  return lines(
    `${bold(t(`blackjack.calls.${phase}`))} ${dealerLine(t, dealer)}`,
    phase === 'insurance' && `-# ${t('blackjack.table.aboutInsurance')}`,
  );
}

function seatLine(seat: PublicSeat, phase: Phase, stage: Stage): string {
  const { t } = stage;
  const amount = total(seat.hands.map(({ stake }) => stake)) || seat.bet;
  const isToAct = seat.clockKey !== null && !seat.isLeaving;
  return dotted(
    seatLabel(t, seat.index, seat.player),
    amount === 0 ? t('blackjack.table.noBet') : t('blackjack.stake', { amount }),
    holdingsInBrief(t, seat),
    isToAct ? toAct(t, decisionCountdown(seat, stage)) : seatStatus(t, seat, phase === 'betting'),
  );
}

const toAct = (t: Translator, countdown: string | null): string =>
  countdown ? t('blackjack.table.toActUntil', { countdown }) : t('blackjack.table.toAct');

function fullResult(t: Translator, { dealer, roundId, seats }: FinishedRound): string {
  return lines(
    `## ${t('blackjack.table.result', dealerResult(dealer))}`,
    `-# ${dotted(cardsText(dealer.cards), t('tables.round', { round: roundId }))}`,
    ...seats.map((seat) => seatResultLine(t, seat, holdingsInBrief(t, seat))),
  );
}

function briefResult(t: Translator, { dealer, seats }: FinishedRound): string {
  return dotted(t('blackjack.table.lastRound', dealerResult(dealer)), ...seatNets(t, seats));
}

/** After a split, only the hand in play shows its cards. The others show their totals. */
function holdingsInBrief(t: Translator, seat: Position): string {
  const hands = seat.hands.map((hand) =>
    seat.hands.length === 1 || hand.isInPlay ? handText(t, hand) : handText(t, hand, t.number(hand.total.points)),
  );
  return dotted(hands.join(' / '), insuranceText(t, seat), ...sideBetsInBrief(t, seat));
}

/** If there are too many to name, it names the best win and counts the rest. */
function sideBetsInBrief(t: Translator, seat: Position): string[] {
  const worth = (bet: SideBetView): number => (jackpotOf(bet) ? Number.MAX_SAFE_INTEGER : (bet.net ?? 0));
  const staked = stakedSideBets(seat).sort((a, b) => worth(b) - worth(a));
  if (staked.length <= SIDE_BETS_IN_PUBLIC) return staked.map((bet) => sideBetText(t, bet));

  const named = staked.filter(hasWon).slice(0, SIDE_BETS_IN_PUBLIC - 1);
  const rest = staked.slice(named.length);
  const [which, count] = [named.length > 0 ? 'others' : 'all', rest.length] as const;
  const summary = rest.every(({ net }) => net !== null)
    ? t(`blackjack.sideBet.${which}Settled`, { count, ...netResult(total(rest.map(({ net }) => net ?? 0))) })
    : t(`blackjack.sideBet.${which}Staked`, { count, amount: total(rest.map(({ stake }) => stake)) });
  return [...named.map((bet) => sideBetText(t, bet)), summary];
}

/** These act on the presser's own hand, so the table cannot know which of them are legal. A refusal says why. */
function controls({ phase, config, moment }: BlackjackTableView, stage: Stage): Row[] {
  if (phase === 'insurance') return [row(...insuranceButtons(stage, moment))];
  if (phase === 'betting') {
    const actions = (['repeat', 'clear', 'ready'] as const).map((action) => actionButton(stage, action, moment));
    return [row(betButton(stage), ...actions)];
  }
  const buttonFor = (decision: Decision): Button => decisionButton(stage, decision, moment, phase === 'playing');
  return [
    row(buttonFor('hit'), buttonFor('stand'), buttonFor('double')),
    row(buttonFor('split'), config.surrender && buttonFor('surrender')),
  ];
}
