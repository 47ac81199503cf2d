import { and, desc, eq, inArray } from 'drizzle-orm';
import { lockName } from '../../db/database.ts';
import { roleIncomes } from '../../db/schema/ledger.ts';
import type { Chips } from '../../games/game.ts';
import { chipsOrNone, MOST_CHIPS } from '../../games/shared/settings.ts';
import { printable } from '../../platform/text.ts';
import type { Admin } from '../caller.ts';
import type { UseCaseNeeds } from '../needs.ts';
import { BAD_REQUEST, type BadRequest, isDiscordId } from '../requests.ts';
import { actionBy, recordAction, recordedRole, type StaffRecord } from './record.ts';

export interface RoleIncome {
  roleId: string;
  chips: Chips;
}

export interface IncomeChange extends StaffRecord {
  before: Chips;
  after: Chips;
}

export interface RoleIncomeTools {
  /** Largest first. A role that has been deleted is dropped, since nobody holds it and no admin could pick it. */
  list(who: Admin): Promise<RoleIncome[]>;
  /** An amount of 0 removes the role's income. */
  set(
    who: Admin,
    role: { id: string; name: string },
    typedAmount: string,
  ): Promise<IncomeChange | BadRequest | { refused: 'badIncome'; most: Chips }>;
}

export function createRoleIncomeTools({ db, time, roster, settingsAt }: UseCaseNeeds): RoleIncomeTools {
  const ofRoles = (guildId: string, roleIds: string[]) =>
    and(eq(roleIncomes.guildId, guildId), inArray(roleIncomes.roleId, roleIds));

  return {
    async list({ guildId }) {
      const incomes = await db
        .select({ roleId: roleIncomes.roleId, chips: roleIncomes.chips })
        .from(roleIncomes)
        .where(eq(roleIncomes.guildId, guildId))
        .orderBy(desc(roleIncomes.chips), roleIncomes.roleId);
      const roles = roster.rolesIn(guildId);
      if (typeof roles === 'string') return incomes;
      const deleted = incomes.map(({ roleId }) => roleId).filter((roleId) => !roles.byId.has(roleId));
      if (deleted.length > 0) await db.delete(roleIncomes).where(ofRoles(guildId, deleted));
      return incomes.filter(({ roleId }) => roles.byId.has(roleId));
    },

    async set(who, { id: roleId, name }, typedAmount) {
      const { guildId } = who;
      const chips = chipsOrNone().parse(typedAmount, (await settingsAt(who))['economy.currency'], who.languages);
      if (!isDiscordId(roleId)) return BAD_REQUEST;
      if (chips === undefined) return { refused: 'badIncome', most: MOST_CHIPS };
      return db.transaction(async (tx) => {
        await lockName(tx, `income:${guildId}`);
        const [old] = await tx
          .delete(roleIncomes)
          .where(ofRoles(guildId, [roleId]))
          .returning();
        if (chips > 0) await tx.insert(roleIncomes).values({ guildId, roleId, chips });
        // The name is kept as a note, because the record outlives the role.
        const change = { target: recordedRole(roleId), note: printable(name), before: old?.chips ?? 0, after: chips };
        return recordAction(tx, { ...actionBy(who, '/casino income', time), ...change });
      });
    },
  };
}
