import { seeded } from '../../test/support/context.ts';
import { following } from './entrants.ts';
import type { Routine } from './routines.ts';
import type { Session } from './table.ts';
import { earned, HANDS_A_TABLE, sitting } from './win-rate.ts';

// Routines are drawn part by part, and two of them play the same deals. The choices of the one that did better are then
// drawn more often. Every hand so tests every part at once, which needs far fewer hands than changing one at a time.

const CHOICES: { [Part in keyof Routine]: Routine[Part][] } = {
  opens: [0.15, 0.3, 0.5, 0.75, 1],
  widens: [1, 1.4],
  limps: [0, 0.5, 1],
  calls: [0.12, 0.25, 0.45, 0.7],
  reraises: [0.03, 0.08, 0.16, 0.35],
  commits: [0.015, 0.035, 0.07],
  limpTraps: [0, 0.7],
  openSize: [0, 0.6, 1, 2],
  reraiseSize: [0.6, 1, 1.8],
  judges: ['equity', 'topPair'],
  betsFrom: [0.5, 0.6, 0.7, 0.8],
  raisesFrom: [0.8, 0.88, 0.95],
  callsFrom: [0.45, 0.55, 0.65, 0.75, 0.85],
  caution: [0.05, 0.2],
  wariness: [0, 2],
  traps: [0, 0.4, 0.9],
  bluffsFlop: [0, 0.4, 1],
  bluffsTurn: [0, 0.4, 1],
  bluffsRiver: [0, 0.4, 1],
  bluffRaises: [0, 0.1, 0.4],
  floats: [0, 0.5],
  valueSize: [0.4, 0.75, 1.2],
  bluffSize: [0.25, 0.5, 1],
  riverValueSize: [0.5, 1, 2],
  riverBluffSize: [0.33, 0.75, 2, 4],
};
/** A choice becomes e times as likely for each this many big blinds by which it has beaten the others. */
const EVIDENCE = 200;
/** The choices of the routine that the search starts from are e to this power times as likely. */
const HEAD_START = 1.5;
/** The search keeps to seeds that no measurement uses. */
const FIRST_SEED = 1_000_000;

const highest = (scores: number[]): number => scores.indexOf(Math.max(...scores));

/** The best variation of `start` that this many hands of trial and error find. It keeps the `fixed` parts. */
export function searchRoutines(session: Session, hands: number, start: Routine, fixed: string[] = []): Routine {
  const chance = seeded(1);
  const parts = Object.entries(CHOICES).map(([name, listed]) => {
    const own = start[name as keyof Routine];
    const choices = fixed.includes(name) ? [own] : [...new Set([own, ...listed])];
    return { name, choices, scores: choices.map((choice) => (choice === own ? HEAD_START : 0)) };
  });
  const routineOf = (picks: number[]): Routine => ({
    ...start,
    ...Object.fromEntries(parts.map(({ name, choices }, nth) => [name, choices[picks[nth]]])),
  });
  // Adding Gumbel noise and taking the highest draws each choice in proportion to the exponential of its score.
  const draw = (): number[] =>
    parts.map(({ scores }) => highest(scores.map((score) => score - Math.log(-Math.log(chance())))));

  for (let table = 0; table < hands / HANDS_A_TABLE / 2; table++) {
    const [one, other] = [draw(), draw()];
    const won = (picks: number[]): number => earned(sitting(session, following(routineOf(picks)), FIRST_SEED + table));
    const lead = (won(one) - won(other)) / 2 / EVIDENCE;
    parts.forEach(({ scores }, nth) => {
      scores[one[nth]] += lead;
      scores[other[nth]] -= lead;
    });
  }
  return routineOf(parts.map(({ scores }) => highest(scores)));
}
