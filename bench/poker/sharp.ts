import { createHash } from 'node:crypto';
import type { Skill } from '../../src/games/poker/house/styles.ts';
import { judge } from '../targets.ts';
import { bestResponse } from './best-response.ts';
import { casualPlayer, following, forgetfulRegular, hopping, sharpRegular, switching } from './entrants.ts';
import { ALSO_FOUND, BULLY, BY_EQUITY, FOUND, OMAHA_BY_EQUITY, OTHER_ROUTINES, TIGHT } from './known-routines.ts';
import { searchRoutines } from './search.ts';
import type { Session } from './table.ts';
import {
  type Entrant,
  type Estimate,
  estimate,
  estimateText,
  type Run,
  rateText,
  type Sitting,
  winRate,
} from './win-rate.ts';

const MOST_WON = 15;
const MOST_ERROR = 8;
const LEAST_LEAD = 50;
/** No run that shaped the house players' play, or chose a routine, used these seeds. Each trial has its own. */
const SEEDS = { first: 20_050_000, perTrial: 100_000 };
const PLAYER_COUNTS = [2, 4] as const;
const GAMES = ['holdem', 'omaha'] as const;
/** The memory has had time to settle by the end of a table of this many hands. */
const LONG_STAY = { handsATable: 100 };

type Trial = [name: string, session: Session, entrant: Entrant, run?: Partial<Run>];

/** Every table that has been played, for checking that the luck taken out of them averages zero. */
const played: Sitting[][] = [];

const atHigh = (game: string, players: number, skill: Skill = 'sharp'): Session => ({
  stakes: `${game}-high`,
  house: { fillTo: players, skill },
  isLuckRemoved: true,
});

/** A trial's seeds come from its title, so that it gives the same result whichever others are run. */
function seedOf(title: string): number {
  const hash = createHash('sha256').update(title).digest().readUInt16BE();
  return SEEDS.first + (hash % 10_000) * SEEDS.perTrial;
}

function judgeAll(trials: readonly Trial[], run: Run, target: string, isMet: (result: Estimate) => boolean): void {
  for (const [name, session, entrant, more] of trials) {
    const title = `${session.stakes}, ${session.house?.fillTo} players, ${session.house?.skill} house: ${name}`;
    const rate = winRate(session, entrant, { firstSeed: seedOf(title), ...run, ...more });
    played.push(rate.sittings);
    judge(title, rateText(rate), target, isMet(rate));
  }
}

const untilErrorUnder = (most: number, scale: number): Run => ({
  hands: 3_000 * scale,
  isSettled: ({ error }) => error < most / Math.sqrt(scale),
});

const judgeLosers = (trials: readonly Trial[], scale: number): void =>
  judgeAll(trials, untilErrorUnder(MOST_ERROR, scale), `at most ${MOST_WON}`, ({ mean }) => mean <= MOST_WON);

const knownWinners = (players: number, skill: Skill): Trial[] => [
  ['raise any two, and overbet the river with nothing', atHigh('holdem', players, skill), following(BULLY)],
  ['tight, with no bluffs', atHigh('holdem', players, skill), following(TIGHT)],
  ['bet by equity', atHigh('holdem', players, skill), following(BY_EQUITY)],
  ['bet by equity', atHigh('omaha', players, skill), following(OMAHA_BY_EQUITY)],
];

/** The routines must win here, or their losses to sharp players would prove nothing. */
export function benchCasual(scale: number): void {
  console.log('Routines that beat casual house players, in big blinds per 100 hands, with the standard error');
  const run = untilErrorUnder(1.5 * MOST_ERROR, scale);
  judgeAll(knownWinners(4, 'casual'), run, `over ${MOST_WON}`, ({ mean }) => mean > MOST_WON);
}

export function benchSharp(scale: number): void {
  console.log('The same routines against sharp house players');
  judgeLosers(
    PLAYER_COUNTS.flatMap((players) => knownWinners(players, 'sharp')),
    scale,
  );
}

