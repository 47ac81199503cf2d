import { sql } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { lockWallets, post } from '../../src/economy/ledger.ts';
import { balanceOf, openWallet } from '../../src/economy/wallets.ts';
import { createLog, safeError } from '../../src/platform/log.ts';
import { systemTime } from '../../src/platform/time.ts';
import { GAMES } from '../../src/registry.ts';
import { createRuntime } from '../../src/tables/runtime.ts';
import { emptyDatabase, findings } from '../support/database.ts';
import { bet, playerCalled } from '../support/roulette.ts';

const guildId = '1';
let database;
let db;

beforeAll(async () => {
  database = await emptyDatabase();
  db = database.db;
  for (const memberId of ['ann', 'bob']) await openWallet(db, { guildId, memberId }, 1000, Date.now());
  const runtime = createRuntime({ db, time: systemTime, log: createLog('silent'), games: GAMES });
  const request = { guildId, player: playerCalled('ann'), action: bet('red', 100), requestId: '1' };
  await runtime.openAndAct({ guildId, channelId: '1', homeChannelId: '1' }, { game: 'roulette', stakes: '' }, request);
  await runtime.stop();
});
afterAll(() => database.close());

const posting = (...transfers) =>
  db.transaction((tx) => post(tx, { guildId, actorId: null, at: new Date(), transfers }));
const failure = (statement) => db.execute(sql.raw(statement)).then(() => null, safeError);

describe('the ledger', () => {
  it('vetoes a whole posting if one wallet cannot afford its part', async () => {
    const veto = await posting(
      { reason: 'daily', memberId: 'ann', amount: 5 },
      { reason: 'stake', memberId: 'bob', amount: 1001 },
    );
    expect(veto).toEqual({ refused: 'noFunds', needed: 1001, wallet: 1000 });
    expect((await balanceOf(db, { guildId, memberId: 'ann' })).wallet).toBe(900);
  });

  it("counts only what house players lost or won towards a member's limit, and starts afresh each day", async () => {
    const pot = (memberId, toId, amount) => ({ reason: 'pot', memberId, toId, amount });
    const hands = [
      [1, [pot('house-1', 'ann', 300), pot('bob', 'ann', 5000)]],
      [1, [pot('ann', 'bob', 9000), pot('house-1', 'bob', 50)]],
      [1, [pot('ann', 'house-2', 100)]],
      [2, [pot('house-2', 'bob', 7)]],
    ];
    const counts = [];
    const playing = db.transaction(async (tx) => {
      for (const [day, transfers] of hands) {
        await post(tx, { guildId, actorId: null, at: new Date(Date.UTC(2100, 0, day)), transfers });
        const rows = await lockWallets(tx, guildId, ['ann', 'bob']);
        counts.push([...rows.values()].map(({ dayHouseNet }) => dayHouseNet));
      }
      tx.rollback();
    });
    await expect(playing).rejects.toThrow('Rollback');
    expect(counts).toEqual([
      [300, 0],
      [300, 50],
      [200, 50],
      [200, 7],
    ]);
  });

  it.each([0, -5, 1.5, Number.NaN, 2 ** 53])('throws on a transfer of %s', async (amount) => {
    await expect(posting({ reason: 'daily', memberId: 'ann', amount })).rejects.toThrow('positive whole number');
  });

  it.each(['update ledger_entries set amount = 1', 'delete from ledger_entries', 'truncate ledger_entries'])(
    'refuses "%s"',
    async (statement) => expect((await failure(statement)).message).toBe('the ledger is append-only'),
  );

  it('has no negative wallet, whatever the code does', async () => {
    expect((await failure('update wallets set balance = -1')).code).toBe('23514');
  });

  it("keeps a failed query's parameters out of the log", async () => {
    const lines = [];
    const log = createLog('info', { write: (line) => lines.push(line) });
    await db.execute(sql`select ${'ace-of-spades'}::int`).catch((error) => log.error({ error }, 'failed'));
    expect(lines.join()).toContain('22P02');
    expect(lines.join()).not.toContain('ace-of-spades');
  });
});

describe('the audit', () => {
  const entry = (amount, transfer) =>
    `insert into ledger_entries (transfer_id, guild_id, account, member_id, amount, reason, at)
     values ('00000000-0000-0000-0000-00000000000${transfer}', '1', 'house', 'ann', ${amount}, 'win', now())`;
  const stack = (amount) =>
    `update tables set state = jsonb_set(state, '{seats,0,placements,0,0,amount}', '${amount}')`;

  it('passes on honest books', async () => expect(await findings(db)).toEqual([]));

  it.each([
    [
      "update wallets set balance = balance + 1 where member_id = 'bob'",
      "update wallets set balance = 1000 where member_id = 'bob'",
      'member bob in server 1 has 1001 in the wallet but 1000 in the ledger',
    ],
    [
      "delete from wallets where member_id = 'bob'",
      "insert into wallets values ('1', 'bob', 1000)",
      'has 0 in the wallet but 1000',
    ],
    ["insert into wallets values ('1', 'eve', 5)", "delete from wallets where member_id = 'eve'", 'member eve'],
    ['update tables set escrow = 99', 'update tables set escrow = 100', '99 in escrow but 100 in the ledger'],
    ['update seats set chips = 99', 'update seats set chips = 100', 'member ann has 99 at table'],
    [stack(150), stack(100), '100 in escrow but its game holds 150'],
    [stack(-1), stack(100), 'cannot be loaded'],
    ["update tables set status = 'closed'", "update tables set status = 'open'", 'is closed but has 100'],
    [entry(7, 1), entry(-7, 1), '1 entries adding up to 7'],
  ])('finds: %s', async (tamper, restore, finding) => {
    await db.execute(sql.raw(tamper));
    const found = await findings(db);
    await db.execute(sql.raw(restore));
    expect(found.join('\n')).toContain(finding);
    expect(await findings(db)).toEqual([]);
  });
});
