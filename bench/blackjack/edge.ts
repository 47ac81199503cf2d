import { blackjackConfig } from '../../src/settings/keys/blackjack.ts';
import { resolveSettings } from '../../src/settings/registry.ts';
import { simulator } from './simulate.ts';

/** The edge of the default rules against basic strategy, from exact calculation. */
const EXPECTED_EDGE = 0.00334;
const MOST_STANDARD_ERRORS = 3;
const SEED = 21;
const ROUNDS_PER_REPORT = 1_000_000;

const percent = (share: number): string => `${(share * 100).toFixed(3)} %`;

/** Returns whether the target was met. */
export function measureEdge(rounds: number): boolean {
  // Unstaked side bets would change no chip, and only take time to score.
  const play = simulator({ ...blackjackConfig(resolveSettings([])), sideBets: [] }, SEED);
  let tally = play(Math.min(rounds, ROUNDS_PER_REPORT));
  while (tally.rounds < rounds) {
    console.error(`  ${tally.rounds / 1e6} of ${rounds / 1e6} million rounds: ${percent(tally.edge)}`);
    tally = play(Math.min(rounds - tally.rounds, ROUNDS_PER_REPORT));
  }
  const errors = Math.abs(tally.edge - EXPECTED_EDGE) / tally.standardError;
  console.log(
    `Blackjack, basic strategy over ${rounds.toLocaleString('en-US')} rounds: house edge ${percent(tally.edge)}, ` +
      `standard error ${percent(tally.standardError)}; ${errors.toFixed(2)} standard errors from ` +
      `${percent(EXPECTED_EDGE)} (target: at most ${MOST_STANDARD_ERRORS})`,
  );
  return errors <= MOST_STANDARD_ERRORS;
}