export function benchFound(scale: number): void {
  console.log('The best routines that the search has found');
  const trials = GAMES.flatMap((game) =>
    PLAYER_COUNTS.map((players): Trial => ['the best found', atHigh(game, players), following(FOUND[game][players])]),
  );
  for (const players of PLAYER_COUNTS)
    trials.push(['also found', atHigh('holdem', players), following(ALSO_FOUND[players])]);
  judgeLosers(trials, scale);
}

export function benchLead(scale: number): void {
  console.log("Sharp against casual, with one of them in the member's seat");
  const run = { ...untilErrorUnder(MOST_ERROR, scale), ...LONG_STAY, hands: 6_000 * scale };
  const trials = (name: string, entrant: Entrant, house: Skill): Trial[] =>
    PLAYER_COUNTS.map((players) => [name, atHigh('holdem', players, house), entrant]);
  const leads = ({ mean }: Estimate): boolean => mean >= LEAST_LEAD;
  judgeAll(trials('casual', casualPlayer, 'sharp'), run, `loses ${LEAST_LEAD}`, ({ mean }) => mean <= -LEAST_LEAD);
  judgeAll(trials('sharp', sharpRegular, 'casual'), run, `at least ${LEAST_LEAD}`, leads);
  judgeAll(trials('sharp, with no memory', forgetfulRegular, 'casual'), run, 'none', () => true);
}

/** There are many of these, so each stops as soon as it is clearly a loser, and only a clear win fails. */
export function benchVariety(scale: number): void {
  console.log('Other ways to play');
  const trials = PLAYER_COUNTS.flatMap((players): Trial[] => {
    const [session, found] = [atHigh('holdem', players), following(FOUND.holdem[players])];
    const short: Session = { ...session, buyIn: 'least' };
    return [
      ...Object.entries(OTHER_ROUTINES).map(([name, routine]): Trial => [name, session, following(routine)]),
      ['smallest buy-in, all in with the best 20 %', short, following(OTHER_ROUTINES['all in with the best 20 %'])],
      ['smallest buy-in, the best found', short, found],
      ['the best found, at a new table before each big blind', session, hopping(found)],
      ['bluff and play straight by turns', session, switching(BULLY, BY_EQUITY, 60), LONG_STAY],
    ];
  });
  const isSettled = ({ mean, error }: Estimate): boolean =>
    mean + error < MOST_WON || error < (1.5 * MOST_ERROR) / Math.sqrt(scale);
  const target = `not two standard errors over ${MOST_WON}`;
  judgeAll(trials, { hands: 500 * scale, isSettled }, target, ({ mean, error }) => mean - 2 * error <= MOST_WON);
}

export function benchBestResponse(scale: number): void {
  console.log("A local best response from the flop on, at heads-up hold'em");
  const trial = (skill: Skill): Trial => ['local best response', atHigh('holdem', 2, skill), bestResponse];
  judgeAll([trial('casual'), trial('sharp')], { hands: 3_000 * scale }, 'none', () => true);
}

/** Taking luck out of a result is fair only if it leaves the mean as it was. */
export function benchLuck(): void {
  if (played.length === 0) return;
  const luck = estimate(played.flat(), (each) => each.luck);
  const isFair = Math.abs(luck.mean) < 3 * luck.error;
  judge('The luck taken out of all those hands', estimateText(luck), 'within three standard errors of 0', isFair);
}

/** Prints what it finds, so that a better routine can replace the one in `FOUND`. */
export function benchSearch(scale: number): void {
  for (const game of GAMES) {
    for (const players of PLAYER_COUNTS) {
      const session = atHigh(game, players);
      const routine = searchRoutines(session, 30_000 * scale, FOUND[game][players]);
      console.log(JSON.stringify(routine));
      judgeLosers([['that routine, on fresh seeds', session, following(routine)]], scale);
    }
  }
}
