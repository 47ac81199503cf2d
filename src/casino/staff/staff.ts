import type { UseCaseNeeds } from '../needs.ts';

export type StaffTools = object;

export function createStaffTools(_needs: UseCaseNeeds): StaffTools {
  return {};
}
