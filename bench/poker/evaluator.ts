import { evaluate, getCardCode } from '@pokertools/evaluator';
import { EVALUATORS } from '../../src/games/poker/ranking/evaluators.ts';
import { NO_CARDS } from '../../src/games/poker/ranking/masks.ts';
import { DECK, numberOf } from '../../src/games/shared/cards.ts';
import { seeded } from '../../test/support/context.ts';
import { cpuMsOf, judge } from '../targets.ts';
import { byCategory, census } from './census.ts';

const SEVEN_CARD_COUNTS = [
  23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020, 4_047_644, 3_473_184, 224_848, 41_584, 0,
];
const HANDS = 20_000;
const PASSES = 50;
const ROUNDS = 9;

export function benchCensus(): void {
  const counts = byCategory(census(EVALUATORS.high, 7));
  const isRight = counts.join() === SEVEN_CARD_COUNTS.join();
  judge('Seven-card census, high card first', counts.join(' '), 'the published counts', isRight);
}

/** Each gets the same hands as arrays of its own card numbers. They take turns, and the median round counts. */
export async function benchSpeed(): Promise<void> {
  const chance = seeded(1);
  const hands = Array.from({ length: HANDS }, () => {
    const left = [...DECK];
    return Array.from({ length: 7 }).flatMap(() => left.splice(Math.floor(chance() * left.length), 1));
  });
  const ours = hands.map((hand) => hand.map(numberOf));
  const theirs = hands.map((hand) => hand.map(getCardCode));
  // Kept, so that the compiler cannot drop the work.
  const values = new Int32Array(HANDS);
  const rankOurs = (): void => {
    for (let index = 0; index < HANDS; index++) values[index] = EVALUATORS.high(ours[index] as number[], NO_CARDS);
  };
  const rankTheirs = (): void => {
    for (let index = 0; index < HANDS; index++) values[index] = evaluate(theirs[index] as number[]);
  };
  const millionsASecond = async (rankAll: () => void): Promise<number> =>
    (HANDS * PASSES) / 1000 / (await cpuMsOf(() => Array.from({ length: PASSES }, rankAll)));
  const rounds: [own: number, reference: number][] = [];
  while (rounds.length < ROUNDS) rounds.push([await millionsASecond(rankOurs), await millionsASecond(rankTheirs)]);
  const [own, reference] = rounds.sort((a, b) => a[0] / a[1] - b[0] / b[1])[ROUNDS >> 1] as [number, number];
  judge(
    'Seven-card hands a second',
    `${own.toFixed(1)} million, ${(own / reference).toFixed(2)}x the ${reference.toFixed(1)} of @pokertools/evaluator`,
    'at least 1.5x',
    own >= 1.5 * reference,
  );
}
