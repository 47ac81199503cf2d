import { controlNamed } from './controls.ts';

/** Reads a round's retelling to its last page, and asks for its proof. */
export async function lookBack({ run, press, turnPages }, who, roundId) {
  const story = await run(who, `/history round:${roundId}`);
  await turnPages(who, story, (page) => `${roundId}:${page}`);
  if (controlNamed(story, 'round')) await press(who, story, 'round');
}

/** Loses a bet at roulette, and returns the table and the round. */
export async function loseAtRoulette(casino, { sit }, who) {
  casino.rig('17');
  const table = await sit(who, '/roulette red 100');
  return { table, roundId: await table.playOut() };
}
