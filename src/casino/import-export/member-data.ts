import type { Db } from '../../db/database.ts';
import { prepared } from '../../db/prepared.ts';
import type { Owner } from '../../economy/wallets.ts';

/** One statement reads from one snapshot. The database writes the JSON, so that a long history holds up no table. */
const MEMBER_DATA = prepared<{ json: string }>(`
  select jsonb_pretty(jsonb_build_object(
    'wallet', to_jsonb(wallets),
    'ledger', (
      select coalesce(jsonb_agg(jsonb_strip_nulls(to_jsonb(entry)) order by entry.id), '[]') from (
        select id, at, amount, reason, other_id, game, round_id from ledger_entries
        where guild_id = $1 and member_id = $2 and account = 'wallet'
      ) entry
    ),
    'rounds', (
      select coalesce(jsonb_agg(round order by round.round_id), '[]') from (
        select round_id, game, at, staked, net from round_players where guild_id = $1 and member_id = $2
      ) round
    ),
    'latest_rounds', $3::jsonb,
    'staff_actions', (
      select coalesce(jsonb_agg(staff_action order by staff_action.at), '[]') from (
        select at, action, change from staff_actions where guild_id = $1 and subject_id = $2
      ) staff_action
    )
  )) as json
  from wallets where guild_id = $1 and member_id = $2`);

/**
 * What is stored about a member, as JSON, or undefined if they have no wallet. A round has a result only once it has
 * ended, so this reveals nothing of one in play.
 */
export async function memberData(
  db: Db,
  { guildId, memberId }: Owner,
  latestRounds: object[],
): Promise<string | undefined> {
  const [data] = await MEMBER_DATA(db, [guildId, memberId, JSON.stringify(latestRounds)]);
  return data?.json;
}
