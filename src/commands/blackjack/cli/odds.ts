import { SIDE_BETS } from '../../../games/blackjack/side-bets/catalogue.ts';
import { oddsOf, type Shoe } from '../../../games/blackjack/side-bets/odds.ts';
import { defaultPays, type SideBet } from '../../../games/blackjack/side-bets/side-bet.ts';

interface SideBetReport {
  name: string;
  house_edge_percent: number;
  house_edge_at_reset_percent?: number;
  outcomes: Record<string, { probability: number; payout: number | string }>;
}

export interface OddsReport {
  decks: number;
  hit_soft_17: boolean;
  side_bets: Record<string, SideBetReport>;
}

const percent = (share: number): number => Number((share * 100).toFixed(4));

/** The odds of the standard pay tables, in the shape that `--json` prints. */
export function oddsReport(shoe: Shoe): OddsReport {
  const sideBets = Object.fromEntries(SIDE_BETS.map((bet) => [bet.id, reportOn(bet, shoe)]));
  return { decks: shoe.decks, hit_soft_17: shoe.hitsSoft17, side_bets: sideBets };
}

function reportOn(bet: SideBet, shoe: Shoe): SideBetReport {
  const { edge, edgeAtReset, outcomes } = oddsOf(bet, defaultPays(bet), shoe);
  return {
    name: bet.fixedName,
    house_edge_percent: percent(edge),
    house_edge_at_reset_percent: edgeAtReset === null ? undefined : percent(edgeAtReset),
    outcomes: Object.fromEntries(outcomes.map(({ id, ...odds }) => [id, odds])),
  };
}

export function oddsTable({ decks, hit_soft_17, side_bets }: OddsReport): string {
  const heading = `${decks} decks; the dealer ${hit_soft_17 ? 'hits' : 'stands on'} soft 17; standard pay tables`;
  return [heading, ...Object.entries(side_bets).map(([id, report]) => section(id, report))].join('\n\n');
}

function section(
  id: string,
  { name, house_edge_percent, house_edge_at_reset_percent: atReset, outcomes }: SideBetReport,
): string {
  const longRun = atReset === undefined ? '' : ` in the long run, ${atReset.toFixed(4)} % with the meters just reset`;
  const rows = Object.entries(outcomes).map(([outcome, { probability, payout }]) => {
    const pay = typeof payout === 'string' ? payout : payout > 0 ? `${payout}:1` : '';
    return `  ${outcome.padEnd(32)}${pay.padStart(7)}${(probability * 100).toFixed(6).padStart(12)} %`;
  });
  return [
    `${id === name ? id : `${id} (${name})`}: house edge ${house_edge_percent.toFixed(4)} %${longRun}`,
    ...rows,
  ].join('\n');
}
