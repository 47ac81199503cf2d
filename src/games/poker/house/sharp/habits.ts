import { type PlayerId, total } from '../../../game.ts';
import type { Leaning } from './leanings.ts';
import { clamp } from './ranges.ts';
import { type BoardHabit, on, type Read, type Reads, type Tendency } from './reads.ts';
import { RIVER } from './situation.ts';

/** A player is taken to have begun with this many expected moves of each kind, so that a few hands prove little. */
const PRIOR = { own: 3, raises: 1.2, table: 4, temper: 4, callsRiver: 2.5, callsOverbets: 1 };
/** Together these show a player's temper within a few hands, long before each of them has been seen often. */
const AGGRESSIVE: readonly Tendency[] = [
  'opens',
  'reraises',
  'smallBetsEarly',
  'smallBetsLate',
  'raisesEarly',
  'raisesLate',
];
/** A kind of bet or raise that has seldom been seen is taken to follow the player's temper, to this power. */
const TEMPER = 0.85;
/** Until a player's river calls are seen, they are taken to follow how they stay in from the turn on, to this power. */
const ON_THE_RIVER = 1.4;
/** No record moves a leaning past these, so that a member cannot teach a habit and then win much by dropping it. */
const BOUNDS = {
  opens: [0.25, 4],
  reraises: [0.3, 5],
  defends: [0.5, 2],
  bluffs: [0.15, 3],
  stays: [0.4, 1.6],
  traps: [0.3, 3],
} as const;
/** Everybody bets their good hands, so bluffs change faster than bets do: by this power. */
const BLUFFS_FROM_BETS = 1.3;
/**
 * A player's fight is how readily they call the river, times how often they bet to this small power. They are pressed
 * only when it is well below 1, because a sound player's dips by chance, and pressing them is costly.
 */
const FIGHT_FROM_BETS = 0.2;
const GIVING_UP = { from: 0.94, fully: 0.73 };
/** Whoever gives up most pots after a check is betting their hand as it is, so up to this share fewer are bluffs. */
const PLAIN_DEALING = 0.3;
/** Whoever seldom bets or raises and yet stays to the end must be hiding strong hands. These are the powers of each sign. */
const TRAPPING = { usual: 1, byStaying: 2, byChecking: 0.7, byCalling: 0.7 };

const bounded = (value: number, [least, most]: readonly [number, number]): number => clamp(value, least, most);

/** How often a player bets or raises at all, for each time that a sound player would. */
function temperOf(read: Read): number {
  const sum = (part: 0 | 1): number => PRIOR.temper + total(AGGRESSIVE.map((each) => read[each]?.[part] ?? 0));
  return (sum(0) / sum(1)) ** TEMPER;
}

/** Until a player has shown their own habit, they are taken to be somewhat like the others at the table. */
function usualAmong(others: readonly Read[], tendency: Tendency): number {
  let done = PRIOR.table;
  let expected = PRIOR.table;
  for (const read of others) {
    done += read[tendency]?.[0] ?? 0;
    expected += read[tendency]?.[1] ?? 0;
  }
  return done / expected;
}

/** How often a player does something, for each time that a sound player would. It starts as `guess`. */
function ratioOf(read: Read, tendency: Tendency, guess: number, prior: number): number {
  const [done, expected] = read[tendency] ?? [0, 0];
  return (done + prior * guess) / (expected + prior);
}

/** What is remembered of a player, as bounded departures from balanced play on this street. */
export function leaningFrom(reads: Reads, playerId: PlayerId, street: number): Leaning {
  const read = reads[playerId] ?? {};
  // House players have no record, and a member's habits say nothing about them.
  const others = playerId in reads ? Object.values(reads).filter((each) => each !== read) : [];
  const temper = temperOf(read);
  const ratio = (tendency: Tendency): number => {
    const isStaying = tendency === 'defends' || tendency.startsWith('continues');
    const guess = usualAmong(others, tendency) * (isStaying ? 1 : temper);
    return ratioOf(read, tendency, guess, tendency.includes('raises') ? PRIOR.raises : PRIOR.own);
  };
  const opens = bounded(ratio('opens'), BOUNDS.opens);
  // These calls are rare and costly, so a few of them outweigh what the commoner ones suggest.
  const refined = (tendency: 'callsRiver' | 'callsOverbets', suggested: number): number =>
    bounded(ratioOf(read, tendency, suggested, PRIOR[tendency]), BOUNDS.stays);
  const persists = refined('callsRiver', ratio('continuesLate') ** ON_THE_RIVER);
  const fight = persists * (ratio('smallBetsEarly') * ratio('smallBetsLate')) ** FIGHT_FROM_BETS;
  const yields = clamp((GIVING_UP.from - fight) / (GIVING_UP.from - GIVING_UP.fully), 0, 1);
  const guile = 1 - PLAIN_DEALING * yields;
  const bluffing = (habit: BoardHabit): number =>
    bounded(guile * ratio(on(street, habit)) ** BLUFFS_FROM_BETS, BOUNDS.bluffs);
  return {
    opens,
    plays: Math.max(1, opens),
    reraises: bounded(ratio('reraises'), BOUNDS.reraises),
    defends: bounded(ratio('defends'), BOUNDS.defends),
    bets: bluffing('bets'),
    smallBets: bluffing('smallBets'),
    overbets: bluffing('overbets'),
    raises: bluffing('raises'),
    continues: street === RIVER ? persists : bounded(ratio(on(street, 'continues')), BOUNDS.stays),
    traps: bounded(
      (TRAPPING.usual * persists ** TRAPPING.byStaying) / ratio(on(street, 'smallBets')) ** TRAPPING.byChecking,
      BOUNDS.traps,
    ),
    slowPlays: bounded(1 / ratio(on(street, 'raises')) ** TRAPPING.byCalling, BOUNDS.traps),
    yields,
    callsOverbets: refined('callsOverbets', persists),
  };
}
