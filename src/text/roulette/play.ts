import { countdown, plain } from '../../discord/markdown.ts';
import type { Spot } from '../../games/roulette/spots.ts';
import type { ResultView, RouletteConfig, SeatResult, SettledBet } from '../../games/roulette/views.ts';
import { chips, listOf, plural, walletLine } from '../format.ts';
import { seatColour, seatLabel } from '../tables.ts';
import { oddsName, pocketName, spotName } from './names.ts';

export interface Stack {
  spot: Spot;
  amount: number;
}

/** Six seats must fit a phone's screen, so the table names this many of each one's bets. The panel lists them all. */
const BETS_IN_PUBLIC = 2;
const OUTSIDE_LOSES = 'Outside bets lose';

const stack = ({ spot, amount }: Stack): string => `${chips(amount)} on ${spotName(spot)}`;
const net = (amount: number): string =>
  amount === 0 ? 'broke even' : `${amount > 0 ? 'won' : 'lost'} ${chips(Math.abs(amount))}`;

function stakes(staked: number, stacks: Stack[]): string {
  if (stacks.length > BETS_IN_PUBLIC) return `${chips(staked)} staked on ${stacks.length} spots`;
  const named = listOf(stacks.map(stack));
  return stacks.length > 1 ? `${chips(staked)} staked: ${named}` : named || 'no bets';
}

function reasons(bets: SettledBet[]): string {
  const won = bets.filter((bet) => bet.winnings !== null).sort((a, b) => (b.winnings ?? 0) - (a.winnings ?? 0));
  const lost = bets.filter((bet) => bet.winnings === null).map(({ spot }) => spotName(spot));
  const paid = won
    .slice(0, BETS_IN_PUBLIC)
    .map(({ spot, winnings }) => `${spotName(spot)} paid ${chips(winnings ?? 0)}`);
  if (won.length > BETS_IN_PUBLIC) paid.push(`${won.length - BETS_IN_PUBLIC} more won`);
  const losses = lost.length > BETS_IN_PUBLIC ? plural(lost.length, 'bet') : listOf(lost);
  return [paid.join(', '), losses && `${losses} lost`].filter(Boolean).join('; ');
}

export const rouletteText = {
  game: 'Roulette',
  description: 'Take a seat at the roulette table, or place a bet',
  betOption: 'Where to bet, such as red, 17, 17-20 or 2nd 12. Commas separate several',
  amountOption: 'Chips on each spot, such as 100, 2k, half or all',

  limits: ({ minChip, maxInside, maxOutside, maxRound }: RouletteConfig): string =>
    `Min ${chips(minChip)} · Max ${chips(maxInside)} inside, ${chips(maxOutside)} outside, ${chips(maxRound)} a spin`,
  calls: { betting: 'Place your bets', noMoreBets: 'No more bets', rolling: 'The ball is rolling' },
  closes: (deadline: number): string => `Betting closes ${countdown(deadline)}, or when everyone is **Ready**.`,
  clockWaits: (seconds: number): string => `Betting closes ${seconds} seconds after the first chip.`,

  seat: (label: string, staked: number, stacks: Stack[], note: 'ready' | 'leaving' | null): string =>
    `${label} · ${stakes(staked, stacks)}${note ? { ready: ' · ✓ Ready', leaving: ' · leaving' }[note] : ''}`,
  result: ({ pocket, colour }: ResultView): string => pocketName(pocket, colour),
  groups: ({ groups }: ResultView): string => (groups.length > 0 ? groups.map(spotName).join(' · ') : OUTSIDE_LOSES),
  lastSpin: (result: ResultView): string =>
    `Last spin: **${pocketName(result.pocket, result.colour)}** (round ${result.roundId})`,
  seatResult: ({ index, player, bets, net: amount }: SeatResult): string =>
    `${seatLabel(index, player)} ${net(amount)}: ${reasons(bets)}`,
  nets: (seats: SeatResult[]): string => seats.map((seat) => `${plain(seat.player.name)} ${net(seat.net)}`).join(' · '),

  yourSeat: (index: number): string => `### Your seat: ${seatColour(index)}`,
  purse: (wallet: number, staked: number, limitLeft: number): string =>
    `${walletLine(wallet)}\nThis round: ${chips(staked)} staked, ${chips(limitLeft)} left of the limit`,
  firstBetHint: (chip: number): string => `Each spot that you pick gets ${chips(chip)}. Press **Ready** to spin.`,
  youAreReady: 'You are ready. The wheel spins when everyone is.',
  youAreLeaving: 'Your bets stand. You leave when they have been paid.',
  yourBets: (stacks: Stack[]): string => `**Your bets:** ${stacks.map(stack).join(', ')}`,
  yourResult: (seat: SeatResult): string => `You ${net(seat.net)}.`,
  settledBet: ({ spot, amount, odds, winnings }: SettledBet): string =>
    `- ${stack({ spot, amount })}: ${winnings === null ? 'lost' : `**won ${chips(winnings)}** at ${oddsName(odds)}`}`,

  buttons: {
    bet: 'Bet…',
    repeat: 'Repeat',
    ready: 'Ready',
    undo: 'Undo',
    clear: 'Clear',
    wheel: 'Wheel',
    felt: 'Felt',
    more: (page: number, pages: number): string => `More bets (${page}/${pages})`,
  },
  menus: {
    rack: 'Chip in hand',
    chip: (amount: number): string => `Chip in hand: ${chips(amount)}`,
    lowNumbers: 'Pick a number: 0, 00, 1 to 18',
    highNumbers: 'Pick a number: 19 to 36',
    touching: (pocket: string): string => `Now bet on or beside ${pocket}…`,
    outside: 'Outside bets: red, dozens, columns…',
    takeBack: 'Take a stack back',
    stack,
  },
  form: {
    title: 'Place a bet',
    spots: 'Where',
    spotsHelp: 'Commas separate several spots. Each gets the amount.',
    spotsExample: 'red, 17, 17-20, 2nd 12',
    amount: 'Amount',
    amountHelp: 'Leave it empty to bet your chip in hand.',
    amountExample: '100, 2k, half, all',
  },
  alt: {
    felt: (staked: number, seats: number): string =>
      staked > 0 ? `The roulette felt with ${chips(staked)} in bets from ${plural(seats, 'seat')}.` : 'The bare felt.',
    result: (result: ResultView): string =>
      `The roulette felt with the marker on ${pocketName(result.pocket, result.colour)} and the winning bets paid.`,
    marquee: (pockets: string[]): string => (pockets.length > 0 ? ` Last numbers: ${pockets.join(', ')}.` : ''),
    rolling: 'The roulette wheel turns, and the ball circles against it.',
    wheel: (pocket: string | undefined): string =>
      `The roulette wheel${pocket ? ` with the ball in ${pocket}` : ''}. Your chips mark the numbers you have covered.`,
  },
  picture: {
    resting: 'Take a seat',
    openSeat: 'Open seat',
    hot: 'HOT',
    cold: 'COLD',
    last: 'LAST',
    zero: 'Zero',
    outsideLoses: OUTSIDE_LOSES,
    noSpins: 'No spins yet',
  },
};
