import type { AccountKind, Reason } from '../db/schema/ledger.ts';
import { type Chips, isHousePlayer, type Movement, type Tier } from '../games/game.ts';

export interface Transfer {
  reason: Reason;
  /** It is empty when both accounts belong to the casino. */
  memberId: string;
  /** Who receives a gift or a pot. */
  toId?: string;
  tier?: Tier;
  amount: Chips;
}

export interface Entry {
  account: AccountKind;
  memberId: string;
  otherId: string | undefined;
  amount: Chips;
}

/** The reason decides the accounts, so no caller can move chips along a route that is not listed here. */
const ROUTES: Record<Reason, [from: AccountKind, to: AccountKind]> = {
  stake: ['wallet', 'escrow'],
  buyIn: ['wallet', 'escrow'],
  refund: ['escrow', 'wallet'],
  payout: ['escrow', 'wallet'],
  cashOut: ['escrow', 'wallet'],
  void: ['escrow', 'wallet'],
  loss: ['escrow', 'house'],
  win: ['house', 'escrow'],
  pot: ['escrow', 'escrow'],
  fee: ['wallet', 'escrow'],
  feeRefund: ['escrow', 'wallet'],
  addedPrize: ['house', 'escrow'],
  prize: ['escrow', 'wallet'],
  meterSeed: ['house', 'meter'],
  meterFeed: ['house', 'meter'],
  meterReset: ['meter', 'house'],
  jackpot: ['meter', 'escrow'],
  starting: ['faucet', 'wallet'],
  daily: ['faucet', 'wallet'],
  streak: ['faucet', 'wallet'],
  roleIncome: ['faucet', 'wallet'],
  topUp: ['faucet', 'wallet'],
  gift: ['wallet', 'wallet'],
  purchase: ['wallet', 'faucet'],
  purchaseRefund: ['faucet', 'wallet'],
  overflow: ['wallet', 'faucet'],
  erasure: ['wallet', 'faucet'],
  grant: ['faucet', 'wallet'],
  take: ['wallet', 'faucet'],
  dispute: ['house', 'wallet'],
  importIn: ['faucet', 'wallet'],
  importOut: ['wallet', 'faucet'],
  apiIn: ['faucet', 'wallet'],
  apiOut: ['wallet', 'faucet'],
  seasonIn: ['faucet', 'wallet'],
  seasonOut: ['wallet', 'faucet'],
};

/** Only these reasons count towards a player's winnings and losses. */
const OUTCOMES = new Set<Reason>(['loss', 'win', 'pot', 'jackpot', 'addedPrize']);

export function transferOf({ kind, playerId, ...rest }: Movement): Transfer {
  return { reason: kind, memberId: playerId, ...rest };
}

export function entriesOf({ reason, memberId, toId, amount }: Transfer): [from: Entry, to: Entry] {
  const [from, to] = ROUTES[reason];
  const own = (account: AccountKind): AccountKind =>
    account === 'wallet' && isHousePlayer(memberId) ? 'housePlayers' : account;
  return [
    { account: own(from), memberId, otherId: toId, amount: -amount },
    { account: own(to), memberId: toId ?? memberId, otherId: toId && memberId, amount },
  ];
}

/** What the transfers add to each player's account of one kind, or to each meter. */
export function changesTo(kind: AccountKind, transfers: readonly Transfer[]): Map<string, Chips> {
  const changes = new Map<string, Chips>();
  for (const transfer of transfers) {
    for (const { account, memberId, amount } of entriesOf(transfer)) {
      const owner = kind === 'meter' ? `${transfer.tier}` : memberId;
      if (account === kind) changes.set(owner, (changes.get(owner) ?? 0) + amount);
    }
  }
  return changes;
}

/** What each player wins, or if negative loses, by the transfers. */
export function winningsIn(transfers: readonly Transfer[]): Map<string, Chips> {
  return changesTo(
    'escrow',
    transfers.filter(({ reason }) => OUTCOMES.has(reason)),
  );
}
