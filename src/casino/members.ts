import { z } from 'zod';
import { type Gift, type GiftRefusal, give } from '../economy/gifts.ts';
import { allowanceOf, lossLimitOf, stopOn, type WalletRow } from '../economy/limits.ts';
import {
  LONGEST_BREAK_MS,
  type LossLimit,
  lossLimitAt,
  setLossLimit,
  takeBreak,
  walletRowOf,
} from '../economy/self-limits.ts';
import { roomIn } from '../economy/wallet-cap.ts';
import { type Balance, balanceOf, chipsInWallet, type Owner, setAlerts, wantsAlerts } from '../economy/wallets.ts';
import { type Chips, isRefusal } from '../games/game.ts';
import { type Amount, amountSchema } from '../games/shared/amount.ts';
import { MINUTE_MS } from '../platform/time.ts';
import { type Caller, ownerOf } from './caller.ts';
import { createFreeChips, type FreeChips } from './free-chips.ts';
import { latestStories } from './history/records.ts';
import type { Writer } from './import-export/exporting.ts';
import { memberData } from './import-export/member-data.ts';
import { createMemberErasure, type MemberErasure } from './member-erasure.ts';
import type { UseCaseNeeds } from './needs.ts';
import { BAD_REQUEST, type BadRequest, isDiscordId } from './requests.ts';

/** The limits on a member's play. Only that member may see them. */
export interface OwnLimits {
  isFrozen: boolean;
  /** Null unless a break is running. */
  breakUntil: number | null;
  /** The lower of their own limit and the server's, with what they may still stake today. */
  lossLimit: { limit: Chips; allowance: Chips } | null;
  nextLossLimit: LossLimit['next'];
}

export interface OwnWallet extends Balance {
  isFull: boolean;
  limits: OwnLimits;
}

/** A refusal comes with the giver's chips on tables, because those cannot be given. */
export type GiftResult = Gift | (GiftRefusal & { onTables: Chips }) | BadRequest;

export interface LossLimitChange extends LossLimit {
  /** The server's limit, if it is lower than the one that the member asked for. */
  lowerServerLimit: Chips | null;
}

type BadBreakLength = BadRequest | { refused: 'tooLong' };

/** What members can do with their own chips, limits and data. */
export interface Members extends FreeChips, MemberErasure {
  /** The caller's balance. Their first use opens a wallet with the starting chips. */
  ensureWallet(who: Caller): Promise<Balance>;
  /** Null for someone who has not played. It opens no wallet. */
  balanceOf(owner: Owner): Promise<Balance | null>;
  /** The wallet alone, which is cheaper to read. It is 0 for a member who has none. */
  walletOf(owner: Owner): Promise<Chips>;
  wantsAlerts(owner: Owner): Promise<boolean>;
  /** Whether to mention them in an invitation to play. Nobody is tempted during a break. */
  mayBeInvited(owner: Owner): Promise<boolean>;
  setAlerts(who: Caller, isWanted: boolean): Promise<void>;

  ownWallet(who: Caller): Promise<OwnWallet>;
  /** Another member's balance, or null if they have not played. Being looked up does not open their wallet. */
  lookUp(who: Caller, memberId: string): Promise<Balance | null>;
  /** Only Discord knows who is in a server and who is a bot, so the door must check that `toId` is a person there. */
  give(who: Caller, toId: string, amount: Amount): Promise<GiftResult>;

  /** When a break of this length would end. It changes nothing. */
  previewBreak(
    who: Caller,
    durationMs: number,
  ): Promise<{ until: number } | { refused: 'alreadyLonger'; until: number } | BadBreakLength>;
  /** It never shortens a break that is running, so `until` may be later than was asked. */
  takeBreak(who: Caller, durationMs: number): Promise<{ until: number } | BadBreakLength>;
  /** Null removes the limit. A lower limit applies at once, and a higher one after a day. */
  setLossLimit(who: Caller, wanted: Chips | null): Promise<LossLimitChange | BadRequest>;

  exportData(who: Caller): Promise<{ write: Writer } | { refused: 'nothingHeld' }>;
}

const ROUNDS_EXPORTED = 100;

const giftAmount = amountSchema.refine((amount) => amount.kind !== 'chips' || amount.chips > 0);
/** Zero is refused, because some members would mean no limit by it and others no play. */
const lossLimit = z.int().positive().nullable();

