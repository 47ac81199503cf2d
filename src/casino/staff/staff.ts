import { type ApiTokenTools, createApiTokenTools } from '../api/tokens.ts';
import type { UseCaseNeeds } from '../needs.ts';
import { createDisputeTools, type DisputeTools } from './disputes.ts';
import { createFloorTools, type FloorTools } from './floor.ts';
import { createRoleIncomeTools, type RoleIncomeTools } from './role-incomes.ts';
import { createSettingTools, type SettingTools } from './settings.ts';
import { createStoppageTools, type StoppageTools } from './stoppages.ts';
import { createWalletTools, type WalletTools } from './wallets.ts';

/** What moderators and admins can do in their own server. Every change is recorded, and its record is returned. */
export interface StaffTools {
  floor: FloorTools;
  stoppages: StoppageTools;
  wallets: WalletTools;
  incomes: RoleIncomeTools;
  disputes: DisputeTools;
  settings: SettingTools;
  apiTokens: ApiTokenTools;
}

export function createStaffTools(needs: UseCaseNeeds): StaffTools {
  return {
    floor: createFloorTools(needs),
    stoppages: createStoppageTools(needs),
    wallets: createWalletTools(needs),
    incomes: createRoleIncomeTools(needs),
    disputes: createDisputeTools(needs),
    settings: createSettingTools(needs),
    apiTokens: createApiTokenTools(needs),
  };
}
