import type { Tx } from '../../db/database.ts';
import { prepared } from '../../db/prepared.ts';
import { onTablesSql } from '../../economy/holdings.ts';
import { lockWallets, post } from '../../economy/ledger.ts';
import { roomIn, WALLET_CAP } from '../../economy/wallet-cap.ts';
import { addWallet, type Balance } from '../../economy/wallets.ts';
import { type Chips, isRefusal } from '../../games/game.ts';
import { startingChipsIn } from './reading.ts';
import { type ApiClient, actorOf, hashOf } from './tokens.ts';

export interface Write {
  memberId: string;
  /** `add` takes chips away if they are negative. */
  kind: 'set' | 'add';
  chips: Chips;
  /** It is empty if none was given. */
  reason: string;
}

/** A repeat of the write gets the first answer, and changes nothing. */
export interface Idempotency {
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

/** The write never reached the wallet, so its key is not used up. */
type NotTried = { refused: 'badToken' } | { refused: 'seasonStarting' };

export type WriteResult = Answer | NotTried | { refused: 'keyReused' } | { refused: 'answerErased' };

const LOCK_KEY = prepared("select pg_advisory_xact_lock(hashtextextended('api key:' || $1 || $2, 0))");

const FIND_ANSWER = prepared<{ request: string | null; answer: Answer | null }>(
  'select request, answer from api_answers where guild_id = $1 and key = $2',
);

const STORE_ANSWER = prepared(`
  insert into api_answers (guild_id, key, member_id, request, answer, at)
  values ($1, $2, $3, $4, $5::text::jsonb, $6::timestamptz)`);

/** Revoking a token waits for this lock, so no write of that token commits afterwards. */
const CIRCUMSTANCES = prepared<{ onTables: Chips; isSeasonStarting: boolean }>(`
  select ${onTablesSql('$1', '$2')}::float8 as "onTables",
    exists (select from season_resets where guild_id = $1) as "isSeasonStarting"
  from api_tokens where hash = $3 for key share`);

/** The wallet is locked, so its newest entry is the one that was just posted. */
const STORE_REASON = prepared(`
  insert into api_reasons (entry_id, guild_id, reason)
  select id, $1, $3 from ledger_entries where guild_id = $1 and member_id = $2 and account = 'wallet'
  order by id desc limit 1`);

/**
 * The answer is stored in the transaction of the write, under a lock on the key, so retries apply once whichever
 * process they reach. A key belongs to the token's name, so that it outlasts replacing the token.
 */
export async function writeOnce(
  tx: Tx,
  client: ApiClient,
  write: Write,
  idempotency: Idempotency,
  at: Date,
): Promise<WriteResult> {
  const key = [client.guildId, hashOf(`${client.name.toLowerCase()}\n${idempotency.key}`)];
  const request = hashOf(idempotency.request);
  await LOCK_KEY.enqueue(tx, key);
  const [first] = await FIND_ANSWER(tx, key);
  if (first && !first.answer) return { refused: 'answerErased' };
  if (first?.answer) return first.request === request ? first.answer : { refused: 'keyReused' };

  const answer = await writeWallet(tx, client, write, at);
  if (isRefusal(answer) && (answer.refused === 'badToken' || answer.refused === 'seasonStarting')) return answer;
  await STORE_ANSWER.enqueue(tx, [...key, write.memberId, request, JSON.stringify(answer), at.toISOString()]);
  return answer;
}

/** A write that is refused opens no wallet. One that leaves the wallet as it is has no ledger entry. */
export async function writeWallet(tx: Tx, client: ApiClient, write: Write, at: Date): Promise<Answer | NotTried> {
  const [{ guildId }, { memberId, kind, chips, reason }] = [client, write];
  const walletRow = (await lockWallets(tx, guildId, [memberId])).get(memberId);
  const [circumstances] = await CIRCUMSTANCES(tx, [guildId, memberId, client.hash]);
  if (!circumstances) return { refused: 'badToken' };
  // A wallet that has yet to be reset could otherwise spend the old season's chips in the new one.
  if (circumstances.isSeasonStarting) return { refused: 'seasonStarting' };
  if (walletRow?.isFrozen) return { refused: 'frozen' };

  const wallet = walletRow?.balance ?? (await startingChipsIn(tx, guildId));
  const change = kind === 'set' ? chips - wallet : chips;
  if (-change > wallet) return { refused: 'overdraft', wallet };
  if (change > roomIn(wallet)) return { refused: 'walletFull', wallet, cap: WALLET_CAP };
  if (!walletRow) {
    await addWallet(tx, { guildId, memberId }, wallet, at.getTime());
    // Someone else may have opened and used it first, so the checks are made again under its lock.
    return writeWallet(tx, client, write, at);
  }

  if (change !== 0) {
    const transfer = { reason: change > 0 ? 'apiIn' : 'apiOut', memberId, amount: Math.abs(change) } as const;
    const veto = await post(tx, { guildId, actorId: actorOf(client), at, transfers: [transfer] });
    if (veto) throw new Error(`The ledger refused a write through the API: ${veto.refused}`);
    if (reason) await STORE_REASON.enqueue(tx, [guildId, memberId, reason]);
  }
  return { wallet: wallet + change, onTables: circumstances.onTables };
}
