import { wallets } from '../../db/schema/ledger.ts';
import { lockWallets, post } from '../../economy/ledger.ts';
import { roomIn } from '../../economy/wallet-cap.ts';
import { balanceOf, openWallet, ownedBy } from '../../economy/wallets.ts';
import { type Chips, isRefusal } from '../../games/game.ts';
import { type Amount, type AmountRefusal, parseAmount, resolveAmount } from '../../games/shared/amount.ts';
import { MOST_CHIPS } from '../../games/shared/settings.ts';
import type { Admin, Moderator, Staff } from '../caller.ts';
import type { UseCaseNeeds } from '../needs.ts';
import { isDiscordId } from '../requests.ts';
import { actionBy, recordAction, recordedState, type StaffRecord } from './record.ts';

/** The owner of the wallet. The caller's door says whether that is a bot. */
export interface Subject {
  id: string;
  isBot: boolean;
}

export interface WalletChange extends StaffRecord {
  before: Chips;
  after: Chips;
}

export interface Adjustment {
  record: WalletChange;
}

export type AdjustRefusal =
  | AmountRefusal
  | { refused: 'notAMember' | 'noWallet' }
  | { refused: 'badGrant'; most: Chips }
  | { refused: 'walletFull'; wallet: Chips; room: Chips }
  | { refused: 'cannotTake'; wallet: Chips; onTables: Chips };

export type FreezeRefusal = { refused: 'notAMember' | 'oneself' | 'unchanged' };

/** A grant or a freeze opens the wallet of someone who has not played yet, with their starting chips. */
export interface WalletTools {
  grant(who: Admin, subject: Subject, typedAmount: string): Promise<Adjustment | AdjustRefusal>;
  /** A share, or `all`, is of the wallet alone. Chips on tables are never taken. */
  take(who: Admin, subject: Subject, typedAmount: string): Promise<Adjustment | AdjustRefusal>;
  /** Only an admin may freeze or unfreeze themselves. */
  setFrozen(who: Moderator, subject: Subject, isFrozen: boolean): Promise<StaffRecord | FreezeRefusal>;
}

const isMember = ({ id, isBot }: Subject): boolean => !isBot && isDiscordId(id);

export function createWalletTools(needs: UseCaseNeeds): WalletTools {
  const { db, time, settingsAt, walletChanged, reconfigureTables } = needs;

  const readAmount = async (who: Staff, typed: string): Promise<Amount | AmountRefusal> =>
    parseAmount(typed, (await settingsAt(who))['economy.currency'], who.languages);

  async function openWalletOf(who: Staff, memberId: string): Promise<void> {
    const startingChips = (await settingsAt(who))['economy.starting_chips'];
    await openWallet(db, { guildId: who.guildId, memberId }, startingChips, time.now());
  }

  async function adjust(
    who: Admin,
    memberId: string,
    reason: 'grant' | 'take',
    wanted: Amount,
  ): Promise<Adjustment | AdjustRefusal> {
    const owner = { guildId: who.guildId, memberId };
    const action = actionBy(who, `/casino ${reason}`, time);
    const record = await db.transaction(async (tx): Promise<WalletChange | AdjustRefusal> => {
      const before = (await lockWallets(tx, who.guildId, [memberId])).get(memberId)?.balance;
      if (before === undefined) return { refused: 'noWallet' };
      const amount = resolveAmount(wanted, { wallet: before, least: 1, most: before });
      if (reason === 'grant' && amount > roomIn(before))
        return { refused: 'walletFull', wallet: before, room: roomIn(before) };
      if (reason === 'take' && (amount === 0 || amount > before)) {
        return { refused: 'cannotTake', wallet: before, onTables: (await balanceOf(tx, owner))?.onTables ?? 0 };
      }

      const veto = await post(tx, { ...action, transfers: [{ reason, memberId, amount }] });
      if (veto) throw new Error(`The ledger refused a ${reason}: ${veto.refused}`);
      const after = reason === 'grant' ? before + amount : before - amount;
      return recordAction(tx, { ...action, subjectId: memberId, before, after });
    });
    if (isRefusal(record)) return record;
    walletChanged(owner);
    return { record };
  }

  return {
    async grant(who, subject, typedAmount) {
      if (!isMember(subject)) return { refused: 'notAMember' };
      const amount = await readAmount(who, typedAmount);
      if (isRefusal(amount) || amount.kind !== 'chips' || amount.chips > MOST_CHIPS) {
        return { refused: 'badGrant', most: MOST_CHIPS };
      }
      await openWalletOf(who, subject.id);
      return adjust(who, subject.id, 'grant', amount);
    },

    async take(who, subject, typedAmount) {
      if (!isMember(subject)) return { refused: 'notAMember' };
      const amount = await readAmount(who, typedAmount);
      return isRefusal(amount) ? amount : adjust(who, subject.id, 'take', amount);
    },

    async setFrozen(who, subject, isFrozen) {
      const [{ guildId }, memberId] = [who, subject.id];
      if (!isMember(subject)) return { refused: 'notAMember' };
      if (memberId === who.player.id && who.rank !== 'admin') return { refused: 'oneself' };

      if (isFrozen) await openWalletOf(who, memberId);
      const record = await db.transaction(async (tx) => {
        const walletRow = (await lockWallets(tx, guildId, [memberId])).get(memberId);
        if (!walletRow || walletRow.isFrozen === isFrozen) return null;
        await tx.update(wallets).set({ isFrozen }).where(ownedBy({ guildId, memberId }));
        return recordAction(tx, {
          ...actionBy(who, isFrozen ? '/floor freeze' : '/floor unfreeze', time),
          subjectId: memberId,
          before: recordedState(isFrozen ? 'notFrozen' : 'frozen'),
          after: recordedState(isFrozen ? 'frozen' : 'notFrozen'),
        });
      });
      if (!record) return { refused: 'unchanged' };
      await reconfigureTables(guildId, ({ memberIds }) => memberIds.includes(memberId));
      return record;
    },
  };
}
