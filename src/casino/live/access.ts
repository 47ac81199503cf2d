import type { Settings } from '../../settings/casino-settings.ts';
import type { Place } from '../../tables/table.ts';
import type { UseCaseNeeds } from '../needs.ts';
import type { Pass } from './passes.ts';

export type Barred = { refused: 'inTimeout' | 'unseen' } | { refused: 'needsRole'; roleId: string };

/** Discord does not list the role that everyone has. That role's id is the server's own. */
export function roleRefusal(settings: Settings, guildId: string, roleIds: readonly string[]): Barred | null {
  const roleId = settings['access.role'];
  return roleId && roleId !== guildId && !roleIds.includes(roleId) ? { refused: 'needsRole', roleId } : null;
}

/**
 * Whether a member may be at a table's page. In Discord each press vouches for its member, but a page has no such
 * proof, so Discord is asked.
 */
export async function vet(
  { roster, settingsAt }: Pick<UseCaseNeeds, 'roster' | 'settingsAt'>,
  place: Place,
  memberId: string,
): Promise<Pass['member'] | Barred | 'unknown'> {
  const found = await roster.onlookerAt(place, memberId);
  if (found === 'unknown') return found;
  if (found === 'left' || found.seesChannel === false) return { refused: 'unseen' };
  if (found.isInTimeout) return { refused: 'inTimeout' };
  const { player, roleIds, seesChannel } = found;
  const refusal = roleRefusal(await settingsAt(place), place.guildId, roleIds);
  return refusal ?? (seesChannel === 'unknown' ? seesChannel : { player, roleIds });
}
