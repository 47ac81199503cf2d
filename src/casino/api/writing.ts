import type { Tx } from '../../db/database.ts';
import { prepared } from '../../db/prepared.ts';
import { onTablesSql } from '../../economy/holdings.ts';
import { post } from '../../economy/ledger.ts';
import { WALLET_COLUMNS, type WalletRow } from '../../economy/limits.ts';
import { roomIn, WALLET_CAP } from '../../economy/wallet-cap.ts';
import { addWallet, type Balance } from '../../economy/wallets.ts';
import type { Chips } from '../../games/game.ts';
import { startingChipsIn } from './reading.ts';
import { type ApiClient, actorOf, hashOf, tokensLockOf } from './tokens.ts';

export interface Write {
  memberId: string;
  /** `add` takes chips away if they are negative. */
  kind: 'set' | 'add';
  chips: Chips;
  /** It is empty if none was given. */
  reason: string;
  idempotency?: Idempotency;
}

/** A repeat of the write gets the first answer, and changes nothing. */
interface Idempotency {
  key: string;
  /** The same text for the same request. */
  request: string;
}

/** What a wallet says to a write. A retry gets it again, even if it was a refusal. */
type Answer =
  | Balance
  | { refused: 'frozen' }
  | { refused: 'overdraft'; wallet: Chips }
  | { refused: 'walletFull'; wallet: Chips; cap: Chips };

export type WriteResult =
  | Answer
  | { refused: 'badToken' }
  | { refused: 'seasonStarting' }
  | { refused: 'keyReused' }
  | { refused: 'answerErased' };

interface Found {
  walletRow: WalletRow | null;
  onTables: Chips;
  isSeasonStarting: boolean;
  /** What was stored under the idempotency key. An erasure has emptied both fields, or neither. */
  first: { request: string | null; answer: Answer | null } | null;
}

/** It shares the lock named `$1`, and takes the one named `$2` unless that is null. */
const LOCK_NAMES = prepared(
  'select pg_advisory_xact_lock_shared(hashtextextended($1, 0)), pg_advisory_xact_lock(hashtextextended($2, 0))',
);

const THE_WALLET = 'from wallets where guild_id = $1 and member_id = $2 for no key update';

/** This goes ahead of `FIND`, so that it counts the chips of a bet that was holding the wallet. */
const LOCK_WALLET = prepared(`select ${THE_WALLET}`);

/** It gives no row if the token has been revoked. */
const FIND = prepared<Found>(`
  select (select to_json(wallet) from (select ${WALLET_COLUMNS} ${THE_WALLET}) wallet) as "walletRow",
    ${onTablesSql('$1', '$2')}::float8 as "onTables",
    exists (select from season_resets where guild_id = $1) as "isSeasonStarting",
    (select json_build_object('request', request, 'answer', answer) from api_answers where guild_id = $1 and key = $4)
      as first
  from api_tokens where hash = $3`);

const STORE_ANSWER = prepared(`
  insert into api_answers (guild_id, key, member_id, request, answer, at)
  values ($1, $2, $3, $4, $5::text::jsonb, $6::timestamptz)`);

/** The wallet is locked, so its newest entry is the one that was just posted. */
const STORE_REASON = prepared(`
  insert into api_reasons (entry_id, guild_id, reason)
  select id, $1, $3 from ledger_entries where guild_id = $1 and member_id = $2 and account = 'wallet'
  order by id desc limit 1`);

/**
 * The answer is stored in the transaction of the write, under a lock on the key, so retries apply once whichever
 * process they reach. A write that is refused opens no wallet. One that changes nothing has no ledger entry.
 */
export async function writeWallet(tx: Tx, client: ApiClient, write: Write, at: Date): Promise<WriteResult> {
  const [{ guildId }, { memberId, kind, chips, reason, idempotency }] = [client, write];
  // A key belongs to the token's name, so that it outlasts replacing the token.
  const key = idempotency ? hashOf(`${client.name.toLowerCase()}\n${idempotency.key}`) : null;
  const request = idempotency ? hashOf(idempotency.request) : null;
  await LOCK_NAMES.enqueue(tx, [tokensLockOf(guildId), key && `api key:${guildId}:${key}`]);
  await LOCK_WALLET.enqueue(tx, [guildId, memberId]);
  const [found] = await FIND(tx, [guildId, memberId, client.hash, key]);
  if (!found) return { refused: 'badToken' };
  const { walletRow, onTables, isSeasonStarting, first } = found;
  if (first?.answer) return first.request === request ? first.answer : { refused: 'keyReused' };
  if (first) return { refused: 'answerErased' };
  // A wallet that has yet to be reset could otherwise spend the old season's chips in the new one.
  if (isSeasonStarting) return { refused: 'seasonStarting' };

  async function remembered(answer: Answer): Promise<Answer> {
    if (key)
      await STORE_ANSWER.enqueue(tx, [guildId, key, memberId, request, JSON.stringify(answer), at.toISOString()]);
    return answer;
  }

  const wallet = walletRow?.balance ?? (await startingChipsIn(tx, guildId));
  const change = kind === 'set' ? chips - wallet : chips;
  if (walletRow?.isFrozen) return remembered({ refused: 'frozen' });
  if (-change > wallet) return remembered({ refused: 'overdraft', wallet });
  if (change > roomIn(wallet)) return remembered({ refused: 'walletFull', wallet, cap: WALLET_CAP });
  if (!walletRow) {
    await addWallet(tx, { guildId, memberId }, wallet, at.getTime());
    // Someone else may have opened and used it first, so the checks are made again under its lock.
    return writeWallet(tx, client, write, at);
  }

  if (change !== 0) {
    const transfer = { reason: change > 0 ? 'apiIn' : 'apiOut', memberId, amount: Math.abs(change) } as const;
    const seenWallets = [{ ...walletRow, onTables }];
    const veto = await post(tx, { guildId, actorId: actorOf(client), at, transfers: [transfer], seenWallets });
    if (veto) throw new Error(`The ledger refused a write through the API: ${veto.refused}`);
    if (reason) await STORE_REASON.enqueue(tx, [guildId, memberId, reason]);
  }
  return remembered({ wallet: wallet + change, onTables });
}
