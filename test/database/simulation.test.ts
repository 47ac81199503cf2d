import { sql } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { GAMES } from '../../src/registry.ts';
import { createAuditor } from '../simulation/auditor.ts';
import { simulate } from '../simulation/simulate.ts';
import { emptyDatabase, SERVER_URL } from '../support/database.ts';

async function play(options, after) {
  const { db, close } = await emptyDatabase();
  try {
    const result = await simulate(db, options);
    await after?.(db);
    return result;
  } finally {
    await close();
  }
}

describe.skipIf(SERVER_URL)('the simulation', () => {
  it('plays all games through every kind of fault, and the books hold', async () => {
    const { problems, counts, rounds } = await play({ seed: 1, ticks: 150 }, async (db) => {
      await db.execute(sql`update wallets set balance = balance + 1 where member_id = '11'`);
      expect(await createAuditor(db, Date).check()).toEqual([expect.stringContaining('wallet,1,11 has')]);
    });
    expect(problems).toEqual([]);
    expect(Object.keys(rounds).sort()).toEqual(GAMES.map(({ id }) => id).sort());
    expect(Object.entries(counts).filter(([, count]) => count === 0)).toEqual([]);
  });

  it('accounts for the free chips that members take when they run short', async () => {
    const { problems, freeChips } = await play({ seed: 3, ticks: 20, startingChips: 5 });
    expect(problems).toEqual([]);
    expect(freeChips).toBeGreaterThan(0);
  });

  it('plays a seed the same way again', async () => {
    const [first, second] = [await play({ seed: 2, ticks: 20 }), await play({ seed: 2, ticks: 20 })];
    expect(second.balances).toEqual(first.balances);
    expect(second.counts.accepted).toBe(first.counts.accepted);
    expect(first.balances.some((balance) => !balance.endsWith(',200000'))).toBe(true);
  });
});
