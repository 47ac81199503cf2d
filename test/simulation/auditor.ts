import { sql } from 'drizzle-orm';

// Shares no code with the bot's own audit, so that one mistake cannot be made in both.

/** The longest clock, an idle seat's, with room for outages. */
const LONGEST_STILL_MS = 8 * 60 * 1000;

/** A panel offers these to a member who has run short. */
const FREE_CHIPS = ['daily', 'streak', 'topUp'];

const sum = (numbers) => numbers.reduce((sofar, number) => sofar + Number(number), 0);

function totals(rows, keyOf) {
  const byKey = new Map();
  for (const row of rows) byKey.set(keyOf(row), (byKey.get(keyOf(row)) ?? 0) + Number(row.amount));
  return byKey;
}

export function createAuditor(db, time) {
  const all = (table) => db.execute(sql.raw(`select * from ${table}`));
  const lastMove = new Map();

  async function books() {
    const [entries, wallets, seats, meters] = await Promise.all(
      ['ledger_entries', 'wallets', 'seats', 'meters'].map(all),
    );
    const problems = [];
    for (const [id, amount] of totals(entries, (entry) => entry.transfer_id)) {
      if (amount !== 0) problems.push(`transfer ${id} is out by ${amount}`);
    }
    const entered = totals(entries, ({ account, guild_id, member_id, table_id, tier }) =>
      [account, guild_id, { wallet: member_id, escrow: [table_id, member_id], meter: tier }[account]].join(),
    );
    const held = new Map([
      ...wallets.map((row) => [['wallet', row.guild_id, row.member_id].join(), row.balance]),
      ...seats.map((row) => [['escrow', row.guild_id, row.table_id, row.member_id].join(), row.chips]),
      ...meters.map((row) => [['meter', row.guild_id, row.tier].join(), row.balance]),
    ]);
    for (const key of new Set([...held.keys(), ...entered.keys()])) {
      const [has, should] = [Number(held.get(key) ?? 0), entered.get(key) ?? 0];
      if (/^(wallet|escrow|meter),/.test(key) && (has !== should || has < 0))
        problems.push(`${key} has ${has}, not ${should}`);
    }
    return problems;
  }

  async function movement() {
    const problems = [];
    for (const { id, game, seq, close_reason, clocks, escrow } of await all('tables')) {
      if (lastMove.get(id)?.seq !== seq) lastMove.set(id, { seq, at: time.now() });
      if (close_reason === 'fault') problems.push(`a ${game} table closed on a fault`);
      if (Number(escrow) > 0 && clocks.length === 0) problems.push(`a ${game} table holds chips and has no clock`);
      if (clocks.length > 0 && time.now() - lastMove.get(id).at > LONGEST_STILL_MS)
        problems.push(`a ${game} table is stuck`);
    }
    return problems;
  }

  return {
    check: async () => [...(await books()), ...(await movement())],
    isAtRest: async () => (await all('seats')).length === 0,

    /** Once everyone has gone: each wallet is its start, its rounds' results and its free chips, and each press acted as it said. */
    async close(startingChips, presses) {
      const [wallets, results, receipts, entries] = await Promise.all(
        ['wallets', 'round_players', 'receipts', 'ledger_entries'].map(all),
      );
      const free = entries.filter(({ account, reason }) => account === 'wallet' && FREE_CHIPS.includes(reason));
      const problems = wallets.flatMap(({ guild_id, member_id, balance }) => {
        const own = (rows) => rows.filter((row) => row.guild_id === guild_id && row.member_id === member_id);
        const should =
          startingChips + sum(own(results).map(({ net }) => net)) + sum(own(free).map(({ amount }) => amount));
        return Number(balance) === should ? [] : [`member ${member_id} ends with ${balance}, not ${should}`];
      });
      const received = new Set(receipts.map((receipt) => receipt.interaction_id));
      for (const [id, { acted, failed }] of presses) {
        if (acted > 1) problems.push(`press ${id} acted ${acted} times`);
        if (acted === 1 && !received.has(id)) problems.push(`press ${id} was accepted, and lost`);
        if (acted === 0 && failed === 0 && received.has(id)) problems.push(`press ${id} was refused, and acted`);
      }
      const rounds = Object.fromEntries(
        totals(
          results.map(({ game }) => ({ game, amount: 1 })),
          ({ game }) => game,
        ),
      );
      const balances = wallets.map((row) => [row.guild_id, row.member_id, row.balance].join()).sort();
      return { problems, rounds, balances, freeChips: sum(free.map(({ amount }) => amount)) };
    },
  };
}
