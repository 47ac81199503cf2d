import { SEAT_COUNT } from '../../src/games/game.ts';
import { decide } from '../../src/games/poker/house/decide.ts';
import type { Style } from '../../src/games/poker/house/styles.ts';
import { poker } from '../../src/games/poker/rules.ts';
import { mindOf } from '../../src/games/poker/table/house-minds.ts';
import { seeded } from '../../test/support/context.ts';
import { cpuMsOf, judge, percentile } from '../targets.ts';
import { alwaysCall } from './strategies.ts';
import { EVERY_GAME, handsOf, shuffled } from './table.ts';

const MOST_MS = 10;

/**
 * At full tables, where there are the most hands to deal out. Building the seat's view counts too. A sharp player's turns are
 * timed again in a random order, so that they seldom find anything of the hand in a cache, as on a very busy bot.
 */
export async function benchDecisions(scale: number): Promise<void> {
  const count = Math.ceil(1_000 * scale);
  const chance = seeded(1);
  console.log(`CPU for a decision, six players, ${count} decisions a game`);
  for (const [name, session] of EVERY_GAME) {
    const turns: (() => unknown)[] = [];
    const house = { fillTo: SEAT_COUNT, max: SEAT_COUNT - 1 };
    const hands = handsOf({ ...session, house }, alwaysCall, 1, (state, { player, style }) => {
      turns.push(() => decide(poker.seatView(state, player.id), mindOf(state, style as Style), chance));
    });
    while (turns.length < count) hands.next();
    await judgeTurns(name, turns);
    if (!name.endsWith('sharp')) continue;
    const scattered = shuffled(turns.length, chance).map((nth) => turns[nth]);
    await judgeTurns(`${name}, in a random order`, scattered);
  }
}

async function judgeTurns(name: string, turns: readonly (() => unknown)[]): Promise<void> {
  const times: number[] = [];
  for (const turn of turns) times.push(await cpuMsOf(turn));
  const slow = percentile(times, 99);
  judge(name, `${slow.toFixed(1)} ms at the 99th percentile`, `under ${MOST_MS}`, slow < MOST_MS);
}
