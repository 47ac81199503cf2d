import { blackjackConfig } from '../src/games/blackjack/settings.ts';
import { resolveSettings } from '../test/support/settings.ts';
import { simulator } from './blackjack/simulate.ts';
import { judge } from './targets.ts';

/** The known edge of the default rules against basic strategy. */
const EXPECTED_EDGE = 0.00334;
const SEED = 21;
const ROUNDS = process.argv.includes('--long') ? 50_000_000 : 1_000_000;
const ROUNDS_PER_REPORT = 1_000_000;

const percent = (share: number): string => `${(share * 100).toFixed(3)} %`;

// Unstaked side bets would change no chip, and only take time to score.
const play = simulator({ ...blackjackConfig(resolveSettings([])), sideBets: [] }, SEED);
let tally = play(ROUNDS_PER_REPORT);
while (tally.rounds < ROUNDS) {
  console.error(`  ${tally.rounds / 1e6} of ${ROUNDS / 1e6} million rounds: ${percent(tally.edge)}`);
  tally = play(ROUNDS_PER_REPORT);
}

const { edge, standardError } = tally;
judge(
  `Basic strategy over ${ROUNDS.toLocaleString('en-US')} rounds`,
  `house edge ${percent(edge)}, standard error ${percent(standardError)}`,
  `within three standard errors of ${percent(EXPECTED_EDGE)}`,
  Math.abs(edge - EXPECTED_EDGE) <= 3 * standardError,
);
