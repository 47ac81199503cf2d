import type { Reader } from '../../db/database.ts';
import { prepared } from '../../db/prepared.ts';
import type { Reason } from '../../db/schema/ledger.ts';
import type { Owner } from '../../economy/wallets.ts';
import type { Chips } from '../../games/game.ts';

export interface StatementLine {
  id: number;
  at: number;
  reason: Reason;
  amount: Chips;
  /** The wallet just after it. */
  balance: Chips;
  actorId: string | null;
  otherId: string | null;
  game: string | null;
  roundId: number | null;
}

/** A stretch of a list, newest first. Counting from `anchor` keeps the pages still while the list grows. */
export interface Stretch {
  anchor: number;
  skip: number;
  take: number;
}

// Balances are worked back from the wallet, so the cost grows with the page number and not with the member's past.
const STATEMENT = prepared<StatementLine>(`
  select * from (
    select id::float8, date_part('epoch', at) * 1000 as at, reason, amount::float8, actor_id as "actorId",
      other_id as "otherId", game, round_id::float8 as "roundId",
      ((select balance from wallets where guild_id = $1 and member_id = $2)
        + amount - sum(amount) over (order by entry.id desc rows unbounded preceding))::float8 as balance
    from ledger_entries entry where guild_id = $1 and member_id = $2 and account = 'wallet' order by entry.id desc
  ) line where id <= $3::float8 offset $4::bigint limit $5::bigint`);

/** What went into and out of a member's wallet. */
export function statementOf(
  db: Reader,
  { guildId, memberId }: Owner,
  { anchor, skip, take }: Stretch,
): Promise<StatementLine[]> {
  return STATEMENT(db, [guildId, memberId, anchor, skip, take]);
}
