import { eq } from 'drizzle-orm';
import { beforeEach, expect, it } from 'vitest';
import { pruneRounds } from '../../src/casino/history/pruning.ts';
import { ledgerEntries, wallets } from '../../src/db/schema/ledger.ts';
import { roundPlayers, roundSteps, rounds } from '../../src/db/schema/rounds.ts';
import { DAY_MS } from '../../src/platform/time.ts';
import { useCasino } from '../support/casino.ts';
import { buttonsOf, menuOf, shows, textOf } from '../support/guest.ts';
import { fileOf, playedOut, spun } from '../support/proof-play.ts';

const casino = useCasino();
const OTHER_SERVER = '700000000000000099';
// One pocket, so that the spin is drawn once. These rounds' proofs therefore need not hold.
beforeEach(() => casino.rig('17'));

/** Stores the round so many more times, each a day older, under ids of their own. */
async function copies(round, count, changes = {}) {
  const [player] = await casino.db.select().from(roundPlayers).where(eq(roundPlayers.roundId, round.id));
  const made = Array.from({ length: count }, (_, n) => ({
    ...round,
    id: round.id * 100_000 + (changes.guildId ? 1000 : 0) + n,
    endedAt: new Date(round.endedAt - (n + 1) * DAY_MS),
    ...changes,
  }));
  await casino.db.insert(rounds).values(made);
  await casino.db
    .insert(roundSteps)
    .values(made.map(({ id, endedAt }) => ({ roundId: id, seq: 1, events: [], at: endedAt })));
  await casino.db
    .insert(roundPlayers)
    .values(made.map(({ id, guildId, endedAt }) => ({ ...player, guildId, roundId: id, at: endedAt })));
  return made;
}

it('retells a spin bet by bet and payout by payout, with names as text', async () => {
  const { ann, bob, moderator } = casino;
  await ann.run('/roulette bet:17, red amount:100');
  await bob.run('/roulette odd 50');
  await bob.run('/leave');
  const { id } = await playedOut(casino);
  await casino.db.update(wallets).set({ name: '_Ann_' }).where(eq(wallets.memberId, ann.id));
  const question = await bob.run('/mydata delete');
  await bob.press(question, 'Confirm');
  await shows(() => question, 'has been erased');

  const story = await moderator.ask(`/history round:Round ${id}`);
  expect(story.split('\n').slice(2)).toEqual([
    '**\\_Ann\\_** bets 100 on Straight 17 and 100 on Red',
    '**A former member** bets 50 on Odd',
    '**A former member** takes back 50 on Odd',
    'No more bets.',
    '### 17 Black',
    '**\\_Ann\\_** staked 200 and won 3,400',
    '- 100 on Straight 17: **won 3,500** at 35:1',
    '- 100 on Red: lost',
  ]);
});

it("lists a member's own rounds in pages, and leads from each to its retelling and proof", async () => {
  const { ann, bob } = casino;
  expect(await ann.ask('/history')).toContain('no finished rounds');
  const numbers = Array.from({ length: 36 }, (_, n) => n + 1).join(',');
  await ann.run(`/roulette bet:${numbers} amount:10`);
  const round = await spun(casino, ann, `bet:${numbers} amount:10`);
  const older = await copies(round, 11);
  expect(await bob.ask('/history')).toContain('no finished rounds');
  expect((await ann.suggest('/verify round:')).length).toBe(12);

  const reply = await ann.run('/history');
  const listed = () => [...textOf(reply).matchAll(/^Round (\d+) · Roulette · /gm)].map(([, id]) => Number(id));
  expect(listed()).toEqual([round, ...older.slice(0, 9)].map(({ id }) => id));
  await ann.press(reply, 'Older');
  await expect.poll(listed).toEqual(older.slice(9).map(({ id }) => id));
  expect(buttonsOf(reply).map(({ disabled }) => disabled)).toEqual([false, true]);

  await ann.press(reply, 'Newer');
  await expect.poll(listed).toContain(round.id);
  ann.pressId(reply, menuOf(reply, 'Retell').custom_id, [`${round.id}`]);
  await shows(() => reply, /Page 1 of/);
  expect(await ann.readOn(reply)).toMatch(/Page 1 of[\s\S]*20 on Straight 36[\s\S]*Page (\d) of \1/);
  await ann.press(reply, 'Verify');
  expect(JSON.parse(fileOf(await shows(ann.lastPrivate, 'the proof'))).round).toBe(round.id);
  await ann.press(reply, 'My rounds');
  await shows(() => reply, 'Your rounds');
});

it("prunes each server's rounds by its own setting, and leaves the ledger and results whole", async () => {
  const { ann, admin, db, time } = casino;
  const round = await spun(casino, ann);
  const own = await copies(round, 250);
  await copies(round, 100, { guildId: OTHER_SERVER });
  await ann.run('/roulette black 70');
  await admin.run('/casino set history.days 7');
  const kept = () => Promise.all([db.select().from(ledgerEntries), db.$count(roundPlayers)]);
  const before = await kept();

  await Promise.all([pruneRounds(db, time.now()), pruneRounds(db, time.now())]);
  // The round in play, the one just ended and six days' more.
  expect(await db.$count(rounds, eq(rounds.guildId, casino.guild.id))).toBe(8);
  expect(await db.$count(rounds, eq(rounds.guildId, OTHER_SERVER))).toBe(89);
  expect(await kept()).toEqual(before);
  expect(await ann.ask(`/verify ${own[6].id}`)).toMatch(/no record[\s\S]*7 days/);
  expect((await ann.ask('/history')).match(/^Round /gm)).toHaveLength(7);
  expect(await ann.ask(`/history ${round.id}`)).toContain('17 Black');

  await db.update(rounds).set({ endedAt: own[9].endedAt }).where(eq(rounds.id, round.id));
  time.skip(DAY_MS / 24);
  await expect.poll(() => db.$count(roundSteps, eq(roundSteps.roundId, round.id))).toBe(0);
});
