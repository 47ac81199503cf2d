import { inTurn } from '../../db/batches.ts';
import type { Db } from '../../db/database.ts';
import { prepared, type Statement } from '../../db/prepared.ts';
import type { Owner } from '../../economy/wallets.ts';
import type { Writer } from './exporting.ts';

// The database writes each row's JSON, and the rows are read in pages, so that a long history holds up no table.

const PAGE = 1000;

/** The wallet and the newest entry are read together, so that the entries in the file add up to its balance. */
const HEAD = prepared<{
  wallet: object;
  staffActions: object[];
  roles: object[];
  tournaments: object[];
  livePass: object | null;
  lastEntry: number;
}>(`
  select to_jsonb(wallets) as wallet, (select coalesce(max(id), 0)::float8 from ledger_entries) as "lastEntry", (
    select coalesce(jsonb_agg(staff_action order by staff_action.at), '[]') from (
      select at, action, change from staff_actions where guild_id = $1 and subject_id = $2
    ) staff_action
  ) as "staffActions", (
    select coalesce(jsonb_agg(held order by role_id), '[]') from (
      select role_id, grounds, sale from role_grants where guild_id = $1 and member_id = $2
    ) held
  ) as roles, (
    select coalesce(jsonb_agg(result order by result.at), '[]') from (
      select at, name, season, place, entrants, fee, prize from tournament_results where guild_id = $1 and member_id = $2
    ) result
  ) as tournaments, (
    select to_jsonb(pass) from (
      select table_id, issued_at, open_until, locale, member from live_passes where guild_id = $1 and member_id = $2
    ) pass
  ) as "livePass"
  from wallets where guild_id = $1 and member_id = $2`);

/** `next` is what the query takes as its last parameter, to go on after this row. */
type Line = { json: string; next: string };

const ENTRIES = prepared<Line>(`
  select json_strip_nulls(to_json(entry))::text as json, id::text as next from (
    select id, at, amount, reason, other_id, game, round_id,
      case when reason in ('apiIn', 'apiOut') then actor_id end as actor,
      (select reason from api_reasons where entry_id = id) as note
    from ledger_entries
    where guild_id = $1 and member_id = $2 and account = 'wallet' and id <= $3::bigint and id > $4::bigint
    order by id limit ${PAGE}
  ) entry order by id`);

const ROUNDS = prepared<Line>(`
  select json_strip_nulls(to_json(round))::text as json, json_build_array(at, round_id)::text as next from (
    select round_id, game, at, staked, net, stack_change from round_players
    where guild_id = $1 and member_id = $2 and at >= ($3::text::json ->> 0)::timestamptz
      and (at, round_id) > (($3::text::json ->> 0)::timestamptz, ($3::text::json ->> 1)::bigint)
    order by at, round_id limit ${PAGE}
  ) round order by at, round_id`);

/**
 * Writes what is stored about a member, as JSON. Undefined if they have no wallet. A round has a result only once it has
 * ended, so this reveals nothing of one in play.
 */
export async function memberData(
  db: Db,
  { guildId, memberId }: Owner,
  latestRounds: object[],
): Promise<Writer | undefined> {
  const [head] = await HEAD(db, [guildId, memberId]);
  if (!head) return undefined;
  const { wallet, staffActions, roles, tournaments, livePass, lastEntry } = head;
  const pretty = (value: object | null): string => JSON.stringify(value, null, 2);

  async function* pieces(): AsyncGenerator<string> {
    yield `{\n"wallet": ${pretty(wallet)},\n"roles": ${pretty(roles)},\n"ledger": [`;
    yield* rowsOf(db, ENTRIES, [guildId, memberId, `${lastEntry}`], '0');
    yield '\n],\n"rounds": [';
    yield* rowsOf(db, ROUNDS, [guildId, memberId], '["-infinity", 0]');
    yield `\n],\n"tournaments": ${pretty(tournaments)},\n"live_pass": ${pretty(livePass)},`;
    yield `\n"latest_rounds": ${pretty(latestRounds)},\n"staff_actions": ${pretty(staffActions)}\n}\n`;
  }
  return async (sink) => {
    for await (const piece of pieces()) if (!(await sink(piece))) return;
  };
}

/** The items of a JSON list, a page at a time, with a row to a line. */
async function* rowsOf(db: Db, page: Statement<Line>, parameters: string[], start: string): AsyncGenerator<string> {
  for (let next: string | undefined = start; next !== undefined; ) {
    const from: string[] = [...parameters, next];
    const lines: Line[] = await inTurn(db, () => page(db, from));
    if (lines.length > 0) yield `${next === start ? '' : ','}${lines.map(({ json }) => `\n  ${json}`).join()}`;
    next = lines[PAGE - 1]?.next;
  }
}
