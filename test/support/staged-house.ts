import { STAGED_ORIGIN, stagePage } from './staged-page.ts';

/**
 * Puts a table of pure rules on Ann's page, whose clock stands still. `open` comes from `useLivePages`. `show` sends the
 * table as it is now, and `pass` lets time go by.
 */
export async function stageHouse(open, { game, rules, table, ...options }) {
  const sight = () => ({
    ...{ game, view: rules.tableView(table.state), seatView: rules.seatView(table.state, 'ann') },
    ...{
      wallet: table.wallet('ann'),
      clocks: rules.clocks(table.state).map((one) => ({ ...one, leftMs: one.durationMs })),
    },
  });
  let [server, shown] = [undefined, 9_876_500];
  const ann = await open(STAGED_ORIGIN, options.screen, async (page) => {
    await page.clock.install();
    server = await stagePage(page, {
      you: { id: 'ann', name: 'Ann', username: 'ann' },
      language: options.language,
      sight: sight(),
    });
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  });
  return {
    ...ann,
    sent: (...types) => server.sent.filter(({ type }) => types.includes(type)),
    words: () => ann.page.locator('main').textContent(),
    async show() {
      shown += 1;
      server.show({ ...sight(), roundId: `${shown}` });
      await ann.shows(`${shown}`);
    },
    async pass(ms) {
      for (let left = ms; left > 0; left -= 500) await ann.page.clock.fastForward(Math.min(left, 500));
    },
  };
}
