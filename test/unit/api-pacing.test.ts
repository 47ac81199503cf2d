import { expect, it } from 'vitest';
import { createTurns, LONGEST_WAIT_MS, MOST_WAITING } from '../../src/casino/api/turns.ts';
import { CHANGE_GAP_MS, spacedWalletChanges } from '../../src/casino/api/wallet-changes.ts';
import { virtualTime } from '../support/time.ts';

function turnsWith(connections) {
  const [time, started] = [virtualTime(), []];
  const takeTurn = createTurns({ db: { _: { session: { client: { options: { max: connections } } } } }, time });
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const ask = (name, lines?, asker = 'busy server') =>
    takeTurn(asker, () => started.push(name) && released.then(() => name), lines);
  return { time, started, ask, release };
}

it('leaves half of the connections to the tables, and gives a line only one', async () => {
  const { started, ask, release } = turnsWith(4);
  const results = Promise.all(['a1', 'a2', 'b1', 'c1'].map((name) => ask(name, [name[0]])));
  await new Promise(setImmediate);
  expect(started).toEqual(['a1', 'b1']);
  release();
  expect(await results).toEqual(['a1', 'a2', 'b1', 'c1']);
});

it('turns away a job when too many are waiting, and never starts one that has waited too long', async () => {
  const { time, started, ask, release } = turnsWith(1);
  const waiting = Array.from({ length: MOST_WAITING }, (_, index) => ask(index));
  expect(await ask('extra')).toEqual({ refused: 'busy' });
  await new Promise(setImmediate);
  time.advance(LONGEST_WAIT_MS + 1);
  release();
  expect(await Promise.all(waiting)).toEqual([0, ...Array(MOST_WAITING - 1).fill({ refused: 'busy' })]);
  expect([await ask('later'), started]).toEqual(['later', [0, 'later']]);
});

it("serves a quiet server next, behind a busy one's full line", async () => {
  const { started, ask, release } = turnsWith(4);
  const backlog = Array.from({ length: MOST_WAITING }, (_, index) => ask(index, ['busy', 'shared']));
  const quiet = ask('quiet', ['quiet', 'shared'], 'quiet server');
  await new Promise(setImmediate);
  expect(started).toEqual([0]);
  release();
  await Promise.all([...backlog, quiet]);
  expect(started.slice(0, 3)).toEqual([0, 'quiet', 1]);
});

it("tells of a wallet's first change at once, and of a run of further ones once, after the gap", () => {
  const [time, told] = [virtualTime(), []];
  const walletChanged = ({ memberId }) => told.push(memberId);
  const tell = spacedWalletChanges({ time, walletChanged, background: { isStopped: () => false } });
  for (const memberId of 'aaba') tell({ guildId: '1', memberId });
  time.advance(CHANGE_GAP_MS - 1);
  expect(told.join('')).toBe('ab');
  time.advance(10 * CHANGE_GAP_MS);
  expect([told.join(''), time.pending()]).toEqual(['aba', 0]);
});