export function createMembers(needs: UseCaseNeeds): Members {
  const { db, time, games, ensureWallet, settingsAt, walletChanged } = needs;

  /** Some tables deal without being asked, so they must learn of a player's new limit at once. */
  const reconfigureTablesOf = ({ guildId, player }: Caller): Promise<void> =>
    needs.reconfigureTables(guildId, ({ memberIds }) => memberIds.includes(player.id));

  return {
    ...createFreeChips(needs),
    ...createMemberErasure(needs),
    ensureWallet,
    balanceOf: (owner) => balanceOf(db, owner),
    walletOf: (owner) => chipsInWallet(db, owner),
    wantsAlerts: (owner) => wantsAlerts(db, owner),
    async mayBeInvited(owner) {
      const row = await walletRowOf(db, owner);
      return !row || (stopOn(row, time.now()) === null && wantsAlerts(db, owner));
    },
    async setAlerts(who, isWanted) {
      await ensureWallet(who);
      await setAlerts(db, ownerOf(who), isWanted);
    },

    async ownWallet(who) {
      const [owner, now] = [ownerOf(who), time.now()];
      const settings = await settingsAt(who);
      const balance = await ensureWallet(who);
      const row = await walletRowOf(db, owner);
      if (!row) throw new Error('A wallet that was just opened is missing');
      return {
        ...balance,
        isFull: roomIn(balance.wallet) === 0,
        limits: limitsOf(row, balance.onTables, settings['economy.loss_limit'], now),
      };
    },
    lookUp: ({ guildId }, memberId) => balanceOf(db, { guildId, memberId }),

    async give(who, toId, amount) {
      if (!isDiscordId(toId) || !giftAmount.safeParse(amount).success) return BAD_REQUEST;
      const { onTables } = await ensureWallet(who);
      const settings = await settingsAt(who);
      const rules = {
        dailyMax: settings['economy.give_daily_max'],
        minAccountDays: settings['economy.min_account_days'],
        startingChips: settings['economy.starting_chips'],
      };
      const gift = await give(db, ownerOf(who), { toId, amount }, rules, time.now());
      if (isRefusal(gift)) return { ...gift, onTables };
      for (const memberId of [who.player.id, toId]) walletChanged({ guildId: who.guildId, memberId });
      return gift;
    },

    async previewBreak(who, durationMs) {
      const refusal = checkBreakLength(durationMs);
      if (refusal) return refusal;
      const runsUntil = (await walletRowOf(db, ownerOf(who)))?.breakUntil ?? 0;
      const until = time.now() + durationMs;
      return runsUntil >= until ? { refused: 'alreadyLonger', until: runsUntil } : { until };
    },
    async takeBreak(who, durationMs) {
      const refusal = checkBreakLength(durationMs);
      if (refusal) return refusal;
      await ensureWallet(who);
      const until = await takeBreak(db, ownerOf(who), time.now() + durationMs);
      await reconfigureTablesOf(who);
      return { until };
    },
    async setLossLimit(who, wanted) {
      if (!lossLimit.safeParse(wanted).success) return BAD_REQUEST;
      await ensureWallet(who);
      const own = await setLossLimit(db, ownerOf(who), wanted, time.now());
      await reconfigureTablesOf(who);
      const serverLimit = (await settingsAt(who))['economy.loss_limit'];
      const isServerLimitLower = serverLimit > 0 && (wanted === null || serverLimit < wanted);
      return { ...own, lowerServerLimit: isServerLimitLower ? serverLimit : null };
    },

    // This never calls `ensureWallet`, which would open a wallet or store a name that has just been erased.
    async exportData(who) {
      const stories = await latestStories(db, games, ownerOf(who), ROUNDS_EXPORTED);
      const rounds = stories.map(({ id, game, events }) => ({ round_id: id, game, events }));
      const write = await memberData(db, ownerOf(who), rounds);
      return write ? { write } : { refused: 'nothingHeld' };
    },
  };
}

function limitsOf(row: WalletRow, onTables: Chips, serverLimit: Chips, now: number): OwnLimits {
  const limit = lossLimitOf(row, serverLimit, now);
  const allowance = Math.max(0, allowanceOf(row, onTables, serverLimit, now));
  return {
    isFrozen: row.isFrozen,
    breakUntil: row.breakUntil !== null && row.breakUntil > now ? row.breakUntil : null,
    lossLimit: Number.isFinite(limit) ? { limit, allowance } : null,
    nextLossLimit: lossLimitAt(row, now).next,
  };
}

function checkBreakLength(durationMs: number): BadBreakLength | null {
  if (!Number.isSafeInteger(durationMs) || durationMs < MINUTE_MS) return BAD_REQUEST;
  return durationMs > LONGEST_BREAK_MS ? { refused: 'tooLong' } : null;
}
