import { lines } from '../../platform/text.ts';
import { chips } from '../format.ts';
import { dateAndTime, money, nameOrMention, signed } from './figures.ts';

type Party = Parameters<typeof nameOrMention>[0];

interface GameResult {
  game: string;
  title: string;
  staked: number;
  houseResult: number;
  /** In percent; null if the house takes nothing. */
  edge: number | null;
}

const percent = (value: number, digits = 2): string => `${value.toFixed(digits).replace('-', '−')} %`;

function expectation({ game, staked }: GameResult, edge: number): string {
  return game === 'blackjack'
    ? `Expected edge: about ${percent(edge, 1)} with perfect play, and more on side bets. Jackpots are counted apart.`
    : `Expected edge: ${percent(edge)}, or ${signed(Math.round((staked * edge) / 100))}`;
}

function gameResult(result: GameResult): string {
  const { title, staked, houseResult, edge } = result;
  if (edge === null) return `**${title}**: ${chips(staked)} staked. The house takes nothing from a pot.`;
  const share = staked > 0 ? `, ${percent((100 * houseResult) / staked)}` : '';
  return lines(
    `**${title}**: house ${signed(houseResult)} on ${chips(staked)} staked${share}`,
    `-# ${expectation(result, edge)}`,
  );
}

function exchange({ from, to, chips: net, gifts }: { from: Party; to: Party; chips: number; gifts: number }): string {
  const how =
    gifts === 0 ? 'at poker' : gifts === net ? 'in gifts' : `(gifts ${signed(gifts)}, poker ${signed(net - gifts)})`;
  return `**${chips(net)}** from ${nameOrMention(from)} to ${nameOrMention(to)} ${how}`;
}

export const reportText = {
  description: 'See the money supply, and where it came from and went',
  title: 'Money supply',
  pickPeriod: 'Period',
  still: 'Nothing was added or removed',
  sources: {
    starting: 'Starting grants',
    daily: 'Dailies',
    grants: 'Admin grants',
    takes: 'Admin takes',
    imports: 'Imports',
    seasons: 'New seasons',
    erasures: 'Erased wallets',
    disputes: 'Refunded rounds',
    jackpots: 'Jackpots',
    housePlayers: 'House players',
  },
  supply: (when: string, since: number | null, opening: number, closing: number, currency: string): string =>
    lines(
      `## Casino report: ${when.toLowerCase()}`,
      `Money supply: **${money(closing, currency)}**, in wallets and on tables`,
      since !== null && `At the start, ${dateAndTime(since)}: ${chips(opening)}`,
    ),
  flows: (flows: { label: string; chips: number }[], change: number): string =>
    lines(
      '### Added and removed',
      ...flows.map((flow) => `${flow.label}: ${signed(flow.chips)}`),
      `**Change: ${signed(change)}**`,
    ),
  games: (results: GameResult[]): string | false =>
    results.length > 0 && lines('### Games', ...results.map(gameResult)),
  jackpots: (paid: number, inMeters: number): string | false =>
    paid + inMeters > 0 && `**Jackpots**: ${chips(paid)} paid. The meters hold ${chips(inMeters)} outside the supply.`,
  housePlayers: ({ created, removed, seated }: { created: number; removed: number; seated: number }): string | false =>
    created + removed + seated > 0 &&
    lines(
      '### House players',
      `Created ${chips(created)} · Removed ${chips(removed)} · Net ${signed(created - removed)}`,
      seated > 0 && `-# Those at the tables now hold ${chips(seated)}, which is removed as they leave.`,
    ),
  exchanges: (largest: Parameters<typeof exchange>[0][]): string | false =>
    largest.length > 0 &&
    lines('### Largest flows between members', ...largest.map(exchange), '-# Less what went back the other way.'),
  alt: (opening: number, closing: number): string =>
    `A chart of the money supply over time, from ${chips(opening)} to ${chips(closing)}, and bars for the flows listed below.`,
};
