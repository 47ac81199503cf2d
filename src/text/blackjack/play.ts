import { countdown, plain } from '../../discord/markdown.ts';
import type {
  BlackjackConfig,
  FinishedRound,
  HandView,
  Phase,
  Position,
  PublicSeat,
  SideBetOffer,
} from '../../games/blackjack/views.ts';
import type { Meters, Tier } from '../../games/game.ts';
import { cardsText } from '../../games/shared/cards.ts';
import { chips } from '../format.ts';
import { seatColour, seatLabel, tableText } from '../tables.ts';
import {
  dealerHeadline,
  handsInBrief,
  handText,
  insuranceText,
  netText,
  sideBetsInBrief,
  TIER_NAMES,
} from './hands.ts';

const dotted = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

function noteOn({ isLeaving, isReady, clockKey }: PublicSeat, phase: Phase, deadline?: number): string | false {
  if (isLeaving) return 'leaving';
  if (clockKey) return `**to act**${deadline ? `, times out ${countdown(deadline)}` : ''}`;
  return isReady && phase === 'betting' && '✓ Ready';
}

export const blackjackText = {
  game: 'Blackjack',
  description: 'Take a seat at the blackjack table, or place a bet',
  amountOption: 'Your bet, such as 100, 2k, half or all',

  limits: ({ minBet, maxBet, naturalPays, hitsSoft17 }: BlackjackConfig): string =>
    dotted(
      `Min ${chips(minBet)}`,
      `Max ${chips(maxBet)}`,
      `Blackjack pays ${naturalPays}`,
      hitsSoft17 && 'Dealer hits soft 17',
    ),
  meters: (meters: Meters): string =>
    `Jackpots: ${dotted(...Object.entries(TIER_NAMES).map(([tier, name]) => `${name} ${chips(meters[tier as Tier])}`))}`,
  calls: {
    betting: 'Place your bets.',
    insurance: 'Insurance?',
    playing: 'Play your hands.',
    dealer: 'The dealer draws.',
  } satisfies Record<Phase, string>,
  closes: (deadline: number): string => `Cards are dealt ${countdown(deadline)}, or when everyone is **Ready**.`,
  clockWaits: (seconds: number): string => `Cards are dealt ${seconds} seconds after the first bet.`,
  aboutInsurance: 'It costs half your bet, and pays 2:1 if the dealer has blackjack.',

  seat: (seat: PublicSeat, phase: Phase, deadline?: number): string =>
    dotted(
      seatLabel(seat.index, seat.player),
      seat.bet === 0 ? 'no bet' : `bet ${chips(seat.hands.reduce((sum, hand) => sum + hand.stake, 0) || seat.bet)}`,
      handsInBrief(seat.hands),
      insuranceText(seat),
      ...sideBetsInBrief(seat),
      noteOn(seat, phase, deadline),
    ),
  dealerCards: ({ dealer, roundId }: FinishedRound): string =>
    dotted(cardsText(dealer.cards), tableText.round(roundId)),
  seatResult: (seat: Position): string =>
    `${seatLabel(seat.index, seat.player)} ${netText(seat.net ?? 0)}: ` +
    dotted(handsInBrief(seat.hands), insuranceText(seat), ...sideBetsInBrief(seat)),
  lastRound: ({ dealer, seats }: FinishedRound): string =>
    dotted(
      `Last round: ${dealerHeadline(dealer)}`,
      ...seats.map((seat) => `${plain(seat.player.name)} ${netText(seat.net ?? 0)}`),
    ),

  yourSeat: (index: number): string => `### Your seat: ${seatColour(index)}`,
  yourResult: ({ dealer }: FinishedRound, net: number): string => `**You ${netText(net)}.** ${dealerHeadline(dealer)}.`,
  yourHand(hand: HandView, number: number, count: number): string {
    const words = `${count > 1 ? `Hand ${number}` : 'Your hand'}: ${handText(hand)} · bet ${chips(hand.stake)}`;
    return hand.isInPlay ? `**▸ ${words}**` : words;
  },
  yourBets: (bets: string): string => `**Your bet:** ${bets}`,
  yourInsurance: (price: number): string =>
    `It costs ${chips(price)}, and pays ${chips(2 * price)} if the dealer has blackjack.`,
  yourMove: '**Your move.**',
  standsAt: (deadline: number): string => `The hand stands ${countdown(deadline)}.`,
  declinedAt: (deadline: number): string => `The offer ends ${countdown(deadline)}.`,
  firstBetHint: 'Tap chips to bet them, then press **Ready**.',
  youAreReady: 'You are ready.',
  youPass: 'You have no bet, so the others need not wait for you. Tap a chip to play.',
  youWait: 'Waiting for the other players.',
  youSitOut: 'A round is under way. You can bet as soon as it ends.',
  youAreLeaving: 'Your bets stand. You leave when they have been paid.',

  buttons: {
    bet: 'Bet…',
    repeat: 'Repeat',
    clear: 'Clear',
    ready: 'Ready',
    insure: 'Insurance',
    decline: 'No insurance',
    hit: 'Hit',
    stand: 'Stand',
    double: 'Double',
    split: 'Split',
    surrender: 'Surrender',
    chip: (amount: number): string => `+${chips(amount)}`,
    sideChip: (id: string, amount: number): string => `+${chips(amount)} on ${id}`,
    remove: 'Remove',
    removeNamed: (name: string): string => `Remove ${name}`,
  },
  menu: {
    placeholder: 'Side bets…',
    needsMainBet: 'Side bets: place a main bet first',
    option({ name, stake, topPay, rack: [least = 0] }: SideBetOffer): string {
      if (stake > 0) return `${name}: change your ${chips(stake)}`;
      return `${name}: bet ${chips(least)}, ${topPay === null ? 'for the jackpots' : `pays up to ${chips(topPay)}:1`}`;
    },
  },
  form: {
    title: 'Place your bet',
    amount: 'Amount',
    help: 'It replaces your main bet.',
    example: '100, 2k, half, all',
  },
};
